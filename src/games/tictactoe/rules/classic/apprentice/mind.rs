//! The apprentice's two nets, and the moves that they choose together.

use serde::{Deserialize, Serialize};

use super::imitation::Imitation;
use super::judgement::Judgement;
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::{CellScore, best};

/// How much of a cell's score comes from imitation. Results decide, and teachers settle close calls.
const IMITATION_SHARE: f32 = 0.05;
/// Cells whose scores are this close are equal.
const TIE: f32 = 0.01 * IMITATION_SHARE;

/// Each net is `None` until it has had something to learn from, and then favours no cell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mind {
    pub imitation: Option<Imitation>,
    pub judgement: Option<Judgement>,
}

impl Mind {
    /// How much it likes each empty cell, from about 0 to about 1.
    pub fn scores(&mut self, board: Board) -> Vec<CellScore> {
        let chances = self.imitation.as_mut().map_or([0.0; 9], |net| net.chances(board));
        let score = |(cell, after): (Cell, Board)| {
            let prospects = 0.5 + 0.5 * self.judgement.as_mut().map_or(0.0, |net| net.value(after));
            let value =
                (1.0 - IMITATION_SHARE) * prospects + IMITATION_SHARE * chances[cell.index()];
            CellScore { cell, value }
        };
        board.successors().map(score).collect()
    }
}

/// The cells among which the apprentice draws evenly.
pub fn moves(scores: &[CellScore]) -> Vec<Cell> {
    best(scores, TIE)
}

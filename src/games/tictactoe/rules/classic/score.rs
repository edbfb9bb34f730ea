//! What a net is shown of a board, and what it makes of the cells.

use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::games::tictactoe::rules::{Cell, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellScore {
    pub cell: Cell,
    pub value: f32,
}

pub fn highest(scores: &[CellScore]) -> f32 {
    scores.iter().map(|score| score.value).fold(f32::MIN, f32::max)
}

/// The cells with the highest score, or within `tie` of it.
pub fn best(scores: &[CellScore], tie: f32) -> Vec<Cell> {
    let highest = highest(scores);
    scores.iter().filter(|score| score.value >= highest - tie).map(|score| score.cell).collect()
}

/// Each cell as 1 for `own`, −1 for the other side, and 0 if it is empty.
pub fn signs(board: Board, own: Mark) -> [f32; 9] {
    let mut signs = [0.0; 9];
    for cell in Cell::all() {
        if let Some(mark) = board.mark_at(cell) {
            signs[cell.index()] = if mark == own { 1.0 } else { -1.0 };
        }
    }
    signs
}

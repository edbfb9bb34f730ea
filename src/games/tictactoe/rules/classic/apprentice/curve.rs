//! How quickly the apprentice learns from a scripted player.

use fastrand::Rng;

use super::mind::moves;
use super::{Apprentice, ApprenticeLesson};
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::minimax::sound_moves;
use crate::games::tictactoe::rules::classic::strength::{Odds, odds_against};
use crate::games::tictactoe::rules::{ByMark, Cell, Mark, Outcome, Record};

/// A scripted player. Each picks evenly among the moves that its rule leaves.
#[derive(Clone, Copy, Debug)]
pub enum Teacher {
    /// Keeps the best result that perfect play would reach.
    Sound,
    /// Wins if it can, blocks if it must, and otherwise moves anywhere.
    Casual,
    Random,
}

/// An apprentice's odds on each side, at one point of its learning.
#[derive(Clone, Copy, Debug)]
pub struct CurvePoint {
    pub against_random: ByMark<Odds>,
    pub against_teacher: ByMark<Odds>,
}

impl Teacher {
    pub fn moves(self, board: Board) -> Vec<Cell> {
        match self {
            Self::Sound => sound_moves(board),
            Self::Casual => {
                let urgent = [board.to_move(), board.to_move().other()].map(|mark| {
                    let cells = board.moves().into_iter();
                    cells
                        .filter(|&cell| board.held()[mark].completions().contains(cell))
                        .collect::<Vec<_>>()
                });
                urgent.into_iter().find(|cells| !cells.is_empty()).unwrap_or_else(|| board.moves())
            }
            Self::Random => board.moves(),
        }
    }

    /// Plays the apprentice as `side`. The apprentice then studies the game.
    pub fn teach(self, apprentice: &mut Apprentice, side: Mark, rng: &mut Rng) {
        let mut record = Record::<Board>::default();
        let cells = |board: Board| {
            if board.to_move() == side {
                self.moves(board)
            } else {
                moves(&apprentice.scores(board))
            }
        };
        while rng.choice(cells(record.position())).is_some_and(|cell| record.play(cell).is_ok()) {}
        let has_lost = record.position().outcome() == Some(Outcome::Won(side.other()));
        apprentice
            .study(ApprenticeLesson::of(&record, |mark| mark == side && !has_lost).as_slice());
    }
}

/// A new apprentice's exact odds after each number of games in `stops`, which must rise. The
/// sides swap from game to game.
pub fn learning_curve(teacher: Teacher, stops: &[u32], rng: &mut Rng) -> Vec<CurvePoint> {
    let mut apprentice = Apprentice::default();
    let points = stops.iter().map(|&stop| {
        for game in apprentice.progress().games..stop {
            let side = if game.is_multiple_of(2) { Mark::X } else { Mark::O };
            teacher.teach(&mut apprentice, side, rng);
        }
        let against = |rival: Teacher| {
            odds_against(|board| rival.moves(board), |board| moves(&apprentice.scores(board)))
        };
        CurvePoint { against_random: against(Teacher::Random), against_teacher: against(teacher) }
    });
    points.collect()
}

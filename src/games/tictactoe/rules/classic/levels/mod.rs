//! The bot's three levels. Each plays by its nets alone: no search, and no check for a win.

mod easy;
mod hard;
mod medium;
#[cfg(test)]
mod tests;
mod training;

pub use training::{Diverged, Method, Trained, TrainingFile};

use super::board::Board;
use super::score::{CellScore, best};
use crate::games::tictactoe::rules::{Cell, Level, Nets};

/// What a level makes of the empty cells.
pub fn scores(nets: &Nets, level: Level, board: Board) -> Vec<CellScore> {
    match level {
        Level::Easy => easy::scores(nets.oxo(), board),
        Level::Medium => medium::scores(nets.value(), nets.line_move(), board),
        Level::Hard => hard::scores(nets.td(), board),
    }
}

/// The cells among which a level draws evenly. Empty only once the game is over.
pub fn moves(nets: &Nets, level: Level, board: Board) -> Vec<Cell> {
    let tie = match level {
        Level::Easy => easy::TIE,
        Level::Medium => medium::TIE,
        Level::Hard => hard::TIE,
    };
    best(&scores(nets, level, board), tie)
}

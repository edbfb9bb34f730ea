//! The game with coloured pegs.

mod book;
mod code;
mod colors;
mod puzzle;
mod rules;
mod variant;

pub use book::{BOOKS, Book};
pub use code::{Code, Feedback, MAX_COLORS, MAX_PEGS};
pub use colors::read_colors;
pub use puzzle::PegPuzzle;
pub use rules::{MIN_COLORS, MIN_PEGS, Rules};
pub use variant::CLASSIC_RANKING;

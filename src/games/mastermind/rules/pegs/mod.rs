//! The game with coloured pegs.

mod book;
mod code;
mod puzzle;
mod size;
mod symmetry;

pub use book::{BOOKS, Book};
pub use code::{Code, Feedback, MAX_COLORS, MAX_PEGS, color_of, digit};
pub use puzzle::PegPuzzle;
pub use size::{MIN_COLORS, MIN_PEGS, Rules, SizeError};
pub use symmetry::Symmetry;

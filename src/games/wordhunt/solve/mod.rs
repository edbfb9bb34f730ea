//! `/wordhunt solve`, and the pages of its answer.
//!
//! Only the board is stored: solving again is quicker than reading the words back.

pub mod asking;
mod command;
mod document;
mod drill;
mod solved;
mod view;

pub use command::Solve;
pub use solved::Solved;
pub use view::{WORDS_PER_PAGE, doubts, summary};

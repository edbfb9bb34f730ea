//! Word Hunt: reads a pasted board, and finds every word on it.

mod board;
mod command;
pub mod drawing;
mod paste;
mod scoring;
pub mod screenshot;
mod solved;
mod solver;
mod view;

pub use board::Board;
pub use paste::Reader;
pub use scoring::Rules;
use solved::Solved;
pub use solver::{Solution, solve};
pub use view::summary;

use super::Entry;

pub const GAMES: &[Entry] = &[Entry::of::<Solved>(&[command::SOLVE])];

//! The code breaker that pegs and words share. `docs/guessing.md` tells how it works.

mod deduction;
mod eval;
mod kernel;
mod puzzle;
mod search;
mod shortlist;
mod strategy;
mod table;

pub use deduction::{Deduction, candidates};
pub use eval::{Position, play_every_secret, total_guesses, walk};
pub use puzzle::{Answer, Clue, Counting, Feature, Puzzle, split, spread};
pub use search::{Plan, Search};
pub use strategy::Strategy;
pub use table::Table;

#[cfg(test)]
mod tests;

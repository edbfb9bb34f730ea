//! The code breaker that pegs and words share. `docs/guessing.md` tells how it works.

mod candidates;
mod guess_table;
mod kernel;
mod lie_search;
mod next_move;
mod plan;
mod puzzle;
mod search;
mod shortlist;
mod strategy;

pub use candidates::{Candidates, left_after_each, suspects};
pub use guess_table::{GuessTable, Scannable};
pub use kernel::Feature;
pub use lie_search::LieSearch;
pub use next_move::{Breaker, Impasse, NextMove, OPENINGS, Outlook};
pub use plan::{Duplicates, Plan, Strategy};
pub use puzzle::{Answer, Clue, Lies, Puzzle, spread};
pub use search::Search;

//! Word Hunt: boards that are pasted or pictured and then solved, and timed rounds to play.

mod board;
pub mod drawing;
mod font;
pub mod generate;
mod likeness;
mod paste;
pub mod picture;
pub mod plan;
mod rounds;
mod scoring;
pub mod screenshot;
mod search;
mod solved;
mod solver;

pub use board::{Board, Position};
pub use generate::{SeedWords, Shape};
pub use paste::Reader;
pub use plan::Order;
pub use scoring::Rules;
pub use search::Search;
pub use solved::{WORDS_PER_PAGE, doubts, plan_summary, summary};
pub use solver::{Word, solve};

use super::Entry;

pub const GAMES: &[Entry] = &[
    Entry::of::<solved::Solved>(&[solved::SOLVE]).on_messages(&solved::SOLVE.command),
    Entry::of::<rounds::Round>(&[rounds::PLAY, rounds::ENTER]).ranked(&[&rounds::BEST_ROUND]),
    Entry::of::<rounds::Daily>(&[rounds::DAILY]).ranked(&[&rounds::DAILY_STREAK]),
];

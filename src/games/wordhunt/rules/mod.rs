//! Boards, their words and the verdicts on them. Nothing here knows of chat.

pub mod anti_cheat;
pub mod board;
pub mod generate;
pub mod judge;
pub mod missed;
pub mod solver;

pub use board::{Board, Position};
pub use generate::{Richness, Shape};
pub use solver::family::Family;
pub use solver::plan::{self, Order};
pub use solver::scoring::Rules;
pub use solver::search::Search;
pub use solver::{Word, pace, solve};

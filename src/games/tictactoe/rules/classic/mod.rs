//! Tic-tac-toe on one board.

pub mod apprentice;
mod board;
pub mod levels;
pub mod minimax;
mod mistake;
mod score;
mod strength;

pub use board::{BadBoard, Board, IllegalMove};
pub use mistake::{Mistake, mistakes};
pub use score::{CellScore, highest};
pub use strength::{Defeat, Odds, Strength};

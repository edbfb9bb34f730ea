//! Tic-tac-toe on one board, in chat.

mod apprentice;
mod controls;
pub mod rankings;
mod variant;
mod view;

pub use apprentice::ApprenticeCommand;
pub use variant::Classic;

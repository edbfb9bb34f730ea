//! Ultimate tic-tac-toe in chat.

mod controls;
pub mod rankings;
mod variant;
mod view;

pub use variant::Ultimate;

//! Ultimate tic-tac-toe: nine small boards that make a large one.

pub mod levels;
mod monte_carlo;
mod net;
mod position;
mod review;
mod search;
#[cfg(test)]
mod tests;
pub mod training;

pub use levels::UltimateLevel;
pub use net::{UnfitNet, ValueNet};
pub use position::{IllegalMove, Move, Position};
pub use review::{Review, TurningPoint};

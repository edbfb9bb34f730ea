//! Tic-tac-toe, against a neural net or another person.

mod board;
mod bout;
mod challenge;
mod command;
mod game;
mod levels;
mod minimax;
mod mistake;
mod rankings;
mod record;
mod strength;
mod view;

pub use board::{BadBoard, Board};
use game::TicTacToe;
pub use levels::{Level, Method, Opponents, Trained, read_net};
pub use strength::{Defeat, Odds, Strength};

use super::Entry;

pub const GAMES: &[Entry] = &[Entry::of::<TicTacToe>(&[command::PLAY]).ranked(rankings::ALL)];

//! Tic-tac-toe against the bot.

mod board;
mod command;
mod game;
mod minimax;
mod opponent;
mod view;

use game::TicTacToe;
pub use opponent::Opponents;

use super::Entry;

pub const GAMES: &[Entry] = &[Entry::of::<TicTacToe>(&[command::PLAY])];

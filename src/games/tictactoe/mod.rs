//! Tic-tac-toe against the bot.

mod board;
mod command;
mod game;
mod minimax;
mod view;

use game::TicTacToe;

use super::Entry;

pub const GAMES: &[Entry] = &[Entry::of::<TicTacToe>(&[command::PLAY])];

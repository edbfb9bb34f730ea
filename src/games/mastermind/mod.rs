//! Mastermind with pegs, in which the bot finds the group's code.

mod bot_guesses;
mod code;
mod command;
mod deduction;
mod eval;
mod rules;
mod strategy;
mod view;

use bot_guesses::BotGuesses;
pub use deduction::{Clue, Deduction};
pub use eval::play_every_secret;
pub use rules::Rules;
pub use strategy::Strategy;

use super::Entry;

pub const GAMES: &[Entry] = &[Entry::of::<BotGuesses>(&[command::BOT_GUESSES])];

/// What word games work out once for each language.
#[derive(Debug, Default)]
pub struct WordPools;

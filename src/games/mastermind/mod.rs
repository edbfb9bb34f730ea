//! Mastermind with pegs and with words. The bot has a secret, or the group has, or both.

pub mod assist;
mod attempt;
mod board;
mod bot_guesses;
mod commands;
mod daily;
mod duel;
mod fair_play;
mod group;
mod guesser;
mod help;
mod history;
mod keypad;
mod notation;
mod options;
mod rankings;
pub mod rules;
mod secret;
mod variant;
mod we_guess;

use bot_guesses::BotGuesses;
use commands::{Assist, Guess, StartBotGuesses, StartDuel, StartWeGuess};
use daily::Daily;
use duel::Duel;
pub use notation::Notation;
use rules::{pegs, words};
use we_guess::WeGuess;

use crate::game_api::{CommandEntry, ContestEntry, Entry, KindEntry};

pub const ENTRY: Entry = Entry {
    name: "mastermind",
    kinds: &[
        KindEntry::game::<BotGuesses<pegs::Rules>>(),
        KindEntry::game::<WeGuess<pegs::Rules>>(),
        KindEntry::game::<Duel<pegs::Rules>>(),
        KindEntry::game::<BotGuesses<words::Rules>>(),
        KindEntry::game::<WeGuess<words::Rules>>(),
        KindEntry::game::<Duel<words::Rules>>(),
        KindEntry::game::<Daily>(),
    ],
    commands: &[
        CommandEntry::of::<StartBotGuesses<pegs::Rules>>(),
        CommandEntry::of::<StartWeGuess<pegs::Rules>>(),
        CommandEntry::of::<StartDuel<pegs::Rules>>(),
        CommandEntry::of::<StartBotGuesses<words::Rules>>(),
        CommandEntry::of::<StartWeGuess<words::Rules>>(),
        CommandEntry::of::<StartDuel<words::Rules>>(),
        CommandEntry::of::<Guess>(),
        CommandEntry::of::<Assist>(),
    ],
    contests: &[ContestEntry::of::<Daily>()],
    memories: &[],
    rankings: rankings::ALL,
    headline: help::headline,
    help: help::page,
};

#[cfg(test)]
mod tests;

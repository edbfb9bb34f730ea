//! Tic-tac-toe and ultimate tic-tac-toe, against a neural net or another person.
//!
//! [`rules`] has the boards and the opponents. [`classic`] and [`ultimate`] show them in chat, and
//! [`matches`] has what those share: challenges, turns, clocks, resigning, rematches and scores.

mod classic;
mod help;
mod matches;
pub mod rules;
mod ultimate;
mod wording;

use std::path::PathBuf;

use serde::Deserialize;

use self::classic::{ApprenticeCommand, Classic};
use self::matches::{Play, TicTacToe};
use self::rules::classic::apprentice::Apprentice;
use self::ultimate::Ultimate;
use crate::game_api::{CommandEntry, Entry, KindEntry, MemoryEntry};

/// The `[tictactoe]` table of the config.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [tictactoe] table")]
pub struct NetsConfig {
    /// A folder of nets that replace the embedded ones.
    pub nets: Option<PathBuf>,
}

pub const ENTRY: Entry = Entry {
    name: "tictactoe",
    kinds: &[KindEntry::game::<TicTacToe<Classic>>(), KindEntry::game::<TicTacToe<Ultimate>>()],
    commands: &[
        CommandEntry::of::<Play<Classic>>(),
        CommandEntry::of::<Play<Ultimate>>(),
        CommandEntry::of::<ApprenticeCommand>(),
    ],
    contests: &[],
    memories: &[MemoryEntry::of::<Apprentice>()],
    rankings: &[
        &classic::rankings::PEOPLE,
        &classic::rankings::EASY,
        &classic::rankings::MEDIUM,
        &classic::rankings::HARD,
        &classic::rankings::APPRENTICE,
        &ultimate::rankings::PEOPLE,
        &ultimate::rankings::EASY,
        &ultimate::rankings::MEDIUM,
        &ultimate::rankings::TRICKY,
        &ultimate::rankings::HARD,
    ],
    headline: help::headline,
    help: help::page,
};

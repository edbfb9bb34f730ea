//! Keeps the bot from solving a board that someone can still score on.

use serde::{Deserialize, Serialize};

use super::rules::{Board, anti_cheat};
use crate::chat::{Refusal, text};
use crate::game_api::{Context, Effort, Needs, Note, Versioned};

/// The kind of the daily contest, whose puzzle is a [`DailyBoard`].
pub const DAILY: &str = "wordhunt-daily";

#[derive(Serialize, Deserialize)]
pub struct DailyBoard {
    pub board: Board,
}

impl Versioned for DailyBoard {
    const VERSION: u32 = 1;
}

/// The notes by which a game keeps its board from being solved.
pub fn notes(board: &Board) -> Vec<Note> {
    let note = |topic| Note { topic, text: anti_cheat::note_text(board) };
    anti_cheat::topics_of_hidden(board).map(note).collect()
}

/// For whatever solves a board that a player gave.
pub fn needs(board: &Board) -> Needs {
    Needs::effort(Effort::Heavy).notes(anti_cheat::topics(board)).open_puzzles(DAILY)
}

pub fn refuse(board: &Board, context: &Context) -> Result<(), Refusal> {
    let dailies = context.facts.open_puzzles::<DailyBoard>()?;
    if anti_cheat::gives_away(board, dailies.iter().map(|it| anti_cheat::note_text(&it.board))) {
        return Err(text!("wordhunt-daily-in-play").into());
    }
    if anti_cheat::gives_away(board, &context.facts.notes) {
        return Err(text!("wordhunt-in-play").into());
    }
    Ok(())
}

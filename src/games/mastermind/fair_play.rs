//! Keeps the bot from finding a ranked code for a player who is to find it themselves.

use super::board::distinct;
use super::daily::Daily;
use super::variant::Variant;
use crate::chat::{Player, Refusal, text};
use crate::game_api::{Context, Needs, Note};

/// Marks these players as looking for a ranked secret of this variant.
pub fn open_code_notes<'a, V: Variant>(players: impl IntoIterator<Item = &'a Player>) -> Vec<Note> {
    let note = |player| Note { topic: topic(player), text: V::WE_GUESS.to_owned() };
    distinct(players).into_iter().map(note).collect()
}

/// Adds what [`require_no_open_code`] looks at.
pub fn with_open_codes(needs: Needs, context: &Context) -> Needs {
    needs.notes(vec![topic(context.player)]).open_try::<Daily>()
}

/// An open word does not bar help with pegs, nor an open `we-guess` code help with words.
pub fn require_no_open_code<V: Variant>(context: &Context) -> Result<(), Refusal> {
    if context.facts.has_open_try {
        Err(text!("mastermind-assist-during-daily").into())
    } else if context.facts.notes.iter().any(|it| it == V::WE_GUESS) {
        Err(text!("mastermind-ranked-code-open").into())
    } else {
        Ok(())
    }
}

fn topic(player: &Player) -> String {
    format!("mastermind-open-code:{}", player.id.0)
}

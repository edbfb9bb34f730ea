//! What the controls of a board do.

use serde::{Deserialize, Serialize};

use crate::games::mastermind::keypad::Input;

/// Which guess a control answers: the game's count of corrections, and the turn's index. After a
/// correction, another guess may have the same index.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Question(pub u32, pub usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<Reply> {
    Say(Question, Reply),
    /// Opens a form for an answer that has no control.
    AskToSay(Question),
    SayTyped(Question),
    /// Has the sealed secret answer. A sealed game that version 2 stored waits for this press.
    Score,
    /// Takes back the answer to the turn with this index.
    Undo(usize),
    /// Like `Undo`, from the row of suspects. No two buttons of a message may be alike.
    Change(usize),
    /// Gives the turn with this index the answer that was given against it.
    Amend(usize),
    /// Has the bot play on as if one answer were wrong.
    Forgive,
    Join,
    /// Sets whether the group may lie once.
    AllowLie(bool),
    /// Says that the group has a secret which the bot is not told.
    Agree,
    Pin(Input),
    Pick,
    AskToSeal,
    Seal,
    AskToReveal,
    Reveal,
    Rules,
    ToBottom,
    Again,
}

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
    /// Answers whatever is being asked. Only boards of version 1 hold this.
    Answer(Reply),
    /// Has the sealed secret answer.
    Score,
    /// Takes back the answer to the turn with this index.
    Undo(usize),
    /// The same, from the row of suspects. No two buttons of a message may be alike.
    Change(usize),
    /// Gives the turn with this index the answer that was given against it.
    Amend(usize),
    /// Has the bot play on as if one answer were wrong.
    Forgive,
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

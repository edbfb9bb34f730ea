//! One player's time at a board. Rounds, practice and the daily are all made of turns.

mod panel;
mod verdicts;

use std::time::Duration;

pub use panel::{Panel, TurnGame};
use serde::{Deserialize, Serialize};

pub use super::rules::judge::{Judged, points};
use crate::chat::{Player, Text, Timestamp, text};
use crate::game_api::ActionRole;

/// A form hides the clock, so one that was opened in time may be sent this much late.
const GRACE: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub player: Player,
    /// When the clock runs out, if there is one.
    pub ends: Option<Timestamp>,
    /// When the player pressed Finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    finished: Option<Timestamp>,
    /// In small letters.
    pub words: Vec<String>,
}

/// What the controls of a turn do. A game's own actions take these in as an untagged variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnAction {
    /// Brings the panel up to date.
    Show,
    OpenForm,
    SubmitForm,
    /// From `/wordhunt enter`; never in a control.
    Typed(String),
    Finish,
}

impl TurnAction {
    pub fn role(&self) -> ActionRole {
        match self {
            Self::Show | Self::OpenForm => ActionRole::Look,
            Self::SubmitForm | Self::Typed(_) | Self::Finish => ActionRole::Change,
        }
    }
}

impl Turn {
    pub fn new(player: &Player, now: Timestamp, seconds: Option<u8>) -> Self {
        let ends = seconds.map(|seconds| now + Duration::from_secs(seconds.into()));
        Self { player: player.clone(), ends, finished: None, words: Vec::new() }
    }

    pub fn points(&self) -> u64 {
        self.words.iter().map(|word| points(word)).sum()
    }

    /// The turn, ended by its player unless it was done already.
    pub fn finish(&self, now: Timestamp) -> Self {
        let finished = self.done_at().map_or(now, |done| done.min(now));
        Self { finished: Some(finished), ..self.clone() }
    }

    pub fn is_finished(&self) -> bool {
        self.finished.is_some()
    }

    /// The moment after which no word can count.
    pub fn done_at(&self) -> Option<Timestamp> {
        self.finished.or(self.ends.map(|ends| ends + GRACE))
    }

    fn is_running(&self, now: Timestamp) -> bool {
        !self.is_finished() && !self.has_run_out(now)
    }

    /// The heading of a turn that is over.
    pub fn how_it_ended(&self, now: Timestamp) -> Text {
        if self.has_run_out(now) { text!("turn-over") } else { text!("turn-finished") }
    }

    /// Whether the clock, and not the player, has ended it.
    fn has_run_out(&self, now: Timestamp) -> bool {
        self.ends.is_some_and(|ends| self.finished.unwrap_or(now) >= ends)
    }
}

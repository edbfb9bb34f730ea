//! Where the buttons of a daily's command lead.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::chat::{Day, Invocation};
use crate::game_api::ContestEntry;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Start,
    /// Brings the pressed message up to date with a try that a page has begun.
    Follow,
    Yesterday,
    Share(Day),
    /// Who won that date and, once it has closed everywhere, its answer.
    Review(Day),
}

impl Step {
    pub fn of(self, contest: &ContestEntry) -> Invocation {
        Invocation::of(contest.command).with("step", json!(self))
    }
}

//! How long two people have to answer each other.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Both are at their screens.
    #[default]
    Live,
    /// Each comes by when they can, and is told when it is their turn.
    Slow,
}

impl Pace {
    pub fn time_to_accept(self) -> Duration {
        match self {
            Self::Live => Duration::from_mins(5),
            Self::Slow => Duration::from_hours(24),
        }
    }

    pub fn time_to_move(self) -> Duration {
        match self {
            Self::Live => Duration::from_mins(3),
            Self::Slow => Duration::from_hours(24),
        }
    }
}

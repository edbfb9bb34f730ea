//! One hidden board, and a turn at it for each player: a round for a channel, or a match for two.

pub mod command;
mod game;
mod lists;
mod outcome;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::turn::{Turn, TurnAction};
use super::{Board, Shape, boards};
use crate::chat::{Command, Parameter, Player, Timestamp, ValueKind};
use crate::game_api::{Halt, Measure, Ranking};

/// Rounds as `/wordhunt play` starts them with no options.
pub static STANDARD_ROUNDS: Ranking = Ranking::new("wordhunt-standard-round", Measure::Highest);
pub static OTHER_ROUNDS: Ranking =
    Ranking::new("wordhunt-other-round", Measure::Highest).stats_only();
/// The first release ranked all shapes together.
pub static EARLIER_ROUNDS: Ranking = Ranking::new("wordhunt-round", Measure::Highest).retired();
pub static MATCHES: Ranking = Ranking::new("wordhunt-matches", Measure::Rating);

const PLAY: Command = Command {
    path: "wordhunt play",
    parameters: &[
        Parameter { name: "opponent", kind: ValueKind::User },
        Parameter { name: "hours", kind: ValueKind::Integer { min: 1, max: 72 } },
        boards::SHAPE,
        boards::LANGUAGE,
        boards::SECONDS,
    ],
    example: "shape:donut",
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    starter: Player,
    board: Board,
    shape: Shape,
    seconds: u8,
    /// Whether it has the default shape, time and language, and so counts for the leaderboard.
    is_standard: bool,
    #[serde(default)]
    format: Format,
    last_start: Timestamp,
    /// However soon its players are done.
    first_close: Timestamp,
    /// Shared between revisions, so that a word costs the same in a crowd.
    turns: Vec<Arc<Turn>>,
    /// Whether its starter has closed it, and only the turns under way are left.
    #[serde(default)]
    is_closing: bool,
    closed: bool,
    halt: Option<Halt>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    /// For whoever is in the channel now.
    #[default]
    Quick,
    /// For whoever comes by.
    Open { hours: u8 },
    Match {
        opponent: Player,
        hours: u8,
        /// Names the match before it, if this is its rematch.
        follows: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Answers with a link to the player's turn.
    Swipe,
    Close,
    #[serde(rename = "afterwards")]
    Another,
    Review,
    BothLists,
    AllWords,
    #[serde(untagged)]
    Turn(TurnAction),
}

impl From<TurnAction> for Action {
    fn from(action: TurnAction) -> Self {
        Self::Turn(action)
    }
}

impl Round {
    /// The challenger and their opponent, if it is a match.
    fn pair(&self) -> Option<[&Player; 2]> {
        match &self.format {
            Format::Match { opponent, .. } => Some([&self.starter, opponent]),
            Format::Quick | Format::Open { .. } => None,
        }
    }

    fn own_turn(&self, player: &Player) -> Option<&Turn> {
        self.turns.iter().map(|turn| &**turn).find(|turn| turn.player.id == player.id)
    }
}

//! What a game must do for the engine to run it.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Context, Effort, Facts, GameEffect, Lesson, LoadError, Needs, Page, Ranking, Resources, Score,
    TimerContext,
};
use crate::chat::{Audience, Message, Player, Refusal, Text, Timestamp, UserId, text};

/// The state of one game. Its JSON is what the database holds.
///
/// It holds people only as whole [`Player`] values, which is how `/forget-me` finds them.
pub trait Game: Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names this kind of game in the database, and starts with its command's first word. Never
    /// change it.
    const KIND: &'static str;
    /// Raise it whenever the JSON changes, and read the old JSON in [`Game::upgrade`].
    const VERSION: u32;
    /// Who sees the board. A private game can be played in any channel, and takes none of its room.
    const AUDIENCE: Audience = Audience::Channel;
    /// A field of the JSON that lists what each player has done. Its items are stored a row each,
    /// so that in a crowd one player's change does not rewrite the rest.
    const PLAYER_LIST: Option<&'static str> = None;
    /// How long a game with no [deadline](Game::deadline) waits for a move, even if the operator
    /// allows less.
    const SHORTEST_WAIT: Duration = Duration::ZERO;

    /// What a control does: an enum. Its JSON lives in the buttons of old messages, where every
    /// viewer's client can read it, so keep it short, free of secrets, and readable for ever.
    type Action: Serialize + DeserializeOwned + Send;

    /// Reads the state that an earlier [`Game::VERSION`] stored.
    fn upgrade(version: u32, _state: Value) -> Result<Self, LoadError> {
        Err(LoadError::NoUpgrade(version))
    }

    fn role(action: &Self::Action) -> ActionRole;

    /// What [`Game::act`] will need for this action. Working that out must be quick.
    fn needs(&self, _action: &Self::Action, _context: &Context) -> Needs {
        Needs::default()
    }

    fn act(&self, action: Self::Action, context: &mut Context)
    -> Result<GameEffect<Self>, Refusal>;

    /// The game, ended from outside. It keeps its board.
    fn halted(&self, halt: Halt) -> Self;

    /// The board. It is drawn again and again, so whatever takes a search belongs in the state.
    fn view(&self, resources: &Resources) -> Result<Message<Self::Action>, Refusal>;

    /// The game as a page shows it. By default a page sees nothing of it.
    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        None
    }

    /// Whether this player is in the middle of it. Of several games, such a one gets what is
    /// [forwarded](super::Effect::forward).
    fn expects(&self, _player: UserId, _now: Timestamp) -> bool {
        false
    }

    fn status(&self) -> Status;

    fn is_over(&self) -> bool {
        self.status() != Status::InPlay
    }

    /// Whether this user may stop the game without being a moderator. `/forget-me` deletes the
    /// games that belong to its user.
    fn belongs_to(&self, user: UserId) -> bool;

    /// Tells it from the other games in a channel.
    fn title(&self) -> Text;

    /// When [`Game::timed_out`] is due, if the game has a clock of its own. Without one, it is due
    /// once the game has been idle for as long as the operator allows.
    fn deadline(&self) -> Option<Timestamp> {
        None
    }

    /// What [`Game::timed_out`] will take.
    fn timer_effort(&self, _resources: &Resources) -> Effort {
        Effort::Light
    }

    /// The game once its time is up. It must be over, or have a later deadline.
    fn timed_out(&self, _context: &mut TimerContext) -> Self {
        self.halted(Halt::Idle)
    }

    /// Set if only one such game may exist at a time.
    fn seat(&self) -> Option<Seat> {
        None
    }

    /// What a game that is over adds to the rankings. It is recorded once, as the game ends.
    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }

    /// Set if the board is to end with the running record between its two players.
    fn rivalry(&self) -> Option<Rivalry> {
        None
    }

    /// What to tell someone who may not be looking at the channel. It is posted once, by the change
    /// that makes it differ from the one before.
    fn notice(&self) -> Option<Notice> {
        None
    }

    /// What commands in any channel can look up while this game is in play.
    fn notes(&self) -> Vec<Note> {
        Vec::new()
    }

    /// What a game that is over teaches a [`Memory`](super::Memory).
    fn lesson(&self) -> Option<Lesson> {
        None
    }

    /// The game once its lesson has been learned, if its board is to say so. The facts hold the
    /// memory as it is now.
    fn after_learning(&self, _facts: &Facts) -> Option<Self> {
        None
    }
}

/// How an action stands to the other actions on its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionRole {
    /// It answers one position, and is stale in any other.
    Move,
    /// It may change the game, in whatever position it finds it. Such actions take turns.
    Change,
    /// It only shows something or opens a form, so it waits for no other action.
    Look,
}

/// A place that holds one game.
pub struct Seat {
    pub name: String,
    pub scope: Scope,
    /// For whoever tries to start a second.
    pub taken: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// One in each channel, and free again when the game is over.
    Channel,
    /// One anywhere, for as long as the game is kept.
    Everywhere,
}

impl Seat {
    pub fn in_channel(name: &str, taken: Text) -> Self {
        Self { name: name.to_owned(), scope: Scope::Channel, taken }
    }
}

pub struct Rivalry {
    pub ranking: &'static Ranking,
    pub players: [Player; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The only person whom it notifies. The text must mention them.
    pub to: UserId,
    pub text: Text,
}

/// A fact about a game in play. See [`Needs::notes`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub topic: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    InPlay,
    Finished,
    Halted(Halt),
}

impl Status {
    pub fn new(halt: Option<&Halt>, finished: bool) -> Self {
        match halt {
            Some(halt) => Self::Halted(halt.clone()),
            None if finished => Self::Finished,
            None => Self::InPlay,
        }
    }
}

/// Why a game ended before its rules said so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    StoppedBy(Player),
    Idle,
}

impl From<&Halt> for Text {
    fn from(halt: &Halt) -> Self {
        match halt {
            Halt::StoppedBy(player) => text!("halt-stopped", player = player),
            Halt::Idle => text!("halt-idle"),
        }
    }
}

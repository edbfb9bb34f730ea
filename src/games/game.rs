//! What a game must do for the engine to run it.

use std::fmt::Debug;
use std::sync::Arc;

use fastrand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{AnyGame, LoadError, mastermind, tictactoe};
use crate::chat::{
    Audience, Command, Form, Invocation, Message, Options, Player, Refusal, Text, UserId, text,
};
use crate::words::Lexicon;

/// The state of one game. Its JSON is what the database holds.
pub trait Game: Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names the game in the database. Never change it.
    const KIND: &'static str;
    /// Raise it when old JSON no longer reads, and read that JSON in [`Game::upgrade`].
    const VERSION: u32;
    const EFFORT: Effort;

    /// What a control does. Its JSON lives in the buttons of old messages, where every viewer's
    /// client can read it: keep it short, free of secrets, and readable for ever.
    type Action: Serialize + DeserializeOwned;

    /// Reads the state that an earlier [`Game::VERSION`] stored.
    fn upgrade(version: u32, _state: &str) -> Result<Self, LoadError> {
        Err(LoadError::Version(version))
    }

    /// Whether an action answers one position, and so is stale in any other.
    fn is_move(action: &Self::Action) -> bool;

    fn act(&self, action: Self::Action, context: &mut Context) -> Result<Outcome<Self>, Refusal>;

    /// The game, ended from outside. It keeps its board.
    fn halted(&self, halt: Halt) -> Self;

    fn view(&self, resources: &Resources) -> Result<Message<Self::Action>, Refusal>;

    fn status(&self) -> Status;

    fn is_over(&self) -> bool {
        self.status() != Status::InPlay
    }

    /// Whether this user may stop the game without being a moderator.
    fn belongs_to(&self, user: UserId) -> bool;

    /// Tells it from the other games in a channel.
    fn title(&self) -> Text;
}

/// Heavy work waits for one of a few permits, so that it cannot crowd out light work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Light,
    Heavy,
}

/// What games read and never change.
#[derive(Debug, Default)]
pub struct Resources {
    pub lexicon: Lexicon,
    pub opponents: tictactoe::Opponents,
    pub word_pools: mastermind::WordPools,
}

/// The circumstances of one command or action.
pub struct Context<'a> {
    pub player: &'a Player,
    /// Who sees the message that was pressed. A command counts as private.
    pub audience: Audience,
    pub rng: Rng,
    pub resources: &'a Resources,
}

/// What an action came to. `G` is a game, and `A` its action.
pub enum Outcome<G, A = <G as Game>::Action> {
    /// The game is in a new state.
    Moved(G),
    /// A new game follows this one, in a message of its own.
    Sequel { ended: G, next: G },
    /// The game is as it was, and the pressed message shows another part of it.
    Browse(Message<A>),
    /// The game and its message are as they were, and the player is shown this in private.
    Aside(Message<A>),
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

pub struct GameCommand {
    pub command: Command,
    pub run: fn(&Options, &mut Context) -> Result<Launch, Refusal>,
}

/// What a command came to.
pub enum Launch {
    Start(Arc<dyn AnyGame>, Audience),
    /// Asks for more. The fields join the invocation's options, and the command runs again.
    Ask(Form<Invocation>),
    /// A private message, whose controls run commands.
    Tell(Message<Invocation>),
}

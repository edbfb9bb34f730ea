//! A game or a document for a front end that has no messages, and draws by itself.

use std::sync::Arc;

use serde_json::Value;

use super::{AnyGame, Context, Needs, Resources};
use crate::chat::{Refusal, Timestamp, UserId, text};

/// Its views and actions are types of the game's own, which pass the engine as JSON.
pub trait Page: Send + Sync {
    /// What [`Page::view`] will need or, given an action, [`Page::act`].
    fn needs(&self, action: Option<&Value>) -> Needs;

    /// All that this player may know, and no more. Build it field by field, never by taking fields
    /// out of the state.
    fn view(&self, context: &mut Context) -> Result<Value, Refusal>;

    fn act(&self, action: &Value, context: &mut Context) -> Result<PageEffect, Refusal>;

    /// Takes an entry of a kind that comes many times a second, such as a word. It must be quick
    /// and safe to repeat, and change nothing that a message shows to others.
    fn record(
        &self,
        _entry: &Value,
        _player: UserId,
        _now: Timestamp,
        _resources: &Resources,
    ) -> Result<Recorded, Refusal> {
        Err(text!("unknown-control").into())
    }
}

/// The one action on a try at a daily contest that has not begun.
pub const BEGIN: &str = "start";

pub enum PageEffect {
    /// Nothing changes, and the page gets this in place of a view.
    Answer(Value),
    /// Nothing changes.
    Stay,
    Move(Arc<dyn AnyGame>),
    /// The page goes on to a new game.
    Start(Arc<dyn AnyGame>),
}

pub struct Recorded {
    /// `None` if nothing has changed.
    pub game: Option<Arc<dyn AnyGame>>,
    /// In a game with a [list of players](super::Game::PLAYER_LIST): the one item that has changed,
    /// by its place. Only that is written, so an entry costs the same in a crowd.
    pub item: Option<(usize, String)>,
    pub answer: Value,
}

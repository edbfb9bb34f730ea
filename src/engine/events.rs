//! The one stream of changes, to which every front end listens.
//!
//! It is one process's, and is not stored. What must outlive a kill is in `store::Outgoing`.

use std::sync::Mutex;

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::{Engine, lock};
use crate::chat::{Mention, Redraw, Revision, UserId};

/// Each is sent only once its commit has succeeded.
#[derive(Clone, Debug)]
pub enum Event {
    Changed(Changed),
    /// A chat message is out of date, and no answer shows it.
    Redraw(Redraw),
    Mention(Mention),
}

/// A game was stored or deleted. It holds no state: whoever cares asks for their own view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed {
    pub revision: Revision,
    pub kind: &'static str,
    pub in_play: bool,
    /// The player whose private messages about the game are now out of date.
    pub by: Option<UserId>,
}

pub type Events = UnboundedReceiver<Event>;

#[derive(Default)]
pub struct Listeners(Mutex<Vec<UnboundedSender<Event>>>);

impl Engine {
    /// Gives every event from now on, in order.
    pub fn listen(&self) -> Events {
        let (listener, events) = mpsc::unbounded_channel();
        lock(&self.listeners.0).push(listener);
        events
    }

    pub(super) fn announce(&self, event: &Event) {
        lock(&self.listeners.0).retain(|listener| listener.send(event.clone()).is_ok());
    }

    pub(super) fn announce_redraw(&self, redraw: Option<Redraw>) {
        redraw.map(Event::Redraw).inspect(|event| self.announce(event));
    }
}

//! What a command or an action asks the engine to do.

use std::convert::Infallible;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::{AnyDocument, AnyGame, Document, Game};
use crate::chat::{Audience, Form, Invocation, Message, Text};

/// `G` is the game that was acted on, and `A` is what the controls of the reply do. A command has
/// no game, so it cannot move one, and its controls run commands.
pub enum Effect<G = Infallible, A = Invocation> {
    /// Posts the board of a new game. See [`Effect::start`].
    Start(Arc<dyn AnyGame>),
    /// Posts the first page of a new document. See [`Effect::open`].
    Open(Arc<dyn AnyDocument>, Audience),
    /// The first page of a new document replaces the pressed message. See [`Effect::replace`].
    Replace(Arc<dyn AnyDocument>),
    /// The game is in a new state, and its board replaces the pressed message. After a typed
    /// command it goes to the bottom of the chat.
    Move(G),
    /// The same, but the board goes to the bottom of the chat. Its old copy is taken away, and so is
    /// a private message that was pressed.
    MoveToBottom(G),
    /// The game is in a new state, and the player is told this in private. The board is redrawn
    /// where it stands, if it looks different. In a private game, this takes the board's place.
    MoveAndTell(G, Message<A>),
    /// The game is in a new state that its board does not show, and the player gets a form.
    MoveAndAsk(G, Form<A>),
    /// A new game follows this one: in the same message if that is recent, else in a new one.
    Sequel { ended: G, next: Arc<dyn AnyGame> },
    /// Nothing changes, and the pressed message shows this.
    Browse(Message<A>),
    /// A private message. It replaces the pressed one, if that is private and not a board.
    Tell(Message<A>),
    /// Opens a form. Its fields come back through [`Context::field`](super::Context::field) or, if
    /// it runs a command, as options. Nobody else sees them. A form cannot answer a form.
    Ask(Form<A>),
    /// Runs a command, as if the player had typed it.
    Run(Invocation),
    /// See [`Effect::forward`].
    Forward { kinds: Vec<&'static str>, action: Value, absent: Text },
    /// Empties the [`Memory`](super::Memory) of this kind, and then tells the player this.
    ResetMemory(&'static str, Message<A>),
}

pub type GameEffect<G> = Effect<G, <G as Game>::Action>;

impl<G, A> Effect<G, A> {
    pub fn start(game: impl Game) -> Self {
        Self::Start(Arc::new(game))
    }

    pub fn open(document: impl Document, audience: Audience) -> Self {
        Self::Open(Arc::new(document), audience)
    }

    pub fn replace(document: impl Document) -> Self {
        Self::Replace(Arc::new(document))
    }

    pub fn sequel(ended: G, next: impl Game) -> Self {
        Self::Sequel { ended, next: Arc::new(next) }
    }

    /// Hands an action to a game in play in this channel, of the first of these kinds that has one.
    /// Of private games only the player's own count, and failing all here, those from elsewhere.
    /// If there is none, they are told `absent`.
    pub fn forward(kinds: &[&'static str], action: impl Serialize, absent: Text) -> Self {
        Self::Forward { kinds: kinds.to_vec(), action: json!(action), absent }
    }

    pub fn map<H, B>(self, game: impl FnOnce(G) -> H, action: impl Fn(A) -> B) -> Effect<H, B> {
        match self {
            Self::Start(new) => Effect::Start(new),
            Self::Open(document, audience) => Effect::Open(document, audience),
            Self::Replace(document) => Effect::Replace(document),
            Self::Move(moved) => Effect::Move(game(moved)),
            Self::MoveToBottom(moved) => Effect::MoveToBottom(game(moved)),
            Self::MoveAndTell(moved, told) => Effect::MoveAndTell(game(moved), told.map(action)),
            Self::MoveAndAsk(moved, form) => Effect::MoveAndAsk(game(moved), form.map(action)),
            Self::Sequel { ended, next } => Effect::Sequel { ended: game(ended), next },
            Self::Browse(message) => Effect::Browse(message.map(action)),
            Self::Tell(message) => Effect::Tell(message.map(action)),
            Self::Ask(form) => Effect::Ask(form.map(action)),
            Self::Run(invocation) => Effect::Run(invocation),
            Self::Forward { kinds, action, absent } => Effect::Forward { kinds, action, absent },
            Self::ResetMemory(kind, message) => Effect::ResetMemory(kind, message.map(action)),
        }
    }
}

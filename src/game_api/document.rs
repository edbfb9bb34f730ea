//! A reply that can be paged, such as a solved board.

use std::convert::Infallible;
use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::any_game::parse_action;
use super::{AnyEffect, Context, Effect, Effort, Link, LoadError, Needs, Page, Resources, Task};
use crate::chat::{Message, Refusal};

/// It is stored so that its buttons keep working. Unlike a [`Game`](super::Game) it never changes,
/// so it has no lock, no timer and no place in memory. Its constants are as a game's.
pub trait Document: Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: &'static str;
    const VERSION: u32;

    type Action: Serialize + DeserializeOwned + Send;

    fn upgrade(version: u32, _state: Value) -> Result<Self, LoadError> {
        Err(LoadError::NoUpgrade(version))
    }

    /// It is drawn as [`Effort::Heavy`] work.
    fn first_page(&self, resources: &Resources) -> Result<Message<Self::Action>, Refusal>;

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        None
    }

    fn needs(&self, _action: &Self::Action, _context: &Context) -> Needs {
        Needs::effort(Effort::Heavy)
    }

    fn act(
        &self,
        action: Self::Action,
        context: &mut Context,
    ) -> Result<Effect<Infallible, Self::Action>, Refusal>;
}

/// Any [`Document`], with JSON in place of its state and actions.
pub trait AnyDocument: Debug + Send + Sync {
    fn kind(&self) -> &'static str;
    fn version(&self) -> u32;
    fn state(&self) -> Value;
    fn first_page(&self, resources: &Resources) -> Result<Message<Link>, Refusal>;
    fn read_action(self: Arc<Self>, action: &Value) -> Result<Box<dyn Task>, Refusal>;
    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>>;
}

impl<D: Document> AnyDocument for D {
    fn kind(&self) -> &'static str {
        D::KIND
    }

    fn version(&self) -> u32 {
        D::VERSION
    }

    fn state(&self) -> Value {
        json!(self)
    }

    fn first_page(&self, resources: &Resources) -> Result<Message<Link>, Refusal> {
        Ok(Document::first_page(self, resources)?.map(link))
    }

    fn read_action(self: Arc<Self>, action: &Value) -> Result<Box<dyn Task>, Refusal> {
        Ok(Box::new(DocumentTask { document: self, action: parse_action(action)? }))
    }

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        Document::page(self)
    }
}

struct DocumentTask<D: Document> {
    document: Arc<D>,
    action: D::Action,
}

impl<D: Document> Task for DocumentTask<D> {
    fn needs(&self, context: &Context) -> Needs {
        self.document.needs(&self.action, context)
    }

    fn run(self: Box<Self>, context: &mut Context) -> Result<AnyEffect, Refusal> {
        Ok(self.document.act(self.action, context)?.map(|no_game| match no_game {}, link))
    }
}

fn link(action: impl Serialize) -> Link {
    Link::Action { json: json!(action), is_move: false }
}

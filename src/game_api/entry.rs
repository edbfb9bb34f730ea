//! What a game tells the engine about itself.

use std::sync::Arc;

use serde_json::Value;

use super::any_game::erase;
use super::{
    AnyDocument, AnyGame, CommandEntry, ContestEntry, Document, Game, LoadError, MemoryEntry,
    Ranking, versioned,
};
use crate::chat::{Audience, Button, Invocation, Message, Text};

/// A game's line in the registry.
pub struct Entry {
    /// It starts each of the game's commands, kinds and rankings. Its title is the Fluent message
    /// `choice-game-<name>`.
    pub name: &'static str,
    pub kinds: &'static [KindEntry],
    pub commands: &'static [CommandEntry],
    pub contests: &'static [ContestEntry],
    pub memories: &'static [MemoryEntry],
    /// In the order that they are shown. A contest's ranking is listed here too.
    pub rankings: &'static [&'static Ranking],
    pub headline: fn() -> Headline,
    /// Its page of `/help`: the rules, a worked example, and up to three rows of buttons that start
    /// it. With one more row from the engine, it must fit a phone.
    pub help: fn() -> Message<Invocation>,
}

impl Entry {
    pub fn title(&self) -> Text {
        Text::named(format!("choice-game-{}", self.name))
    }
}

/// A game's best uses, for the first page of `/help`.
pub struct Headline {
    /// At most two lines of a phone.
    pub line: Text,
    /// One row. Each label says what its button does.
    pub buttons: Vec<Button<Invocation>>,
}

/// A [`Game`] or a [`Document`] in the registry.
pub struct KindEntry {
    pub kind: &'static str,
    pub version: u32,
    pub audience: Audience,
    pub player_list: Option<&'static str>,
    pub load: fn(version: u32, state: Value) -> Result<Loaded, LoadError>,
}

#[derive(Clone, Debug)]
pub enum Loaded {
    Game(Arc<dyn AnyGame>),
    Document(Arc<dyn AnyDocument>),
}

impl KindEntry {
    pub const fn game<G: Game>() -> Self {
        Self {
            kind: G::KIND,
            version: G::VERSION,
            audience: G::AUDIENCE,
            player_list: G::PLAYER_LIST,
            load: |version, state| {
                Ok(Loaded::Game(erase(versioned::read(version, state, G::VERSION, G::upgrade)?)))
            },
        }
    }

    pub const fn document<D: Document>() -> Self {
        Self {
            kind: D::KIND,
            version: D::VERSION,
            audience: Audience::Private,
            player_list: None,
            load: |version, state| {
                let document = versioned::read(version, state, D::VERSION, D::upgrade)?;
                Ok(Loaded::Document(Arc::new(document)))
            },
        }
    }
}

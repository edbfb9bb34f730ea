//! What a command or action needs from the engine, and what it is given.

use std::any::Any;
use std::sync::Arc;

use super::{AnyGame, Contest, LoadError, Memory, Ranking, Tally, Versioned};
use crate::chat::{Audience, Day, Timestamp};

/// Declared before a command or action runs, so that the engine loads everything once.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub effort: Effort,
    /// Who will see the reply to a command, should it have to be announced before it is ready.
    pub audience: Option<Audience>,
    /// The topics whose [notes](super::Game::notes) go into [`Facts::notes`].
    pub notes: Vec<String>,
    /// The kind of contest for [`Facts::open_puzzles`].
    pub open_puzzles: Option<&'static str>,
    /// The kind of contest for [`Facts::has_open_try`].
    pub open_try: Option<&'static str>,
    /// The kind of memory for [`Facts::memory`].
    pub memory: Option<&'static str>,
    /// The ranking for [`Facts::tally`].
    pub tally: Option<&'static Ranking>,
    /// The kind of contest and the date for [`Facts::closes`] and [`Facts::leading_tries`].
    pub contest_day: Option<(&'static str, Day)>,
}

/// Each effort but the lightest has a queue of its own, so that none can crowd out another. Only
/// light work may end in a form, since Discord takes no form after a deferral.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// A few milliseconds at most.
    #[default]
    Light,
    /// Up to some tens of milliseconds.
    Heavy,
    /// Up to a quarter of a second.
    Search,
    /// Decoding a picture, which takes much memory too.
    Picture,
}

impl Needs {
    pub fn effort(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    pub fn seen_by(self, audience: Audience) -> Self {
        Self { audience: Some(audience), ..self }
    }

    pub fn notes(self, topics: Vec<String>) -> Self {
        Self { notes: topics, ..self }
    }

    pub fn open_puzzles(self, contest: &'static str) -> Self {
        Self { open_puzzles: Some(contest), ..self }
    }

    pub fn open_try<C: Contest>(self) -> Self {
        Self { open_try: Some(C::KIND), ..self }
    }

    pub fn memory<M: Memory>(self) -> Self {
        Self { memory: Some(M::KIND), ..self }
    }
}

/// Whatever was not declared in [`Needs`] is empty.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// From games in play anywhere, each text once.
    pub notes: Vec<String>,
    /// Whether the player has begun a try at the contest and not yet ended it.
    pub has_open_try: bool,
    pub open_puzzles_json: Vec<String>,
    pub memory_json: Option<String>,
    /// The player's own, from everywhere.
    pub tally: Option<Tally>,
    /// When nobody can play the date any more.
    pub closes: Option<Timestamp>,
    pub leading_games: Vec<Arc<dyn AnyGame>>,
}

impl Facts {
    /// The best tries at the date on this server, once it has closed.
    pub fn leading_tries<C: Contest>(&self) -> impl Iterator<Item = &C> {
        self.leading_games.iter().filter_map(|game| (&**game as &dyn Any).downcast_ref())
    }

    /// The contest's puzzles that someone has seen and that some server can still play.
    pub fn open_puzzles<Puzzle: Versioned>(&self) -> Result<Vec<Puzzle>, LoadError> {
        self.open_puzzles_json.iter().map(|json| Versioned::from_json(json)).collect()
    }

    /// The server's memory or, outside a server, that of whoever started the game.
    pub fn memory<M: Memory>(&self) -> Result<M, LoadError> {
        self.memory_json.as_deref().map_or_else(|| Ok(M::default()), M::from_json)
    }
}

//! All that a game may touch. Nothing here names a game.
//!
//! `docs/architecture.md` defines the terms, and shows the smallest whole game.

mod any_game;
mod command;
mod contest;
mod context;
mod document;
mod effect;
mod entry;
mod facts;
mod game;
mod memory;
mod page;
mod ranking;
mod registry;
mod resources;
mod tally;
mod versioned;

pub use any_game::{AnyEffect, AnyGame, Link, Task, parse_action};
pub use command::{CommandEntry, GameCommand};
pub use contest::{Contest, ContestEntry, ContestSummary, daily_seat, daily_seat_start};
pub use context::{Context, TimerContext};
pub use document::{AnyDocument, Document};
pub use effect::{Effect, GameEffect};
pub use entry::{Entry, Headline, KindEntry, Loaded};
pub use facts::{Effort, Facts, Needs};
pub use game::{ActionRole, Game, Halt, Note, Notice, Rivalry, Scope, Seat, Status};
pub use memory::{Lesson, Memory, MemoryEntry};
pub use page::{BEGIN, Page, PageEffect, Recorded};
pub use ranking::{
    Best, Finish, Manner, Measure, Ranking, Score, Unit, Visibility, place_line, short_name,
};
pub use registry::Registry;
pub use resources::Resources;
pub use tally::{PROVEN_GAMES, Tally, days_in_a_row};
pub use versioned::{LoadError, Versioned};

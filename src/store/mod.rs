//! The database: SQL, and nothing else. One set of queries serves SQLite and PostgreSQL.

mod backend;
mod backup;
mod copy;
mod daily;
mod erase;
mod games;
mod learning;
mod open;
mod places;
mod redraws;
mod schedules;
mod settings;
mod standings;
mod unreadable;
mod upkeep;

pub use backend::{Store, Transaction};
pub use backup::back_up;
pub use daily::PuzzleKey;
pub use games::{Fetched, GameRow, Listed, SavedGame, Shards};
pub use learning::MemoryKey;
#[cfg(test)]
pub use open::migrator;
pub use open::{BotLock, sqlite_file};
pub use places::{Period, Placed, Places};
pub use redraws::Outgoing;
pub use schedules::{Attempt, CLOCK_TOLERANCE, Schedule};
pub use standings::{ResultRow, Span};

use crate::chat::GuildId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("it did not answer in time")]
    TimedOut,
    #[error("another process changed the game first")]
    Conflict,
    #[error("another game has the seat")]
    SeatTaken,
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A key cannot be null, so guild 0 stands for outside a server, and in `standings` for everywhere.
fn or_zero(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(GuildId(0))
}

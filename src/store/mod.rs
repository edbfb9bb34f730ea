//! The database: SQL, and nothing else. One set of queries serves SQLite and PostgreSQL.

mod backend;
mod backup;
mod copy;
mod daily;
mod erase;
mod games;
mod learning;
mod links;
mod open;
mod places;
mod postgres_url;
mod redraws;
mod schedules;
mod settings;
mod sqlite_files;
mod standings;
mod unreadable;
mod upkeep;

pub use backend::{Store, Transaction};
pub use backup::{back_up, put_back};
pub use copy::RowCounts;
pub use daily::{DayPlayed, PuzzleKey};
pub use games::{Fetched, GameRow, Listed, SavedGame, Shards};
pub use learning::MemoryKey;
pub use open::describe;
#[cfg(test)]
pub use open::migrator;
pub use places::{Period, Placed, Places};
pub use redraws::Outgoing;
pub use schedules::{Attempt, CLOCK_TOLERANCE, Schedule};
pub use sqlite_files::{BotLock, sqlite_file};
pub use standings::{ResultRow, Span};

use crate::chat::GuildId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// It has no `source`: sqlx's errors repeat theirs, so a chain would state the cause thrice.
    #[error("{}", cause(.0))]
    Sql(sqlx::Error),
    #[error("it did not answer in time")]
    TimedOut,
    #[error("another process changed the game first")]
    Conflict,
    #[error("another game has the seat")]
    SeatTaken,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

fn cause(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Configuration(error) | sqlx::Error::Tls(error) => error.to_string(),
        other => other.to_string(),
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A key cannot be null, so guild 0 stands for outside a server, and in `standings` for everywhere.
fn or_zero(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(GuildId(0))
}

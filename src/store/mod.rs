//! The database: SQL, and nothing else. One set of queries serves SQLite and PostgreSQL.

mod backend;
mod copy;
mod games;
mod open;
mod settings;
mod standings;

pub use backend::{Store, Transaction};
pub use games::{Fetched, GameRow, SavedGame, Shards};
pub use standings::ResultRow;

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

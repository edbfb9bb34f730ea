//! The database: SQL, and nothing else.

mod games;
mod open;

pub use games::{Fetched, GameRow, SavedGame};

#[derive(Clone, Debug)]
pub struct Store {
    pool: sqlx::SqlitePool,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("another process changed the game first")]
    Conflict,
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

#[cfg(test)]
impl Store {
    /// Lets a test damage the database, or look behind the store's back.
    pub fn pool(&self) -> &sqlx::SqlitePool {
        &self.pool
    }
}

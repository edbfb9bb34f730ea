//! Opens the database, and brings its schema up to date.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlSafeStr};

use super::Store;

/// In order. A released migration never changes: sqlx compares checksums.
const MIGRATIONS: &[(&str, &str)] =
    &[("games", include_str!("../../migrations/sqlite/0001_games.sql"))];

/// How long a request waits for the database before the player is told to try again.
const PATIENCE: Duration = Duration::from_secs(5);

impl Store {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        // Another kind of URL may hold a password, so it is not repeated.
        if !url.starts_with("sqlite:") {
            bail!("the database URL must start with `sqlite:`, as in sqlite:parlor.db");
        }
        Self::open_sqlite(url).await.with_context(|| format!("cannot open the database {url}"))
    }

    async fn open_sqlite(url: &str) -> anyhow::Result<Self> {
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // A move that a player has seen confirmed must outlive a power cut too.
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(PATIENCE)
            .disable_statement_logging();
        // SQLite has one writer at a time, and a queue for one connection is fairer than its
        // retrying for the lock.
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .acquire_timeout(PATIENCE)
            .connect_with(options)
            .await?;

        let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        match Migrator::with_migrations(migrations.collect()).run(&pool).await {
            Err(MigrateError::VersionMissing(_)) => bail!("a newer release of Parlor has used it"),
            other => other?,
        }
        Ok(Self { pool })
    }

    /// Folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}

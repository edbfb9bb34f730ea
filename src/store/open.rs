//! Opens the database, and brings its schema up to date.

use std::str::FromStr;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlSafeStr};

use super::Store;
use super::backend::PATIENCE;

/// In order. A released migration never changes: sqlx compares checksums.
const MIGRATIONS: &[(&str, &str)] = &[("schema", include_str!("../../migrations/0001_schema.sql"))];

const POSTGRES_CONNECTIONS: u32 = 8;

impl Store {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        // Any URL but SQLite's may hold a password, so it is not repeated.
        match url.split_once(':') {
            Some(("sqlite", _)) => {
                let opened = async { sqlite(url).await?.migrated().await };
                opened.await.with_context(|| format!("cannot open the database {url}"))
            }
            Some(("postgres" | "postgresql", _)) => {
                let opened = async { postgres(url).await?.migrated().await };
                opened.await.context("cannot open the PostgreSQL database")
            }
            _ => bail!("a database URL is like sqlite:parlor.db or postgres://user@host/parlor"),
        }
    }

    async fn migrated(self) -> anyhow::Result<Self> {
        let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        let migrated = match &self {
            Self::Sqlite(pool) => migrator.run(pool).await,
            Self::Postgres(pool) => migrator.run(pool).await,
        };
        match migrated {
            Err(MigrateError::VersionMissing(_)) => bail!("a newer release of Parlor has used it"),
            other => other?,
        }
        Ok(self)
    }
}

async fn sqlite(url: &str) -> sqlx::Result<Store> {
    let options = SqliteConnectOptions::from_str(url)?
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // A move that a player has seen confirmed must outlive a power cut too.
        .synchronous(SqliteSynchronous::Full)
        // What `/forget-me` erases must not linger in free pages.
        .pragma("secure_delete", "ON")
        .busy_timeout(PATIENCE)
        .disable_statement_logging();
    // SQLite has one writer at a time, and a queue for one connection is fairer than its retrying
    // for the lock.
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .acquire_timeout(PATIENCE);
    pool.connect_with(options).await.map(Store::Sqlite)
}

async fn postgres(url: &str) -> sqlx::Result<Store> {
    let options = PgConnectOptions::from_str(url)?.disable_statement_logging();
    // A pool keeps trying, and then reports only that it timed out. One connection names the cause.
    let first =
        tokio::time::timeout(PATIENCE, options.connect()).await.map_err(std::io::Error::from)?;
    sqlx::Connection::close(first?).await?;
    let pool = PgPoolOptions::new().max_connections(POSTGRES_CONNECTIONS).acquire_timeout(PATIENCE);
    Ok(Store::Postgres(pool.connect_lazy_with(options)))
}

//! Opens the database, and brings its schema up to date.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Database, Postgres, SqlStr, Sqlite};

use super::Store;
use super::backend::{PATIENCE, Pools, WriteStatus};

const POSTGRES_CONNECTIONS: u32 = 8;
const TEST_AFTER_IDLE: Duration = Duration::from_millis(100);
const SQLITE_READERS: u32 = 3;

impl Store {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        // Any URL but SQLite's may hold a password, so it is not repeated.
        let pools = match url.split_once(':') {
            Some(("sqlite", _)) => {
                sqlite(url).await.with_context(|| format!("cannot open the database {url}"))?
            }
            Some(("postgres" | "postgresql", _)) => {
                postgres(url).await.context("cannot open the PostgreSQL database")?
            }
            _ => bail!("a database URL is like sqlite:parlor.db or postgres://user@host/parlor"),
        };
        Ok(Self { pools, writes: WriteStatus::default() })
    }
}

/// Every file in `migrations/`, as `build.rs` lists them. A released one never changes: sqlx
/// compares checksums.
pub fn migrator() -> Migrator {
    let files = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
    let migrations = files.map(|(version, description, sql): (i64, &'static str, _)| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.into())
}

fn pool_options<D: Database>(connections: u32) -> PoolOptions<D> {
    PoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        // Under overload sqlx would warn of every slow wait. A request that gives up is logged.
        .acquire_slow_threshold(Duration::MAX)
        // In a crowd, a test before every use would add a round trip to each query.
        .test_before_acquire(false)
}

async fn sqlite(url: &str) -> anyhow::Result<Pools> {
    let options =
        SqliteConnectOptions::from_str(url)?.busy_timeout(PATIENCE).disable_statement_logging();
    let for_writing = options
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // A move that a player has seen confirmed must outlive a power cut too.
        .synchronous(SqliteSynchronous::Full)
        // What `/forget-me` erases must not linger in free pages.
        .pragma("secure_delete", "ON");
    let pool =
        |connections| pool_options::<Sqlite>(connections).idle_timeout(None).max_lifetime(None);
    // A queue for one connection is fairer than SQLite's own retrying for the lock.
    let writer = pool(1).connect_with(for_writing).await?;
    migrator().run(&writer).await.map_err(explain)?;

    // Only a write-ahead log lets readers work beside the writer, and memory has none.
    let journal: String = sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&writer).await?;
    let readers = match journal.as_str() {
        "wal" => pool(SQLITE_READERS).connect_lazy_with(options.read_only(true)),
        _ => writer.clone(),
    };
    Ok(Pools::Sqlite { writer, readers })
}

async fn postgres(url: &str) -> anyhow::Result<Pools> {
    let options = PgConnectOptions::from_str(url)?.disable_statement_logging();
    // A pool keeps trying, and then reports only that it timed out. One connection names the cause.
    let first =
        tokio::time::timeout(PATIENCE, options.connect()).await.map_err(std::io::Error::from)?;
    first?.close().await?;
    let pool = pool_options::<Postgres>(POSTGRES_CONNECTIONS)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > TEST_AFTER_IDLE {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options);
    migrator().run(&pool).await.map_err(explain)?;
    Ok(Pools::Postgres(pool))
}

fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => anyhow::anyhow!("a newer release of Parlor has used it"),
        other => other.into(),
    }
}

/// The file that a URL names, if it is SQLite's and the database is not in memory.
pub fn sqlite_file(url: &str) -> anyhow::Result<Option<PathBuf>> {
    if !url.starts_with("sqlite:") || url.contains(":memory:") || url.contains("mode=memory") {
        return Ok(None);
    }
    Ok(Some(SqliteConnectOptions::from_str(url)?.get_filename().to_owned()))
}

/// Keeps a second bot off a SQLite file, since each would trust its own memory of the games.
/// The system lets go of it when the process ends, however it ends.
#[derive(Debug)]
pub struct BotLock {
    _file: File,
}

impl BotLock {
    /// `None` for a database that is not a SQLite file.
    pub fn take(url: &str) -> anyhow::Result<Option<Self>> {
        let Some(database) = sqlite_file(url)? else { return Ok(None) };
        // A file of its own: closing any handle to the database would drop SQLite's locks on it.
        let path = database.canonicalize().unwrap_or(database).with_added_extension("lock");
        let cannot = || format!("cannot open the database {url}: cannot lock {}", path.display());
        let file = File::create(&path).with_context(cannot)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => bail!(
                "another Parlor is already running on {url}. Stop it first. \
                 Several processes can share only PostgreSQL"
            ),
            Err(TryLockError::Error(error)) => Err(error).with_context(cannot),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_migrations_are_recorded_as_their_releases_recorded_them() {
        let migrator = migrator();
        let recorded = migrator.iter().take(2).map(|migration| {
            let checksum = u64::from_be_bytes(migration.checksum[..8].try_into().unwrap());
            (migration.version, &*migration.description, checksum)
        });
        let released =
            [(1, "schema", 0xf493_d43e_5f97_c471), (2, "dailies and indexes", 0x0cdb_f0a1_dcbc_4d24)];
        assert_eq!(recorded.collect::<Vec<_>>(), released);
    }

    #[tokio::test]
    async fn a_wait_for_a_connection_times_out_before_sqlx_would_log_it() {
        let store = Store::open("sqlite::memory:").await.unwrap();
        let Pools::Sqlite { writer, .. } = store.pools else { panic!("not SQLite") };
        let options = writer.options();
        assert!(options.get_acquire_timeout() < options.get_acquire_slow_threshold());
    }

    #[test]
    fn a_file_is_locked_under_any_of_its_names_until_the_lock_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let take = |name| BotLock::take(&format!("sqlite:{}/{name}", folder.path().display()));
        let held = take("a.db").unwrap();
        assert!(take("./a.db?mode=rwc").unwrap_err().to_string().contains("already running"));
        assert!(take("b.db").unwrap().is_some());
        drop(held);
        assert!(take("a.db").unwrap().is_some());
        assert!(BotLock::take("sqlite::memory:").unwrap().is_none());
    }
}

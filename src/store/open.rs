//! Opens the database, and brings its schema up to date.

use std::path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Database, Postgres, SqlStr, Sqlite};

use super::backend::{PATIENCE, Pools, WriteStatus, in_time};
use super::sqlite_files::{check_log, make_private, sqlite_file};
use super::{Result, Store, StoreError, postgres_url};

pub(super) const FROM_NEWER_RELEASE: &str = "a newer release of Parlor has used it";

const POSTGRES_CONNECTIONS: u32 = 8;
const TEST_AFTER_IDLE: Duration = Duration::from_millis(100);
const SQLITE_READERS: u32 = 3;

impl Store {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let name = describe(url)?;
        let pools =
            if url.starts_with("sqlite:") { sqlite(url).await } else { postgres(url).await };
        let pools = pools.with_context(|| format!("cannot open the database {name}"))?;
        Ok(Self { pools, writes: WriteStatus::default() })
    }

    /// Whether no bot has run on it yet. The first to do so stores a secret.
    pub async fn is_new(&self) -> Result<bool> {
        Ok(self.fetch("SELECT 1 FROM secrets", &[]).await?.is_empty())
    }
}

/// Which database a URL names, in words that hold no password.
pub fn describe(url: &str) -> anyhow::Result<String> {
    Ok(match url.split_once(':') {
        Some(("sqlite", _)) => match sqlite_file(url)? {
            Some(file) => {
                path::absolute(file).context("`sqlite:` names no file")?.display().to_string()
            }
            None => "in memory".to_owned(),
        },
        Some(("postgres" | "postgresql", _)) => postgres_url::describe(
            &postgres_url::options(url).context("cannot open the PostgreSQL database")?,
        ),
        _ => bail!("a database URL is like sqlite:parlor.db or postgres://user@host/parlor"),
    })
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
    if let Some(file) = sqlite_file(url)? {
        check_log(&file).await?;
        make_private(&file)?;
    }
    let options = SqliteConnectOptions::from_str(url).map_err(StoreError::from)?;
    let options = options.busy_timeout(PATIENCE).disable_statement_logging();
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
    let writer = pool(1).connect_with(for_writing).await.map_err(StoreError::from)?;
    migrator().run(&writer).await.map_err(explain)?;

    // Only a write-ahead log lets readers work beside the writer, and memory has none.
    let journal: String =
        in_time(sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&writer)).await?;
    let readers = match journal.as_str() {
        "wal" => pool(SQLITE_READERS).connect_lazy_with(options.read_only(true)),
        _ => writer.clone(),
    };
    Ok(Pools::Sqlite { writer, readers })
}

async fn postgres(url: &str) -> anyhow::Result<Pools> {
    let options = postgres_url::options(url)?;
    // A pool keeps trying, and then reports only that it timed out. One connection names the cause.
    let encoding = in_time(server_encoding(&options)).await.map_err(postgres_url::advise)?;
    // SQL_ASCII stores any bytes as they come.
    ensure!(
        matches!(&*encoding, "UTF8" | "SQL_ASCII"),
        "its encoding is {encoding}, which cannot hold every player's name. Make one with \
         `createdb --encoding UTF8 --locale C --template template0`, and move any data there with pg_dump"
    );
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

async fn server_encoding(options: &PgConnectOptions) -> sqlx::Result<String> {
    let mut connection = options.connect().await?;
    let encoding = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(encoding)
}

fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => anyhow::anyhow!(FROM_NEWER_RELEASE),
        MigrateError::Execute(error) => StoreError::from(error).into(),
        MigrateError::ExecuteMigration(error, version) => {
            anyhow::Error::from(StoreError::from(error))
                .context(format!("migration {version} failed"))
        }
        other => other.into(),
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
        let released = [
            (1, "schema", 0xf493_d43e_5f97_c471),
            (2, "dailies and indexes", 0x0cdb_f0a1_dcbc_4d24),
        ];
        assert_eq!(recorded.collect::<Vec<_>>(), released);
    }

    #[tokio::test]
    async fn a_wait_for_a_connection_times_out_before_sqlx_would_log_it() {
        let store = Store::open("sqlite::memory:").await.unwrap();
        let Pools::Sqlite { writer, .. } = store.pools else { panic!("not SQLite") };
        let options = writer.options();
        assert!(options.get_acquire_timeout() < options.get_acquire_slow_threshold());
    }
}

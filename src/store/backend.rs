//! Runs a query on whichever database is open.
//!
//! sqlx's own `Any` driver decodes every row of an answer at once, so one damaged row would fail
//! them all.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::postgres::{PgPool, PgRow};
use sqlx::sqlite::{SqlitePool, SqliteRow};
use sqlx::{AssertSqlSafe, Decode, Postgres, Row as _, Sqlite, Type};

use super::{Result, StoreError};
use crate::chat::{ChannelId, GameId, GuildId, MessageId, Timestamp, UserId};

/// How long a request waits for the database before the player is told to try again.
pub const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Store {
    pub(super) pools: Pools,
    pub(super) writes: WriteStatus,
}

#[derive(Clone, Debug)]
pub(super) enum Pools {
    /// SQLite has one writer at a time, and any number of readers beside it.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
    },
    Postgres(PgPool),
}

/// Whether a write has failed since [`Store::check`] last found that writing works.
#[derive(Clone, Debug, Default)]
pub(super) struct WriteStatus(Arc<AtomicBool>);

/// Rolled back unless it is committed.
pub struct Transaction {
    open: OpenTransaction,
    writes: WriteStatus,
}

enum OpenTransaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A bound parameter. A null keeps its type, which PostgreSQL needs.
#[derive(Clone, Debug)]
pub enum Value {
    Integer(Option<i64>),
    Real(f64),
    Text(Option<String>),
}

/// The parameters `$1`, `$2`, … of a query.
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::store::backend::Value::from($value)),*] };
}
pub(super) use values;

/// `$first, $first + 1, …`, one for each value.
pub(super) fn placeholders(first: usize, values: &[Value]) -> String {
    (first..first + values.len()).map(|place| format!("${place}")).collect::<Vec<_>>().join(", ")
}

/// The SQL is always our own text; everything from outside is a bound value.
macro_rules! query {
    ($sql:expr, $values:expr) => {
        $values.iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Real(real) => query.bind(*real),
            Value::Text(text) => query.bind(text.as_deref()),
        })
    };
}

macro_rules! execute {
    ($sql:expr, $values:expr, $executor:expr) => {
        in_time(query!($sql, $values).execute($executor)).await.map(|done| done.rows_affected())
    };
}

macro_rules! fetch {
    ($sql:expr, $values:expr, $executor:expr, $row:path) => {
        in_time(query!($sql, $values).fetch_all($executor))
            .await
            .map(|rows| rows.into_iter().map($row).collect())
    };
}

/// A server that has gone away may never say so.
pub(super) async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(2 * PATIENCE, work).await.map_err(|_| StoreError::TimedOut)??)
}

impl WriteStatus {
    fn record<T>(&self, write: Result<T>) -> Result<T> {
        write.inspect_err(|_| self.set_failed(true))
    }

    pub fn has_failed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set_failed(&self, failed: bool) {
        self.0.store(failed, Ordering::Relaxed);
    }
}

impl Store {
    /// Writes, and returns how many rows changed.
    pub async fn execute(&self, sql: &str, values: &[Value]) -> Result<u64> {
        self.writes.record(match &self.pools {
            Pools::Sqlite { writer, .. } => execute!(sql, values, writer),
            Pools::Postgres(pool) => execute!(sql, values, pool),
        })
    }

    /// Reads what is committed, and waits for no writer. A write that returns rows needs a
    /// [`Transaction`].
    pub async fn fetch(&self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        match &self.pools {
            Pools::Sqlite { readers, .. } => fetch!(sql, values, readers, Row::Sqlite),
            Pools::Postgres(pool) => fetch!(sql, values, pool, Row::Postgres),
        }
    }

    /// On SQLite, every other write waits until this transaction ends.
    pub async fn begin(&self) -> Result<Transaction> {
        let open = match &self.pools {
            // A transaction that began by reading would fail if another process wrote meanwhile.
            Pools::Sqlite { writer, .. } => {
                in_time(writer.begin_with("BEGIN IMMEDIATE")).await.map(OpenTransaction::Sqlite)
            }
            Pools::Postgres(pool) => in_time(pool.begin()).await.map(OpenTransaction::Postgres),
        };
        Ok(Transaction { open: self.writes.record(open)?, writes: self.writes.clone() })
    }

    /// A view of a SQLite database as it stands at one moment, which holds up no writer.
    pub(super) async fn snapshot(&self) -> Result<Option<Transaction>> {
        let Pools::Sqlite { readers, .. } = &self.pools else { return Ok(None) };
        let open = OpenTransaction::Sqlite(in_time(readers.begin()).await?);
        Ok(Some(Transaction { open, writes: WriteStatus::default() }))
    }

    /// Whether other processes are expected to write to it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.pools, Pools::Postgres(_))
    }

    pub async fn close(&self) {
        match &self.pools {
            Pools::Sqlite { writer, readers } => {
                readers.close().await;
                // Marks the file as one that has no log, so that a copy of it is never taken for
                // the owner of a later log. It fails at once while another process has it open.
                let fold_log = "PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE";
                let _ = sqlx::raw_sql(fold_log).execute(writer).await;
                writer.close().await;
            }
            Pools::Postgres(pool) => pool.close().await,
        }
    }
}

impl Transaction {
    /// Returns how many rows changed.
    pub async fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.writes.record(match &mut self.open {
            OpenTransaction::Sqlite(open) => execute!(sql, values, &mut **open),
            OpenTransaction::Postgres(open) => execute!(sql, values, &mut **open),
        })
    }

    pub async fn fetch(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.writes.record(match &mut self.open {
            OpenTransaction::Sqlite(open) => fetch!(sql, values, &mut **open, Row::Sqlite),
            OpenTransaction::Postgres(open) => fetch!(sql, values, &mut **open, Row::Postgres),
        })
    }

    pub async fn commit(self) -> Result<()> {
        self.writes.record(match self.open {
            OpenTransaction::Sqlite(open) => in_time(open.commit()).await,
            OpenTransaction::Postgres(open) => in_time(open.commit()).await,
        })
    }
}

impl Row {
    pub fn get<T>(&self, column: &str) -> Result<T>
    where
        T: for<'r> Decode<'r, Sqlite>
            + Type<Sqlite>
            + for<'r> Decode<'r, Postgres>
            + Type<Postgres>,
    {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    /// Ids are unsigned, and stored with the same bits.
    pub fn id(&self, column: &str) -> Result<u64> {
        self.get(column).map(i64::cast_unsigned)
    }

    pub fn optional_id(&self, column: &str) -> Result<Option<u64>> {
        Ok(self.get::<Option<i64>>(column)?.map(i64::cast_unsigned))
    }

    pub fn count(&self, column: &str) -> Result<u32> {
        let count = u32::try_from(self.get::<i64>(column)?);
        Ok(count.map_err(|error| sqlx::Error::Decode(error.into()))?)
    }
}

macro_rules! integers {
    ($($type:ty: $value:ident => $integer:expr),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::Integer(value.map(|$value| $integer))
            }
        }
    )*};
}

integers! {
    i64: integer => integer,
    u32: count => count.into(),
    bool: flag => flag.into(),
    Timestamp: time => time.0,
    ChannelId: id => id.0.cast_signed(),
    GameId: id => id.0.cast_signed(),
    GuildId: id => id.0.cast_signed(),
    MessageId: id => id.0.cast_signed(),
    UserId: id => id.0.cast_signed(),
}

impl From<f64> for Value {
    fn from(real: f64) -> Self {
        Self::Real(real)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Some(text).into()
    }
}

impl From<Option<&str>> for Value {
    fn from(text: Option<&str>) -> Self {
        // PostgreSQL's text cannot hold a NUL.
        Self::Text(text.map(|text| text.replace('\0', "\u{fffd}")))
    }
}

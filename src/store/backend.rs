//! Runs a query on whichever database is open.
//!
//! sqlx's own `Any` driver decodes every row of an answer at once, so one damaged row would fail
//! them all.

use std::time::Duration;

use sqlx::postgres::{PgPool, PgRow};
use sqlx::sqlite::{SqlitePool, SqliteRow};
use sqlx::{AssertSqlSafe, Decode, Postgres, Row as _, Sqlite, Type};

use super::{Result, StoreError};
use crate::chat::{ChannelId, GameId, GuildId, MessageId, Timestamp, UserId};

/// How long a request waits for the database before the player is told to try again.
pub const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub enum Store {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Rolled back unless it is committed.
pub enum Transaction {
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

macro_rules! queries {
    ([$($receiver:tt)+] $this:ident, $link:ident => $executor:expr) => {
        /// Returns how many rows it changed.
        pub async fn execute($($receiver)+ $this, sql: &str, values: &[Value]) -> Result<u64> {
            Ok(match $this {
                Self::Sqlite($link) => in_time(query!(sql, values).execute($executor)).await?.rows_affected(),
                Self::Postgres($link) => in_time(query!(sql, values).execute($executor)).await?.rows_affected(),
            })
        }

        pub async fn fetch($($receiver)+ $this, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
            Ok(match $this {
                Self::Sqlite($link) => {
                    let rows = in_time(query!(sql, values).fetch_all($executor)).await?;
                    rows.into_iter().map(Row::Sqlite).collect()
                }
                Self::Postgres($link) => {
                    let rows = in_time(query!(sql, values).fetch_all($executor)).await?;
                    rows.into_iter().map(Row::Postgres).collect()
                }
            })
        }
    };
}

/// A server that has gone away may never say so.
async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(2 * PATIENCE, work).await.map_err(|_| StoreError::TimedOut)??)
}

impl Store {
    queries!([&] self, pool => pool);

    pub async fn begin(&self) -> Result<Transaction> {
        Ok(match self {
            Self::Sqlite(pool) => Transaction::Sqlite(in_time(pool.begin()).await?),
            Self::Postgres(pool) => Transaction::Postgres(in_time(pool.begin()).await?),
        })
    }

    /// Whether other processes are expected to write to it too.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub async fn ping(&self) -> Result<()> {
        self.fetch("SELECT 1", &[]).await.map(drop)
    }

    /// For SQLite, this folds the write-ahead log into the database file.
    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

impl Transaction {
    queries!([&mut] self, transaction => &mut **transaction);

    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Sqlite(transaction) => in_time(transaction.commit()).await,
            Self::Postgres(transaction) => in_time(transaction.commit()).await,
        }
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

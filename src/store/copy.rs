//! Copies a whole installation into another database.

use anyhow::{Context, bail, ensure};
use sqlx::{Column, Row as _, TypeInfo};

use super::backend::{Row, Value, values};
use super::{Store, Transaction};

/// Every table, each after those that it refers to.
pub const TABLES: [&str; 7] =
    ["games", "unreadable_games", "notes", "results", "standings", "guild_settings", "secrets"];

/// Times a table's columns, this stays far below either database's limit on parameters.
const ROWS_A_BATCH: u32 = 500;

impl Store {
    /// Copies this SQLite database as it stands at one moment: all of it, or nothing.
    /// Returns each table's count of rows.
    pub async fn copy_to(&self, target: &Self) -> anyhow::Result<Vec<(&'static str, usize)>> {
        ensure!(
            matches!(self, Self::Sqlite(_)),
            "only a SQLite database can be copied; for PostgreSQL, use pg_dump"
        );
        for table in TABLES.into_iter().filter(|&table| table != "secrets") {
            let rows = target.fetch(&format!("SELECT 1 FROM {table} LIMIT 1"), &[]).await?;
            ensure!(
                rows.is_empty(),
                "the target already has rows in its table {table}; copy into an empty database"
            );
        }
        let (mut from, mut to) = (self.begin().await?, target.begin().await?);
        // Merely starting the bot on the target has given it a secret of its own.
        to.execute("DELETE FROM secrets", &[]).await?;
        let mut counts = Vec::new();
        for table in TABLES {
            let copied = copy_table(table, &mut from, &mut to).await;
            counts.push((table, copied.with_context(|| format!("cannot copy the table {table}"))?));
        }
        to.commit().await?;
        Ok(counts)
    }
}

async fn copy_table(
    table: &str,
    from: &mut Transaction,
    to: &mut Transaction,
) -> anyhow::Result<usize> {
    let select =
        format!("SELECT rowid AS place, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2");
    let (mut place, mut count) = (i64::MIN, 0);
    loop {
        let rows = from.fetch(&select, values![place, ROWS_A_BATCH]).await?;
        let Some(last @ Row::Sqlite(sample)) = rows.last() else { return Ok(count) };
        let columns = &sample.columns()[1..];
        let (mut values, mut tuples) = (Vec::new(), Vec::new());
        for row in &rows {
            let first = values.len() + 1;
            for column in columns {
                values.push(value(row, column.name(), column.type_info().name())?);
            }
            let places: Vec<_> = (first..=values.len()).map(|place| format!("${place}")).collect();
            tuples.push(format!("({})", places.join(", ")));
        }
        let names: Vec<_> = columns.iter().map(Column::name).collect();
        let insert =
            format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
        to.execute(&insert, &values).await?;
        (place, count) = (last.get("place")?, count + rows.len());
    }
}

/// SQLite lets a damaged row hold any type anywhere, which PostgreSQL does not. Bytes that are not
/// text are copied with replacement characters, and what is not a number as a null.
fn value(row: &Row, column: &str, declared_type: &str) -> anyhow::Result<Value> {
    Ok(match declared_type {
        "INTEGER" => Value::Integer(row.get(column).unwrap_or_default()),
        "TEXT" => {
            let bytes: Option<Vec<u8>> = row.get(column)?;
            bytes.as_deref().map(String::from_utf8_lossy).as_deref().into()
        }
        "REAL" | "NULL" => Value::Real(row.get(column)?),
        other => bail!("the column {column} has the unexpected type {other}"),
    })
}

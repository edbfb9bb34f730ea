//! Copies a whole installation into another database, row by row.

use anyhow::{Context, bail, ensure};
use sqlx::{Column, Row as _, TypeInfo};

use super::backend::{Row, Value, placeholders, values};
use super::{Store, Transaction};

/// Parlor's tables in a SQLite database, each after those that it refers to.
pub(super) const LIST_TABLES: &str = "
    WITH RECURSIVE depths (name, depth) AS (
        SELECT name, 0 FROM sqlite_master
        WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_sqlx_*'
        UNION
        SELECT referrer.name, depth + 1
        FROM depths, sqlite_master AS referrer, pragma_foreign_key_list(referrer.name) AS key
        WHERE referrer.type = 'table' AND key.\"table\" = depths.name
    )
    SELECT name FROM depths GROUP BY name ORDER BY MAX(depth), name";

/// Merely starting the bot on a database fills this table, so its rows do not count as data.
pub(super) const SECRETS: &str = "secrets";

/// Times a table's columns, this stays far below either database's limit on parameters.
const ROWS_A_BATCH: u32 = 500;

/// Each table with its count of rows.
pub type RowCounts = Vec<(String, u64)>;

#[derive(Debug, thiserror::Error)]
#[error("the target already has rows in its table {0}; copy into an empty database")]
pub(super) struct TargetNotEmpty(pub String);

impl Store {
    /// Copies this SQLite database as it stands at one moment: all of it, or nothing.
    pub async fn copy_to(&self, target: &Self) -> anyhow::Result<RowCounts> {
        let snapshot = self.snapshot().await?;
        let mut from = snapshot.context("the source is not SQLite")?;
        let mut to = target.begin().await?;
        to.execute(&format!("DELETE FROM {SECRETS}"), &[]).await?;
        let mut counts = Vec::new();
        for row in from.fetch(LIST_TABLES, &[]).await? {
            let table: String = row.get("name")?;
            let present = to.fetch(&format!("SELECT 1 FROM {table} LIMIT 1"), &[]).await?;
            ensure!(present.is_empty(), TargetNotEmpty(table));
            let copied = copy_table(&table, &mut from, &mut to).await;
            let count = copied.with_context(|| format!("cannot copy the table {table}"))?;
            counts.push((table, count));
        }
        to.commit().await?;
        Ok(counts)
    }
}

async fn copy_table(
    table: &str,
    from: &mut Transaction,
    to: &mut Transaction,
) -> anyhow::Result<u64> {
    // No table has a column with a space in its name.
    let select = format!(
        r#"SELECT rowid AS "row id", * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2"#
    );
    let (mut row_id, mut count) = (i64::MIN, 0);
    loop {
        let rows = from.fetch(&select, values![row_id, ROWS_A_BATCH]).await?;
        let Some(last @ Row::Sqlite(sample)) = rows.last() else { return Ok(count) };
        let columns = &sample.columns()[1..];
        let (mut values, mut tuples) = (Vec::new(), Vec::new());
        for row in &rows {
            let before = values.len();
            for column in columns {
                values.push(value(row, column.name(), column.type_info().name())?);
            }
            tuples.push(format!("({})", placeholders(before + 1, &values[before..])));
        }
        let names: Vec<_> = columns.iter().map(Column::name).collect();
        let insert =
            format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
        count += to.execute(&insert, &values).await?;
        row_id = last.get("row id")?;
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

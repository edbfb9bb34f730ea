//! Looks after the database itself: whether it takes writes, and what its log still holds.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Row as _, SqlitePool};

use super::backend::{PATIENCE, Pools, in_time, values};
use super::{Result, Store};

/// More than any move writes, since a disk that is all but full still takes a few bytes.
const TRIAL_BYTES: usize = 128 * 1024;
/// Writes stand still while the log waits for its readers, so it does not wait long.
const WAIT_FOR_READERS: Duration = Duration::from_millis(100);
const CLEAR_AGAIN_AFTER: Duration = Duration::from_secs(2);

impl Store {
    /// Fails while the database cannot be read or written. It writes only after a write has failed,
    /// to learn whether the fault has passed.
    pub async fn check(&self) -> Result<()> {
        if !self.writes.has_failed() {
            return self.fetch("SELECT 1", &[]).await.map(drop);
        }
        let filler = "x".repeat(TRIAL_BYTES);
        let mut trial = self.begin().await?;
        let insert = "INSERT INTO secrets (name, secret) VALUES ('trial', $1)";
        trial.execute(insert, values![filler.as_str()]).await?;
        trial.execute("DELETE FROM secrets WHERE name = 'trial'", &[]).await?;
        trial.commit().await?;
        self.writes.set_failed(false);
        Ok(())
    }

    /// Tries a write, takes it back, and counts the games and the rows set aside.
    pub async fn probe(&self) -> Result<(u32, u32)> {
        let mut transaction = self.begin().await?;
        transaction.execute("INSERT INTO secrets (name, secret) VALUES ('probe', '')", &[]).await?;
        let sql =
            "SELECT (SELECT COUNT(*) FROM games) AS games, COUNT(*) AS aside FROM unreadable_games";
        let rows = transaction.fetch(sql, &[]).await?;
        rows.first().map_or(Ok((0, 0)), |row| Ok((row.count("games")?, row.count("aside")?)))
    }

    /// Empties SQLite's write-ahead log, which still holds what was erased. If a long reader such as
    /// a backup is using the log, that happens in the background as soon as the reader is done.
    ///
    /// Call it with no transaction open. PostgreSQL's log is its operator's to keep.
    pub async fn clear_log(&self) -> Result<()> {
        let Pools::Sqlite { writer, .. } = &self.pools else { return Ok(()) };
        if !truncate_log(writer).await? {
            let writer = writer.clone();
            tokio::spawn(async move {
                while !writer.is_closed() && !truncate_log(&writer).await.unwrap_or(false) {
                    tokio::time::sleep(CLEAR_AGAIN_AFTER).await;
                }
            });
        }
        Ok(())
    }
}

/// Whether the log is now empty.
async fn truncate_log(writer: &SqlitePool) -> Result<bool> {
    let sql = format!(
        "PRAGMA busy_timeout = {}; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {}",
        WAIT_FOR_READERS.as_millis(),
        PATIENCE.as_millis(),
    );
    let rows = in_time(sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(writer)).await?;
    Ok(rows.iter().any(|row| row.try_get::<i64, _>("busy").is_ok_and(|busy| busy == 0)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    const NAME: &str = "a-name-to-erase";
    const READ: &str = "SELECT name FROM secrets";

    async fn store_with_a_name() -> (TempDir, Store) {
        let folder = TempDir::new().unwrap();
        let store = Store::open(&format!("sqlite:{}/a.db", folder.path().display())).await.unwrap();
        store.execute("INSERT INTO secrets VALUES ($1, '')", values![NAME]).await.unwrap();
        (folder, store)
    }

    fn holds_the_name(folder: &TempDir) -> bool {
        let files = ["a.db", "a.db-wal"].map(|name| fs::read(folder.path().join(name)).unwrap());
        files.iter().any(|bytes| String::from_utf8_lossy(bytes).contains(NAME))
    }

    #[tokio::test]
    async fn a_read_sees_what_is_committed_and_does_not_wait_for_the_writer() {
        let (_folder, store) = store_with_a_name().await;
        let mut writing = store.begin().await.unwrap();
        writing.execute("DELETE FROM secrets", &[]).await.unwrap();
        assert_eq!(store.fetch(READ, &[]).await.unwrap().len(), 1);
        writing.commit().await.unwrap();
        assert_eq!(store.fetch(READ, &[]).await.unwrap().len(), 0);
    }

    #[tokio::test]
    async fn what_is_erased_leaves_the_log() {
        let (folder, store) = store_with_a_name().await;
        store.execute("DELETE FROM secrets", &[]).await.unwrap();
        assert!(holds_the_name(&folder));
        store.clear_log().await.unwrap();
        assert!(!holds_the_name(&folder));
    }

    #[tokio::test]
    async fn a_log_in_use_is_cleared_once_its_reader_is_done() {
        let (folder, store) = store_with_a_name().await;
        let mut backup = store.snapshot().await.unwrap().unwrap();
        backup.fetch(READ, &[]).await.unwrap();
        store.execute("DELETE FROM secrets", &[]).await.unwrap();
        store.clear_log().await.unwrap();
        assert!(holds_the_name(&folder));

        drop(backup);
        let cleared = async {
            while holds_the_name(&folder) {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(1), cleared).await.unwrap();
    }

    #[tokio::test]
    async fn the_check_fails_for_as_long_as_the_database_is_full() {
        let (_folder, store) = store_with_a_name().await;
        // SQLite raises a limit that is too low to the present size.
        store.execute("PRAGMA max_page_count = 1", &[]).await.unwrap();
        let large = "x".repeat(TRIAL_BYTES);
        let write = "INSERT INTO secrets VALUES ('large', $1)";
        store.execute(write, values![large.as_str()]).await.unwrap_err();
        // A write that needs no room proves nothing.
        store.execute("DELETE FROM secrets", &[]).await.unwrap();
        assert!(store.check().await.unwrap_err().to_string().contains("full"));

        store.execute("PRAGMA max_page_count = 100000", &[]).await.unwrap();
        store.check().await.unwrap();
        assert_eq!(store.fetch(READ, &[]).await.unwrap().len(), 0);
    }
}

//! A SQLite database as files: which they are, who may read them, and whether they belong together.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{ConnectOptions, Connection};

use super::backend::PATIENCE;
use super::{Result, StoreError};

/// What SQLite adds to a database's name for each of its files, the database's own first.
pub(super) const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// The file that a URL names, if it is SQLite's and the database is not in memory.
pub fn sqlite_file(url: &str) -> Result<Option<PathBuf>> {
    if !url.starts_with("sqlite:") || url.contains(":memory:") || url.contains("mode=memory") {
        return Ok(None);
    }
    let options = SqliteConnectOptions::from_str(url)?;
    let name = options.get_filename().to_string_lossy();
    Ok(Some(name.strip_prefix("file:").unwrap_or(&name).into()))
}

/// SQLite keeps its side files beside the file that a link leads to.
pub(super) fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    name.push(suffix);
    name.into()
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

/// Makes the database's file if it is missing, and closes it and its side files to all but their
/// owner. SQLite gives new side files the mode of the database.
pub(super) fn make_private(database: &Path) -> io::Result<()> {
    if !database.exists() {
        create_private(database)?;
    }
    #[cfg(unix)]
    for path in SUFFIXES.map(|suffix| with_suffix(database, suffix)) {
        use std::os::unix::fs::PermissionsExt;

        let file = path.metadata().ok().filter(std::fs::Metadata::is_file);
        if let Some(mode) = file.map(|it| it.permissions().mode()).filter(|mode| mode & 0o077 != 0)
            && let Err(error) =
                std::fs::set_permissions(&path, PermissionsExt::from_mode(mode & 0o700))
        {
            tracing::warn!(
                "other users can read {}, and that cannot be changed: {error}",
                path.display()
            );
        }
    }
    Ok(())
}

/// Refuses a write-ahead log that another database left, and changes neither file. SQLite would
/// replay it all the same, and so ruin a backup that was copied into place after a crash.
///
/// Call it before this process opens the database: closing any handle drops SQLite's locks.
pub(super) async fn check_log(database: &Path) -> anyhow::Result<()> {
    let log = with_suffix(database, "-wal");
    if !log.metadata().is_ok_and(|log| log.len() > 0) {
        return Ok(());
    }
    ensure!(
        expects_log(database)? && is_whole(database).await?,
        "{log} does not fit it, as when a backup is copied into place after a crash. Nothing was \
         changed. To use the file as it is, move {log} away. To put a backup in its place, run \
         `parlor db restore --from FILE`",
        log = log.display()
    );
    Ok(())
}

/// Whether the file's header says that it has a write-ahead log. That of a backup does not, and nor
/// does that of a database that was closed.
fn expects_log(database: &Path) -> io::Result<bool> {
    const WRITE_VERSION: usize = 18;
    let mut header = [0; WRITE_VERSION + 1];
    match File::open(database).and_then(|mut file| file.read_exact(&mut header)) {
        Ok(()) => Ok(header[WRITE_VERSION] == 2),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::UnexpectedEof) =>
        {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}

/// Reads every page, with the log's over them, and writes none.
pub(super) async fn is_whole(database: &Path) -> Result<bool> {
    let mut connection = connect_options(database).read_only(true).connect().await?;
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    let verdict = check.fetch_one(&mut connection).await.map_err(StoreError::from);
    connection.close().await?;
    match verdict {
        Err(error) if error.to_string().contains("malformed") => Ok(false),
        verdict => Ok(verdict? == "ok"),
    }
}

/// Opens a file as it is, with no migration.
pub(super) async fn connect(database: &Path) -> Result<SqliteConnection> {
    Ok(connect_options(database).connect().await?)
}

fn connect_options(database: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(database)
        .busy_timeout(PATIENCE)
        .disable_statement_logging()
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
        let path = with_suffix(&database, ".lock");
        let cannot = || format!("cannot lock the database with {}", path.display());
        make_private(&path).with_context(cannot)?;
        let file = create_private(&path).with_context(cannot)?;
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

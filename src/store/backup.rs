//! Copies a SQLite database to a backup while the bot runs, and puts a backup back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::{AssertSqlSafe, Connection};
use tempfile::NamedTempFile;

use super::Result;
use super::copy::{LIST_TABLES, RowCounts, SECRETS, TargetNotEmpty};
use super::open::{FROM_NEWER_RELEASE, migrator};
use super::sqlite_files::{SUFFIXES, check_log, connect, is_whole, make_private, with_suffix};
use crate::chat::Timestamp;

/// The copy gets its name only once it is whole and on the disk, and only its owner can read it.
/// The source is not migrated, so any release's database can be backed up as it is.
pub async fn back_up(source: &Path, target: &Path) -> anyhow::Result<RowCounts> {
    // SQLite would replay it into the copy.
    let log = with_suffix(target, "-wal");
    ensure!(!log.exists(), "{} shows that the target is in use, or was left so", log.display());
    if target.exists() {
        let counts = count_rows(target).await.context("cannot read the target")?;
        let used = counts.into_iter().find(|(table, rows)| *rows > 0 && table != SECRETS);
        used.map_or(Ok(()), |(table, _)| Err(TargetNotEmpty(table)))?;
    }
    let copy = copy_beside(source, target).await?;
    let counts = count_rows(copy.path()).await?;
    give_name(copy, target)?;
    Ok(counts)
}

/// Puts a copy of `backup` in the place of `database`, which no bot may be running on. Returns the
/// new name of the database that was there, and the rows that the copy has.
pub async fn put_back(
    backup: &Path,
    database: &Path,
    now: Timestamp,
) -> anyhow::Result<(Option<PathBuf>, RowCounts)> {
    let database = with_suffix(database, "");
    let copy = copy_beside(backup, &database).await?;
    let name = backup.display();
    ensure!(is_whole(copy.path()).await?, "{name} is damaged");
    let version = schema_version(copy.path()).await.ok();
    let version = version.with_context(|| format!("{name} is no database of Parlor's"))?;
    ensure!(migrator().version_exists(version), "cannot use {name}: {FROM_NEWER_RELEASE}");
    let counts = count_rows(copy.path()).await?;

    // Whoever restores may be root, and the bot must still be able to open it.
    #[cfg(unix)]
    if let Ok(replaced) = database.metadata() {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(copy.path(), Some(replaced.uid()), None)?;
    }
    let kept = set_aside(&database, now).context("cannot move the present database aside")?;
    give_name(copy, &database)?;
    Ok((kept, counts))
}

/// Renames a database with its side files, so that it still opens with its last moves.
fn set_aside(database: &Path, now: Timestamp) -> anyhow::Result<Option<PathBuf>> {
    let time = jiff::Timestamp::from_millisecond(now.0)?.strftime("%Y%m%d-%H%M%S%.3f");
    let kept = with_suffix(database, &format!(".replaced-{time}"));
    ensure!(!kept.exists(), "{} is in the way", kept.display());
    for suffix in SUFFIXES {
        let file = with_suffix(database, suffix);
        if file.exists() {
            fs::rename(file, with_suffix(&kept, suffix))?;
        }
    }
    let is_kept = kept.exists();
    is_kept.then(|| make_private(&kept)).transpose()?;
    Ok(is_kept.then_some(kept))
}

/// A private copy in the folder of `target`, which is deleted unless it is given a name.
async fn copy_beside(source: &Path, target: &Path) -> anyhow::Result<NamedTempFile> {
    let cannot_copy = || format!("cannot copy {}", source.display());
    source.metadata().with_context(cannot_copy)?;
    check_log(source).await.with_context(cannot_copy)?;
    let folder = folder_of(target);
    let copy = tempfile::Builder::new().prefix("unfinished-backup-").tempfile_in(folder);
    let copy = copy.with_context(|| format!("cannot write in {}", folder.display()))?;
    let name = copy.path().to_str().context("the target's folder is not named in UTF-8")?;
    vacuum_into(source, name).await.with_context(cannot_copy)?;
    Ok(copy)
}

fn give_name(copy: NamedTempFile, name: &Path) -> io::Result<()> {
    copy.as_file().sync_all()?;
    copy.persist(name)?;
    if cfg!(unix) { File::open(folder_of(name))?.sync_all() } else { Ok(()) }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

async fn vacuum_into(source: &Path, target: &str) -> Result<()> {
    let mut database = connect(source).await?;
    sqlx::query("VACUUM INTO $1").bind(target).execute(&mut database).await?;
    Ok(database.close().await?)
}

async fn schema_version(file: &Path) -> Result<i64> {
    let mut database = connect(file).await?;
    let latest = sqlx::query_scalar("SELECT version FROM _sqlx_migrations ORDER BY version DESC");
    let version = latest.fetch_one(&mut database).await?;
    database.close().await?;
    Ok(version)
}

async fn count_rows(file: &Path) -> Result<RowCounts> {
    let mut database = connect(file).await?;
    let mut counts = Vec::new();
    for table in sqlx::query_scalar::<_, String>(LIST_TABLES).fetch_all(&mut database).await? {
        let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM \"{table}\""));
        counts.push((table, sqlx::query_scalar(count).fetch_one(&mut database).await?));
    }
    database.close().await?;
    Ok(counts)
}

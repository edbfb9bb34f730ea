//! `parlor db`.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use fastrand::Rng;

use super::{run, setup};
use crate::chat::Timestamp;
use crate::config::Config;
use crate::engine::Restored;
use crate::store::{self, BotLock, RowCounts, Store};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Copy the bot's SQLite database into a backup, or into an empty PostgreSQL database
    Copy {
        /// The target, such as `postgres://user@host/parlor` or `sqlite:backup.db`
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Put a backup back or, with no --from, the games that were set aside as unreadable
    Restore {
        /// A backup to put in the place of the bot's SQLite database, which is kept beside it
        #[arg(long, value_name = "FILE")]
        from: Option<String>,
    },
}

pub fn execute(command: &Command, config: &Config) -> anyhow::Result<()> {
    let url = &config.database.url;
    setup::runtime()?.block_on(async {
        match command {
            Command::Copy { to } => unless_interrupted(Box::pin(copy(existing(url)?, to))).await,
            Command::Restore { from: Some(backup) } => {
                unless_interrupted(put_back(backup, url)).await
            }
            Command::Restore { from: None } => restore_games(config, existing(url)?).await,
        }
    })
}

/// Opening would make a missing file, and an empty database would then pass for the bot's.
fn existing(url: &str) -> anyhow::Result<&str> {
    let is_missing = store::sqlite_file(url)?.is_some_and(|file| !file.exists());
    ensure!(!is_missing, "there is no database {}", store::describe(url)?);
    Ok(url)
}

/// Dropping a copy deletes its unfinished file, or rolls its transaction back.
async fn unless_interrupted(copy: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::select! {
        biased;
        Ok(()) = run::signal() => anyhow::bail!("interrupted; nothing was copied"),
        copied = copy => copied,
    }
}

async fn copy(from: &str, to: &str) -> anyhow::Result<()> {
    const OWN_DATABASE: &str = "the target is the bot's own database";
    ensure!(from != to, OWN_DATABASE);
    let counts = match (store::sqlite_file(from)?, store::sqlite_file(to)?) {
        (Some(source), Some(target)) => {
            ensure!(source.canonicalize().ok() != target.canonicalize().ok(), OWN_DATABASE);
            store::back_up(&source, &target).await?
        }
        (Some(_), None) => {
            // Opening migrates the source, so a mistyped target must fail before that.
            let target = Store::open(to).await?;
            let source = Store::open(from).await?;
            let counts = source.copy_to(&target).await;
            tokio::join!(source.close(), target.close());
            counts?
        }
        (None, _) => {
            anyhow::bail!("only a SQLite database can be copied; for PostgreSQL, use pg_dump")
        }
    };
    Ok(print_counts(&counts)?)
}

fn print_counts(counts: &RowCounts) -> io::Result<()> {
    counts
        .iter()
        .try_for_each(|(table, rows)| writeln!(io::stdout(), "{table}: {rows} rows copied"))
}

async fn put_back(backup: &str, url: &str) -> anyhow::Result<()> {
    const ONLY_SQLITE: &str = "only a SQLite file can be restored; for PostgreSQL, use pg_restore";
    let database = store::sqlite_file(url)?.context(ONLY_SQLITE)?;
    ensure!(backup.starts_with("sqlite:") || !backup.contains("://"), ONLY_SQLITE);
    // `db copy` names a backup by its URL.
    let backup = store::sqlite_file(backup)?.unwrap_or_else(|| backup.into());
    let _lock = BotLock::take(url)?;
    let (kept, counts) = store::put_back(&backup, &database, Timestamp::now()).await?;
    print_counts(&counts)?;
    if let Some(kept) = kept {
        writeln!(io::stdout(), "the database that was replaced is kept as {}", kept.display())?;
    }
    Ok(())
}

async fn restore_games(config: &Config, url: &str) -> anyhow::Result<()> {
    let (limits, page) = (config.games.limits(), config.web.public_url.clone());
    let engine = setup::engine(config, url, limits, Rng::new(), page).await?;
    let restored = engine.restore(Timestamp::now()).await;
    engine.store().close().await;
    let Restored { games, left } = restored?;
    for (id, reason) in &left {
        writeln!(io::stdout(), "game {} stays aside: {reason}", id.0)?;
    }
    Ok(writeln!(io::stdout(), "{games} restored, {} still set aside", left.len())?)
}

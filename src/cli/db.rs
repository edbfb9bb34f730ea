//! `parlor db`.

use std::io::{self, Write};

use anyhow::ensure;
use fastrand::Rng;

use super::{run, setup};
use crate::chat::Timestamp;
use crate::config::Config;
use crate::engine::Restored;
use crate::store::{self, Store};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Copy the bot's SQLite database into a backup, or into an empty PostgreSQL database
    Copy {
        /// The target, such as `postgres://user@host/parlor` or `sqlite:backup.db`
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Bring back the games that were set aside as unreadable, if they read now
    Restore,
}

pub fn execute(command: &Command, config: &Config) -> anyhow::Result<()> {
    let url = &config.database.url;
    // Opening would make the file, and an empty database would then pass for the bot's.
    let is_missing = store::sqlite_file(url)?.is_some_and(|file| !file.exists());
    ensure!(!is_missing, "there is no database {url}");
    setup::runtime()?.block_on(async {
        match command {
            Command::Copy { to } => tokio::select! {
                biased;
                // Dropping the copy deletes its unfinished file, or rolls its transaction back.
                Ok(()) = run::signal() => anyhow::bail!("interrupted; nothing was copied"),
                copied = copy(url, to) => copied,
            },
            Command::Restore => restore(config).await,
        }
    })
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
    for (table, rows) in counts {
        writeln!(io::stdout(), "{table}: {rows} rows copied")?;
    }
    Ok(())
}

async fn restore(config: &Config) -> anyhow::Result<()> {
    let engine =
        setup::engine(config, &config.database.url, config.games.limits(), Rng::new()).await?;
    let restored = engine.restore(Timestamp::now()).await;
    engine.store().close().await;
    let Restored { games, left } = restored?;
    for (id, reason) in &left {
        writeln!(io::stdout(), "game {} stays aside: {reason}", id.0)?;
    }
    Ok(writeln!(io::stdout(), "{games} restored, {} still set aside", left.len())?)
}

//! `parlor db`.

use std::io::{self, Write};
use std::str::FromStr;

use anyhow::ensure;
use sqlx::sqlite::SqliteConnectOptions;

use super::setup;
use crate::config::Config;
use crate::store::Store;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Copy the bot's SQLite database into an empty one, such as PostgreSQL
    Copy {
        /// The target, such as `postgres://user@host/parlor` or `sqlite:backup.db`
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

pub fn execute(Command::Copy { to }: &Command, config: &Config) -> anyhow::Result<()> {
    let from = &config.database.url;
    ensure!(from != to, "the target is the bot's own database");
    // Opening would make the file, and an empty copy would then pass for a whole one.
    if from.starts_with("sqlite:") {
        ensure!(
            SqliteConnectOptions::from_str(from)?.get_filename().exists(),
            "there is no database {from}"
        );
    }
    let counts = setup::runtime()?.block_on(async {
        let (source, target) = (Store::open(from).await?, Store::open(to).await?);
        let counts = source.copy_to(&target).await;
        source.close().await;
        target.close().await;
        counts
    })?;
    for (table, rows) in counts {
        writeln!(io::stdout(), "{table}: {rows} rows copied")?;
    }
    Ok(())
}

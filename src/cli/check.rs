//! `parlor check`: tries all that the bot needs, without starting it.

use std::io::{self, Write};

use super::{run, setup};
use crate::config::Config;
use crate::frontends::discord::IfLimited;
use crate::language::Language;
use crate::store::{self, Store};

/// Goes on after a failure, so that one run shows everything, and then ends with the first.
pub fn execute(config: &Config) -> anyhow::Result<()> {
    let mut checks = vec![("config".to_owned(), Ok("read".to_owned()))];
    for language in Language::ALL {
        let counted = setup::dictionary(config, language).map(|dictionary| {
            let mut count = 0;
            dictionary.for_each_word(|_, _| count += 1);
            format!("{count} words")
        });
        checks.push((format!("{} list", language.name()), counted.map_err(Into::into)));
    }
    checks.push(("nets".to_owned(), super::tictactoe::nets(config).map(|_| "read".to_owned())));
    let connection = setup::runtime()?.block_on(async {
        checks.push(("database".to_owned(), database(&config.database.url).await));
        run::connect(config, IfLimited::Fail).await
    });
    let mut advice = Vec::new();
    match connection.map(|connection| connection.application) {
        Ok(application) => {
            checks.push(("token".to_owned(), Ok("accepted".to_owned())));
            let endpoint = application.check_endpoint().map(|()| "none, as it must be".to_owned());
            checks.push(("interactions endpoint".to_owned(), endpoint.map_err(Into::into)));
            let links = application.links().into_iter();
            checks.extend(links.map(|(purpose, link)| (format!("link to {purpose}"), Ok(link))));
            advice = application.advice();
        }
        Err(error) => checks.push(("token".to_owned(), Err(error))),
    }

    for (name, outcome) in &checks {
        match outcome {
            Ok(detail) => writeln!(io::stdout(), "ok      {name}: {detail}")?,
            Err(error) => writeln!(io::stdout(), "FAILED  {name}: {error:#}")?,
        }
    }
    for (subject, advice) in advice {
        writeln!(io::stdout(), "note    {subject}: {advice}")?;
    }
    checks.into_iter().try_for_each(|(_, outcome)| outcome.map(drop))
}

async fn database(url: &str) -> anyhow::Result<String> {
    let store = Store::open(url).await?;
    let (games, unreadable) = store.probe().await?;
    let is_new = store.is_new().await?;
    store.close().await;
    let name = store::describe(url)?;
    Ok(if is_new {
        format!("{name} is writable, new and empty")
    } else {
        format!("{name} is writable, with {games} games and {unreadable} unreadable ones set aside")
    })
}

//! `parlor check`: tries all that the bot needs, without starting it.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use super::{run, setup};
use crate::chat::Clock;
use crate::config::Config;
use crate::frontends::discord::IfLimited;
use crate::frontends::web::{self, PublicUrl};
use crate::language::Language;
use crate::store::{self, Store};

/// Goes on after a failure, so that one run shows everything, and then ends with the first.
pub fn execute(config: &Config) -> anyhow::Result<()> {
    let mut checks = vec![("config".to_owned(), Ok("read".to_owned()))];
    for language in Language::ALL {
        let dictionary = setup::dictionary(config, language);
        let counted = dictionary.map(|it| format!("{} words", it.trie().word_count()));
        checks.push((format!("{} list", language.name()), counted.map_err(Into::into)));
    }
    checks.push(("nets".to_owned(), super::tictactoe::nets(config).map(|_| "read".to_owned())));
    let connection = setup::runtime()?.block_on(async {
        checks.push(("database".to_owned(), database(&config.database.url).await));
        if let Some(url) = &config.web.public_url {
            checks.push(("public address".to_owned(), page(config, url).await));
        }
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

/// Asks the public address who answers there. Unless the bot is running, this serves in its place.
async fn page(config: &Config, PublicUrl(url): &PublicUrl) -> anyhow::Result<String> {
    let (engine, address) = (Arc::new(setup::bots_engine(config).await?), config.web.address);
    match web::listen(address).await {
        Ok(listener) => {
            let (tasks, stop) = Default::default();
            web::serve(listener, &engine, Clock::default(), &tasks, &stop);
        }
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::AddrInUse) => {}
        Err(error) => return Err(error),
    }
    let asked = reqwest::Client::new().get(format!("{url}{}", web::FINGERPRINT_PATH));
    let answer = async { asked.timeout(Duration::from_secs(10)).send().await?.text().await }.await;
    engine.store().close().await;
    let answer =
        answer.with_context(|| format!("{url} does not answer. It must lead to {address}"))?;
    anyhow::ensure!(
        answer == engine.fingerprint(),
        "{url} answers, but not as this bot. It must lead to {address}"
    );
    Ok(format!("{url} reaches this bot"))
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

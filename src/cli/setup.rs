//! Builds what the config describes.

use fastrand::Rng;
use tokio::runtime::Runtime;

use crate::config::{Config, OwnList};
use crate::engine::{Engine, Limits, blocking_threads};
use crate::frontends::web::PublicUrl;
use crate::game_api::Resources;
use crate::language::{Dictionary, Language, Lexicon, ListError};
use crate::store::{self, Store};

pub fn runtime() -> std::io::Result<Runtime> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.max_blocking_threads(blocking_threads()).enable_all().build()
}

/// An operator's lists are read now, so that a bad one stops the start and not a game.
pub async fn engine(
    config: &Config,
    database_url: &str,
    limits: Limits,
    rng: Rng,
    page_address: Option<PublicUrl>,
) -> anyhow::Result<Engine> {
    let mut lexicon = Lexicon::new(config.words.default_language);
    for &language in config.words.lists.keys() {
        lexicon.replace(language, dictionary(config, language)?);
    }
    let mut resources = Resources::new(lexicon).with(super::tictactoe::nets(config)?);
    resources.page_address = page_address.map(|url| url.0);
    let store = Store::open(database_url).await?;
    // A bot that is started in the wrong folder finds no database, and must not hide that.
    if database_url == config.database.url {
        let verb = if store.is_new().await? { "starting a new, empty" } else { "using the" };
        tracing::info!("{verb} database {}", store::describe(database_url)?);
    }
    Engine::new(store, resources.into(), limits, rng).await
}

/// The engine on the bot's own database.
pub async fn bots_engine(config: &Config) -> anyhow::Result<Engine> {
    let (url, page) = (&config.database.url, config.web.public_url.clone());
    engine(config, url, config.games.limits(), Rng::new(), page).await
}

/// The operator's list with the built-in tiers, else the built-in list.
pub fn dictionary(config: &Config, language: Language) -> Result<Dictionary, ListError> {
    match config.words.lists.get(&language) {
        Some(OwnList(file)) => Ok(file.read(language)?.with_built_in_tiers()),
        None => Ok(Dictionary::built_in(language)),
    }
}

//! `parlor chat`.

use std::net::Ipv4Addr;
use std::sync::Arc;

use fastrand::Rng;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::setup;
use crate::chat::{Clock, Locale};
use crate::config::Config;
use crate::engine::Limits;
use crate::frontends::terminal;
use crate::frontends::web::{self, PublicUrl, WebConfig};

#[derive(clap::Args)]
pub struct Arguments {
    /// Make the bot's random choices repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language that the bot speaks
    #[arg(long, value_enum, default_value_t)]
    locale: Locale,
}

pub fn execute(arguments: &Arguments, config: &Config) -> anyhow::Result<()> {
    let rng = arguments.seed.map_or_else(Rng::new, Rng::with_seed);
    // A script types faster than any person, and fills nobody's channel.
    let limits = Limits { posts_per_minute: u32::MAX, ..config.games.limits() };
    setup::runtime()?.block_on(async {
        let (listener, url) = place_for_page(&config.web).await?;
        let engine = setup::engine(config, &config.database.chat_url, limits, rng, Some(url));
        let (engine, clock) = (Arc::new(engine.await?), Clock::default());
        let (tasks, stop) = (TaskTracker::new(), CancellationToken::new());
        web::serve(listener, &engine, clock.clone(), &tasks, &stop);
        let played = terminal::play(Arc::clone(&engine), arguments.locale, clock).await;
        stop.cancel();
        engine.store().close().await;
        played
    })
}

/// The public address, so that a phone can play too. If there is none, or the bot has it, a free
/// port on loopback.
async fn place_for_page(config: &WebConfig) -> anyhow::Result<(TcpListener, PublicUrl)> {
    if let Some(url) = &config.public_url
        && let Ok(listener) = web::listen(config.address).await
    {
        return Ok((listener, url.clone()));
    }
    let listener = web::listen((Ipv4Addr::LOCALHOST, 0).into()).await?;
    let url = PublicUrl(format!("http://{}/", listener.local_addr()?));
    Ok((listener, url))
}

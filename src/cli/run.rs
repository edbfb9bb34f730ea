//! `parlor run`: the bot, and the signals that stop it.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::setup;
use crate::chat::Clock;
use crate::config::Config;
use crate::frontends::discord::{self, Connection, IfLimited};
use crate::frontends::web;
use crate::monitor::{self, Metrics};
use crate::store::{BotLock, Shards};
use crate::system;

#[derive(Debug, thiserror::Error)]
#[error(
    "no Discord token. Make an application at https://discord.com/developers/applications, copy \
     the token from its Bot page, and start again with DISCORD_TOKEN set to it. To play without \
     Discord, run `parlor chat`."
)]
pub struct NoToken;

pub fn execute(config: &Config) -> anyhow::Result<()> {
    system::limit_idle_memory();
    setup::runtime()?.block_on(async {
        let connection = connect(config, IfLimited::Wait).await?;
        let _lock = BotLock::take(&config.database.url)?;
        let engine = Arc::new(setup::bots_engine(config).await?);
        let metrics = Arc::new(Metrics::default());
        if config.monitor.enabled {
            monitor::start(config.monitor.address, Arc::clone(&engine), Arc::clone(&metrics))
                .await?;
        }
        report_on(&connection);

        let stop = CancellationToken::new();
        tokio::spawn(watch_signals(stop.clone()));
        let (events, tasks) = (engine.listen(), TaskTracker::new());
        let shards = config.discord.shards.as_ref().map_or(Shards::ALL, |range| range.0.clone());
        if let Some(url) = &config.web.public_url {
            let address = config.web.address;
            web::serve(web::listen(address).await?, &engine, Clock::default(), &tasks, &stop);
            tracing::info!("serving the page on http://{address}, for {}", url.0);
        }
        engine.keep_time(&shards, &tasks, &stop).await;
        let served =
            discord::serve(connection, Arc::clone(&engine), events, metrics, tasks, stop).await;
        // Work that hangs still holds a connection, and closing would wait for it.
        let _ = tokio::time::timeout(Duration::from_secs(1), engine.store().close()).await;
        served
    })
}

pub async fn connect(config: &Config, if_limited: IfLimited) -> anyhow::Result<Connection> {
    let token = config.discord.token.as_ref().ok_or(NoToken)?;
    let api_url = config.discord.api_url.as_ref().map(|url| url.0.as_str());
    let shards = config.discord.shards.as_ref().map(|range| range.0.clone());
    Connection::open(token, api_url, shards, if_limited).await
}

fn report_on(Connection { application, .. }: &Connection) {
    for (purpose, link) in application.links() {
        tracing::info!("{purpose}: {link}");
    }
    if let Err(fault) = application.check_endpoint() {
        tracing::error!("{fault}");
    }
    for (subject, advice) in application.advice() {
        tracing::info!("{subject}: {advice}");
    }
}

/// The first signal finishes the work in hand. The second does not wait.
async fn watch_signals(stop: CancellationToken) -> std::io::Result<()> {
    signal().await?;
    tracing::info!("stopping");
    stop.cancel();
    signal().await?;
    std::process::exit(1)
}

#[cfg(unix)]
pub async fn signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupt = tokio::signal::ctrl_c() => interrupt,
    }
}

#[cfg(not(unix))]
pub async fn signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}

//! The Discord front end: interactions in, replies out.

mod deliver;
mod incoming;
mod outgoing;
mod register;
mod retry;
mod startup;

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Context, EventHandler, Http, Interaction, Ready};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::startup::{Connection, TokenRefused};
use crate::chat::Timestamp;
use crate::engine::Engine;

/// For closing the gateway, and again for the work in hand. Docker kills after 10 seconds.
const SHUTDOWN_STEP: Duration = Duration::from_secs(4);

/// Serves until `stop` is cancelled, and then finishes the work in hand.
pub async fn serve(
    connection: Connection,
    engine: Arc<Engine>,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let tasks = TaskTracker::new();
    let handler = Handler { engine: Arc::clone(&engine), tasks: tasks.clone() };
    let mut client = connection.into_client(handler).await?;
    tasks.spawn(keep_time(engine, Arc::clone(&client.http), tasks.clone(), stop.clone()));

    let ended = stop.run_until_cancelled(client.start_autosharded()).await;
    stop.cancel();
    let _ = timeout(SHUTDOWN_STEP, client.shard_manager.shutdown_all()).await;
    tasks.close();
    if timeout(SHUTDOWN_STEP, tasks.wait()).await.is_err() {
        tracing::warn!("stopping with {} replies unsent; their games are stored", tasks.len());
    }
    ended.unwrap_or(Ok(())).map_err(startup::explain)
}

struct Handler {
    engine: Arc<Engine>,
    tasks: TaskTracker,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, "connected as {}", ready.user.name);
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Some(incoming) = incoming::read(interaction) {
            let engine = Arc::clone(&self.engine);
            self.tasks
                .spawn(async move { deliver::answer(&engine, &context.http, incoming).await });
        }
    }
}

async fn keep_time(
    engine: Arc<Engine>,
    http: Arc<Http>,
    tasks: TaskTracker,
    stop: CancellationToken,
) {
    let mut ticks = interval(Engine::TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while stop.run_until_cancelled(ticks.tick()).await.is_some() {
        for redraw in engine.tick(Timestamp::now()).await {
            let http = Arc::clone(&http);
            tasks.spawn(async move { deliver::redraw(&http, &redraw).await });
        }
    }
}

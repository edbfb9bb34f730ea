//! The Discord front end: interactions in, replies out.

mod announce;
mod deliver;
mod download;
mod edit_order;
mod gateway;
mod incoming;
mod outgoing;
mod payload;
mod redraw;
mod register;
mod rest;
mod startup;
mod tokens;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use serenity::all::ApplicationId;
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::download::Downloader;
use self::edit_order::EditOrder;
use self::gateway::Gateway;
use self::outgoing::Rendered;
use self::register::CommandIds;
use self::rest::{Pace, Rest};
pub use self::startup::{Connection, IfLimited, TokenRefused};
use self::tokens::Grant;
use crate::chat::{ControlId, Locale, Message, MessageId, Timestamp};
use crate::engine::Engine;
use crate::monitor::Metrics;
use crate::store::Shards;

/// For the work in hand, after up to 3 seconds for the gateway. Docker kills after 10 seconds.
const TIME_TO_FINISH: Duration = Duration::from_secs(4);
/// Longer than a redraw is tried for, so that none is queued twice.
const RESEND_EVERY: Duration = Duration::from_mins(11);

struct Bot {
    engine: Arc<Engine>,
    metrics: Arc<Metrics>,
    rest: Rest,
    application: ApplicationId,
    command_ids: CommandIds,
    downloader: Downloader,
    edits: EditOrder,
    /// The newest token that may edit each board.
    grants: DashMap<MessageId, Grant>,
    /// For morning posts and their edits, which nobody is waiting for.
    announcement_pace: Pace,
    tasks: TaskTracker,
    stop: CancellationToken,
}

/// Serves until `stop` is cancelled, and then finishes the work in hand.
pub async fn serve(
    connection: Connection,
    engine: Arc<Engine>,
    metrics: Arc<Metrics>,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let Connection { rest, token, shards, application } = connection;
    let bot = Arc::new(Bot {
        engine,
        metrics,
        application: application.id,
        command_ids: CommandIds::default(),
        downloader: Downloader::new(rest.api_url())?,
        edits: EditOrder::default(),
        grants: DashMap::new(),
        announcement_pace: Pace::new(announce::SHARE_OF_REQUESTS / rest.pace().gap().as_secs_f64()),
        rest,
        tasks: TaskTracker::new(),
        stop,
    });
    register::publish(&bot, application.installs()).await.map_err(startup::explain)?;
    bot.start_timers(&shards.clone().unwrap_or(Shards::ALL));

    let on_interaction = &|json| drop(bot.tasks.spawn(deliver::answer(Arc::clone(&bot), json)));
    let Bot { rest, metrics, stop, tasks, .. } = &*bot;
    let ended = Gateway { rest, token: &token, shards, metrics, on_interaction, stop }.run().await;
    stop.cancel();
    tasks.close();
    if timeout(TIME_TO_FINISH, tasks.wait()).await.is_err() {
        tracing::warn!("stopping with {} messages unsent; their games are stored", tasks.len());
    }
    ended
}

impl Bot {
    fn start_timers(self: &Arc<Self>, shards: &Shards) {
        self.every(Engine::TICK, shards, |bot, shards| async move {
            bot.redraw_all(bot.engine.tick(Timestamp::now(), &shards).await);
        });
        self.every(Engine::TICK, shards, |bot, shards| async move {
            bot.redraw_all(bot.engine.learn(Timestamp::now(), &shards).await);
        });
        self.every(RESEND_EVERY, shards, |bot, shards| async move {
            bot.redraw_all(bot.engine.unsent_redraws(Timestamp::now(), &shards).await);
        });
        self.every(Engine::TICK, shards, |bot, shards| async move {
            bot.announce_due(&shards).await;
        });
        self.every(Engine::TICK, shards, |bot, _| async move {
            bot.grants.retain(|_, grant| !grant.token.time_left().is_zero());
            bot.edits.forget_settled();
            bot.rest.forget_lapsed_limits();
        });
    }

    /// Runs a job now and then at this period, in a task of its own so that it holds up no other.
    fn every<Job: Future<Output = ()> + Send>(
        self: &Arc<Self>,
        period: Duration,
        shards: &Shards,
        job: impl Fn(Arc<Self>, Shards) -> Job + Send + 'static,
    ) {
        let (bot, shards) = (Arc::clone(self), shards.clone());
        self.tasks.spawn(async move {
            let mut ticks = interval(period);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            while bot.stop.run_until_cancelled(ticks.tick()).await.is_some() {
                Box::pin(job(Arc::clone(&bot), shards.clone())).await;
            }
        });
    }

    fn render(&self, message: &Message<ControlId>, locale: Locale, may_attach: bool) -> Rendered {
        Rendered::new(message, locale, may_attach, &self.command_ids)
    }
}

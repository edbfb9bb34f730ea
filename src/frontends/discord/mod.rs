//! The Discord front end: interactions in, replies out.

mod announce;
mod command_ids;
mod deliver;
mod download;
mod edit_order;
mod gateway;
mod incoming;
mod mention;
mod outgoing;
mod payload;
mod redraw;
mod refresh;
mod register;
mod rest;
mod startup;
mod tokens;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use quick_cache::sync::Cache;
use serenity::all::ApplicationId;
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::command_ids::CommandIds;
use self::download::Downloader;
use self::edit_order::EditOrder;
use self::gateway::Gateway;
use self::outgoing::Rendered;
use self::refresh::Panels;
use self::rest::{Pace, Rest};
pub use self::startup::{Connection, IfLimited, TokenRefused};
use self::tokens::Grant;
use crate::chat::{ControlId, GameId, Locale, Message, MessageId};
use crate::engine::{Engine, Event, Events};
use crate::monitor::Metrics;
use crate::store::Shards;

/// For the work in hand, after up to 3 seconds for the gateway. Docker kills after 10 seconds.
const TIME_TO_FINISH: Duration = Duration::from_secs(4);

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
    /// The message that last called a player to each game.
    mentions: Cache<GameId, MessageId>,
    panels: Panels,
    /// For morning posts and their edits, which nobody is waiting for.
    announcement_pace: Pace,
    tasks: TaskTracker,
    stop: CancellationToken,
}

/// Serves until `stop` is cancelled, and then finishes the work in hand.
pub async fn serve(
    connection: Connection,
    engine: Arc<Engine>,
    events: Events,
    metrics: Arc<Metrics>,
    tasks: TaskTracker,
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
        mentions: Cache::new(mention::MOST_REMEMBERED),
        panels: Panels::default(),
        announcement_pace: Pace::new(announce::SHARE_OF_REQUESTS / rest.pace().gap().as_secs_f64()),
        rest,
        tasks,
        stop,
    });
    register::publish(&bot, application.installs()).await.map_err(startup::explain)?;
    // Not among the tasks that a stop waits for, since those may still announce something.
    tokio::spawn(Arc::clone(&bot).listen(events));
    bot.tasks.spawn(Arc::clone(&bot).each_tick(shards.clone().unwrap_or(Shards::ALL)));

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
    async fn listen(self: Arc<Self>, mut events: Events) {
        while let Some(event) = events.recv().await {
            match event {
                Event::Changed(changed) => self.panels.outdate(changed),
                Event::Redraw(redraw) => self.send_redraw(redraw),
                Event::Mention(mention) => self.send_mention(mention),
            }
        }
    }

    /// Morning posts are asked for here, since only this side knows how many it can send.
    async fn each_tick(self: Arc<Self>, shards: Shards) {
        let mut ticks = interval(Engine::TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.stop.run_until_cancelled(ticks.tick()).await.is_some() {
            self.grants.retain(|_, grant| !grant.token.time_left().is_zero());
            self.edits.forget_settled();
            self.panels.forget_closed();
            self.rest.forget_lapsed_limits();
            Box::pin(self.announce_due(&shards)).await;
        }
    }

    fn render(&self, message: &Message<ControlId>, locale: Locale, may_attach: bool) -> Rendered {
        Rendered::new(message, locale, may_attach, &self.command_ids)
    }
}

//! Sends the morning posts, at a pace that leaves room for boards.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{LightMethod, Route};

use super::Bot;
use super::rest::{Call, Failure, snowflake};
use super::tokens::message_id;
use crate::chat::{Announcement, Delivery, Timestamp};
use crate::engine::Engine;
use crate::store::Shards;

/// Of the requests that the bot may make, the part for morning posts and their edits.
pub const SHARE_OF_REQUESTS: f64 = 0.8;
/// The engine tries again later, under the same nonce.
const PATIENCE: Duration = Duration::from_secs(5);

impl Bot {
    /// Sends the next tick's worth of the posts that are due. The engine records an attempt for each
    /// that it hands over, so none is asked for that would have to queue.
    pub(super) async fn announce_due(self: &Arc<Self>, shards: &Shards) {
        if self.announcement_pace.backlog().max(self.rest.pace().backlog()) > Engine::TICK {
            return;
        }
        let batch = self.announcement_pace.turns_in(Engine::TICK);
        for announcement in self.engine.announcements_due(Timestamp::now(), shards, batch).await {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move {
                bot.announcement_pace.wait().await;
                let delivery = Box::pin(bot.announce(&announcement)).await;
                bot.metrics.count_announcement(delivery);
                bot.engine.announced(&announcement, delivery, Timestamp::now()).await;
            });
        }
    }

    async fn announce(&self, announcement: &Announcement) -> Delivery {
        let Announcement { guild, channel, message, locale, nonce, send_by, .. } = announcement;
        let time_left = send_by.since(Timestamp::now());
        if time_left.is_zero() {
            return Delivery::NotSent { wait: Duration::ZERO };
        }
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let call = Call::new(LightMethod::Post, route).within(time_left.min(PATIENCE));
        let body = self.render(message, *locale, false).announcement(nonce);
        let failure = match self.rest.send(&call, Some(&body)).await {
            Ok(posted) => {
                return message_id(&posted["id"]).map_or(Delivery::Unknown, Delivery::Posted);
            }
            Err(failure) => failure,
        };
        tracing::warn!(guild = guild.0, "cannot send a morning post: {failure}");
        delivery_after(&failure)
    }
}

fn delivery_after(failure: &Failure) -> Delivery {
    const UNKNOWN_CHANNEL: u64 = 10_003;
    /// No access; not a text channel; no permission; an archived thread; a locked one.
    const CLOSED_CHANNEL: [u64; 5] = [50_001, 50_008, 50_013, 50_083, 160_005];
    /// The server's word filter, and Discord's own for links.
    const BLOCKED: [u64; 2] = [200_000, 240_000];
    match (failure, failure.code()) {
        (_, Some(UNKNOWN_CHANNEL)) => Delivery::ChannelGone,
        (_, Some(code)) if CLOSED_CHANNEL.contains(&code) => Delivery::ChannelClosed,
        (_, Some(code)) if BLOCKED.contains(&code) => Delivery::Refused,
        (&Failure::RateLimited(wait), _) => Delivery::NotSent { wait },
        _ if failure.had_no_effect() => Delivery::NotSent { wait: Duration::ZERO },
        _ => Delivery::Unknown,
    }
}

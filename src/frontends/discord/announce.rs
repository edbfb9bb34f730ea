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
                bot.engine.announced(&announcement, delivery).await;
            });
        }
    }

    async fn announce(&self, announcement: &Announcement) -> Delivery {
        let Announcement { guild, channel, message, locale, nonce, send_by, .. } = announcement;
        let time_left = send_by.since(Timestamp::now());
        if time_left.is_zero() {
            return Delivery::NotSent;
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
    /// Not a text channel; an archived thread; a locked one.
    const TAKES_NO_POSTS: [u64; 3] = [50_008, 50_083, 160_005];
    match failure.code() {
        Some(UNKNOWN_CHANNEL) => Delivery::ChannelGone,
        // A 403 without a code is not Discord's own, and says nothing of the channel.
        Some(code) if failure.status() == Some(403) || TAKES_NO_POSTS.contains(&code) => {
            Delivery::ChannelClosed
        }
        _ if failure.had_no_effect() => Delivery::NotSent,
        _ => Delivery::Unknown,
    }
}

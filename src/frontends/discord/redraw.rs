//! Edits messages that no interaction in hand can answer for.

use std::convert::identity;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{LightMethod, Route};
use tokio::time::{Instant, sleep_until};

use super::Bot;
use super::edit_order::{Drawing, Slot, Version};
use super::rest::{Body, Call, Failure, log_failure, snowflake};
use super::tokens::Grant;
use crate::chat::{ChannelId, MessageId, Redraw, RedrawCause};
use crate::store::Outgoing;

/// Discord takes about five edits in five seconds in a channel. What comes meanwhile is merged.
const BOARD_GAP: Duration = Duration::from_secs(1);
/// A morning post is old for most of its day, and old messages have a lower limit.
const ANNOUNCEMENT_GAP: Duration = Duration::from_secs(5);
/// Past this wait for the bot's own limit, a token is used where there is one.
const LONGEST_QUEUE: Duration = Duration::from_secs(1);

impl From<RedrawCause> for Version {
    fn from(cause: RedrawCause) -> Self {
        match cause {
            RedrawCause::Board(revision) => Self::Redraw(revision),
            RedrawCause::Superseded => Self::Last,
            RedrawCause::Announcement => Self::Unnumbered,
        }
    }
}

/// The message that a redraw is for.
pub struct Destination {
    pub id: MessageId,
    /// `None` if the bot cannot reach the channel.
    pub channel: Option<ChannelId>,
}

impl Bot {
    pub(super) fn send_redraw(self: &Arc<Self>, redraw: Redraw) {
        let Redraw { channel, id, reachable, message, locale, cause } = redraw;
        let slot = self.edits.offer(id, &Drawing { message, locale, version: cause.into() }.into());
        self.redraw_soon(Destination { id, channel: reachable.then_some(channel) }, slot, cause);
    }

    pub(super) fn redraw_soon(
        self: &Arc<Self>,
        to: Destination,
        slot: Arc<Slot>,
        cause: RedrawCause,
    ) {
        let bot = Arc::clone(self);
        self.tasks.spawn(async move { Box::pin(bot.redraw(&to, &slot, cause)).await });
    }

    async fn redraw(&self, to: &Destination, slot: &Slot, cause: RedrawCause) {
        let mut next = slot.next_redraw.lock().await;
        let mut sent = Ok(());
        if !slot.is_shown() {
            sleep_until(*next).await;
            let gap = if cause == RedrawCause::Announcement {
                self.announcement_pace.wait_in_slow_lane().await;
                ANNOUNCEMENT_GAP
            } else {
                BOARD_GAP
            };
            if cause != RedrawCause::Superseded || !self.delete(to, slot).await {
                sent = self.edit_by_any_way(to, slot).await;
            }
            *next = Instant::now() + gap;
        }
        // After a fault that may pass, the engine keeps the redraw for another time.
        let is_settled = sent.as_ref().err().is_none_or(Failure::is_final);
        if let (RedrawCause::Board(revision), true) = (cause, is_settled) {
            self.engine.sent(Outgoing::Redraw, revision);
        }
        log_failure("redraw a message", sent);
    }

    /// Whether the message is gone.
    async fn delete(&self, to: &Destination, slot: &Slot) -> bool {
        let (grant, permit) = (self.grant_for(to), slot.permit().await);
        let by_grant = grant.as_ref().map(|grant| grant.call(LightMethod::Delete));
        for call in to.call(LightMethod::Delete).into_iter().chain(by_grant) {
            if self.rest.send(&call, None).await.is_ok() {
                self.grants.remove(&to.id);
                permit.succeed();
                return true;
            }
        }
        false
    }

    /// A board that this cannot reach is brought up to date by the next press on it.
    async fn edit_by_any_way(&self, to: &Destination, slot: &Slot) -> Result<(), Failure> {
        let grant = self.grant_for(to);
        let is_crowded = self.rest.pace().backlog() > LONGEST_QUEUE;
        let by_channel = to.call(LightMethod::Patch).filter(|_| grant.is_none() || !is_crowded);
        if let Some(call) = by_channel {
            let may_attach = grant.as_ref().is_some_and(|grant| grant.may_attach);
            match self.edit(&call, slot, may_attach, identity).await {
                // The permission is gone, or Discord made the board private.
                Err(failure) if grant.is_some() && matches!(failure.status(), Some(403 | 404)) => {}
                edited => return edited,
            }
        }
        match grant {
            Some(grant) => self.edit_by_grant(&grant, slot).await,
            None => Ok(()),
        }
    }

    fn grant_for(&self, to: &Destination) -> Option<Grant> {
        self.grants.get(&to.id).map(|grant| grant.clone())
    }

    pub(super) async fn edit_by_grant(&self, grant: &Grant, slot: &Slot) -> Result<(), Failure> {
        self.edit(&grant.call(LightMethod::Patch), slot, grant.may_attach, identity).await
    }

    /// Each try carries what is the newest drawing at that moment.
    pub(super) async fn edit(
        &self,
        call: &Call<'_>,
        slot: &Slot,
        may_attach: bool,
        wrap: fn(Body) -> Body,
    ) -> Result<(), Failure> {
        let prepare = || async {
            let permit = slot.permit().await;
            let edit =
                self.render(&permit.drawing.message, permit.drawing.locale, may_attach).edit();
            (Some(wrap(edit)), permit)
        };
        self.rest.send_latest(call, prepare).await.map(|(_, permit)| permit.succeed())
    }
}

impl Destination {
    fn call(&self, method: LightMethod) -> Option<Call<'static>> {
        let (channel_id, message_id) = (snowflake(self.channel?.0), snowflake(self.id.0));
        Some(Call::new(method, Route::ChannelMessage { channel_id, message_id }))
    }
}

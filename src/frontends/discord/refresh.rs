//! Keeps private messages up to date, for as long as their interactions' tokens live.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Bot;
use super::edit_order::{Drawing, Slot, Version};
use super::rest::log_failure;
use super::tokens::Grant;
use crate::chat::{Answer, Input, Refresh, Request, Source, Timestamp, UserId};
use crate::engine::Changed;

/// By then the answer to a press on the message has replaced it. Changes meanwhile are merged.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
/// Each typed command leaves a panel, and all of them would follow every later one.
const PANELS_KEPT: usize = 3;

/// The messages that follow a player's games of one kind, the oldest first.
#[derive(Default)]
pub struct Panels(DashMap<(UserId, &'static str), Vec<watch::Sender<Fate>>>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Refresh,
    Delete,
}

impl Panels {
    pub fn outdate(&self, Changed { by, kind, .. }: Changed) {
        if let Some(panels) = by.and_then(|player| self.0.get(&(player, kind))) {
            panels.iter().for_each(|panel| _ = panel.send(Fate::Refresh));
        }
    }

    pub fn forget_closed(&self) {
        self.0.retain(|_, panels| panels.iter().any(|panel| !panel.is_closed()));
    }

    fn add(&self, player: UserId, kind: &'static str, is_new: bool) -> watch::Receiver<Fate> {
        let (panel, fate) = watch::channel(Fate::Refresh);
        let mut panels = self.0.entry((player, kind)).or_default();
        panels.retain(|panel| !panel.is_closed());
        // The first stays, since that is where the player pressed Start.
        if is_new && panels.len() > PANELS_KEPT {
            _ = panels.remove(1).send(Fate::Delete);
        }
        panels.push(panel);
        fate
    }
}

/// A message that has just been sent, and the way to edit it.
pub struct Panel {
    pub source: Source,
    pub slot: Arc<Slot>,
    pub shown: Arc<Drawing>,
    pub grant: Grant,
}

impl Bot {
    /// Carries out the message's [`Refresh`], if it has one.
    pub(super) fn keep_up_to_date(self: &Arc<Self>, request: &Request, panel: Panel) {
        let Some(Refresh { kind, .. }) = panel.shown.message.refresh else { return };
        let fate = self.panels.add(request.player.id, kind, request.input.source().is_none());
        let (bot, request) = (Arc::clone(self), Request { upload: None, ..request.clone() });
        self.tasks.spawn(async move {
            bot.stop.run_until_cancelled(Box::pin(bot.refresh(request, panel, fate))).await;
        });
    }

    async fn refresh(
        self: &Arc<Self>,
        mut request: Request,
        Panel { source, slot, mut shown, grant }: Panel,
        mut fate: watch::Receiver<Fate>,
    ) {
        while let Some(Refresh { at, action, .. }) = shown.message.refresh.clone() {
            let time_left = grant.token.time_left();
            let wait = at.map_or(time_left, |at| at.since(Timestamp::now()).min(time_left));
            let is_due = timeout(wait.saturating_sub(SHORTEST_WAIT), fate.changed()).await.is_err();
            sleep(SHORTEST_WAIT).await;
            let is_replaced = || !Arc::ptr_eq(&slot.newest(), &shown);
            if is_replaced() || (is_due && wait == time_left) {
                return;
            }
            if *fate.borrow_and_update() == Fate::Delete {
                let deletion = grant.call(serenity::all::LightMethod::Delete);
                return log_failure("delete a panel", self.rest.send(&deletion, None).await);
            }
            request.now = Timestamp::now().max(at.filter(|_| is_due).unwrap_or(request.now));
            request.input = Input::Press { control: action, source };
            // In a task of its own, so that a stop never cuts a commit in two.
            let (engine, press) = (Arc::clone(&self.engine), request.clone());
            let reply = self.tasks.spawn(async move { engine.handle(&press).await.0 }).await;
            let Ok(reply) = reply else { return };
            let (Answer::Update(message), false) = (reply.answer, is_replaced()) else {
                return reply.pressed.into_iter().for_each(|redraw| self.send_redraw(redraw));
            };
            let version = reply.revision.map_or(Version::Unnumbered, Version::Answer);
            shown = Drawing { message, locale: reply.locale, version }.into();
            self.edits.offer(source.message, &shown);
            log_failure("refresh a reply", self.edit_by_grant(&grant, &slot).await);
        }
    }
}

//! Brings the games that other processes have ended onto this one's stream.
//!
//! A page may be served by one process while only another can reach the player's private messages.

use std::time::Duration;

use dashmap::DashMap;

use crate::chat::{GameId, Timestamp};
use crate::engine::events::Event;
use crate::engine::{Engine, Result};

/// Covers a slow commit, and clocks that differ a little.
const LOOK_BACK: Duration = Duration::from_secs(5);

/// When each game ended, of those that have been announced lately.
#[derive(Default)]
pub struct AnnouncedEnds(pub(super) DashMap<GameId, Timestamp>);

impl Engine {
    pub(in crate::engine) async fn announce_ended_elsewhere(&self, now: Timestamp) -> Result<()> {
        if !self.store.is_shared() {
            return Ok(());
        }
        let announced = &self.announced_ends.0;
        announced.retain(|_, ended| now < *ended + 2 * LOOK_BACK);
        for id in self.store.games_ended_since(now - LOOK_BACK).await? {
            // A commit of this process holds the lock until it has announced itself.
            if let Some(_lock) = self.game_locks.try_lock(id)
                && announced.insert(id, now).is_none()
                && let Some(session) = self.read_game(id, now).await?
            {
                let by = session.is_private().then_some(session.starter);
                self.announce(&Event::Changed(session.changed(by)));
            }
        }
        Ok(())
    }
}

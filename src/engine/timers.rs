//! What happens by the clock.
//!
//! Deadlines live in the store, and front ends call [`Engine::tick`] every second or so. There is
//! nothing to re-arm after a restart, and a tick that fails is made good by the next.

use std::time::Duration;

use super::{Engine, Result};
use crate::chat::{Redraw, Timestamp};
use crate::store::{Fetched, Shards};

/// After a long outage many games are due at once. This keeps their redraws well below Discord's
/// limit of 50 requests a second.
const GAMES_PER_TICK: u32 = 25;

impl Engine {
    pub const TICK: Duration = Duration::from_secs(1);

    /// Acts on the games whose time is up, and deletes those that ended long ago.
    pub async fn tick(&self, now: Timestamp, shards: &Shards) -> Vec<Redraw> {
        let due = async {
            self.store.delete_games_ended_before(now - self.limits.keep).await?;
            self.store.games_due(now, shards, GAMES_PER_TICK).await
        };
        let due = due.await.inspect_err(|error| tracing::warn!("cannot check deadlines: {error}"));
        let mut redraws = Vec::new();
        for fetched in due.unwrap_or_default() {
            match self.time_out(fetched, now).await {
                Ok(redraw) => redraws.extend(redraw),
                Err(failure) => tracing::warn!("cannot end a game whose time is up: {failure}"),
            }
        }
        redraws
    }

    async fn time_out(&self, fetched: Fetched, now: Timestamp) -> Result<Option<Redraw>> {
        let Some(due) = self.revive(fetched, now).await? else { return Ok(None) };
        let mut table = self.table(due.channel, now).await?;
        // A move may have come while this waited for the lock, here or in another process.
        table.reload().await?;
        match table.in_play().iter().find(|session| session.id == due.id && session.is_due(now)) {
            Some(session) => Ok(table.time_out(&session.clone()).await?.into_redraw()),
            None => Ok(None),
        }
    }
}

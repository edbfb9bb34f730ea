//! What happens by the clock.
//!
//! Deadlines live only in the store, and front ends call [`Engine::tick`] every second or so. There
//! is nothing to re-arm after a restart, and a tick that fails is made good by the next.

use std::time::Duration;

use super::{Engine, Result};
use crate::chat::{Redraw, Timestamp};
use crate::games::Halt;
use crate::store::Fetched;

/// After a long outage many games are due at once. This keeps their redraws well below Discord's
/// limit of 50 requests a second.
const GAMES_PER_TICK: u32 = 25;

impl Engine {
    pub const TICK: Duration = Duration::from_secs(1);

    /// Ends the games that have gone idle, and deletes those that ended long ago.
    pub async fn tick(&self, now: Timestamp) -> Vec<Redraw> {
        let due = async {
            self.store.delete_games_ended_before(now - self.lifetimes.keep).await?;
            self.store.games_due(now, GAMES_PER_TICK).await
        };
        let due = due.await.inspect_err(|error| tracing::warn!("cannot check deadlines: {error}"));
        let mut redraws = Vec::new();
        for fetched in due.unwrap_or_default() {
            match self.expire(fetched, now).await {
                Ok(redraw) => redraws.extend(redraw),
                Err(failure) => tracing::warn!("cannot end an idle game: {failure}"),
            }
        }
        redraws
    }

    async fn expire(&self, fetched: Fetched, now: Timestamp) -> Result<Option<Redraw>> {
        let Some(due) = self.revive(fetched, now).await? else { return Ok(None) };
        let mut table = self.table(due.channel, now).await?;
        // A move may have come while this waited for the lock.
        let session = table.find(due.id).await?;
        if session.revision < due.revision {
            table.forget();
            return Ok(None);
        }
        if !session.is_due(now) {
            return Ok(None);
        }
        Ok(table.halt(&session, Halt::Idle).await?.into_redraw())
    }
}

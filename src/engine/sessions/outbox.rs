//! Sends again the redraws and notices that a kill or an outage has cut off.

use crate::chat::Revision;
use crate::engine::events::Event;
use crate::engine::scheduler::Tick;
use crate::engine::{Engine, Result, lock};
use crate::store::Outgoing;

impl Engine {
    /// A front end calls this once it has sent a redraw or a mention, or has given it up for good.
    pub fn sent(&self, what: Outgoing, revision: Revision) {
        lock(&self.sent).push((what, revision));
    }

    /// Losing this list costs only a redraw too many, so it is stored in batches.
    pub(in crate::engine) async fn store_sent(&self) -> Result<()> {
        let sent = std::mem::take(&mut *lock(&self.sent));
        if !sent.is_empty() {
            self.store.remove_unsent(&sent).await?;
        }
        Ok(())
    }

    pub(in crate::engine) async fn resend(&self, tick: Tick<'_>) -> Result<()> {
        self.store_sent().await?;
        for what in [Outgoing::Redraw, Outgoing::Notice] {
            for unsent in self.store.unsent(what, tick.shards).await? {
                match self.unsent_event(what, unsent, tick).await {
                    Ok(Some(event)) => self.announce(&event),
                    // A sequel has taken the message over, or the notice no longer holds.
                    Ok(None) => self.sent(what, unsent),
                    Err(failure) => tracing::warn!(id = unsent.game.0, "cannot resend: {failure}"),
                }
            }
        }
        Ok(())
    }

    async fn unsent_event(
        &self,
        what: Outgoing,
        unsent: Revision,
        tick: Tick<'_>,
    ) -> Result<Option<Event>> {
        let Some(session) = self.read_game(unsent.game, tick.now).await? else { return Ok(None) };
        Ok(match what {
            Outgoing::Redraw => self.draw_again(session).await?.to_redraw().map(Event::Redraw),
            Outgoing::Notice => session.mention(unsent).map(Event::Mention),
        })
    }
}

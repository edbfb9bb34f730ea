//! Acts on the games whose deadline has come.

use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::{Drawn, Locked, Session, ShownBy};
use crate::chat::{ChannelId, GameId, Timestamp};
use crate::engine::scheduler::Tick;
use crate::engine::{Engine, Failure, Result};
use crate::game_api::TimerContext;
use crate::store::StoreError;

const GAMES_PER_TICK: usize = 1000;
/// Few enough that a press never waits long behind them for the database.
const GAMES_AT_ONCE: usize = 8;

impl Engine {
    pub(in crate::engine) async fn time_out_due(&self, tick: Tick<'_>) -> Result<()> {
        let (Tick { now, shards, leapt_to }, failing) = (tick, &self.failing_timers);
        let limit = u32::try_from(GAMES_PER_TICK + failing.sweep(now)).unwrap_or(u32::MAX);
        let changed = leapt_to.unwrap_or(Timestamp(i64::MIN))..=now;
        let mut due = self.store.games_due(changed, shards, limit).await?;
        due.retain(|id| !failing.is_waiting(id, now));
        due.truncate(GAMES_PER_TICK);
        let timers = stream::iter(due).for_each_concurrent(GAMES_AT_ONCE, |id| async move {
            match self.time_out_stored(id, now).await {
                // After a conflict, another process has seen to it.
                Ok(()) | Err(Failure::Store(StoreError::Conflict)) => {}
                Err(failure) => {
                    tracing::warn!(id = id.0, "cannot end a game: {failure}");
                    failing.failed(id, now);
                }
            }
        });
        timers.await;
        Ok(())
    }

    async fn time_out_stored(&self, id: GameId, now: Timestamp) -> Result<()> {
        // Whoever holds the lock checks the deadline too.
        let Some(_lock) = self.game_locks.try_lock(id) else { return Ok(()) };
        if let Some(due) = self.read_game(id, now).await?.filter(|it| it.is_due(now)) {
            self.announce_redraw(self.time_out(&due, now).await?.to_redraw());
        }
        Ok(())
    }

    /// Finds a game whose lock the caller holds. If its time is up, that is acted on first.
    pub(in crate::engine) async fn find_in_time(
        &self,
        channel: ChannelId,
        id: GameId,
        _lock: &Locked<'_, GameId>,
        now: Timestamp,
    ) -> Result<Session> {
        let session = self.find_game(channel, id, now).await?;
        if !session.is_due(now) {
            return Ok(session);
        }
        let drawn = self.time_out(&session, now).await?;
        self.announce_redraw(drawn.to_redraw());
        Ok(drawn.session)
    }

    async fn time_out(&self, session: &Session, now: Timestamp) -> Result<Drawn> {
        let (game, rng) = (Arc::clone(&session.game), self.fork_rng());
        let effort = game.timer_effort(self.workers.resources());
        let timed_out = self.workers.run(effort, move |resources| {
            Ok(game.timed_out(&mut TimerContext { now, rng, resources }))
        });
        self.change(session, timed_out.await?, ShownBy::Redraw, None, now).await
    }
}

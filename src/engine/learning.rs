//! Teaches the memories what finished games have left for them, where no press waits for it.

use super::sessions::{Session, ShownBy};
use super::{Engine, Failure, Result};
use crate::chat::{GameId, Redraw, Timestamp};
use crate::game_api::{Effort, Facts, LoadError};
use crate::store::{MemoryKey, Shards, StoreError};

/// After an outage, one server's backlog must not keep the others waiting long.
const LESSONS_AT_ONCE: u32 = 20;
/// A call hands over its redraws only at its end, so it must not run long.
const MEMORIES_A_CALL: usize = 20;

impl Engine {
    /// A front end calls this every [`Engine::TICK`], apart from [`Engine::tick`] since it is slow.
    pub async fn learn(&self, now: Timestamp, shards: &Shards) -> Vec<Redraw> {
        let waiting = self.store.memories_with_lessons(shards).await;
        let waiting = waiting.inspect_err(|error| tracing::warn!("cannot list lessons: {error}"));
        let mut waiting = waiting.unwrap_or_default();
        self.failing_memories.sweep(now);
        waiting.retain(|key| !self.failing_memories.is_waiting(key, now));
        let mut redraws = Vec::new();
        for key in waiting.into_iter().take(MEMORIES_A_CALL) {
            match self.teach(&key, now).await {
                Ok(taught) => redraws.extend(taught),
                // It was reset, or another process has taught it.
                Err(Failure::Store(StoreError::Conflict)) => {}
                Err(failure) => {
                    tracing::warn!(?key, "cannot teach a memory: {failure}");
                    self.failing_memories.failed(key, now);
                }
            }
        }
        redraws
    }

    async fn teach(&self, key: &MemoryKey, now: Timestamp) -> Result<Vec<Redraw>> {
        let learn = self.registry.memory(&key.kind).ok_or(LoadError::Newer)?.learn;
        // The lessons are read first. If the memory changes after that, the commit misses them and fails.
        let (games, lessons): (Vec<_>, Vec<_>) =
            self.store.lessons(key, LESSONS_AT_ONCE).await?.into_iter().unzip();
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let stored = self.store.memory(key).await?;
        // Slow, but not queued as heavy: only one runs at a time, and no press must wait for it.
        let learned = self
            .workers
            .run(Effort::Light, move |resources| Ok(learn(stored.as_deref(), &lessons, resources)));
        let memory = learned.await??;
        self.store.put_memory(key, &memory, &games).await?;

        let (facts, mut redraws) =
            (Facts { memory_json: Some(memory), ..Facts::default() }, Vec::new());
        for id in games {
            redraws.extend(self.show_learned(id, &facts, now).await?);
        }
        Ok(redraws)
    }

    async fn show_learned(
        &self,
        id: GameId,
        facts: &Facts,
        now: Timestamp,
    ) -> Result<Option<Redraw>> {
        let _lock = self.game_locks.lock(id).await;
        let Some(old @ Session { message: Some(_), .. }) = self.read_game(id, now).await? else {
            return Ok(None);
        };
        let Some(game) = old.game.after_learning(facts) else { return Ok(None) };
        Ok(self.change(&old, game, ShownBy::Redraw, now).await?.to_redraw())
    }
}

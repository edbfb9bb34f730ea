//! Teaches the memories what finished games have left for them, where no press waits for it.

use super::scheduler::Tick;
use super::sessions::{Session, ShownBy};
use super::{Engine, Failure, Result};
use crate::chat::{GameId, Timestamp};
use crate::game_api::{Effort, Facts, LoadError};
use crate::store::{MemoryKey, StoreError};

/// After an outage, one server's backlog must not keep the others waiting long.
const LESSONS_AT_ONCE: u32 = 20;
/// A stop waits for the call that is under way, so it must not run long.
const MEMORIES_A_CALL: usize = 20;

impl Engine {
    pub(super) async fn learn(&self, Tick { now, shards, .. }: Tick<'_>) -> Result<()> {
        let mut waiting = self.store.memories_with_lessons(shards).await?;
        self.failing_memories.sweep(now);
        waiting.retain(|key| !self.failing_memories.is_waiting(key, now));
        for key in waiting.into_iter().take(MEMORIES_A_CALL) {
            match self.teach(&key, now).await {
                // After a conflict it was reset, or another process has taught it.
                Ok(()) | Err(Failure::Store(StoreError::Conflict)) => {}
                Err(failure) => {
                    tracing::warn!(?key, "cannot teach a memory: {failure}");
                    self.failing_memories.failed(key, now);
                }
            }
        }
        Ok(())
    }

    async fn teach(&self, key: &MemoryKey, now: Timestamp) -> Result<()> {
        let learn = self.registry.memory(&key.kind).ok_or(LoadError::Newer)?.learn;
        // The lessons are read first. If the memory changes after that, the commit misses them and fails.
        let (games, lessons): (Vec<_>, Vec<_>) =
            self.store.lessons(key, LESSONS_AT_ONCE).await?.into_iter().unzip();
        if games.is_empty() {
            return Ok(());
        }
        let stored = self.store.memory(key).await?;
        // Slow, but not queued as heavy: only one runs at a time, and no press must wait for it.
        let learned = self
            .workers
            .run(Effort::Light, move |resources| Ok(learn(stored.as_deref(), &lessons, resources)));
        let memory = learned.await??;
        self.store.put_memory(key, &memory, &games).await?;

        let facts = Facts { memory_json: Some(memory), ..Facts::default() };
        for id in games {
            self.show_learned(id, &facts, now).await?;
        }
        Ok(())
    }

    async fn show_learned(&self, id: GameId, facts: &Facts, now: Timestamp) -> Result<()> {
        let _lock = self.game_locks.lock(id).await;
        if let Some(old @ Session { message: Some(_), .. }) = self.read_game(id, now).await?
            && let Some(game) = old.game.after_learning(facts)
        {
            let drawn = self.change(&old, game, ShownBy::Redraw, None, now).await?;
            self.announce_redraw(drawn.to_redraw());
        }
        Ok(())
    }
}

//! What pages enter many times a second. Entries that wait for one game share a revision.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::page::{Denial, page_of};
use crate::chat::{ChannelId, GameId, Timestamp, UserId, Visit, text};
use crate::engine::sessions::{Batch, Change, Locked, Waiting};
use crate::engine::{Engine, Failure, Result, again_after_conflicts};
use crate::game_api::Recorded;
use crate::store::StoreError;

pub type Entries = Batch<Entry, Outcome>;

type Outcome = Result<Value, Denial>;

#[derive(Clone)]
pub struct Entry {
    game: GameId,
    player: UserId,
    json: Value,
    now: Timestamp,
}

impl Engine {
    /// Answers once the entry is stored. Do not cancel it, since it may be storing others' too.
    pub async fn record(&self, visit: &Visit, json: Value, now: Timestamp) -> Outcome {
        let game = self.game_visited(visit).await?;
        let game = game.ok_or_else(|| Failure::from(text!("turn-start-first")))?;
        let entry = Entry { game, player: visit.player.id, json, now };
        let attempt = || async {
            let outcome = self.entries.submit(
                entry.clone(),
                self.game_locks.lock(game),
                |other| other.game == game,
                |lock, batch| self.answer_entries(visit.channel, lock, batch),
            );
            Ok(outcome.await.ok_or(StoreError::Conflict)?)
        };
        again_after_conflicts(attempt).await?
    }

    async fn answer_entries(
        &self,
        channel: ChannelId,
        lock: Locked<'_, GameId>,
        batch: Vec<Waiting<Entry, Outcome>>,
    ) {
        let (entries, waiting): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let outcomes = match self.store_entries(channel, &lock, &entries).await {
            Ok(outcomes) => outcomes,
            // Left unanswered, each starts again.
            Err(Failure::Store(StoreError::Conflict)) => return,
            Err(failure) => vec![Err(failure.into()); entries.len()],
        };
        waiting.into_iter().zip(outcomes).for_each(|(it, outcome)| drop(it.send(outcome)));
    }

    async fn store_entries(
        &self,
        channel: ChannelId,
        lock: &Locked<'_, GameId>,
        entries: &[Entry],
    ) -> Result<Vec<Outcome>> {
        let Some(&Entry { game: id, now, .. }) = entries.first() else { return Ok(Vec::new()) };
        let old = self.find_in_time(channel, id, lock, now).await?;
        let (mut game, mut items, mut outcomes) = (Arc::clone(&old.game), BTreeMap::new(), vec![]);
        for Entry { player, json, now, .. } in entries {
            let page = page_of(Arc::clone(&game).page())?;
            outcomes.push(match page.record(json, *player, *now, self.workers.resources()) {
                Ok(Recorded { game: changed, item, answer }) => {
                    game = changed.unwrap_or(game);
                    items.extend(item);
                    Ok(answer)
                }
                Err(refusal) => Err(Failure::from(refusal).into()),
            });
        }
        if !Arc::ptr_eq(&game, &old.game) {
            self.commit(&[Change::unseen(&old, &self.advance(&old, game, now), items)]).await?;
        }
        Ok(outcomes)
    }
}

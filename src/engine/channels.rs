//! Each channel's games in play, behind a lock of the channel's own.
//!
//! The map is private to this file, so that none of its guards can meet an `await`.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::session::Session;
use crate::chat::ChannelId;

/// A copy of what the store holds. `None` until it is read from there.
type Games = Option<Vec<Session>>;

#[derive(Default)]
pub struct Channels(DashMap<ChannelId, Arc<Mutex<Games>>>);

pub struct ChannelLock<'a> {
    pub games: OwnedMutexGuard<Games>,
    /// After `games`, so that it is dropped once the lock is free.
    _visit: Visit<'a>,
}

/// The last to leave a channel with no games takes it out of the map.
struct Visit<'a> {
    channels: &'a Channels,
    channel: ChannelId,
}

impl Channels {
    pub async fn lock(&self, channel: ChannelId) -> ChannelLock<'_> {
        let visit = Visit { channels: self, channel };
        ChannelLock { games: self.slot(channel).lock_owned().await, _visit: visit }
    }

    fn slot(&self, channel: ChannelId) -> Arc<Mutex<Games>> {
        Arc::clone(&self.0.entry(channel).or_default())
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        // The map's shard is locked here, so nobody can clone the slot between check and removal.
        self.channels.0.remove_if(&self.channel, |_, slot| {
            Arc::strong_count(slot) == 1
                && slot.try_lock().is_ok_and(|games| games.as_ref().is_none_or(Vec::is_empty))
        });
    }
}

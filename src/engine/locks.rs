//! A lock for each key, with a value behind it. A key that is idle and empty takes no memory.
//!
//! The map is private to this file, so that none of its guards can meet an `await`.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct Locks<K, V>(DashMap<K, Arc<Mutex<Option<V>>>>);

pub struct Locked<'a, K: Eq + Hash, V> {
    /// Left as `None`, it takes its key out of the map.
    pub value: OwnedMutexGuard<Option<V>>,
    /// After `value`, so that it is dropped once the lock is free.
    _visit: Visit<'a, K, V>,
}

struct Visit<'a, K: Eq + Hash, V> {
    locks: &'a Locks<K, V>,
    key: K,
}

impl<K: Eq + Hash, V> Default for Locks<K, V> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Copy + Eq + Hash, V> Locks<K, V> {
    /// First come, first served.
    pub async fn lock(&self, key: K) -> Locked<'_, K, V> {
        let visit = Visit { locks: self, key };
        Locked { value: self.slot(key).lock_owned().await, _visit: visit }
    }

    fn slot(&self, key: K) -> Arc<Mutex<Option<V>>> {
        Arc::clone(&self.0.entry(key).or_default())
    }

    /// How many hold this key's lock or wait for it.
    pub fn queue_length(&self, key: &K) -> usize {
        self.0.get(key).map_or(0, |slot| Arc::strong_count(&slot) - 1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl<K: Eq + Hash, V> Drop for Visit<'_, K, V> {
    fn drop(&mut self) {
        // The map's shard is locked here, so nobody can clone the slot between check and removal.
        self.locks.0.remove_if(&self.key, |_, slot| {
            Arc::strong_count(slot) == 1 && slot.try_lock().is_ok_and(|value| value.is_none())
        });
    }
}

//! Runs the games: turns a [`Request`] into a [`Reply`], and stores what changed before it returns.

mod backoff;
mod commands;
mod daily;
mod dispatch;
mod events;
mod learning;
mod links;
mod rankings;
mod rivalry;
mod scheduler;
mod sessions;
mod settings;
mod tables;
#[cfg(test)]
mod tests;
mod workers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fastrand::Rng;
use sha2::{Digest, Sha256};

use self::backoff::Backoff;
pub use self::commands::{SETTINGS, commands, message_commands};
pub use self::dispatch::Denial;
use self::dispatch::{Entries, PostLimit, RequestContext, Response};
use self::events::Listeners;
pub use self::events::{Changed, Event, Events};
use self::scheduler::LastRuns;
pub use self::sessions::Restored;
use self::sessions::{AnnouncedEnds, ChannelTable, Commits, Locks};
use self::workers::Workers;
pub use self::workers::blocking_threads;
use crate::chat::{
    Audience, ChannelId, GameId, Refusal, Reply, Request, Revision, Text, UserId, text,
};
use crate::game_api::{Effort, LoadError, Registry, Resources};
use crate::games::REGISTRY;
use crate::store::{MemoryKey, Outgoing, Store, StoreError};

pub struct Engine {
    store: Store,
    registry: Registry,
    limits: Limits,
    workers: Workers,
    games: ChannelTable,
    /// Held while a game changes.
    game_locks: Locks<GameId>,
    /// Held while a public game starts, so that two cannot both take a channel's last place.
    channel_locks: Locks<ChannelId>,
    /// Held for work that is not light, so that one user takes at most one worker of a kind.
    user_locks: Locks<(UserId, Effort)>,
    post_limit: PostLimit,
    commits: Commits,
    entries: Entries,
    listeners: Listeners,
    announced_ends: AnnouncedEnds,
    last_runs: LastRuns,
    failing_timers: Backoff<GameId>,
    failing_memories: Backoff<MemoryKey>,
    /// What front ends have sent since the last tick.
    sent: Mutex<Vec<(Outgoing, Revision)>>,
    rng: Mutex<Rng>,
    /// Random bytes from the database, for what must not be worked out from the source.
    secret: [u8; 32],
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A game in play ends after this long without a move.
    pub idle: Duration,
    /// A game that is over answers its buttons for this long, and is then deleted.
    pub keep: Duration,
    pub games_per_channel: u32,
    pub games_per_user: u32,
    /// How many public messages one member may have the bot post in one channel.
    pub posts_per_minute: u32,
}

/// Called as slow work begins, with who will see its result unless it is refused.
type OnSlow<'a> = &'a (dyn Fn(Audience) + Sync);

/// How a request went, for whoever counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Done,
    Refused,
    Failed,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a stored record does not load: {0}")]
    Load(#[from] LoadError),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("the system gave no random bytes: {0}")]
    Random(getrandom::Error),
    #[error("a game failed: {0}")]
    Game(#[from] tokio::task::JoinError),
}

impl From<Text> for Failure {
    fn from(reason: Text) -> Self {
        Self::Refused(Refusal(reason))
    }
}

impl Failure {
    /// What to tell the player. The operator is told what is no fault of the player's.
    fn explain(self) -> (Text, Handled) {
        match self {
            Self::Refused(Refusal(reason)) => (reason, Handled::Refused),
            Self::Load(newer @ LoadError::Newer) => (newer.into(), Handled::Refused),
            failure => {
                tracing::error!("{failure}");
                match failure {
                    Self::Load(damage) => (damage.into(), Handled::Failed),
                    _ => (text!("internal-error"), Handled::Failed),
                }
            }
        }
    }
}

type Result<T, E = Failure> = std::result::Result<T, E>;

/// How often a request starts again because another process changed its game first.
const TRIES_AFTER_CONFLICT: u64 = 30;

/// A conflict has stored nothing, and has dropped the outdated copy of its game.
async fn again_after_conflicts<T, Try: Future<Output = Result<T>>>(
    attempt: impl Fn() -> Try,
) -> Result<T> {
    for conflicts in 1..=TRIES_AFTER_CONFLICT {
        match attempt().await {
            Err(Failure::Store(StoreError::Conflict)) => {}
            outcome => return outcome,
        }
        tokio::time::sleep(Duration::from_millis(fastrand::u64(..conflicts))).await;
    }
    attempt().await
}

impl Limits {
    fn keep_days(self) -> u64 {
        self.keep.as_secs() / 86_400
    }
}

impl Engine {
    pub async fn new(
        store: Store,
        resources: Arc<Resources>,
        limits: Limits,
        rng: Rng,
    ) -> anyhow::Result<Self> {
        let fresh = [getrandom::u64()?, getrandom::u64()?].map(|half| format!("{half:016x}"));
        let engine = Self {
            secret: Sha256::digest(store.secret(&fresh.concat()).await?).into(),
            store,
            registry: REGISTRY,
            limits,
            workers: Workers::new(resources),
            games: ChannelTable::default(),
            game_locks: Locks::default(),
            channel_locks: Locks::default(),
            user_locks: Locks::default(),
            post_limit: PostLimit::default(),
            commits: Commits::default(),
            entries: Entries::default(),
            listeners: Listeners::default(),
            announced_ends: AnnouncedEnds::default(),
            last_runs: LastRuns::default(),
            failing_timers: Backoff::default(),
            failing_memories: Backoff::default(),
            sent: Mutex::default(),
            rng: rng.into(),
        };
        engine.recover_puzzles().await?;
        Ok(engine)
    }

    pub async fn handle(&self, request: &Request) -> (Reply, Handled) {
        self.handle_with(request, &|_| {}).await
    }

    /// Always has a reply, since a failure becomes one.
    pub async fn handle_with(&self, request: &Request, on_slow: OnSlow<'_>) -> (Reply, Handled) {
        let (mut shared, mut pressed) = (request.locale, None);
        let response = async {
            let context = RequestContext::new(self, request, on_slow).await?;
            let response = again_after_conflicts(|| Box::pin(context.dispatch())).await;
            (shared, pressed) = (context.shared_locale(), context.take_pressed_redraw());
            response
        };
        let (response, handled) = match response.await.map_err(Failure::explain) {
            Ok(response) => (response, Handled::Done),
            Err((reason, handled)) => (Response::private_line(reason), handled),
        };
        (self.with_links(response.into_reply(request, shared, pressed), request).await, handled)
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// How many channels have games in memory.
    pub fn channels_in_memory(&self) -> usize {
        self.games.channels()
    }

    fn fork_rng(&self) -> Rng {
        lock(&self.rng).fork()
    }
}

/// Nothing that the engine keeps behind a mutex can be left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

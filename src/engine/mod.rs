//! Runs the games: turns a [`Request`] into a [`Reply`], and stores what changed before it returns.

mod backoff;
mod commands;
mod daily;
mod dispatch;
mod learning;
mod rankings;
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
use self::dispatch::{PostLimit, RequestContext, Response};
pub use self::sessions::Restored;
use self::sessions::{ChannelTable, Locks, Timers};
use self::workers::Workers;
pub use self::workers::blocking_threads;
use crate::chat::{
    Audience, ChannelId, GameId, Refusal, Reply, Request, Revision, Text, UserId, text,
};
use crate::game_api::{Effort, LoadError, Registry, Resources};
use crate::games::REGISTRY;
use crate::store::{MemoryKey, Store, StoreError};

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
    timers: Timers,
    failing_memories: Backoff<MemoryKey>,
    /// The redraws that a front end has sent since the last tick.
    redrawn: Mutex<Vec<Revision>>,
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
    #[error("a game failed: {0}")]
    Game(#[from] tokio::task::JoinError),
}

impl From<Text> for Failure {
    fn from(reason: Text) -> Self {
        Self::Refused(Refusal(reason))
    }
}

type Result<T, E = Failure> = std::result::Result<T, E>;

/// How often a request starts again because another process changed its game first.
const TRIES_AFTER_CONFLICT: u64 = 30;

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
            timers: Timers::default(),
            failing_memories: Backoff::default(),
            redrawn: Mutex::default(),
            rng: rng.into(),
        };
        engine.recover_puzzles().await?;
        Ok(engine)
    }

    pub async fn handle(&self, request: &Request) -> (Reply, Handled) {
        self.handle_with(request, &|_| {}).await
    }

    /// Always has a reply: this is the one place where a failure becomes one.
    pub async fn handle_with(&self, request: &Request, on_slow: OnSlow<'_>) -> (Reply, Handled) {
        let (reason, handled) = match self.try_handle(request, on_slow).await {
            Ok(reply) => return (reply, Handled::Done),
            Err(Failure::Refused(Refusal(reason))) => (reason, Handled::Refused),
            Err(Failure::Load(newer @ LoadError::Newer)) => (newer.into(), Handled::Refused),
            Err(failure) => {
                tracing::error!(channel = request.place.channel.0, "{failure}");
                match failure {
                    Failure::Load(damage) => (damage.into(), Handled::Failed),
                    _ => (text!("internal-error"), Handled::Failed),
                }
            }
        };
        (Response::private_line(reason).into_reply(request, request.locale), handled)
    }

    async fn try_handle(&self, request: &Request, on_slow: OnSlow<'_>) -> Result<Reply> {
        let context = RequestContext::new(self, request, on_slow).await?;
        let mut conflicts = 0;
        loop {
            match context.dispatch().await {
                // A conflict has stored nothing, and has dropped the outdated copy of its game.
                Err(Failure::Store(StoreError::Conflict)) if conflicts < TRIES_AFTER_CONFLICT => {
                    conflicts += 1;
                    tokio::time::sleep(Duration::from_millis(fastrand::u64(..conflicts))).await;
                }
                response => return Ok(response?.into_reply(request, context.shared_locale())),
            }
        }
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

//! Runs the games: turns a [`Request`] into a [`Reply`], and stores what changed before it returns.

mod channels;
mod command;
mod help;
mod press;
mod session;
mod stop;
mod table;
#[cfg(test)]
mod tests;
mod timers;
mod workers;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use fastrand::Rng;

use self::channels::Channels;
pub use self::command::commands;
use self::workers::Workers;
use crate::chat::{Input, Refusal, Reply, Request, Target, Text, text};
use crate::games::Resources;
use crate::store::{Store, StoreError};

pub struct Engine {
    store: Store,
    channels: Channels,
    workers: Workers,
    lifetimes: Lifetimes,
    rng: Mutex<Rng>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lifetimes {
    /// A game in play ends after this long without a move.
    pub idle: Duration,
    /// A game that is over answers its buttons for this long, and is then deleted.
    pub keep: Duration,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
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

impl Engine {
    pub fn new(store: Store, resources: Resources, lifetimes: Lifetimes, rng: Rng) -> Self {
        let workers = Workers::new(resources);
        Self { store, channels: Channels::default(), workers, lifetimes, rng: rng.into() }
    }

    /// Always has a reply: this is the one place where a failure becomes one.
    ///
    /// Run the future to its end. Dropped between the commit and the change to memory, it would
    /// cost the channel's next move a retry.
    pub async fn handle(&self, request: &Request) -> Reply {
        self.dispatch(request).await.unwrap_or_else(|failure| {
            Reply::private_line(if let Failure::Refused(Refusal(reason)) = failure {
                reason
            } else {
                tracing::error!(channel = request.channel.0, "{failure}");
                text!("internal-error")
            })
        })
    }

    async fn dispatch(&self, request: &Request) -> Result<Reply> {
        let unknown = || text!("unknown-control");
        match &request.input {
            Input::Command(invocation) => self.command(request, invocation.clone()).await,
            Input::Press { control, source } => match control.target().ok_or_else(unknown)? {
                Target::Game { id, revision, action } => {
                    self.press(request, *source, id, revision, action).await
                }
                Target::Stop(id) => self.stop_chosen(request, id).await,
                Target::Command(invocation) => self.command(request, invocation).await,
            },
            Input::Submit { form, fields } => {
                let Some(Target::Command(mut invocation)) = form.target() else {
                    return Err(unknown().into());
                };
                for (name, value) in fields {
                    invocation.options.set(name, value.as_str());
                }
                self.command(request, invocation).await
            }
        }
    }

    fn fork_rng(&self) -> Rng {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner).fork()
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

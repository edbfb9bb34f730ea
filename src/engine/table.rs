//! One channel's games, locked: the only way to read or change them.

use super::channels::ChannelLock;
use super::session::{Drawn, Session};
use super::{Engine, Result};
use crate::chat::{Audience, ChannelId, GameId, MessageId, Post, Timestamp, text};
use crate::games::Halt;

pub struct Table<'a> {
    engine: &'a Engine,
    lock: ChannelLock<'a>,
    channel: ChannelId,
    now: Timestamp,
}

impl Engine {
    pub(super) async fn table(&self, channel: ChannelId, now: Timestamp) -> Result<Table<'_>> {
        let mut lock = self.channels.lock(channel).await;
        if lock.games.is_none() {
            let mut games = Vec::new();
            for fetched in self.store.games_in_play(channel).await? {
                games.extend(self.revive(fetched, now).await?);
            }
            *lock.games = Some(games);
        }
        Ok(Table { engine: self, lock, channel, now })
    }

    /// Notes which message shows a game's board. See [`Post::board_of`].
    pub async fn board_posted(&self, channel: ChannelId, id: GameId, message: MessageId) {
        let mut lock = self.channels.lock(channel).await;
        if let Some(session) = lock.games.iter_mut().flatten().find(|session| session.id == id) {
            session.message = Some(message);
        }
        if let Err(error) = self.store.set_message(id, message).await {
            tracing::warn!("cannot note which message shows a game: {error}");
        }
    }

    /// The boards of a channel's games in play, for a front end that has no old messages.
    pub async fn boards(&self, channel: ChannelId, now: Timestamp) -> anyhow::Result<Vec<Post>> {
        let mut posts = Vec::new();
        for session in self.table(channel, now).await?.in_play() {
            posts.push(session.post(self.draw(session.clone()).await?.board, Audience::Channel));
        }
        Ok(posts)
    }
}

impl Table<'_> {
    /// The longest untouched first.
    pub fn in_play(&self) -> &[Session] {
        self.lock.games.as_deref().unwrap_or_default()
    }

    /// A game of this channel: from memory while it is in play, from the store after that.
    pub async fn find(&self, id: GameId) -> Result<Session> {
        if let Some(session) = self.in_play().iter().find(|session| session.id == id) {
            return Ok(session.clone());
        }
        let Engine { store, lifetimes, .. } = self.engine;
        let session = match store.game(id).await? {
            Some(fetched) => self.engine.revive(fetched, self.now).await?,
            None => None,
        };
        let is_kept = |session: &Session| {
            session.in_play() || self.now <= session.changed_at + lifetimes.keep
        };
        match session {
            Some(session) if session.channel == self.channel && is_kept(&session) => Ok(session),
            None if store.was_set_aside(id).await? => Err(text!("game-unreadable").into()),
            _ => Err(text!("game-forgotten", days = lifetimes.keep.as_secs() / 86_400).into()),
        }
    }

    /// Stores the sessions in one transaction. Only then does memory change.
    pub async fn commit(&mut self, sessions: &[&Session]) -> Result<()> {
        // After a failure the store alone knows what happened, so the copy is read again.
        let mut games = self.lock.games.take();
        let rows: Vec<_> = sessions.iter().map(|session| session.saved()).collect();
        self.engine.store.commit(&rows).await?;
        if let Some(games) = &mut games {
            games.retain(|old| sessions.iter().all(|new| new.id != old.id));
            games.extend(sessions.iter().copied().filter(|new| new.in_play()).cloned());
        }
        *self.lock.games = games;
        Ok(())
    }

    pub async fn halt(&mut self, session: &Session, halt: Halt) -> Result<Drawn> {
        let drawn = self.engine.advance(session, session.game.halt(halt), self.now).await?;
        self.commit(&[&drawn.session]).await?;
        Ok(drawn)
    }

    /// Drops the copy in memory, which another process has made out of date.
    pub fn forget(mut self) {
        *self.lock.games = None;
    }
}

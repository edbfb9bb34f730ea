//! Finds a game or a document: in memory if it is there, and else in the store.

use std::sync::Arc;

use super::{Locked, Session, load};
use crate::chat::{ChannelId, GameId, Timestamp, text};
use crate::engine::{Engine, Result};
use crate::game_api::{AnyDocument, LoadError, Loaded};
use crate::store::GameRow;

/// A longer queue could not be answered within Discord's 3 seconds.
const ACTIONS_WAITING_PER_GAME: usize = 1000;

pub enum Found {
    Game(Session),
    Document(GameRow<Arc<dyn AnyDocument>>),
}

impl Engine {
    pub(in crate::engine) async fn lock_game(&self, id: GameId) -> Result<Locked<'_, GameId>> {
        Ok(self.game_locks.queue(id, ACTIONS_WAITING_PER_GAME, text!("too-busy")).await?)
    }

    /// What a control in this channel leads to, or why it leads nowhere.
    pub(in crate::engine) async fn find(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Timestamp,
    ) -> Result<Found> {
        if let Some(copy) = self.games.get(channel, id)
            && (!self.store.is_shared() || self.store.is_up_to_date(&copy).await?)
        {
            return Ok(Found::Game(copy));
        }
        let is_kept = |changed_at: Timestamp| now <= changed_at + self.limits.keep;
        match self.read(id, now).await? {
            Some(Found::Game(session))
                if (session.channel == channel || session.is_private())
                    && (session.in_play() || is_kept(session.changed_at)) =>
            {
                Ok(Found::Game(session))
            }
            Some(Found::Document(row)) if row.channel == channel && is_kept(row.changed_at) => {
                Ok(Found::Document(row))
            }
            None if self.store.game_set_aside(id).await?.is_some() => {
                Err(text!("game-unreadable").into())
            }
            _ => Err(text!("game-forgotten", days = self.limits.keep_days()).into()),
        }
    }

    pub(in crate::engine) async fn find_game(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Timestamp,
    ) -> Result<Session> {
        match self.find(channel, id, now).await? {
            Found::Game(session) => Ok(session),
            Found::Document(_) => Err(text!("game-over").into()),
        }
    }

    /// Reads from the store alone. A damaged row is set aside, and a newer one is left as it is.
    pub(in crate::engine) async fn read(
        &self,
        id: GameId,
        now: Timestamp,
    ) -> Result<Option<Found>> {
        let Some(fetched) = self.store.game(id).await? else { return Ok(None) };
        let reason = match fetched.map(|row| load(&row, self.registry)) {
            Ok(Ok(row)) => {
                return Ok(Some(match &row.game {
                    Loaded::Game(game) => Found::Game(row.with_game(game.clone())),
                    Loaded::Document(document) => Found::Document(row.with_game(document.clone())),
                }));
            }
            Ok(Err(newer @ LoadError::Newer)) => return Err(newer.into()),
            Ok(Err(error)) => error.to_string(),
            Err(error) => error.to_string(),
        };
        tracing::error!(id = id.0, "moving a game to the table unreadable_games: {reason}");
        self.store.set_aside(id, &reason, now).await?;
        Ok(None)
    }

    pub(in crate::engine) async fn read_game(
        &self,
        id: GameId,
        now: Timestamp,
    ) -> Result<Option<Session>> {
        Ok(match self.read(id, now).await? {
            Some(Found::Game(session)) => Some(session),
            _ => None,
        })
    }
}

//! Takes an action to its game or document, unless it comes too late.

use std::sync::Arc;

use serde_json::Value;

use super::effect::Origin;
use super::{RequestContext, Response};
use crate::chat::{Audience, GameId, Input, Text, text};
use crate::engine::Result;
use crate::engine::sessions::{Found, Session};
use crate::game_api::{ActionRole, AnyGame, Effect, Status};
use crate::store::Listed;

impl RequestContext<'_> {
    /// `revision` is set if the action is a move.
    pub(super) async fn action(
        &self,
        id: GameId,
        revision: Option<u32>,
        action: Value,
    ) -> Result<Response> {
        let (engine, channel, now) = (self.engine, self.request.place.channel, self.request.now);
        let mut session = match engine.find(channel, id, now).await? {
            Found::Game(session) => session,
            Found::Document(row) => {
                let document = Arc::clone(&row.game);
                let effect = self.perform(None, move |_| document.read_action(&action)).await?;
                return self.apply(effect, Origin::Document(row.at_revision())).await;
            }
        };
        // An action that does not read is on a button that only an earlier release drew.
        let role = session.game.role(&action).ok();
        let (was_due, mut lock) = (session.is_due(now), None);
        if role.is_some_and(|role| role != ActionRole::Look) || was_due {
            let lock = lock.insert(engine.lock_game(id).await?);
            if revision > Some(session.revision) {
                // The press has seen a move that another process made.
                engine.games.remove(channel, id);
            }
            session = engine.find_in_time(channel, id, lock, now).await?;
        }
        let session = self.as_seen_from_here(session);
        if role.is_none() || revision.is_some_and(|pressed| pressed != session.revision) {
            // If the reply to the last move was lost, the message still shows the position before
            // it, and without a redraw every later press would be stale too.
            let reason = too_late(&*session.game);
            self.redraw(&engine.draw_again(session).await?);
            return Err(reason.into());
        }

        // A redraw that nobody has pressed for cannot reach every message, so a press makes up for it.
        let is_on_board = self.is_on_board(&session);
        let may_be_behind = is_on_board && (was_due || !session.in_play() || !session.reachable);
        let game = Arc::clone(&session.game);
        let effect = self.perform(Some(&session), move |_| game.read_action(&action)).await;
        let shows_board = match effect {
            Ok(Effect::Move(_) | Effect::MoveToBottom(_) | Effect::Sequel { .. }) => true,
            Ok(Effect::MoveAndTell(..)) => session.is_private() || session.reachable,
            Ok(Effect::Browse(_) | Effect::Replace(_)) => is_on_board,
            // What comes of another command may take a private board's place.
            Ok(Effect::Run(_)) => is_on_board && session.is_private(),
            _ => false,
        };
        if may_be_behind && !shows_board {
            self.redraw(&engine.draw_again(session.clone()).await?);
        }
        self.apply(effect?, Origin::Game { session: &session, _lock: lock }).await
    }

    /// See [`Effect::forward`].
    pub(super) async fn forward(
        &self,
        kinds: &[&str],
        action: Value,
        absent: Text,
    ) -> Result<Response> {
        let (engine, user) = (self.engine, self.request.player.id);
        let first = |games: Vec<Listed>, is_here: bool| {
            let may_act = |game: &&Listed| {
                if engine.registry.is_private(&game.kind) { game.starter == user } else { is_here }
            };
            let of_kind =
                |&kind: &&str| games.iter().filter(may_act).find(|game| game.kind == kind);
            kinds.iter().find_map(of_kind).map(|game| game.id)
        };
        let id = match first(engine.store.games_in_play(self.request.place.channel).await?, true) {
            Some(id) => id,
            None => {
                first(engine.store.games_in_play_started_by(user).await?, false).ok_or(absent)?
            }
        };
        self.action(id, None, action).await
    }

    /// Brings up to date what a session knows of its message. It is stored with the next change.
    fn as_seen_from_here(&self, mut session: Session) -> Session {
        if session.is_private() {
            return Session { locale: self.request.locale, ..session };
        }
        session.locale = self.server_locale().unwrap_or(session.locale);
        // A kill just after a board was posted can leave its message unknown until now. A game
        // that is over may have handed its message to its sequel.
        if let Some(source) = self.source_seen_by(Audience::Channel)
            && session.in_play()
            && session.message.is_none_or(|known| known.0 < source.message.0)
        {
            session.message = Some(source.message);
        }
        if matches!(self.request.input, Input::Press { .. }) {
            session.reachable = self.request.place.reachable;
        }
        session
    }

    pub(super) fn is_on_board(&self, session: &Session) -> bool {
        self.request.input.source().is_some_and(|source| Some(source.message) == session.message)
    }
}

fn too_late(game: &dyn AnyGame) -> Text {
    match game.status() {
        Status::InPlay => text!("press-stale"),
        Status::Finished => text!("game-over"),
        Status::Halted(halt) => Text::join([text!("game-over"), Text::from(&halt)], " "),
    }
}

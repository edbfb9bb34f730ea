//! Takes an action to its game or document, unless it comes too late.

use std::sync::Arc;

use serde_json::Value;

use super::effect::Origin;
use super::{RequestContext, Response};
use crate::chat::{Audience, GameId, Input, Redraw, Refusal, Text, text};
use crate::engine::sessions::{Found, Session};
use crate::engine::{Failure, Result};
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
        let mut lock = None;
        if session.game.role(&action)? != ActionRole::Look || session.is_due(now) {
            lock = Some(engine.lock_game(id).await?);
            if revision > Some(session.revision) {
                // The press has seen a move that another process made.
                engine.games.remove(channel, id);
            }
            session = engine.find_game(channel, id, now).await?;
        }
        let mut session = self.as_seen_from_here(session);
        let was_due = lock.is_some() && session.is_due(now);
        if was_due {
            session = engine.time_out(&session, now).await?.session;
        }
        if revision.is_some_and(|pressed| pressed != session.revision) {
            // If the reply to the last move was lost, the message still shows the position before
            // it, and without a redraw every later press would be stale too.
            let response = Response::private_line(too_late(&*session.game));
            return Ok(response.redrawing(self.redraw(session).await?));
        }

        // A timer's redraw cannot reach every message, so a press on it makes up for that.
        let is_on_board = self.is_on_board(&session);
        let may_be_behind = was_due || (is_on_board && !session.in_play());
        let game = Arc::clone(&session.game);
        let effect = match self.perform(Some(&session), move |_| game.read_action(&action)).await {
            Err(Failure::Refused(Refusal(reason))) if may_be_behind => {
                return Ok(Response::private_line(reason).redrawing(self.redraw(session).await?));
            }
            effect => effect?,
        };
        let shows_board = match effect {
            Effect::Move(_)
            | Effect::MoveToBottom(_)
            | Effect::MoveAndTell(..)
            | Effect::Sequel { .. } => true,
            Effect::Browse(_) | Effect::Replace(_) => is_on_board,
            // What comes of another command may take a private board's place.
            Effect::Run(_) => is_on_board && session.is_private(),
            _ => false,
        };
        let response = self.apply(effect, Origin::Game { session: &session, _lock: lock }).await?;
        let redraw = if may_be_behind && !shows_board { self.redraw(session).await? } else { None };
        Ok(response.redrawing(redraw))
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

    async fn redraw(&self, session: Session) -> Result<Option<Redraw>> {
        Ok(self.engine.draw_again(session).await?.to_redraw())
    }
}

fn too_late(game: &dyn AnyGame) -> Text {
    match game.status() {
        Status::InPlay => text!("press-stale"),
        Status::Finished => text!("game-over"),
        Status::Halted(halt) => Text::join([text!("game-over"), Text::from(&halt)], " "),
    }
}

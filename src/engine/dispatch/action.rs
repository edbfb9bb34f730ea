//! Takes an action to its game or document, unless it comes too late.

use std::sync::Arc;

use serde_json::Value;

use super::effect::Origin;
use super::{RequestContext, Response};
use crate::chat::{Audience, GameId, Input, Request, Text, text};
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
        let (engine, Request { player, place, now, .. }) = (self.engine, self.request);
        let is_private = |game: &Listed| engine.registry.is_private(&game.kind);
        let mut here = engine.store.games_in_play(place.channel).await?;
        here.retain(|game| !is_private(game) || game.starter == player.id);
        let mut elsewhere = engine.store.games_in_play_started_by(player.id).await?;
        elsewhere.retain(is_private);

        // Of a channel's public games, the one that was played last comes first, whatever its kind.
        let is_public = |kind: &str| !engine.registry.is_private(kind);
        let place_of = |kind: &str| {
            kinds.iter().position(|&it| it == kind || (is_public(it) && is_public(kind)))
        };
        let mut candidates = Vec::new();
        for mut games in [here, elsewhere] {
            games.retain(|game| kinds.contains(&game.kind.as_str()));
            games.sort_by_key(|game| place_of(&game.kind));
            candidates.extend(games.iter().map(|game| game.id));
        }
        let mut id = *candidates.first().ok_or(absent)?;
        for candidate in candidates {
            let session = engine.find_game(place.channel, candidate, *now).await;
            if session.is_ok_and(|session| session.game.expects(player.id, *now)) {
                id = candidate;
                break;
            }
        }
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

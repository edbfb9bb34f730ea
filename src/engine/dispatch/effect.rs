//! Does what an [`Effect`] asks for.

use std::sync::Arc;

use super::{RequestContext, Response};
use crate::chat::{Answer, Audience, GameId, Message, Revision, text};
use crate::engine::Result;
use crate::engine::sessions::{Drawn, Locked, Session, ShownBy, address, control};
use crate::game_api::{AnyEffect, AnyGame, Effect, Link};
use crate::store::MemoryKey;

/// What gave an effect.
pub enum Origin<'a> {
    Command,
    Document(Revision),
    /// With the game's lock, unless the action only looks.
    Game {
        session: &'a Session,
        _lock: Option<Locked<'a, GameId>>,
    },
}

impl Origin<'_> {
    /// A command's is never used: its controls can only run commands, whose ids name no game.
    fn revision(&self) -> Revision {
        match self {
            Self::Command => Revision { game: GameId(0), number: 0 },
            Self::Document(revision) => *revision,
            Self::Game { session, .. } => session.at_revision(),
        }
    }

    /// The type of an [`Effect`] lets only a game's action move a game, so this does not fail.
    fn session(&self) -> Result<&Session> {
        match self {
            Self::Game { session, .. } => Ok(session),
            _ => Err(text!("unknown-control").into()),
        }
    }
}

impl RequestContext<'_> {
    pub(super) async fn apply(&self, effect: AnyEffect, origin: Origin<'_>) -> Result<Response> {
        let (revision, is_pressed) = (origin.revision(), self.request.input.source().is_some());
        match effect {
            Effect::Start(game) => self.start(game).await,
            Effect::Open(document, audience) => self.open(document, audience).await,
            Effect::Replace(document) => self.replace(document).await,
            Effect::Move(game) if is_pressed => self.move_in_place(origin.session()?, game).await,
            Effect::Move(game) | Effect::MoveToBottom(game) => {
                self.move_to_bottom(origin.session()?, game).await
            }
            Effect::MoveAndTell(game, told) => {
                self.move_and_tell(origin.session()?, game, told).await
            }
            Effect::MoveAndAsk(game, form) => {
                self.move_where_it_stands(origin.session()?, game).await?;
                Ok(Answer::Form(form.map(|link| control(link, revision))).into())
            }
            Effect::Sequel { ended, next } => self.sequel(origin.session()?, ended, next).await,
            Effect::Browse(message) if is_pressed => {
                Ok(Answer::Update(address(message, revision)).into())
            }
            Effect::Browse(message) | Effect::Tell(message) => {
                Ok(self.tell_beside(&origin, message))
            }
            Effect::Ask(form) => Ok(Answer::Form(form.map(|link| control(link, revision))).into()),
            Effect::Run(invocation) => {
                drop(origin);
                Box::pin(self.command(invocation)).await
            }
            Effect::Forward { kinds, action, absent } => {
                drop(origin);
                Box::pin(self.forward(&kinds, action, absent)).await
            }
            Effect::ResetMemory(kind, message) => {
                let key = MemoryKey::new(kind, self.request.place.guild, self.request.player.id);
                self.engine.store.reset_memory(&key).await?;
                Ok(self.tell_beside(&origin, message))
            }
        }
    }

    /// A private message that leaves a board or a document where it is.
    fn tell_beside(&self, origin: &Origin, message: Message<Link>) -> Response {
        let message = address(message, origin.revision());
        match origin {
            Origin::Game { session, .. } if !self.is_on_board(session) => self.tell(message),
            Origin::Command => self.tell(message),
            _ => Response::post(message, Audience::Private),
        }
    }

    async fn move_in_place(&self, old: &Session, game: Arc<dyn AnyGame>) -> Result<Response> {
        let old = self.with_pressed_message(old);
        let is_on_board = self.is_on_board(&old);
        let shown_by = if is_on_board { ShownBy::Answer } else { ShownBy::Redraw };
        let drawn = self.change(&old, game, shown_by).await?;
        if !is_on_board {
            self.redraw(&drawn);
        }
        Ok(Response::update_board(drawn))
    }

    /// Past the limit on posts, the board stays where it is.
    async fn move_to_bottom(&self, old: &Session, game: Arc<dyn AnyGame>) -> Result<Response> {
        let allowed = if old.is_private() { Ok(()) } else { self.require_under_post_limit() };
        match allowed {
            Ok(()) => {
                let drawn = self.change(old, game, ShownBy::Answer).await?;
                if !old.is_private() {
                    self.supersede_private_source();
                } else if self.request.input.source().is_none() {
                    // Unlike a public board, it is not taken away when the new one is reported.
                    self.engine.announce_redraw(old.superseded());
                }
                Ok(Response::post_board(drawn))
            }
            Err(_) if self.is_on_board(old) => self.move_in_place(old, game).await,
            Err(_) => {
                let drawn = self.change(old, game, ShownBy::Redraw).await?;
                self.redraw(&drawn);
                Ok(self.tell(drawn.board))
            }
        }
    }

    async fn move_and_tell(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
        told: Message<Link>,
    ) -> Result<Response> {
        if old.is_private() {
            let drawn = self.change(&self.with_pressed_message(old), game, ShownBy::Answer).await?;
            let drawn = Drawn { board: address(told, drawn.session.at_revision()), ..drawn };
            return Ok(match self.source_seen_by(Audience::Private) {
                Some(_) => Response::update_board(drawn),
                None => Response::post_board(drawn),
            });
        }
        let session = self.move_where_it_stands(old, game).await?;
        Ok(self.tell_beside(&Origin::Game { session: &session, _lock: None }, told))
    }

    /// Redraws the board only if it looks different.
    pub(super) async fn move_where_it_stands(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
    ) -> Result<Session> {
        let engine = self.engine;
        let before = engine.draw(old.clone()).await?;
        let after = engine.draw(engine.advance(old, game, self.request.now)).await?;
        let shown_by = if after.board == before.board { ShownBy::Answer } else { ShownBy::Redraw };
        engine.commit(&[self.change_of(Some(old), &after.session, shown_by)]).await?;
        if shown_by == ShownBy::Redraw {
            self.redraw(&engine.with_standings(after.clone()).await);
        }
        Ok(after.session)
    }

    /// The message that is about to show a game becomes its board: always if the game is private,
    /// and else if it has none.
    fn with_pressed_message(&self, session: &Session) -> Session {
        let pressed = self.source_seen_by(session.game.audience()).map(|source| source.message);
        let message = if session.is_private() {
            pressed.or(session.message)
        } else {
            session.message.or(pressed)
        };
        Session { message, ..session.clone() }
    }
}

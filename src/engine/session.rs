//! A game together with where it is played, and its way to and from the store.

use std::sync::Arc;

use super::{Engine, Result};
use crate::chat::{
    Answer, Audience, ControlId, GameId, Message, MessageId, Post, Redraw, Request, Target,
    Timestamp,
};
use crate::games::{AnyAction, AnyGame, LoadError, Status, registry};
use crate::store::{Fetched, GameRow, SavedGame};

pub type Session = GameRow<Arc<dyn AnyGame>>;

impl Session {
    pub(super) fn in_play(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn is_due(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    pub(super) fn saved(&self) -> GameRow {
        let game = &self.game;
        self.with_game(SavedGame {
            kind: game.kind().into(),
            version: game.version(),
            state: game.save(),
        })
    }

    /// Makes a message's controls lead to this game, and its moves to this revision.
    pub(super) fn address(&self, message: Message<AnyAction>) -> Message<ControlId> {
        message.map(|AnyAction { json, is_move }| {
            let revision = is_move.then_some(self.revision);
            Target::Game { id: self.id, revision, action: json }.into()
        })
    }

    pub(super) fn post(&self, message: Message<ControlId>, audience: Audience) -> Post {
        let can_be_redrawn = self.in_play() && audience == Audience::Channel;
        Post { message, audience, board_of: can_be_redrawn.then_some(self.id) }
    }

    pub(super) fn redraw(
        &self,
        id: Option<MessageId>,
        message: Message<ControlId>,
    ) -> Option<Redraw> {
        Some(Redraw { channel: self.channel, id: id?, message })
    }
}

/// A session and its board. The board is drawn before the commit, so that a state which cannot be
/// shown is never stored.
pub struct Drawn {
    pub session: Session,
    pub board: Message<ControlId>,
}

impl Drawn {
    pub fn into_answer(self, audience: Audience) -> Answer {
        Answer::Post(self.session.post(self.board, audience))
    }

    pub fn into_redraw(self) -> Option<Redraw> {
        self.session.redraw(self.session.message, self.board)
    }
}

impl Engine {
    pub(super) async fn begin(&self, request: &Request, game: Arc<dyn AnyGame>) -> Result<Drawn> {
        self.draw(Session {
            id: GameId::random(),
            channel: request.channel,
            guild: request.guild,
            message: None,
            revision: 0,
            changed_at: request.now,
            deadline: self.deadline(&*game, request.now),
            game,
        })
        .await
    }

    pub(super) async fn advance(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
        now: Timestamp,
    ) -> Result<Drawn> {
        let (revision, deadline) = (old.revision.saturating_add(1), self.deadline(&*game, now));
        self.draw(Session { revision, changed_at: now, deadline, ..old.with_game(game) }).await
    }

    pub(super) async fn draw(&self, session: Session) -> Result<Drawn> {
        let game = Arc::clone(&session.game);
        let board = self.workers.run(game.effort(), move |resources| game.draw(resources)).await?;
        Ok(Drawn { board: session.address(board), session })
    }

    fn deadline(&self, game: &dyn AnyGame, now: Timestamp) -> Option<Timestamp> {
        (game.progress() == Status::InPlay).then(|| now + self.lifetimes.idle)
    }

    /// The session in a row. A row that does not read is set aside.
    pub(super) async fn revive(&self, fetched: Fetched, now: Timestamp) -> Result<Option<Session>> {
        let reason = match fetched.row.map(|row| load(&row.game).map(|game| row.with_game(game))) {
            Ok(Ok(session)) => return Ok(Some(session)),
            Ok(Err(error)) => error.to_string(),
            Err(error) => error.to_string(),
        };
        tracing::error!(id = fetched.id.0, "moving a game to the table unreadable_games: {reason}");
        self.store.set_aside(fetched.id, &reason, now).await?;
        Ok(None)
    }
}

fn load(saved: &SavedGame) -> Result<Arc<dyn AnyGame>, LoadError> {
    let entry = registry().find(|entry| entry.kind == saved.kind);
    (entry.ok_or_else(|| LoadError::Kind(saved.kind.clone()))?.load)(saved.version, &saved.state)
}

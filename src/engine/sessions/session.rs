//! A game together with where it is played.

use std::sync::Arc;

use crate::chat::{
    Audience, ControlId, Mention, Message, Redraw, RedrawCause, Revision, Subject, Target,
    Timestamp, UserId, text,
};
use crate::engine::Engine;
use crate::engine::events::Changed;
use crate::game_api::{AnyGame, Link, Notice, Status};
use crate::store::GameRow;

pub type Session = GameRow<Arc<dyn AnyGame>>;

impl<G> GameRow<G> {
    pub fn at_revision(&self) -> Revision {
        Revision { game: self.id, number: self.revision }
    }
}

impl Session {
    pub fn in_play(&self) -> bool {
        self.deadline.is_some()
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    pub fn is_private(&self) -> bool {
        self.game.audience() == Audience::Private
    }

    pub fn changed(&self, by: Option<UserId>) -> Changed {
        Changed {
            revision: self.at_revision(),
            kind: self.game.kind(),
            in_play: self.in_play(),
            by,
        }
    }

    /// The game's notice, which has held since this revision.
    pub fn mention(&self, revision: Revision) -> Option<Mention> {
        let Notice { to, text } = self.game.notice().filter(|it| it.to != UserId::FORGOTTEN)?;
        let (Self { guild, channel, reachable, locale, .. }, board) = (self.clone(), self.message);
        let message = Message::new(text).pinging(to);
        Some(Mention { revision, guild, channel, board, reachable, message, locale })
    }

    /// Takes the board's message away.
    pub fn superseded(&self) -> Option<Redraw> {
        self.redraw(Message::new(text!("board-moved")), RedrawCause::Superseded)
    }

    /// `None` if the board's message is not known.
    pub fn redraw(&self, message: Message<ControlId>, cause: RedrawCause) -> Option<Redraw> {
        // Only an interaction's token can edit a private message.
        let reachable = self.reachable && !self.is_private();
        let Self { channel, locale, .. } = *self;
        Some(Redraw { channel, id: self.message?, reachable, message, locale, cause })
    }
}

/// Makes an action lead to this game or document, and a move to this revision of it.
pub fn control(link: Link, Revision { game, number }: Revision) -> ControlId {
    match link {
        Link::Action { json, is_move } => {
            Target::Game { id: game, revision: is_move.then_some(number), action: json }.into()
        }
        Link::Command(invocation) => invocation.into(),
    }
}

pub fn address(mut message: Message<Link>, revision: Revision) -> Message<ControlId> {
    if let Some(page) = &mut message.page {
        page.subject = Some(Subject::Game(revision.game));
    }
    message.map(|link| control(link, revision))
}

impl Engine {
    /// The next revision of a session, with the game in this state.
    pub(in crate::engine) fn advance(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
        now: Timestamp,
    ) -> Session {
        let (revision, deadline) = (old.revision.saturating_add(1), self.deadline(&*game, now));
        Session { revision, changed_at: now, deadline, ..old.with_game(game) }
    }

    pub(in crate::engine) fn deadline(
        &self,
        game: &dyn AnyGame,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let wait = self.limits.idle.max(game.shortest_wait());
        (game.status() == Status::InPlay).then(|| game.deadline().unwrap_or(now + wait))
    }
}

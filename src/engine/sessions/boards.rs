//! Draws boards, and keeps track of the messages that show them.

use std::sync::Arc;

use super::{Session, address};
use crate::chat::{
    ChannelId, ControlId, GameId, Message, MessageId, Post, Redraw, RedrawCause, Timestamp,
};
use crate::engine::{Engine, Result};
use crate::game_api::Effort;

/// A session and its board. The board is drawn before the commit, so that a state which cannot be
/// shown is never stored.
#[derive(Clone)]
pub struct Drawn {
    pub session: Session,
    pub board: Message<ControlId>,
}

impl Drawn {
    pub fn into_post(self) -> Post {
        let Self { session, board } = self;
        Post { message: board, audience: session.game.audience(), board_of: Some(session.id) }
    }

    pub fn to_redraw(&self) -> Option<Redraw> {
        self.session.redraw(self.board.clone(), RedrawCause::Board(self.session.at_revision()))
    }
}

impl Engine {
    pub(in crate::engine) async fn draw(&self, session: Session) -> Result<Drawn> {
        let game = Arc::clone(&session.game);
        let board = self.workers.run(Effort::Light, move |resources| game.view(resources)).await?;
        Ok(Drawn { board: address(board, session.at_revision()), session })
    }

    /// The board of a session that is in the store.
    pub(in crate::engine) async fn draw_again(&self, session: Session) -> Result<Drawn> {
        Ok(self.with_standings(self.draw(session).await?).await)
    }

    /// Adds what only the store knows to the board of a game that is over.
    pub(in crate::engine) async fn with_standings(&self, drawn: Drawn) -> Drawn {
        self.with_running_record(self.with_daily_result(drawn).await).await
    }

    /// Notes which message shows a game's board (see [`Post::board_of`]). If another public one
    /// did, the older of the two is to be taken away.
    pub async fn board_posted(
        &self,
        channel: ChannelId,
        id: GameId,
        message: MessageId,
        now: Timestamp,
    ) {
        match self.note_board(channel, id, message, now).await {
            Ok(superseded) => self.announce_redraw(superseded),
            Err(error) => tracing::warn!("cannot note a board's message: {error}"),
        }
    }

    async fn note_board(
        &self,
        channel: ChannelId,
        id: GameId,
        posted: MessageId,
        now: Timestamp,
    ) -> Result<Option<Redraw>> {
        let _lock = self.game_locks.lock(id).await;
        let session = self.find_game(channel, id, now).await?;
        // Two boards posted at once may be reported in either order. The later has the larger id.
        let newest = session.message.filter(|known| known.0 > posted.0).unwrap_or(posted);
        let older = if newest == posted { session.message } else { Some(posted) };
        let message = older.filter(|&older| older != newest && !session.is_private());
        self.store.set_message(id, Some(newest)).await?;
        self.games.put(&Session { message: Some(newest), ..session.clone() });
        Ok(Session { message, ..session }.superseded())
    }

    /// The public boards of a channel's games in play, for a front end that has lost its messages.
    pub async fn boards(&self, channel: ChannelId, now: Timestamp) -> anyhow::Result<Vec<Post>> {
        let mut posts = Vec::new();
        for listed in self.store.games_in_play(channel).await?.iter().rev() {
            self.store.set_message(listed.id, None).await?;
            self.games.remove(channel, listed.id);
            match self.read_game(listed.id, now).await {
                Ok(Some(session)) if !session.is_private() => {
                    posts.push(self.draw(session).await?.into_post());
                }
                Ok(_) => {}
                Err(failure) => tracing::warn!("cannot show a game: {failure}"),
            }
        }
        Ok(posts)
    }
}

//! A [`Reply`] whose language is not yet settled.

use crate::chat::{
    Answer, Audience, ControlId, Locale, Message, Post, Redraw, Reply, Request, Revision, Text,
};
use crate::engine::sessions::Drawn;

pub struct Response {
    answer: Answer,
    /// Set if the answer shows a game's board: which state it shows, and the board's own language.
    board: Option<(Revision, Locale)>,
}

impl Response {
    pub fn post(message: Message<ControlId>, audience: Audience) -> Self {
        Answer::Post(Post::new(message, audience)).into()
    }

    pub fn private_line(line: Text) -> Self {
        Answer::Post(Post::private_line(line)).into()
    }

    /// The board, in a new message.
    pub fn post_board(drawn: Drawn) -> Self {
        let board = Some((drawn.session.at_revision(), drawn.session.locale));
        Self { board, ..Answer::Post(drawn.into_post()).into() }
    }

    /// The board, in place of the pressed message.
    pub fn update_board(drawn: Drawn) -> Self {
        let board = Some((drawn.session.at_revision(), drawn.session.locale));
        Self { board, ..Answer::Update(drawn.board).into() }
    }

    pub fn into_reply(self, request: &Request, shared: Locale, pressed: Option<Redraw>) -> Reply {
        let Self { answer, board } = self;
        let (revision, shared) = board.map_or((None, shared), |(shown, own)| (Some(shown), own));
        let audience = match (&answer, request.input.source()) {
            (Answer::Post(post), _) => post.audience,
            (Answer::Update(_), Some(source)) => source.audience,
            _ => Audience::Private,
        };
        let locale = if audience == Audience::Channel { shared } else { request.locale };
        Reply { answer, locale, pressed, revision }
    }
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Self {
        Self { answer, board: None }
    }
}

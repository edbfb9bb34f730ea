//! What the engine hands back to a front end.

use super::{ChannelId, ControlId, Form, GameId, Locale, Message, MessageId, Text};

#[derive(Clone, Debug)]
pub struct Reply {
    pub answer: Answer,
    /// The answer's language: the player's if it is private, else the server's.
    pub locale: Locale,
    /// Boards that the request changed, or found out of date, and that the answer does not show.
    pub redraws: Vec<Redraw>,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Post(Post),
    /// Replaces the message that was pressed.
    Update(Message<ControlId>),
    Form(Form<ControlId>),
}

#[derive(Clone, Debug)]
pub struct Post {
    pub message: Message<ControlId>,
    pub audience: Audience,
    /// Set if this is the board of a game in play. The front end then tells the engine which
    /// message it became, so that a timer or `/stop` can redraw it.
    pub board_of: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    /// Only the player who asked.
    Private,
}

/// New contents for a message that is already in a channel.
#[derive(Clone, Debug)]
pub struct Redraw {
    pub channel: ChannelId,
    pub id: MessageId,
    /// See [`Place::reachable`](super::Place::reachable).
    pub reachable: bool,
    pub message: Message<ControlId>,
    pub locale: Locale,
}

impl Post {
    pub fn new(message: Message<ControlId>, audience: Audience) -> Self {
        Self { message, audience, board_of: None }
    }

    pub fn private_line(line: Text) -> Self {
        Self::new(Message::new(line), Audience::Private)
    }
}

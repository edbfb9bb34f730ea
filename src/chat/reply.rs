//! What the engine hands back to a front end.

use super::{ChannelId, ControlId, Form, GameId, Message, MessageId, Text};

#[derive(Clone, Debug)]
pub struct Reply {
    pub answer: Answer,
    /// A board that the request changed, or found out of date, and that the answer does not show.
    pub redraw: Option<Redraw>,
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
    pub message: Message<ControlId>,
}

impl Post {
    pub fn private(message: Message<ControlId>) -> Self {
        Self { message, audience: Audience::Private, board_of: None }
    }

    pub fn private_line(line: Text) -> Self {
        Self::private(Message::new(line))
    }
}

impl Reply {
    pub fn private(message: Message<ControlId>) -> Self {
        Answer::Post(Post::private(message)).into()
    }

    pub fn private_line(line: Text) -> Self {
        Self::private(Message::new(line))
    }

    pub fn redrawing(self, redraw: Option<Redraw>) -> Self {
        Self { redraw, ..self }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, redraw: None }
    }
}

//! What the engine hands back to a front end.

use std::time::Duration;

use super::{
    ChannelId, ControlId, Day, Form, GameId, GuildId, Locale, Message, MessageId, Text, Timestamp,
};

#[derive(Clone, Debug)]
pub struct Reply {
    pub answer: Answer,
    /// The answer's language: the player's if it is private, else the server's.
    pub locale: Locale,
    /// New contents for the pressed message, if the answer is something else. It is not on the
    /// stream of events, since only this press may be able to reach that message.
    pub pressed: Option<Redraw>,
    /// Set if the answer shows a game's board.
    pub revision: Option<Revision>,
}

/// One state of a game. Of two drawings of its board, the one with the higher number is the newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub game: GameId,
    pub number: u32,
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
    /// Set if this is a game's board, which may be private. The front end then tells the engine which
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
    pub cause: RedrawCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RedrawCause {
    /// A game has changed. The front end tells the engine once it is done with this revision.
    Board(Revision),
    /// The board now stands further down. The old message is deleted where that is allowed, and
    /// else redrawn as a pointer.
    Superseded,
    /// Someone has played since an [`Announcement`] was last drawn.
    Announcement,
}

/// A message that calls one player to a game's board. The front end tells the engine once it is
/// done with it.
#[derive(Clone, Debug)]
pub struct Mention {
    pub revision: Revision,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub board: Option<MessageId>,
    /// See [`Place::reachable`](super::Place::reachable).
    pub reachable: bool,
    pub message: Message<ControlId>,
    pub locale: Locale,
}

/// A server's post for one day, which the bot sends unasked.
#[derive(Clone, Debug)]
pub struct Announcement {
    pub guild: GuildId,
    pub day: Day,
    pub channel: ChannelId,
    pub message: Message<ControlId>,
    pub locale: Locale,
    /// At most 25 characters, and the same in every try at one post, so that Discord keeps one.
    pub nonce: String,
    /// The nonce is forgotten after this, so a later try could double the post.
    pub send_by: Timestamp,
}

/// What came of sending an [`Announcement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Posted(MessageId),
    ChannelGone,
    /// The bot may not see the channel, or not post in it.
    ChannelClosed,
    /// Discord would refuse this post again, though it may take tomorrow's.
    Refused,
    /// It was never sent, or Discord turned it down for now and for at least this long.
    NotSent {
        wait: Duration,
    },
    /// Discord did not say. The post may be there.
    Unknown,
}

impl Post {
    pub fn new(message: Message<ControlId>, audience: Audience) -> Self {
        Self { message, audience, board_of: None }
    }

    pub fn private_line(line: Text) -> Self {
        Self::new(Message::new(line), Audience::Private)
    }
}

//! What a front end hands to the engine.

use std::fmt::Debug;
use std::pin::Pin;
use std::sync::Arc;

use super::{
    Audience, ChannelId, ControlId, GuildId, Invocation, Locale, MessageId, Player, Refusal,
    Timestamp,
};

#[derive(Clone, Debug)]
pub struct Request {
    pub player: Player,
    pub rank: Rank,
    pub locale: Locale,
    pub place: Place,
    pub now: Timestamp,
    pub input: Input,
    pub upload: Option<Arc<dyn Upload>>,
    /// Of the channels that the input names, those where the bot is known to be unable to post.
    pub closed_channels: Vec<ChannelId>,
}

/// What a player may do here beyond playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Member,
    /// May stop anyone's game.
    Moderator,
    /// May also change the server's settings.
    Manager,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub channel: ChannelId,
    /// Set if the channel is a thread.
    pub parent: Option<ChannelId>,
    pub guild: Option<GuildId>,
    /// The language that the server has chosen on Discord, if the bot speaks it.
    pub guild_locale: Option<Locale>,
    /// Whether the bot can edit its messages here unasked. It cannot where it is only a user's app.
    pub reachable: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// Something done on a page, which has no message.
    Page,
    /// A button, or an entry of a menu.
    Press {
        control: ControlId,
        source: Source,
    },
    /// A form, or a [`ChannelMenu`](super::ChannelMenu). `source` holds the control that led to
    /// it, if one did.
    Submit {
        form: ControlId,
        fields: Fields,
        source: Option<Source>,
    },
}

/// Each field of a form by its name.
pub type Fields = Vec<(String, String)>;

/// The message that holds a pressed control.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: MessageId,
    pub audience: Audience,
    pub posted: Timestamp,
}

pub const MAX_UPLOAD_BYTES: usize = 20_000_000;

/// A file that came with a command. The engine fetches it when it has room.
pub trait Upload: Debug + Send + Sync {
    /// Refuses a file of more than [`MAX_UPLOAD_BYTES`], without reading further.
    fn fetch(&self) -> Fetching<'_>;
}

pub type Fetching<'a> = Pin<Box<dyn Future<Output = Result<Vec<u8>, Refusal>> + Send + 'a>>;

impl Input {
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::Command(_) | Self::Page => None,
            Self::Press { source, .. } => Some(*source),
            Self::Submit { source, .. } => *source,
        }
    }
}

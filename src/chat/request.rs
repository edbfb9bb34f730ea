//! What a front end hands to the engine.

use super::{Audience, ChannelId, ControlId, GuildId, Invocation, MessageId, Player, Timestamp};

#[derive(Clone, Debug)]
pub struct Request {
    pub player: Player,
    /// Whether the player may end other people's games here.
    pub moderator: bool,
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
    pub now: Timestamp,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A button, or an entry of a menu.
    Press {
        control: ControlId,
        source: Source,
    },
    Submit {
        form: ControlId,
        fields: Vec<(String, String)>,
    },
}

/// The message that holds a pressed control.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: MessageId,
    pub audience: Audience,
}

//! The parts of an interaction that Parlor uses.
//!
//! serenity's types insist on fields that Discord may leave out or set to null, anywhere in a user
//! or a message, and then the whole interaction fails to parse.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, ComponentType, GuildId,
    InteractionContext, InteractionId, InteractionType, MessageFlags, MessageId, Permissions,
    UserId,
};

/// All that an answer needs.
#[derive(Clone, Deserialize)]
pub struct Address {
    pub id: InteractionId,
    pub token: String,
}

#[derive(Deserialize)]
pub struct Interaction {
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub application_id: ApplicationId,
    pub data: Data,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub guild_id: Option<GuildId>,
    pub guild: Option<Guild>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub message: Option<PressedMessage>,
    pub app_permissions: Option<Permissions>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub context: Option<InteractionContext>,
    /// By kind of installation: "0" is a server's, and "1" a user's.
    pub authorizing_integration_owners: Option<HashMap<String, Value>>,
}

/// Of a command, a control or a form, each of which has only some of the fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub target_id: Option<MessageId>,
    pub custom_id: String,
    pub component_type: Option<ComponentType>,
    pub values: Option<Vec<String>>,
    pub components: Vec<FormRow>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    pub options: Option<Vec<Self>>,
    pub focused: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    pub members: Option<HashMap<String, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
    pub messages: Option<HashMap<String, TargetMessage>>,
    pub channels: Option<HashMap<String, Channel>>,
}

#[derive(Deserialize)]
pub struct FormRow {
    #[serde(default)]
    pub components: Vec<FormField>,
}

#[derive(Deserialize)]
pub struct FormField {
    pub custom_id: String,
    pub value: Option<String>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    /// A thread's channel, or a channel's category.
    pub parent_id: Option<ChannelId>,
    /// The bot's own, in a channel that an option or a menu names.
    pub app_permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub features: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct PressedMessage {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// A message whose menu holds the command.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TargetMessage {
    pub content: String,
    pub embeds: Vec<Embed>,
    pub attachments: Vec<Attachment>,
    pub message_snapshots: Option<Vec<Snapshot>>,
}

/// What a message forwards.
#[derive(Deserialize)]
pub struct Snapshot {
    pub message: TargetMessage,
}

#[derive(Deserialize)]
pub struct Embed {
    /// "rich" for a bot's own text. The other kinds preview a link.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub description: Option<String>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
    pub size: usize,
    pub content_type: Option<String>,
}

impl TargetMessage {
    /// This message, and then those that it forwards.
    pub fn with_forwarded(&self) -> impl Iterator<Item = &Self> {
        let forwarded = self.message_snapshots.iter().flatten().map(|snapshot| &snapshot.message);
        std::iter::once(self).chain(forwarded)
    }
}

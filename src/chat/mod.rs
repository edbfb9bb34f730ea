//! What games and front ends share: commands, requests, replies and their text.

mod catalog;
mod command;
mod ids;
mod locale;
mod message;
mod names;
mod reply;
mod request;
mod target;
mod text;
mod time;
mod visit;

pub use command::{Command, Invocation, Options, Parameter, ValueKind};
pub use ids::{Account, ChannelId, GameId, GuildId, MessageId, Player, UserId};
pub use locale::Locale;
pub use message::{
    Button, ChannelMenu, Control, Field, FieldKind, Form, MENU_ENTRIES, Message, PHONE_COLUMNS,
    Picture, Refresh, Row, Tone,
};
pub use reply::{
    Announcement, Answer, Audience, Delivery, Mention, Post, Redraw, RedrawCause, Reply, Revision,
};
pub use request::{Fetching, Input, MAX_UPLOAD_BYTES, Place, Rank, Request, Source, Upload};
pub use target::{ControlId, Target};
pub(crate) use text::text;
pub use text::{Refusal, Style, Text};
pub use time::{Clock, Day, Timestamp, Week};
pub use visit::{PageLink, Subject, Visit};

//! What games and front ends share: commands, requests, replies and their text.

mod catalog;
mod command;
mod ids;
mod message;
mod reply;
mod request;
mod target;
mod text;
mod time;

pub use command::{Command, Invocation, Options, Parameter, ValueKind};
pub use ids::{ChannelId, GameId, GuildId, MessageId, Player, UserId};
pub use message::{Button, Control, Field, Form, MENU_ENTRIES, Message, PHONE_COLUMNS, Row, Tone};
pub use reply::{Answer, Audience, Post, Redraw, Reply};
pub use request::{Input, Request, Source};
pub use target::{ControlId, Target};
pub(crate) use text::text;
pub use text::{Refusal, Style, Text};
pub use time::Timestamp;

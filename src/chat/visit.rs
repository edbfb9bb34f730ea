//! A game on a page of its own, outside the chat.

use super::{ChannelId, Day, GameId, GuildId, Locale, Player, Text};

/// Who is on a page, and what it shows. The engine trusts whoever hands it one.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub subject: Subject,
    pub player: Player,
    pub locale: Locale,
    /// Where the chat was that led here. A game that the page starts is ranked there.
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// A game, or a document.
    Game(GameId),
    /// The player's try at a daily contest, which the page begins if nothing else has.
    Try { contest: String, day: Day },
}

/// A message's first button, which opens a page.
#[derive(Clone, Debug, PartialEq)]
pub struct PageLink {
    pub label: Text,
    /// `None` until the engine has addressed the message.
    pub subject: Option<Subject>,
    /// The engine sets it only in an answer, whose readers it knows. Without it there is no button.
    pub url: Option<String>,
}

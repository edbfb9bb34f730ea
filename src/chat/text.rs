//! Text that is put into words only when a front end shows it.
//!
//! The only ways to make a [`Text`] are a Fluent message and data, and data is always escaped.
//! That is why nothing a user types can ping anyone or become markup.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{ChannelId, Locale, Player, Timestamp, UserId, catalog};

/// A Fluent message: its id, then each of its variables as `name = value`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::chat::Text::Phrase($id.into(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Phrase(Cow<'static, str>, Vec<(&'static str, Text)>),
    /// Shown as it is, whatever it holds.
    Data(String),
    /// Inside a phrase it selects the plural form, and its digits are grouped.
    Number(u64),
    Player(Player),
    Channel(ChannelId),
    /// A command by its path. In markdown it is `</path:0>`, and Discord's front end fills in the id.
    Command(&'static str),
    /// "in 2 minutes" on Discord, which counts it down by itself; "at 12:30:05 UTC" elsewhere.
    Moment(Timestamp),
    /// A moment with its time of day too, for a form, where a countdown may stand still.
    Due(Timestamp),
    RightAligned(Box<Text>, usize),
    Strong(Box<Text>),
    /// Monospaced, and easy to copy.
    Literal(Box<Text>),
    Joined(Vec<Text>, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Discord's markdown.
    Markdown,
    /// For labels, code blocks and the terminal.
    Plain,
}

impl Text {
    /// A message whose id is put together at run time.
    pub fn named(id: String) -> Self {
        Self::Phrase(id.into(), Vec::new())
    }

    pub fn data(data: impl fmt::Display) -> Self {
        Self::Data(data.to_string())
    }

    /// The start of what someone typed, for a refusal that quotes it.
    pub fn excerpt(typed: &str) -> Self {
        Self::clipped(typed, 40).literal()
    }

    /// Data of at most this many characters.
    pub fn clipped(data: &str, most: usize) -> Self {
        match data.chars().nth(most) {
            Some(_) => Self::Data(data.chars().take(most - 1).chain(['…']).collect()),
            None => Self::data(data),
        }
    }

    /// For lists of people. A mention of someone whom a phone has not seen of late shows no name.
    pub fn name_of(player: &Player) -> Self {
        if player.id == UserId::FORGOTTEN { text!("someone") } else { Self::data(&player.name) }
    }

    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &'static str) -> Self {
        Self::Joined(parts.into_iter().map(Into::into).collect(), separator)
    }

    pub fn strong(self) -> Self {
        Self::Strong(Box::new(self))
    }

    pub fn literal(self) -> Self {
        Self::Literal(Box::new(self))
    }

    /// Pads it on the left to a column's width, once its language is known.
    pub fn right_aligned(self, width: usize) -> Self {
        Self::RightAligned(Box::new(self), width)
    }

    pub fn plain(&self, locale: Locale) -> String {
        self.render(Style::Plain, locale)
    }

    pub fn render(&self, style: Style, locale: Locale) -> String {
        let render = |text: &Self| text.render(style, locale);
        match (self, style) {
            (Self::Phrase(id, arguments), _) => {
                let arguments = arguments.iter().map(|(name, text)| match text {
                    Self::Number(number) => (*name, FluentValue::from(number)),
                    _ => (*name, FluentValue::from(render(text))),
                });
                catalog::format(locale, id, &arguments.collect::<FluentArgs>())
            }
            (Self::Data(data), Style::Markdown) => escape_markdown(&printable(data)),
            (Self::Data(data), Style::Plain) => printable(data),
            (Self::Number(number), _) => render(&text!("number", value = *number)),
            (Self::Player(player), Style::Markdown) if player.id != UserId::FORGOTTEN => {
                format!("<@{}>", player.id.0)
            }
            (Self::Player(player), _) => render(&Self::name_of(player)),
            (Self::Channel(channel), Style::Markdown) => format!("<#{}>", channel.0),
            (Self::Channel(channel), Style::Plain) => format!("#{}", channel.0),
            (Self::Command(path), Style::Markdown) => format!("</{path}:0>"),
            (Self::Command(path), Style::Plain) => format!("/{path}"),
            (Self::Moment(moment), Style::Markdown) => format!("<t:{}:R>", moment.0 / 1000),
            (Self::Due(moment), Style::Markdown) => {
                format!("<t:{0}:R> (<t:{0}:T>)", moment.0 / 1000)
            }
            (Self::Moment(moment) | Self::Due(moment), Style::Plain) => {
                render(&text!("at-time", time = Self::Data(moment.time_of_day())))
            }
            (Self::Strong(text), Style::Markdown) => format!("**{}**", render(text)),
            (Self::Literal(text), Style::Markdown) => format!("`{}`", text.render_as_code(locale)),
            (Self::Strong(text) | Self::Literal(text), Style::Plain) => render(text),
            (Self::RightAligned(text, width), _) => format!("{:>width$}", render(text)),
            (Self::Joined(parts, separator), _) => {
                parts.iter().map(render).collect::<Vec<_>>().join(separator)
            }
        }
    }

    /// Backslashes escape nothing between backticks, so a backtick and an @ become look-alikes.
    pub(super) fn render_as_code(&self, locale: Locale) -> String {
        self.plain(locale).replace('`', "ˋ").replace('@', "＠")
    }
}

/// Keeps data on its line, and keeps it from steering a terminal or turning the text after it.
fn printable(data: &str) -> String {
    let sets_direction = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    data.replace(sets_direction, "").replace(breaks_line, " ")
}

fn escape_markdown(data: &str) -> String {
    let mut escaped = String::with_capacity(data.len());
    for character in data.chars() {
        if r"\*_~`|<>#-[]:/".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        if character == '@' {
            // A backslash does not disarm @everyone; a zero-width space does.
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// In English, for the command line and logs. A view leaves its text to be rendered later.
impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.plain(Locale::En))
    }
}

impl From<&Player> for Text {
    fn from(player: &Player) -> Self {
        Self::Player(player.clone())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self::Number(u64::try_from(number).unwrap_or(u64::MAX))
            }
        }
    )*};
}
from_numbers!(u8, u32, u64, usize);

/// Why a request was turned down, for the eyes of whoever made it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub Text);

impl<Reason: Into<Text>> From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self(reason.into())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn data_cannot_ping_or_become_markup() {
        let shown = Text::data("@everyone <@&1> **a**\n```").render(Style::Markdown, Locale::En);
        assert_eq!(shown, "@\u{200b}everyone \\<@\u{200b}&1\\> \\*\\*a\\*\\* \\`\\`\\`");
    }

    #[test]
    fn a_name_cannot_turn_the_text_after_it() {
        let name = Text::name_of(&Player::named("\u{202e}e\u{2067}v\u{200f}e"));
        assert_eq!(Text::join([name, 400u32.into()], " · ").to_string(), "eve · 400");
    }

    #[test]
    fn a_name_cannot_become_a_link() {
        let shown =
            Text::name_of(&Player::named("discord.gg/a")).render(Style::Markdown, Locale::En);
        assert_eq!(shown, "discord.gg\\/a");
    }

    #[test]
    fn data_is_escaped_inside_a_phrase() {
        let shown = text!("unknown-command", command = Text::data("{$x} *"))
            .render(Style::Markdown, Locale::En);
        assert!(shown.contains("{$x} \\*"), "{shown}");
    }

    proptest! {
        #[test]
        fn nothing_breaks_out_of_code(data in "[`\n\u{1b}a ]*") {
            prop_assert!(!Text::data(data).render_as_code(Locale::En).contains(['`', '\n', '\x1b']));
        }
    }
}

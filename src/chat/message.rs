//! Messages and forms, as games describe them and front ends draw them.
//!
//! `A` is what a control does: a game's own action at first, a [`ControlId`](super::ControlId)
//! once the engine has addressed it.

use std::sync::Arc;

use super::{Locale, PageLink, Style, Text, Timestamp, UserId};

/// The widest code block that a phone shows without wrapping.
pub const PHONE_COLUMNS: usize = 28;
/// The most that Discord allows in one menu.
pub const MENU_ENTRIES: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Message<A> {
    blocks: Vec<Block>,
    pub rows: Vec<Row<A>>,
    /// The only person whom a mention in it notifies, and only when it is first posted.
    pub pings: Option<UserId>,
    pub picture: Option<Picture>,
    pub refresh: Option<Refresh<A>>,
    pub page: Option<PageLink>,
}

/// An action that the front end presses for the reader of a private message, unless the message
/// has changed by then. It is lost in a restart, so it may only bring the message up to date.
#[derive(Clone, Debug, PartialEq)]
pub struct Refresh<A> {
    /// When it is pressed at the latest.
    pub at: Option<Timestamp>,
    /// It is also pressed when its reader has changed a game of this kind from somewhere else.
    pub kind: &'static str,
    pub action: A,
}

/// An extra: where it cannot be shown, the text must serve alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub png: Arc<[u8]>,
    pub description: Text,
}

#[derive(Clone, Debug, PartialEq)]
enum Block {
    Line(Text),
    Code(Vec<Text>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row<A> {
    Buttons(Vec<Button<A>>),
    Menu(Menu<A>),
    Channels(ChannelMenu<A>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control<A> {
    pub label: Text,
    pub action: A,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button<A> {
    pub control: Control<A>,
    pub tone: Tone,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Primary,
    Success,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu<A> {
    pub prompt: Text,
    pub entries: Vec<Control<A>>,
}

/// A menu of the server's text channels. The choice comes back as a form would, with the channel's
/// id in the field [`ChannelMenu::FIELD`].
#[derive(Clone, Debug, PartialEq)]
pub struct ChannelMenu<A> {
    pub prompt: Text,
    pub action: A,
}

impl ChannelMenu<()> {
    pub const FIELD: &str = "channel";
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form<A> {
    pub title: Text,
    pub fields: Vec<Field>,
    pub action: A,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub label: Text,
    pub kind: FieldKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    /// One line, which must be filled in.
    Line { example: Text },
    /// Any number of lines, which must be filled in.
    Paragraph { example: Text, prefilled: Option<String> },
    /// Only to be read, since a form covers the chat on a phone. What comes back is ignored.
    Note(String),
}

impl<A> Message<A> {
    pub fn new(first_line: Text) -> Self {
        let blocks = vec![Block::Line(first_line)];
        Self { blocks, rows: Vec::new(), pings: None, picture: None, refresh: None, page: None }
    }

    /// Where pages are served, a button opens this game or document on one.
    pub fn page_link(self, label: Text) -> Self {
        Self { page: Some(PageLink { label, subject: None, url: None }), ..self }
    }

    /// The label and the address of the link, if there is one to show.
    pub fn link(&self) -> Option<(&Text, &str)> {
        self.page.as_ref().and_then(|page| Some((&page.label, page.url.as_deref()?)))
    }

    pub fn refreshing(self, kind: &'static str, at: Option<Timestamp>, action: A) -> Self {
        Self { refresh: Some(Refresh { at, kind, action }), ..self }
    }

    pub fn pinging(self, user: UserId) -> Self {
        Self { pings: Some(user), ..self }
    }

    pub fn picture(self, picture: Option<Picture>) -> Self {
        Self { picture, ..self }
    }

    pub fn line(self, line: Text) -> Self {
        self.lines([line])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = Text>) -> Self {
        self.blocks.extend(lines.into_iter().map(Block::Line));
        self
    }

    pub fn code(mut self, lines: impl IntoIterator<Item = Text>) -> Self {
        self.blocks.push(Block::Code(lines.into_iter().collect()));
        self
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button<A>>) -> Self {
        let buttons = Vec::from_iter(buttons);
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    /// Adds a menu of the first entries that fit one, unless there are none.
    pub fn menu(mut self, prompt: Text, entries: impl IntoIterator<Item = Control<A>>) -> Self {
        let entries: Vec<_> = entries.into_iter().take(MENU_ENTRIES).collect();
        self.rows.extend((!entries.is_empty()).then_some(Row::Menu(Menu { prompt, entries })));
        self
    }

    pub fn channel_menu(mut self, prompt: Text, action: A) -> Self {
        self.rows.push(Row::Channels(ChannelMenu { prompt, action }));
        self
    }

    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Message<B> {
        let control = |old: Control<A>| Control { label: old.label, action: convert(old.action) };
        let button = |old: Button<A>| Button {
            control: control(old.control),
            tone: old.tone,
            enabled: old.enabled,
        };
        let rows = self.rows.into_iter().map(|row| match row {
            Row::Buttons(buttons) => Row::Buttons(buttons.into_iter().map(button).collect()),
            Row::Menu(Menu { prompt, entries }) => {
                Row::Menu(Menu { prompt, entries: entries.into_iter().map(control).collect() })
            }
            Row::Channels(ChannelMenu { prompt, action }) => {
                Row::Channels(ChannelMenu { prompt, action: convert(action) })
            }
        });
        Message {
            blocks: self.blocks,
            rows: rows.collect(),
            pings: self.pings,
            picture: self.picture,
            page: self.page,
            refresh: self.refresh.map(|Refresh { at, kind, action }| Refresh {
                at,
                kind,
                action: convert(action),
            }),
        }
    }

    /// Every button and menu entry in reading order, with whether it can be used.
    pub fn controls(&self) -> Vec<(&Control<A>, bool)> {
        let mut controls = Vec::new();
        for row in &self.rows {
            match row {
                Row::Buttons(buttons) => {
                    controls.extend(buttons.iter().map(|button| (&button.control, button.enabled)));
                }
                Row::Menu(menu) => controls.extend(menu.entries.iter().map(|entry| (entry, true))),
                Row::Channels(_) => {}
            }
        }
        controls
    }

    /// Everything but the controls.
    pub fn body(&self, style: Style, locale: Locale) -> String {
        let blocks = self.blocks.iter().map(|block| match (block, style) {
            (Block::Line(line), Style::Markdown) => unlisted(line.render(style, locale)),
            (Block::Line(line), Style::Plain) => line.render(style, locale),
            (Block::Code(lines), Style::Markdown) => format!("```\n{}```", code(lines, locale)),
            (Block::Code(lines), Style::Plain) => format!("\n{}", code(lines, locale)),
        });
        // In plain text a code block has a blank line on each side; neighbours share theirs.
        blocks.collect::<Vec<_>>().join("\n").replace("\n\n\n", "\n\n").trim_end().to_owned()
    }
}

/// Discord makes a list of lines that start like "3. ", and numbers it anew. That would undo a tie
/// in a ranking, and change a Turkish ordinal.
fn unlisted(mut line: String) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 && line[digits..].starts_with(". ") {
        line.insert(digits, '\\');
    }
    line
}

fn code(lines: &[Text], locale: Locale) -> String {
    lines.iter().map(|line| line.render_as_code(locale).trim_end().to_owned() + "\n").collect()
}

impl<A> Control<A> {
    pub fn new(label: Text, action: A) -> Self {
        Self { label, action }
    }
}

impl<A> Button<A> {
    pub fn new(label: Text, action: A) -> Self {
        Self { control: Control { label, action }, tone: Tone::Neutral, enabled: true }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl<A> Form<A> {
    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> Form<B> {
        Form { title: self.title, fields: self.fields, action: convert(self.action) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_lines_keep_their_numbers() {
        let lines = ["1. Bo", "12. Cy", "1.5 s"].map(Text::data);
        let message = Message::<()>::new(Text::data("1. Al")).lines(lines);
        let body = |style| message.body(style, Locale::En);
        assert_eq!(body(Style::Markdown), "1\\. Al\n1\\. Bo\n12\\. Cy\n1.5 s");
        assert_eq!(body(Style::Plain), "1. Al\n1. Bo\n12. Cy\n1.5 s");
    }
}

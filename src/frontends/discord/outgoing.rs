//! Draws messages and forms in Discord's terms, within its limits.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateButton, CreateInputText, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags,
};

use super::command_ids::CommandIds;
use super::rest::Body;
use crate::chat::{
    Audience, Button, ControlId, Field, FieldKind, Form, Locale, MENU_ENTRIES, Message, Row, Style,
    Text, Tone, UserId,
};

const CONTENT_LIMIT: usize = 2000;
const EMBED_LIMIT: usize = 4096;
const INPUT_LIMIT: usize = 4000;
const BUTTONS_IN_A_ROW: usize = 5;

/// The channels that take a plain post.
pub const TEXT_CHANNELS: [ChannelType; 2] = [ChannelType::Text, ChannelType::News];

/// A message, ready to be posted or to replace another.
pub struct Rendered {
    /// Every part is set, since an edit keeps what it leaves out. It pings nobody.
    json: Value,
    png: Option<Arc<[u8]>>,
    pings: Option<UserId>,
}

impl Rendered {
    pub fn new(
        message: &Message<ControlId>,
        locale: Locale,
        may_attach: bool,
        commands: &CommandIds,
    ) -> Self {
        let body = commands.link(&message.body(Style::Markdown, locale));
        let (content, embeds) = if body.encode_utf16().count() <= CONTENT_LIMIT {
            (body, Vec::new())
        } else {
            (String::new(), vec![json!({"description": clip(&body, EMBED_LIMIT)})])
        };
        let picture = message.picture.as_ref().filter(|_| may_attach);
        let file = picture.map(|picture| {
            let description = label(&picture.description, locale, 1024);
            json!({"id": 0, "filename": Body::FILE_NAME, "description": description})
        });
        let rows = message.rows.iter().enumerate().map(|(index, each)| row(index, each, locale));
        let mut rows: Vec<_> = rows.collect();
        if let Some((text, url)) = message.link() {
            let link = CreateButton::new_link(url).label(label(text, locale, 80));
            match rows.first_mut() {
                Some(CreateActionRow::Buttons(first)) if first.len() < BUTTONS_IN_A_ROW => {
                    first.insert(0, link);
                }
                _ => rows.insert(0, CreateActionRow::Buttons(vec![link])),
            }
        }
        let json = json!({
            "content": content,
            "embeds": embeds,
            "components": rows,
            "attachments": Vec::from_iter(file),
            "allowed_mentions": {"parse": [], "users": []},
        });
        let pings = message.pings.filter(|&user| user != UserId::FORGOTTEN);
        Self { json, png: picture.map(|picture| Arc::clone(&picture.png)), pings }
    }

    pub fn edit(&self) -> Body {
        Body { json: self.json.clone(), png: self.png.clone() }
    }

    pub fn post(&self, audience: Audience) -> Body {
        let mut body = self.edit();
        body.json["flags"] = flags(audience).into();
        body.json["allowed_mentions"]["users"] =
            self.pings.iter().map(|user| user.0.to_string()).collect();
        body
    }

    /// Discord notifies nobody of it.
    pub fn announcement(&self, nonce: &str) -> Body {
        let mut body = self.edit();
        body.json["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
        body.once(nonce)
    }
}

pub fn flags(audience: Audience) -> u64 {
    if audience == Audience::Private { MessageFlags::EPHEMERAL.bits() } else { 0 }
}

pub fn choices(values: &[String]) -> Value {
    let fitting = values.iter().filter(|value| (1..=100).contains(&value.chars().count()));
    let choices = fitting.take(MENU_ENTRIES).map(|value| json!({"name": value, "value": value}));
    json!({"choices": choices.collect::<Vec<_>>()})
}

pub fn modal(form: &Form<ControlId>, locale: Locale) -> Value {
    let fields: Vec<_> = form.fields.iter().map(|each| field(each, locale)).collect();
    json!({"custom_id": form.action.0, "title": label(&form.title, locale, 45), "components": fields})
}

fn field(field: &Field, locale: Locale) -> Value {
    /// serenity has no builder for it.
    const TEXT_DISPLAY: u8 = 10;

    let input = |style, example| {
        CreateInputText::new(style, label(&field.label, locale, 45), field.name)
            .placeholder(label(example, locale, 100))
    };
    json!(CreateActionRow::InputText(match &field.kind {
        FieldKind::Line { example } => input(InputTextStyle::Short, example),
        FieldKind::Paragraph { example, prefilled } => {
            let fitting = prefilled.iter().map(|text| clip(text, INPUT_LIMIT));
            fitting.fold(input(InputTextStyle::Paragraph, example), CreateInputText::value)
        }
        FieldKind::Note(note) => {
            let note = Message::<()>::new(field.label.clone()).code(note.lines().map(Text::data));
            return json!({"type": TEXT_DISPLAY, "content": note.body(Style::Markdown, locale)});
        }
    }))
}

fn row(index: usize, row: &Row<ControlId>, locale: Locale) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|each| button(each, locale)).collect())
        }
        Row::Menu(menu) => {
            // Each entry's value is a whole control id, so the menu's own id only has to be unique.
            let options = menu.entries.iter().map(|entry| {
                CreateSelectMenuOption::new(label(&entry.label, locale, 100), &entry.action.0)
            });
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            let select = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(select.placeholder(label(&menu.prompt, locale, 150)))
        }
        Row::Channels(menu) => {
            let channel_types = Some(TEXT_CHANNELS.into());
            let kind = CreateSelectMenuKind::Channel { channel_types, default_channels: None };
            let select = CreateSelectMenu::new(&menu.action.0, kind);
            CreateActionRow::SelectMenu(select.placeholder(label(&menu.prompt, locale, 150)))
        }
    }
}

fn button(button: &Button<ControlId>, locale: Locale) -> CreateButton {
    let style = match button.tone {
        Tone::Neutral => ButtonStyle::Secondary,
        Tone::Primary => ButtonStyle::Primary,
        Tone::Success => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.control.action.0)
        .label(label(&button.control.label, locale, 80))
        .style(style)
        .disabled(!button.enabled)
}

fn label(text: &Text, locale: Locale, limit: usize) -> String {
    clip(&text.plain(locale), limit)
}

/// Over a limit, Discord drops the whole reply.
fn clip(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_clipped_by_characters() {
        assert_eq!(clip("стол", 4), "стол");
        assert_eq!(clip("столы", 4), "сто…");
    }

    #[test]
    fn a_long_message_moves_into_an_embed_whole() {
        let long = "a".repeat(CONTENT_LIMIT + 1);
        let message = Message::new(Text::data(&long));
        let sent = Rendered::new(&message, Locale::En, false, &CommandIds::default()).edit().json;
        assert_eq!(
            (&sent["content"], &sent["embeds"][0]["description"]),
            (&"".into(), &long.into())
        );
    }
}

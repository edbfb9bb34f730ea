//! Draws messages and forms in Discord's terms, within its limits.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse,
    EditMessage, InputTextStyle,
};

use crate::chat::{
    Audience, Button, ControlId, Field, Form, Message, Post, Row, Style, Text, Tone,
};

/// Discord has four ways to send a message, and serenity an unrelated builder for each.
macro_rules! fill {
    ($builder:ty, $message:expr) => {
        <$builder>::new()
            .content(clip(&$message.body(Style::Markdown), 2000))
            .components(rows($message))
            // On every request: serenity's default for this does not reach edits.
            .allowed_mentions(CreateAllowedMentions::new())
    };
}

pub fn response(message: &Message<ControlId>) -> CreateInteractionResponseMessage {
    fill!(CreateInteractionResponseMessage, message)
}

pub fn response_edit(message: &Message<ControlId>) -> EditInteractionResponse {
    fill!(EditInteractionResponse, message)
}

pub fn follow_up(post: &Post) -> CreateInteractionResponseFollowup {
    fill!(CreateInteractionResponseFollowup, &post.message)
        .ephemeral(post.audience == Audience::Private)
}

pub fn channel_edit(message: &Message<ControlId>) -> EditMessage {
    fill!(EditMessage, message)
}

pub fn modal(form: &Form<ControlId>) -> CreateModal {
    let input = |field: &Field| {
        let input =
            CreateInputText::new(InputTextStyle::Paragraph, label(&field.label, 45), field.name)
                .placeholder(label(&field.example, 100));
        CreateActionRow::InputText(field.prefilled.iter().fold(input, CreateInputText::value))
    };
    CreateModal::new(&form.action.0, label(&form.title, 45))
        .components(form.fields.iter().map(input).collect())
}

fn rows(message: &Message<ControlId>) -> Vec<CreateActionRow> {
    let row = |(index, row): (usize, &Row<ControlId>)| match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            // Each entry's value is a whole control id, so the menu's own id only has to be unique.
            let entries = menu.entries.iter();
            let options =
                entries.map(|e| CreateSelectMenuOption::new(label(&e.label, 100), &e.action.0));
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            let select = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(select.placeholder(label(&menu.prompt, 150)))
        }
    };
    message.rows.iter().enumerate().map(row).collect()
}

fn button(button: &Button<ControlId>) -> CreateButton {
    let style = match button.tone {
        Tone::Neutral => ButtonStyle::Secondary,
        Tone::Primary => ButtonStyle::Primary,
        Tone::Success => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.control.action.0)
        .label(label(&button.control.label, 80))
        .style(style)
        .disabled(!button.enabled)
}

fn label(text: &Text, limit: usize) -> String {
    clip(&text.render(Style::Plain), limit)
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
    use super::clip;

    #[test]
    fn text_is_clipped_by_characters() {
        assert_eq!(clip("стол", 4), "стол");
        assert_eq!(clip("столы", 4), "сто…");
    }
}

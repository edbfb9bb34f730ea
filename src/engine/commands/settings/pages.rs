//! What `/settings` shows. Each control runs the command with one change.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::SETTINGS;
use crate::chat::{
    Button, Control, Field, FieldKind, Form, Invocation, Locale, Message, Text, Tone, text,
};
use crate::engine::daily::{COMMON_ZONES, PostTrouble};
use crate::engine::settings::Settings;
use crate::game_api::Registry;
use crate::language::Language;

/// The pages beyond the first.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    DailyPost,
    GamesChannel,
    ZoneForm,
}

pub fn show(
    page: Option<Page>,
    settings: &Settings,
    trouble: Option<PostTrouble>,
    registry: Registry,
) -> Message<Invocation> {
    match page {
        Some(Page::DailyPost) => daily_post(settings, trouble),
        Some(Page::GamesChannel) => games_channel(settings),
        Some(Page::ZoneForm) | None => first(settings, trouble, registry),
    }
}

fn change(option: &str, value: impl Into<Value>) -> Invocation {
    Invocation::of(&SETTINGS).with(option, value)
}

fn on(page: Page) -> Invocation {
    change("page", json!(page))
}

fn first(
    settings: &Settings,
    trouble: Option<PostTrouble>,
    registry: Registry,
) -> Message<Invocation> {
    let mut message = Message::new(text!("settings-heading").strong());
    let menus = [
        (text!("settings-language"), settings.language.map(Locale::code)),
        (text!("settings-words"), settings.words.map(Language::code)),
    ];
    for (parameter, (title, current)) in SETTINGS.parameters.iter().zip(menus) {
        let current = parameter.describe_choice(current.unwrap_or("auto"));
        let entries = parameter.values().into_iter().map(|value| {
            Control::new(parameter.describe_choice(&value), change(parameter.name, value))
        });
        message = message.line(Text::join([title.clone(), current], ": ")).menu(title, entries);
    }
    let switch = |name: &str, title: Text| {
        let is_on = settings.is_on(name);
        let (label, tone) = if is_on {
            (text!("settings-on", game = title), Tone::Success)
        } else {
            (text!("settings-off", game = title), Tone::Neutral)
        };
        Button::new(label, change("game", name).with("enabled", !is_on)).tone(tone)
    };
    message
        .lines(post_lines(settings, trouble))
        .line(games_channel_line(settings))
        .line(text!("settings-games"))
        .buttons(registry.entries().map(|entry| switch(entry.name, entry.title())))
        .buttons(registry.contests().map(|contest| switch(contest.kind, (contest.name)())))
        .buttons(
            [
                Button::new(text!("settings-post"), on(Page::DailyPost)).tone(Tone::Primary),
                Button::new(text!("settings-channel"), on(Page::GamesChannel)).tone(Tone::Primary),
            ]
            .into_iter()
            .chain(send_again(trouble)),
        )
}

fn send_again(trouble: Option<PostTrouble>) -> Option<Button<Invocation>> {
    let button = Button::new(text!("settings-post-send"), on(Page::DailyPost).with("send", true));
    matches!(trouble?, PostTrouble::Refused | PostTrouble::Unconfirmed)
        .then(|| button.tone(Tone::Success))
}

fn post_lines(settings: &Settings, trouble: Option<PostTrouble>) -> Vec<Text> {
    let zone = Text::data(settings.time_zone.as_deref().unwrap_or("UTC")).literal();
    let time = hour_label(settings.daily_hour());
    let post = match (settings.daily_channel.map(Text::Channel), trouble) {
        (Some(channel), Some(PostTrouble::Refused)) => {
            text!("settings-post-refused", channel = channel).strong()
        }
        (Some(channel), Some(PostTrouble::Delayed)) => {
            text!("settings-post-delayed", channel = channel).strong()
        }
        (Some(channel), Some(PostTrouble::Unconfirmed)) => {
            text!("settings-post-unconfirmed", channel = channel).strong()
        }
        (None, _) => text!("settings-post-off", time = time),
        (Some(channel), None) => text!("settings-post-on", channel = channel, time = time),
        (Some(_), Some(PostTrouble::ChannelGone)) => text!("settings-post-gone").strong(),
        (Some(channel), Some(PostTrouble::ChannelClosed)) => {
            text!("settings-post-closed", channel = channel).strong()
        }
    };
    vec![post, text!("settings-zone", zone = zone)]
}

fn games_channel_line(settings: &Settings) -> Text {
    match settings.games_channel {
        Some(channel) => text!("settings-channel-on", channel = Text::Channel(channel)),
        None => text!("settings-channel-off"),
    }
}

fn hour_label(hour: u8) -> Text {
    Text::Data(format!("{hour:02}:00")).literal()
}

fn back() -> Button<Invocation> {
    Button::new(text!("back"), Invocation::of(&SETTINGS))
}

fn daily_post(settings: &Settings, trouble: Option<PostTrouble>) -> Message<Invocation> {
    let here = || on(Page::DailyPost);
    let hours = (0..24).map(|hour| Control::new(hour_label(hour), here().with("daily-hour", hour)));
    let zones =
        COMMON_ZONES.map(|zone| Control::new(Text::data(zone), here().with("timezone", zone)));
    let stop = Button::new(text!("settings-post-stop"), here().with("daily-channel", ""));
    let stop = settings.daily_channel.map(|_| stop.tone(Tone::Danger));
    let other_zone = Button::new(text!("settings-other-zone"), on(Page::ZoneForm));
    Message::new(text!("settings-post").strong())
        .line(text!("settings-post-about"))
        .lines(post_lines(settings, trouble))
        .menu(text!("settings-zone-menu"), zones)
        .menu(text!("settings-hour-menu"), hours)
        .channel_menu(text!("settings-channel-menu"), here())
        .buttons([back(), other_zone].into_iter().chain(send_again(trouble)).chain(stop))
}

fn games_channel(settings: &Settings) -> Message<Invocation> {
    let here = || on(Page::GamesChannel);
    let anywhere = Button::new(text!("settings-anywhere"), here().with("games-channel", ""));
    Message::new(text!("settings-channel").strong())
        .line(text!("settings-channel-about"))
        .line(games_channel_line(settings))
        .channel_menu(text!("settings-channel-menu"), here())
        .buttons([back()].into_iter().chain(settings.games_channel.map(|_| anywhere)))
}

pub fn zone_form() -> Form<Invocation> {
    let kind = FieldKind::Line { example: Text::data("Europe/Lisbon") };
    let fields = vec![Field { name: "timezone", label: text!("settings-zone-field"), kind }];
    Form { title: text!("settings-zone-menu"), fields, action: on(Page::DailyPost) }
}

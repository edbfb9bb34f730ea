//! `/settings`.

mod pages;

use serde::Deserialize;

use self::pages::Page;
use crate::chat::{
    Answer, ChannelId, Command, GuildId, Locale, Options, Parameter, Rank, Refusal, Text,
    ValueKind, text,
};
use crate::engine::Result;
use crate::engine::daily::{PostTrouble, read_zone, suggest_zones};
use crate::engine::dispatch::{RequestContext, Response};
use crate::engine::settings::Settings;
use crate::game_api::{Registry, Versioned};
use crate::games;
use crate::language::Language;

pub static SETTINGS: Command = Command {
    path: "settings",
    parameters: &[
        Parameter { name: "language", kind: ValueKind::Choice(&Locale::CODES_AND_AUTO) },
        Parameter { name: "words", kind: ValueKind::Choice(&Language::CODES_AND_AUTO) },
        Parameter { name: "game", kind: ValueKind::Choice(&games::SWITCHES) },
        Parameter { name: "enabled", kind: ValueKind::Flag },
        Parameter { name: "daily-channel", kind: ValueKind::Channel },
        Parameter { name: "daily-hour", kind: ValueKind::Integer { min: 0, max: 23 } },
        Parameter { name: "timezone", kind: ValueKind::Suggested(suggest_zones) },
        Parameter { name: "games-channel", kind: ValueKind::Channel },
    ],
    example: "",
};

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Changes {
    language: Option<String>,
    words: Option<String>,
    game: Option<String>,
    enabled: Option<bool>,
    /// Empty for none, which only a button can ask for. The same goes for `games_channel`.
    daily_channel: Option<String>,
    daily_hour: Option<u8>,
    timezone: Option<String>,
    games_channel: Option<String>,
}

/// What only controls set.
#[derive(Deserialize)]
struct Navigation {
    page: Option<Page>,
    /// What was picked from the page's menu of channels.
    channel: Option<String>,
    /// Asks for today's post, which did not go out or may not have.
    #[serde(default)]
    send: bool,
}

impl RequestContext<'_> {
    pub(super) async fn change_settings(&self, options: &Options) -> Result<Response> {
        let guild = self.request.place.guild.ok_or_else(|| text!("servers-only"))?;
        if self.request.rank < Rank::Manager {
            return Err(text!("settings-managers-only").into());
        }
        let (mut changes, Navigation { page, channel, send }) =
            (options.parse::<Changes>()?, options.parse()?);
        match page {
            Some(Page::ZoneForm) => {
                return Ok(Answer::Form(pages::zone_form().map(Into::into)).into());
            }
            Some(Page::DailyPost) => changes.daily_channel = changes.daily_channel.or(channel),
            Some(Page::GamesChannel) => changes.games_channel = changes.games_channel.or(channel),
            None => {}
        }
        let store = &self.engine.store;
        let settings = if changes == Changes::default() {
            Settings::read(store, guild).await?
        } else {
            self.store_changes(guild, changes).await?
        };
        let (schedule, now) = (store.schedule(guild).await?, self.request.now);
        let mut trouble = schedule.and_then(|schedule| PostTrouble::of(&schedule, &settings, now));
        if send && matches!(trouble, Some(PostTrouble::Refused | PostTrouble::Unconfirmed)) {
            store.send_post_again(guild, now).await?;
            trouble = None;
        }
        Ok(self.tell(pages::show(page, &settings, trouble, self.engine.registry)))
    }

    async fn store_changes(&self, guild: GuildId, changes: Changes) -> Result<Settings> {
        let (engine, now) = (self.engine, self.request.now);
        let first_open_day = engine.calendars().await?.first_open_day(now);
        let concerns_post = changes.daily_channel.is_some()
            || changes.daily_hour.is_some()
            || changes.timezone.is_some();

        let picked = changes.daily_channel.as_deref().map(read_channel).transpose()?.flatten();
        if let Some(closed) = picked.filter(|it| self.request.closed_channels.contains(it)) {
            return Err(text!("settings-cannot-post", channel = Text::Channel(closed)).into());
        }

        let mut transaction = engine.store.begin().await?;
        let stored = transaction.lock_settings(guild, &Settings::default().to_json()).await?;
        let old = Settings::from_json(&stored)?;
        let mut new = changes.applied_to(old.clone(), engine.registry)?;
        new.discord_locale = self.request.place.guild_locale.or(Some(self.request.locale));
        transaction.put_settings(guild, &new.to_json()).await?;
        if new.time_zone != old.time_zone {
            transaction.set_time_zone(guild, new.time_zone.as_deref(), first_open_day).await?;
        }
        if concerns_post {
            transaction.set_post_due(guild, new.daily_channel.map(|_| now)).await?;
        }
        transaction.commit().await?;
        Ok(new)
    }
}

impl Changes {
    fn applied_to(self, mut settings: Settings, registry: Registry) -> Result<Settings, Refusal> {
        // The command has checked its choices, so whatever names no language is "auto".
        if let Some(code) = self.language {
            settings.language = Locale::from_tag(&code);
        }
        if let Some(code) = self.words {
            settings.words = Language::from_code(&code);
        }
        match (self.game, self.enabled) {
            (Some(kind), Some(on)) if registry.contest(&kind).is_some() => {
                settings.dailies_on.insert(kind, on);
            }
            (Some(game), Some(true)) => drop(settings.games_off.remove(&game)),
            (Some(game), Some(false)) => drop(settings.games_off.insert(game)),
            (None, None) => {}
            _ => return Err(text!("settings-game-and-enabled").into()),
        }
        if let Some(channel) = self.daily_channel {
            settings.daily_channel = read_channel(&channel)?;
        }
        if let Some(channel) = self.games_channel {
            settings.games_channel = read_channel(&channel)?;
        }
        if let Some(typed) = self.timezone {
            settings.time_zone = read_zone(&typed)?;
        }
        settings.daily_hour = self.daily_hour.or(settings.daily_hour);
        Ok(settings)
    }
}

fn read_channel(id: &str) -> Result<Option<ChannelId>, Refusal> {
    if id.is_empty() {
        return Ok(None);
    }
    let channel = id.trim_start_matches('#').parse().ok().filter(|&id| id != 0).map(ChannelId);
    Ok(Some(channel.ok_or_else(|| text!("settings-not-a-channel", typed = Text::excerpt(id)))?))
}

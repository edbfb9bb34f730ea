//! What a server's managers have chosen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::daily::Calendar;
use super::{Failure, Result};
use crate::chat::{ChannelId, GuildId, Locale, Refusal, text};
use crate::game_api::{LoadError, Versioned};
use crate::language::Language;
use crate::store::Store;

const DEFAULT_DAILY_HOUR: u8 = 9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Locale>,
    pub words: Option<Language>,
    pub games_off: BTreeSet<String>,
    /// By their kinds. A daily contest that is not here is on if its game is.
    pub dailies_on: BTreeMap<String, bool>,
    pub games_channel: Option<ChannelId>,
    pub daily_channel: Option<ChannelId>,
    pub daily_hour: Option<u8>,
    /// An IANA name. `None` for UTC.
    pub time_zone: Option<String>,
    /// The server's language on Discord when a manager last chose something. The morning post
    /// answers no request that could tell it.
    pub discord_locale: Option<Locale>,
}

impl Versioned for Settings {
    const VERSION: u32 = 2;

    /// Version 2 only added fields.
    fn upgrade(_: u32, json: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(json)?)
    }
}

impl Settings {
    /// Fails if they are damaged.
    pub async fn read(store: &Store, guild: GuildId) -> Result<Self> {
        let stored = store.settings(guild).await?;
        Ok(stored.as_deref().map(Self::from_json).transpose()?.unwrap_or_default())
    }

    /// Damaged settings give the defaults, so that a server's games go on.
    pub async fn read_or_default(store: &Store, guild: Option<GuildId>) -> Result<Self> {
        let Some(guild) = guild else { return Ok(Self::default()) };
        match Self::read(store, guild).await {
            Err(Failure::Load(error)) if !matches!(error, LoadError::Newer) => {
                tracing::error!(guild = guild.0, "a server's settings do not load: {error}");
                Ok(Self::default())
            }
            read => read,
        }
    }

    /// Takes a command's path or a kind of game; each starts with the game's name.
    pub fn is_on(&self, name: &str) -> bool {
        let follows_game = || !self.games_off.iter().any(|game| name.starts_with(game));
        self.dailies_on.get(name).copied().unwrap_or_else(follows_game)
    }

    pub fn require_on(&self, name: &str) -> Result<(), Refusal> {
        if self.is_on(name) { Ok(()) } else { Err(text!("game-switched-off").into()) }
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::of_zone(self.time_zone.as_deref())
    }

    pub fn daily_hour(&self) -> u8 {
        self.daily_hour.unwrap_or(DEFAULT_DAILY_HOUR)
    }
}

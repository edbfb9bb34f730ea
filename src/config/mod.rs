//! Settings: the defaults, then the file, then the environment.

mod fault;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt};

use serde::Deserialize;

use self::fault::Fault;
use crate::engine::Limits;
use crate::frontends::web::WebConfig;
use crate::games::tictactoe::NetsConfig;
use crate::language::{Language, ListFile};
use crate::store::Shards;
use crate::text_file::{self, Limit, ReadError};

const DEFAULT_FILE: &str = "config.toml";
const LIMIT: Limit = Limit::megabytes(1, "a config file");

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub discord: Discord,
    pub database: Database,
    pub games: Games,
    pub words: Words,
    pub tictactoe: NetsConfig,
    pub web: WebConfig,
    pub monitor: Monitor,
    pub log: Log,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [discord] table")]
pub struct Discord {
    pub token: Option<Token>,
    pub api_url: Option<ApiUrl>,
    pub shards: Option<ShardRange>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [database] table")]
pub struct Database {
    pub url: String,
    pub chat_url: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [games] table")]
pub struct Games {
    idle_minutes: Positive,
    keep_days: Positive,
    per_channel: Positive,
    per_user: Positive,
    posts_per_minute: Positive,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [words] table")]
pub struct Words {
    pub default_language: Language,
    pub lists: BTreeMap<Language, OwnList>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct OwnList(pub ListFile);

impl TryFrom<toml::Value> for OwnList {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value {
            toml::Value::String(path) => {
                Ok(Self(ListFile { path: path.into(), ..ListFile::default() }))
            }
            toml::Value::Table(table) => {
                ListFile::deserialize(table).map(Self).map_err(|error| error.message().to_owned())
            }
            _ => Err(r#"expected a path, or { path = "…", encoding = "…", column = "…" }"#.into()),
        }
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [log] table")]
pub struct Log {
    pub level: LogLevel,
    pub json: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [monitor] table")]
pub struct Monitor {
    pub enabled: bool,
    pub address: SocketAddr,
}

impl Default for Monitor {
    fn default() -> Self {
        Self { enabled: false, address: (Ipv4Addr::LOCALHOST, 9184).into() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum LogLevel {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

impl TryFrom<toml::Value> for LogLevel {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, &'static str> {
        match value.as_str() {
            Some("error") => Ok(Self::Error),
            Some("warn") => Ok(Self::Warn),
            Some("info") => Ok(Self::Info),
            Some("debug") => Ok(Self::Debug),
            _ => Err(r#"expected "error", "warn", "info" or "debug""#),
        }
    }
}

impl Default for Database {
    fn default() -> Self {
        Self { url: "sqlite:parlor.db".into(), chat_url: "sqlite:parlor-chat.db".into() }
    }
}

impl Default for Games {
    fn default() -> Self {
        Self {
            idle_minutes: Positive(60),
            keep_days: Positive(7),
            per_channel: Positive(50),
            per_user: Positive(50),
            posts_per_minute: Positive(20),
        }
    }
}

impl Games {
    pub fn limits(&self) -> Limits {
        Limits {
            games_per_channel: self.per_channel.0,
            games_per_user: self.per_user.0,
            posts_per_minute: self.posts_per_minute.0,
            idle: Duration::from_mins(self.idle_minutes.0.into()),
            keep: Duration::from_hours(24 * u64::from(self.keep_days.0)),
        }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Positive(u32);

impl TryFrom<toml::Value> for Positive {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let number = value.as_integer().and_then(|number| NonZero::new(number.try_into().ok()?));
        number
            .map(|number| Self(number.get()))
            .ok_or("expected a whole number from 1, without quotes")
    }
}

/// The bot's token. It has no `Display`, and its `Debug` hides it.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl From<String> for Token {
    /// Takes it with or without its prefix.
    fn from(pasted: String) -> Self {
        let bare = as_pasted(&pasted);
        Self(bare.strip_prefix("Bot ").unwrap_or(bare).to_owned())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct ApiUrl(pub String);

impl TryFrom<String> for ApiUrl {
    type Error = &'static str;

    fn try_from(url: String) -> Result<Self, Self::Error> {
        let is_web = url.starts_with("http://") || url.starts_with("https://");
        is_web
            .then_some(Self(url))
            .ok_or("expected an address that starts with http:// or https://")
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenShards")]
pub struct ShardRange(pub Shards);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ first = 0, last = 3, total = 8 }")]
struct WrittenShards {
    first: u32,
    last: u32,
    total: u32,
}

impl TryFrom<WrittenShards> for ShardRange {
    type Error = &'static str;

    fn try_from(WrittenShards { first, last, total }: WrittenShards) -> Result<Self, Self::Error> {
        let shards =
            (first <= last && last < total).then_some(Self(Shards { own: first..=last, total }));
        shards.ok_or("expected first <= last < total, since shards are counted from 0")
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}, {fault}", path.display())]
    File { path: PathBuf, fault: Fault },
    #[error("DISCORD_API_URL: {0}")]
    ApiUrl(&'static str),
    #[error("PARLOR_PUBLIC_URL: {0}")]
    PublicUrl(&'static str),
}

impl Config {
    /// Reads `file`, else `config.toml` if there is one, and then the environment.
    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        let file = file.or_else(|| Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists()));
        let mut config = file.map(Self::read).transpose()?.unwrap_or_default();

        let variable = |name| {
            let value = env::var(name).ok().map(|value| as_pasted(&value).to_owned());
            value.filter(|value| !value.is_empty())
        };
        if let Some(token) = variable("DISCORD_TOKEN") {
            config.discord.token = Some(token.into());
        }
        if let Some(url) = variable("DISCORD_API_URL") {
            config.discord.api_url = Some(url.try_into().map_err(ConfigError::ApiUrl)?);
        }
        if let Some(url) = variable("PARLOR_PUBLIC_URL") {
            config.web.public_url = Some(url.try_into().map_err(ConfigError::PublicUrl)?);
        }
        if let Some(url) = variable("DATABASE_URL") {
            config.database.url = url;
        }
        config.discord.token.take_if(|token| token.reveal().is_empty());
        Ok(config)
    }

    fn read(path: &Path) -> Result<Self, ConfigError> {
        let parsed = Self::parse(&text_file::read(path, LIMIT)?);
        let mut config =
            parsed.map_err(|fault| ConfigError::File { path: path.to_owned(), fault })?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let lists = config.words.lists.values_mut().map(|OwnList(file)| &mut file.path);
        for path in lists.chain(&mut config.tictactoe.nets) {
            *path = folder.join(&*path);
        }
        Ok(config)
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        fault::deserialize(text)
    }
}

/// Drops the line break or the quotes that an env file may leave around a value.
fn as_pasted(value: &str) -> &str {
    value.trim().trim_matches(['"', '\''])
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../../config.example.toml");

    #[test]
    fn the_example_shows_the_defaults() {
        assert_eq!(Config::parse(EXAMPLE).unwrap(), Config::default());
    }

    #[test]
    fn the_keys_that_the_example_comments_out_are_real() {
        let lines = EXAMPLE.lines().map(|line| {
            line.strip_prefix('#')
                .filter(|rest| rest.starts_with(char::is_alphabetic))
                .unwrap_or(line)
        });
        let config = Config::parse(&lines.collect::<Vec<_>>().join("\n")).unwrap();
        assert!(config.discord.token.is_some() && config.discord.api_url.is_some());
        assert_eq!(config.words.lists.len(), 4);
    }

    #[test]
    fn a_fault_is_named_by_key_and_line() {
        for (text, start) in [
            ("[games]\n\nidle_minuts = 5", "line 3: `games.idle_minuts`: unknown field"),
            ("[games]\nkeep_days = 0", "line 2: `games.keep_days`: expected a whole number"),
            ("[games]\nkeep_days = \"7\"", "line 2: `games.keep_days`: expected a whole number"),
            ("[games]\nkeep_days = 1\nkeep_days = 2", "line 3: `keep_days`: duplicate key"),
            ("[words]\ndefault_language = \"xx\"", "line 2: `words.default_language`: unknown"),
            ("[words]\ndefault_language = en", "line 2: `default_language`: "),
            (
                "[discord]\napi_url = \"localhost\"",
                "line 2: `discord.api_url`: expected an address",
            ),
            ("[words.lists]\nru = 5", "line 2: `words.lists.ru`: expected a path, or { path"),
            (
                "[words.lists]\nru = { path = 'a', encoding = 'b' }",
                "line 2: `words.lists.ru`: expected an encoding",
            ),
            ("[words.lists]\nen = ['a', 'b']", "line 2: `words.lists.en`: expected a path"),
            ("[words]\nlists = 'a'", "line 2: `words.lists`: expected a table"),
            ("[[database]]\nurl = 'a'", "line 1: `database`: expected one table"),
            ("[log]\njson = 'true'", "line 2: `log.json`: expected true or false"),
            ("[log]\nlevel = 3", "line 2: `log.level`: expected \"error\""),
            ("[monitor]\naddress = 9184", "line 2: `monitor.address`: expected an address and"),
            ("[tictactoe]\nnets = true", "line 2: `tictactoe.nets`: expected a path"),
            ("# one\n[gams]", "line 2: `gams`: unknown field"),
        ] {
            let fault = Config::parse(text).unwrap_err().to_string();
            assert!(fault.starts_with(start), "{text:?} gave {fault:?}");
        }
    }

    #[test]
    fn what_an_editor_or_windows_does_to_a_line_is_named() {
        for (line, cause) in [
            ("nets\u{a0}= 'a'", "no-break"),
            ("nets = “a”", "curly quotes"),
            (r#"nets = "C:\my\nets""#, "single quotes"),
            (r#"nets = "trained\nets""#, "single quotes"),
            (r#"a = { path = "lists\twl.txt" }"#, "single quotes"),
        ] {
            let fault = Config::parse(&format!("[tictactoe]\n{line}")).unwrap_err().to_string();
            assert!(fault.starts_with("line 2") && fault.contains(cause), "{fault}");
        }
    }

    #[test]
    fn a_misplaced_token_or_password_is_never_repeated() {
        let token = format!("{}.SECRET.{}", "a".repeat(24), "b".repeat(27));
        let urls = ["postgres://me:SECRET@db/a?sslmode=require", "host=db password=SECRET"];
        for secret in [&token, urls[0], urls[1]] {
            for text in [
                format!("[discord]\ntoken = {secret}"),
                format!("[discord]\ntoken = \"{secret}"),
                format!("[database]\nurl: {secret}"),
                format!("[database]\n'{secret}' = 1"),
                format!("database = '{secret}'"),
                format!("[log]\nlevel = '{secret}'"),
                format!("[words]\ndefault_language = '{secret}'"),
                secret.to_owned(),
            ] {
                let fault = Config::parse(&text).unwrap_err().to_string();
                assert!(!fault.contains("SECRET"), "{fault}");
            }
        }
    }
}

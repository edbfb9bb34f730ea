//! Reads the application's settings from Discord, and says what to do when something is amiss.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::anyhow;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{ApplicationId, InstallationContext, LightMethod, Permissions, Route};

use super::rest::{Call, Failure, Rest};
use crate::config::Token;
use crate::store::Shards;

/// Answering an interaction needs none. `docs/discord-setup.md` says what each is for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// For a request that the start waits for.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// serenity's own type insists on fields of a team that Discord no longer documents.
#[derive(Deserialize)]
pub struct Application {
    pub(super) id: ApplicationId,
    /// By kind of installation: "0" is a server's, and "1" a user's.
    integration_types_config: Option<HashMap<String, Value>>,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the application has an Interactions Endpoint URL, so Discord sends every command there and \
     none to Parlor. Clear it under General Information in the developer portal"
)]
pub struct EndpointIsSet;

#[derive(Debug, thiserror::Error)]
#[error(
    "Discord refused the token. Open your application at \
     https://discord.com/developers/applications, choose Bot, then Reset Token, and put the new \
     one in DISCORD_TOKEN. To play without Discord, run `parlor chat`."
)]
pub struct TokenRefused;

/// What to do when Discord says to come back later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfLimited {
    Wait,
    Fail,
}

/// A token that Discord has accepted.
pub struct Connection {
    pub(super) rest: Rest,
    pub(super) token: Token,
    pub(super) shards: Option<Shards>,
    pub application: Application,
}

impl Connection {
    /// Without `shards`, this process is the whole bot.
    pub async fn open(
        token: &Token,
        api_url: Option<&str>,
        shards: Option<Shards>,
        if_limited: IfLimited,
    ) -> anyhow::Result<Self> {
        // Anything else cannot go into a header, and would fail obscurely.
        if !token.reveal().chars().all(|character| character.is_ascii_graphic()) {
            return Err(TokenRefused.into());
        }
        let share = shards.as_ref().map_or(1.0, |s| f64::from(s.count()) / f64::from(s.total));
        let rest = Rest::new(token, api_url, share)?;
        let application = ask(&rest, Route::Oauth2ApplicationCurrent, if_limited).await;
        let application = application.map_err(explain)?;
        Ok(Self { rest, token: token.clone(), shards, application })
    }
}

impl Application {
    /// The ways in which it can be installed. A new application has only a server's.
    pub(super) fn installs(&self) -> Vec<InstallationContext> {
        let kinds = [("0", InstallationContext::Guild), ("1", InstallationContext::User)];
        let enabled = kinds.into_iter().filter(|(key, _)| self.install_settings(key).is_some());
        let enabled: Vec<_> = enabled.map(|(_, kind)| kind).collect();
        if enabled.is_empty() { vec![InstallationContext::Guild] } else { enabled }
    }

    fn install_settings(&self, key: &str) -> Option<&Value> {
        self.integration_types_config.as_ref()?.get(key)
    }

    /// For each way in which it can be installed: what the link is for, and the link.
    pub fn links(&self) -> Vec<(&'static str, String)> {
        let start = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let link = |kind| match kind {
            InstallationContext::User => (
                "add it to an account",
                format!("{start}&integration_type=1&scope=applications.commands"),
            ),
            _ => (
                "invite the bot to a server",
                format!(
                    "{start}&scope=bot+applications.commands&permissions={}",
                    PERMISSIONS.bits()
                ),
            ),
        };
        self.installs().into_iter().map(link).collect()
    }

    pub fn check_endpoint(&self) -> Result<(), EndpointIsSet> {
        if is_set(self.interactions_endpoint_url.as_ref()) { Err(EndpointIsSet) } else { Ok(()) }
    }

    /// What else should be changed in the developer portal: each subject, and what to do.
    pub fn advice(&self) -> Vec<(&'static str, &'static str)> {
        let lacks = |kind| !self.installs().contains(&kind);
        let defaults =
            self.install_settings("0").map(|settings| &settings["oauth2_install_params"]);
        let scopes = defaults.and_then(|defaults| defaults["scopes"].as_array());
        let all = [
            (
                lacks(InstallationContext::Guild),
                "server install",
                "off, so no server can add the bot. Tick Guild Install under Installation",
            ),
            (
                lacks(InstallationContext::User),
                "user install",
                "off, so people cannot take Parlor into their own chats. Tick User Install under \
                 Installation, and restart",
            ),
            (
                scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())),
                "default install",
                "the Add App button leaves out the bot, which then cannot post or redraw boards. \
                 Add the scope `bot` to Default Install Settings under Installation",
            ),
            (
                !is_set(self.privacy_policy_url.as_ref()),
                "privacy policy",
                "the application has no Privacy Policy URL, which Discord requires. Publish \
                 docs/privacy.md, and link it under General Information",
            ),
        ];
        all.into_iter()
            .filter(|(applies, ..)| *applies)
            .map(|(_, name, text)| (name, text))
            .collect()
    }
}

fn is_set(url: Option<&String>) -> bool {
    url.is_some_and(|url| !url.is_empty())
}

/// A process that exited over a 429 would be restarted, and ask again before its time.
pub async fn ask<T: DeserializeOwned>(
    rest: &Rest,
    route: Route<'_>,
    if_limited: IfLimited,
) -> Result<T, Failure> {
    loop {
        let wait = match rest.send(&Call::new(LightMethod::Get, route).within(PATIENCE), None).await
        {
            Err(Failure::RateLimited(wait)) if if_limited == IfLimited::Wait => wait,
            Err(Failure::NoTurn) if if_limited == IfLimited::Wait => rest.pace().backlog(),
            answer => return serde_json::from_value(answer?).map_err(Failure::Unreadable),
        };
        tracing::warn!("Discord limits this bot, so the start waits {} s", wait.as_secs());
        tokio::time::sleep(wait).await;
    }
}

pub fn explain(failure: Failure) -> anyhow::Error {
    match failure {
        _ if failure.status() == Some(401) => TokenRefused.into(),
        Failure::Refused { .. } | Failure::RateLimited(_) => {
            anyhow!("Discord turned down a request at start: {failure}")
        }
        _ => anyhow::Error::new(failure).context(
            "cannot talk to Discord. Check the network, and DISCORD_API_URL if it is set. \
             To play without Discord, run `parlor chat`",
        ),
    }
}

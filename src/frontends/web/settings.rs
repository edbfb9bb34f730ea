//! The `[web]` table of the config.

use std::net::{Ipv4Addr, SocketAddr};

use reqwest::Url;
use serde::Deserialize;

/// With a token it must fit the 512 characters of a link button.
const LONGEST_URL: usize = 400;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [web] table")]
pub struct WebConfig {
    /// Without it the bot serves no page.
    pub public_url: Option<PublicUrl>,
    pub address: SocketAddr,
}

impl Default for WebConfig {
    fn default() -> Self {
        Self { public_url: None, address: (Ipv4Addr::LOCALHOST, 9185).into() }
    }
}

/// It ends in a slash, since the page's own addresses are relative to it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct PublicUrl(pub String);

impl TryFrom<String> for PublicUrl {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        let url = Url::parse(&written).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or("expected an address that starts with https:// or http://")?;
        if url.query().or(url.fragment()).is_some() || url.authority().contains('@') {
            return Err("expected an address with no ?, no # and no user name");
        }
        if url.as_str().len() > LONGEST_URL {
            return Err("expected an address of at most 400 characters");
        }
        Ok(Self(format!("{}/", url.as_str().trim_end_matches('/'))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gets_its_slash_or_is_refused() {
        let read = |written: &str| PublicUrl::try_from(written.to_owned()).ok().map(|url| url.0);
        assert_eq!(read(" HTTPS://Games.example").unwrap(), "https://games.example/");
        assert_eq!(read("http://127.0.0.1:1/parlor").unwrap(), "http://127.0.0.1:1/parlor/");
        for bad in
            ["games.example", "localhost:9185", "https://a.example/#", "https://me@a.example"]
        {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}

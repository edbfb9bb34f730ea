//! Private links: whoever has one is on its page as its player.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::dispatch::Denial;
use super::{Engine, Failure, Result};
use crate::chat::{
    Answer, Audience, ControlId, Locale, Message, Player, Reply, Request, Timestamp, Visit,
};

/// Chat gives a new one at any time.
const LINK_LIFE: Duration = Duration::from_hours(48);

fn hex(bytes: &[u8]) -> String {
    let digit = |nibble: u8| char::from_digit(nibble.into(), 16);
    bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]).filter_map(digit).collect()
}

fn hash(token: &str) -> String {
    hex(&Sha256::digest(token))
}

impl Engine {
    /// Gives the token of a new link.
    pub async fn new_link(&self, visit: &Visit, now: Timestamp) -> Result<String, Denial> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(Failure::Random)?;
        let token = hex(&random);
        self.store.add_link(&hash(&token), visit, now + LINK_LIFE).await.map_err(Failure::from)?;
        Ok(token)
    }

    /// `None` for a token that is unknown, has expired or was erased.
    pub async fn follow_link(&self, token: &str, now: Timestamp) -> Result<Option<Visit>, Denial> {
        Ok(self.store.link(&hash(token), now).await.map_err(Failure::from)?)
    }

    /// The same in every process of one installation, and no secret.
    pub fn fingerprint(&self) -> String {
        hex(&Sha256::new().chain_update("fingerprint").chain_update(self.secret).finalize()[..8])
    }

    /// Makes the links of a reply's messages.
    pub(super) async fn with_links(&self, mut reply: Reply, request: &Request) -> Reply {
        let pressed = request.input.source().map_or(Audience::Private, |source| source.audience);
        let answer = match &mut reply.answer {
            Answer::Post(post) => Some((&mut post.message, post.audience, reply.locale)),
            Answer::Update(message) => Some((message, pressed, reply.locale)),
            Answer::Form(_) => None,
        };
        let redraw = reply.pressed.as_mut().map(|it| (&mut it.message, pressed, it.locale));
        for (message, audience, locale) in answer.into_iter().chain(redraw) {
            self.link(message, audience, locale, request).await;
        }
        reply
    }

    /// The message serves without its link, so a failure costs only that.
    async fn link(
        &self,
        message: &mut Message<ControlId>,
        audience: Audience,
        locale: Locale,
        Request { player, place, now, .. }: &Request,
    ) {
        if let Some(address) = &self.workers.resources().page_address
            && let Some(page) = &mut message.page
            && let Some(subject) = page.subject.clone()
        {
            let player =
                if audience == Audience::Private { player.clone() } else { Player::NOBODY };
            let visit =
                Visit { subject, player, locale, channel: place.channel, guild: place.guild };
            // A browser sends what follows the # to nobody, so it is in no log.
            page.url = self.new_link(&visit, *now).await.ok().map(|it| format!("{address}#{it}"));
        }
    }
}

//! Redraws boards that no interaction in hand can answer for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{Builder, ChannelId, Http};

use super::outgoing::Rendered;
use super::retry::{log_failure, with_retries};
use crate::chat::{MessageId, Redraw};

/// Discord honours a token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_mins(14);

pub struct Courier {
    pub http: Arc<Http>,
    /// For boards in channels that the bot cannot reach: the newest token that may edit each.
    tokens: Mutex<HashMap<MessageId, (String, Instant)>>,
}

impl Courier {
    pub fn new(http: Arc<Http>) -> Self {
        Self { http, tokens: Mutex::default() }
    }

    pub fn keep_token(&self, message: MessageId, token: &str) {
        self.tokens().insert(message, (token.to_owned(), Instant::now()));
    }

    pub fn drop_old_tokens(&self) {
        self.tokens().retain(|_, (_, issued)| issued.elapsed() < TOKEN_LIFE);
    }

    fn tokens(&self) -> MutexGuard<'_, HashMap<MessageId, (String, Instant)>> {
        self.tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A board that this cannot reach is brought up to date by the next press on it.
    pub async fn redraw(&self, redraw: &Redraw) {
        // serenity's ids panic on zero, which a damaged row could hold.
        if redraw.channel.0 == 0 || redraw.id.0 == 0 {
            return;
        }
        let (http, rendered) = (&*self.http, Rendered::new(&redraw.message, redraw.locale, false));
        let token = self.tokens().get(&redraw.id).map(|(token, _)| token.clone());
        let sent = match token {
            _ if redraw.reachable => {
                let channel = ChannelId::new(redraw.channel.0);
                with_retries(|| channel.edit_message(http, redraw.id.0, rendered.channel_edit()))
                    .await
            }
            Some(token) => {
                let message = Some(redraw.id.0.into());
                with_retries(|| rendered.follow_up_edit().execute(http, (message, &token))).await
            }
            None => return,
        };
        log_failure("redraw a board", sent);
    }
}

//! Calls a player to a board that they may not be watching.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{LightMethod, Route};

use super::Bot;
use super::rest::{Call, Failure, log_failure, snowflake};
use super::tokens::message_id;
use crate::chat::{Audience, ChannelId, GameId, Mention, MessageId, Revision};
use crate::store::Outgoing;

/// By then the press behind a mention has been answered, and its token can follow up.
const TIME_FOR_THE_ANSWER: Duration = Duration::from_secs(1);

/// Past so many games, a mention may stay in its channel beside the next.
pub const MOST_REMEMBERED: usize = 10_000;

impl Bot {
    pub(super) fn send_mention(self: &Arc<Self>, mention: Mention) {
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let sent = Box::pin(bot.mention(&mention)).await;
            // After a fault that may pass, the engine keeps it for another time.
            if !sent.as_ref().is_err_and(|it| it.had_no_effect() && !it.is_final()) {
                bot.engine.sent(Outgoing::Notice, mention.revision);
            }
            log_failure("call a player", sent);
        });
    }

    /// With neither the channel nor a token, the next press on the board has to do.
    async fn mention(&self, mention: &Mention) -> Result<(), Failure> {
        let &Mention { guild, channel, board, revision: Revision { game, number }, .. } = mention;
        let mut body = self.render(&mention.message, mention.locale, false).post(Audience::Channel);
        if let (Some(board), Some(text)) = (board, body.json["content"].as_str()) {
            // Unlike a reply, a link takes no permission to read the channel's history.
            let server = guild.map_or("@me".to_owned(), |guild| guild.0.to_string());
            let link = format!("https://discord.com/channels/{server}/{}/{}", channel.0, board.0);
            body.json["content"] = format!("{text} {link}").into();
        }
        if mention.reachable {
            let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
            let call = Call::new(LightMethod::Post, route).repeatable();
            let once = body.clone().once(&format!("{:x}-{number:x}", game.0));
            match self.rest.send(&call, Some(&once)).await {
                Err(failure) if failure.status() == Some(403) => {}
                sent => {
                    if let Some(latest) = message_id(&sent?["id"]) {
                        self.delete_earlier(game, channel, latest).await;
                    }
                    return Ok(());
                }
            }
        }
        tokio::time::sleep(TIME_FOR_THE_ANSWER).await;
        match board.and_then(|board| Some(self.grants.get(&board)?.token.clone())) {
            Some(token) => self.rest.send(&token.follow_up(), Some(&body)).await.map(drop),
            None => Ok(()),
        }
    }

    /// Only a game's latest mention still holds, and a slow game would fill its channel with the rest.
    async fn delete_earlier(&self, game: GameId, channel: ChannelId, latest: MessageId) {
        let earlier = self.mentions.get(&game).filter(|&earlier| earlier != latest);
        self.mentions.insert(game, latest);
        if let Some(earlier) = earlier {
            let (channel_id, message_id) = (snowflake(channel.0), snowflake(earlier.0));
            let route = Route::ChannelMessage { channel_id, message_id };
            let deleted = self.rest.send(&Call::new(LightMethod::Delete, route), None).await;
            log_failure("delete an earlier mention", deleted);
        }
    }
}

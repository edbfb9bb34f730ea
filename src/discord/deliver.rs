//! Gets a reply to Discord within its 3 seconds, deferring if the engine is slow.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{
    Builder, ChannelId, CreateInteractionResponse, CreateInteractionResponseMessage, Http,
};
use tokio::time::timeout;

use super::incoming::Incoming;
use super::outgoing;
use super::retry::{status, with_retries};
use crate::chat::{
    Answer, Audience, ControlId, Input, Message, MessageId, Post, Redraw, Reply, Source, text,
};
use crate::engine::Engine;

/// Leaves half of the 3 seconds for the way here and the way back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

pub async fn answer(engine: &Engine, http: &Http, incoming: Incoming) {
    let mut responder = Responder { engine, http, incoming: &incoming, stage: Stage::Unanswered };
    let mut work = pin!(engine.handle(&incoming.request));
    let reply = if let Ok(reply) = timeout(DEFER_AFTER, &mut work).await {
        reply
    } else {
        // The work may hold its channel's lock, so it goes on while the deferral is sent.
        let (reply, deferred) = tokio::join!(work, responder.defer());
        log_failure("defer a reply", deferred);
        reply
    };
    responder.deliver(reply).await;
}

/// A board that this cannot reach is brought up to date by the next press on it.
pub async fn redraw(http: &Http, redraw: &Redraw) {
    // serenity's ids panic on zero, which a damaged row could hold.
    if redraw.channel.0 == 0 || redraw.id.0 == 0 {
        return;
    }
    let channel = ChannelId::new(redraw.channel.0);
    let edit = || channel.edit_message(http, redraw.id.0, outgoing::channel_edit(&redraw.message));
    log_failure("redraw a board", with_retries(edit).await);
}

fn log_failure<T>(attempt: &str, result: serenity::Result<T>) {
    if let Err(error) = result {
        tracing::warn!("cannot {attempt}: {error}");
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A private "thinking…" stands in the chat, and must be filled in.
    Thinking,
    Answered,
}

struct Responder<'a> {
    engine: &'a Engine,
    http: &'a Http,
    incoming: &'a Incoming,
    stage: Stage,
}

impl Responder<'_> {
    fn source(&self) -> Option<Source> {
        match self.incoming.request.input {
            Input::Press { source, .. } => Some(source),
            Input::Command(_) | Input::Submit { .. } => None,
        }
    }

    /// A deferral fixes who sees the reply before that is known, so it is always private.
    async fn defer(&mut self) -> serenity::Result<()> {
        if self.source().is_some() {
            return self.respond(CreateInteractionResponse::Acknowledge).await;
        }
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        self.respond(CreateInteractionResponse::Defer(private)).await?;
        self.stage = Stage::Thinking;
        Ok(())
    }

    async fn deliver(&mut self, Reply { answer, redraw: mut board }: Reply) {
        // Where the bot cannot see the channel, only this interaction can edit the pressed message.
        let pressed = self.source().map(|source| source.message);
        let needs_token =
            |board: &mut Redraw| !self.incoming.sees_channel && Some(board.id) == pressed;
        if let Some(board) = board.take_if(needs_token) {
            log_failure("redraw a board", self.update(&board.message).await);
        }

        let sent = match &answer {
            Answer::Post(post) => self.post(post).await,
            Answer::Update(message) => self.update(message).await,
            Answer::Form(form) if self.stage == Stage::Unanswered => {
                self.respond(CreateInteractionResponse::Modal(outgoing::modal(form))).await
            }
            Answer::Form(_) => self.post(&Post::private_line(text!("form-too-late"))).await,
        };
        let was_malformed = sent.as_ref().is_err_and(|error| status(error) == Some(400));
        log_failure("send a reply", sent);
        if was_malformed {
            let apology = Post::private_line(text!("reply-refused"));
            log_failure("send an apology", self.post(&apology).await);
        }
        if let Some(board) = board {
            redraw(self.http, &board).await;
        }
    }

    async fn post(&mut self, post: &Post) -> serenity::Result<()> {
        let private = post.audience == Audience::Private;
        let posted = match self.stage {
            Stage::Unanswered => {
                let message = outgoing::response(&post.message).ephemeral(private);
                self.respond(CreateInteractionResponse::Message(message)).await?;
                None
            }
            Stage::Thinking if private => return self.edit_original(&post.message).await,
            Stage::Thinking => {
                self.edit_original(&Message::new(text!("reply-below"))).await?;
                Some(self.follow_up(post).await?)
            }
            Stage::Answered => Some(self.follow_up(post).await?),
        };
        if let Some(game) = post.board_of {
            let message = match posted {
                Some(message) => message,
                None => self.original().await?,
            };
            self.engine.board_posted(self.incoming.request.channel, game, message).await;
        }
        Ok(())
    }

    async fn update(&mut self, message: &Message<ControlId>) -> serenity::Result<()> {
        if self.stage == Stage::Unanswered {
            self.respond(CreateInteractionResponse::UpdateMessage(outgoing::response(message)))
                .await
        } else {
            self.edit_original(message).await
        }
    }

    async fn respond(&mut self, response: CreateInteractionResponse) -> serenity::Result<()> {
        let Incoming { id, token, .. } = self.incoming;
        with_retries(|| response.clone().execute(self.http, (*id, token))).await?;
        self.stage = Stage::Answered;
        Ok(())
    }

    async fn edit_original(&mut self, message: &Message<ControlId>) -> serenity::Result<()> {
        let token = &self.incoming.token;
        with_retries(|| outgoing::response_edit(message).execute(self.http, token)).await?;
        self.stage = Stage::Answered;
        Ok(())
    }

    async fn follow_up(&self, post: &Post) -> serenity::Result<MessageId> {
        let token = &self.incoming.token;
        let sent = with_retries(|| outgoing::follow_up(post).execute(self.http, (None, token)));
        Ok(MessageId(sent.await?.id.get()))
    }

    async fn original(&self) -> serenity::Result<MessageId> {
        let token = &self.incoming.token;
        let message = with_retries(|| self.http.get_original_interaction_response(token)).await?;
        Ok(MessageId(message.id.get()))
    }
}

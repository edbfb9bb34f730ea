//! Gets a reply to Discord within its 3 seconds, deferring if the engine is slow.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::LightMethod;
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout, timeout_at};

use super::Bot;
use super::edit_order::{Drawing, Version};
use super::incoming::{self, Asked, Incoming};
use super::outgoing::{self, Rendered};
use super::payload::Address;
use super::redraw::Destination;
use super::refresh::Panel;
use super::rest::{Body, Failure, log_failure};
use super::tokens::{FirstAnswer, Grant, InteractionToken, message_id};
use crate::chat::{
    Answer, Audience, Locale, Message, MessageId, Post, Redraw, RedrawCause, Reply, Source,
    Timestamp, text,
};
use crate::engine::Handled;
use crate::store::Outgoing;

/// For work that the engine says is slow. Sooner, a deferral would cost more time than it covers.
const DEFER_SLOW_WORK_AFTER: Duration = Duration::from_millis(300);
/// Any other reply may be a form, which cannot follow a deferral, so it waits as long as is safe.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How long a first answer waits for an older edit of its message.
const WAIT_FOR_OLDER_EDIT: Duration = Duration::from_millis(500);

pub async fn answer(bot: Arc<Bot>, json: Value) {
    let Ok(address) = Address::deserialize(&json) else {
        bot.metrics.count_unreadable();
        return tracing::error!("cannot answer an interaction that has no id or no token");
    };
    let token = InteractionToken::new(bot.application, address);
    let body = match incoming::read(&json, &bot.downloader) {
        Ok(Incoming::Request(asked)) => {
            drop(json);
            let responder = Responder { bot: &bot, token, asked: &asked, stage: Stage::Unanswered };
            return Box::pin(responder.run()).await;
        }
        Ok(Incoming::Suggestions(values)) => {
            FirstAnswer::Suggestions.with(outgoing::choices(&values))
        }
        Err(error) => {
            bot.metrics.count_unreadable();
            tracing::error!("cannot read an interaction: {error}");
            let locale = json["locale"].as_str().and_then(Locale::from_tag).unwrap_or_default();
            let apology = bot.render(&Message::new(text!("interaction-unreadable")), locale, false);
            FirstAnswer::Post.with(apology.post(Audience::Private))
        }
    };
    log_failure("send a reply", bot.rest.send(&token.first_answer(), Some(&body)).await);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A "thinking…" stands in the chat, and must be filled in.
    Thinking(Audience),
    /// The token's original message is the one that was pressed.
    Acknowledged,
    Posted,
}

struct Responder<'a> {
    bot: &'a Arc<Bot>,
    token: InteractionToken,
    asked: &'a Asked,
    stage: Stage,
}

impl Responder<'_> {
    async fn run(mut self) {
        let (reply, handled) = self.work_out_reply().await;
        let took = self.token.received.elapsed();
        self.bot.metrics.count_request(&self.asked.request.input, handled, took);
        self.deliver(reply).await;
    }

    async fn work_out_reply(&mut self) -> (Reply, Handled) {
        let (bot, asked, received) = (self.bot, self.asked, self.token.received);
        let (slow, mut warnings) = mpsc::unbounded_channel();
        // Nobody listens any more once the reply has been deferred.
        let on_slow = |audience| slow.send(audience).unwrap_or_default();
        let mut work = pin!(bot.engine.handle_with(&asked.request, &on_slow));
        let time_to_defer = async {
            let audience = timeout_at(received + DEFER_AFTER, warnings.recv()).await.ok().flatten();
            sleep_until(received + DEFER_SLOW_WORK_AFTER).await;
            // Without a warning, who will see the reply is not known, and private is the safe guess.
            audience.unwrap_or(Audience::Private)
        };
        tokio::select! {
            biased;
            done = &mut work => done,
            audience = time_to_defer => {
                // The work may hold its channel's lock, so it goes on while the deferral is sent.
                tokio::join!(work, self.defer(audience)).0
            }
        }
    }

    async fn defer(&mut self, audience: Audience) {
        let (body, stage) = if self.asked.request.input.source().is_some() {
            (FirstAnswer::Acknowledge.with(Value::Null), Stage::Acknowledged)
        } else {
            let flags = json!({"flags": outgoing::flags(audience)});
            (FirstAnswer::Thinking.with(flags), Stage::Thinking(audience))
        };
        // If this fails it is too late for another first answer, so the one hope is that it landed.
        self.stage = stage;
        log_failure("defer a reply", self.respond(&body, false).await);
    }

    async fn deliver(&mut self, Reply { answer, locale, pressed: mut redraw, revision }: Reply) {
        let (bot, pressed) = (self.bot, self.asked.request.input.source());
        let is_superseded = redraw.as_ref().is_some_and(|it| it.cause == RedrawCause::Superseded);
        // A private message, or one where the bot is not, is reached through its press alone.
        if let (Some(source), Answer::Post(_)) = (pressed, &answer)
            && let Some(Redraw { message, locale, cause, .. }) =
                redraw.take_if(|board| !board.reachable || source.audience == Audience::Private)
        {
            let drawing = Drawing { message, locale, version: cause.into() };
            let updated = self.update(source, drawing).await;
            if let (Ok(()), RedrawCause::Board(revision)) = (&updated, cause) {
                bot.engine.sent(Outgoing::Redraw, revision);
            }
            log_failure("redraw a board", updated);
        }

        let own_locale = self.asked.request.locale;
        let sent = match (answer, pressed) {
            (Answer::Post(post), _) => self.post(&post, locale).await,
            (Answer::Update(message), Some(source)) => {
                let version = revision.map_or(Version::Unnumbered, Version::Answer);
                self.update(source, Drawing { message, locale, version }).await
            }
            (Answer::Update(message), None) => {
                self.post(&Post::new(message, Audience::Private), locale).await
            }
            (Answer::Form(form), _) if self.stage == Stage::Unanswered => {
                let form = FirstAnswer::Form.with(outgoing::modal(&form, locale));
                self.respond(&form, false).await.map(drop)
            }
            (Answer::Form(_), _) => {
                self.post(&Post::private_line(text!("form-too-late")), own_locale).await
            }
        };
        match sent {
            Ok(()) => {
                bot.metrics.count_delivered(self.token.received.elapsed());
                // A sequel that takes over a message is remembered until it has been shown.
                if let Some(first) = revision.filter(|it| it.number == 0 && pressed.is_some()) {
                    bot.engine.sent(Outgoing::Redraw, first);
                }
                // At any other stage the token's original message is the new board.
                if is_superseded && self.stage == Stage::Acknowledged {
                    let deleted = self.on_original(LightMethod::Delete, None).await;
                    log_failure("delete a private message", deleted);
                }
            }
            Err(failure) => {
                bot.metrics.count_undelivered();
                tracing::warn!("cannot send a reply: {failure}");
                if matches!(failure.status(), Some(400 | 413)) {
                    let apology = Post::private_line(text!("reply-refused"));
                    log_failure("send an apology", self.post(&apology, own_locale).await);
                }
            }
        }
        if let Some(redraw) = redraw {
            bot.send_redraw(redraw);
        }
    }

    async fn post(&mut self, post: &Post, locale: Locale) -> Result<(), Failure> {
        let (bot, request) = (self.bot, &self.asked.request);
        let rendered = bot.render(&post.message, locale, self.asked.may_attach);
        let is_followed = post.board_of.is_some() || post.message.refresh.is_some();
        let (id, is_follow_up) = match self.stage {
            Stage::Unanswered => {
                let body = FirstAnswer::Post.with(rendered.post(post.audience));
                let answer = self.respond(&body, is_followed).await?;
                self.stage = Stage::Posted;
                match message_id(&answer["interaction"]["response_message_id"]) {
                    // The answer that held the id was lost on its way back.
                    None if is_followed => (self.on_original(LightMethod::Get, None).await?, false),
                    id => (id, false),
                }
            }
            Stage::Thinking(audience) if audience == post.audience => {
                (self.fill_in(&rendered).await?, false)
            }
            Stage::Thinking(_) => (self.post_past_deferral(&rendered, post.audience).await?, true),
            Stage::Acknowledged | Stage::Posted => {
                (self.follow_up(&rendered, post.audience).await?, true)
            }
        };
        let Some(id) = id.filter(|_| is_followed) else { return Ok(()) };
        let grant = self.grant(is_follow_up.then_some(id));
        if post.message.refresh.is_some() {
            let version = Version::Unnumbered;
            let shown = Drawing { message: post.message.clone(), locale, version }.into();
            let source = Source { message: id, audience: post.audience, posted: request.now };
            let slot = bot.edits.offer(id, &shown);
            bot.keep_up_to_date(request, Panel { source, slot, shown, grant: grant.clone() });
        }
        if let Some(game) = post.board_of {
            bot.grants.insert(id, grant);
            let channel = request.place.channel;
            bot.engine.board_posted(channel, game, id, Timestamp::now()).await;
        }
        Ok(())
    }

    /// Until a deferral is filled in, a follow-up would fill it, and be seen by the wrong people.
    async fn post_past_deferral(
        &mut self,
        rendered: &Rendered,
        audience: Audience,
    ) -> Result<Option<MessageId>, Failure> {
        let pointer = Message::new(text!("reply-below"));
        self.fill_in(&self.bot.render(&pointer, self.asked.request.locale, false)).await?;
        let posted = self.follow_up(rendered, audience).await;
        match (&posted, audience) {
            // Whoever asked still gets to see it, in private.
            (Err(_), Audience::Channel) => {
                log_failure("show a reply", self.fill_in(rendered).await);
            }
            (_, Audience::Private) => {
                log_failure("delete a deferral", self.on_original(LightMethod::Delete, None).await);
            }
            (Ok(_), Audience::Channel) => {}
        }
        posted
    }

    async fn update(&mut self, source: Source, drawing: Drawing) -> Result<(), Failure> {
        let (bot, grant, drawing) = (self.bot, self.grant(None), Arc::new(drawing));
        let slot = bot.edits.offer(source.message, &drawing);
        if self.stage == Stage::Unanswered
            && timeout(WAIT_FOR_OLDER_EDIT, slot.permit()).await.is_err()
        {
            self.defer(source.audience).await;
        }
        let sent = if self.stage == Stage::Unanswered {
            let (call, as_answer) = (self.token.update(), |edit| FirstAnswer::Update.with(edit));
            match bot.edit(&call, &slot, grant.may_attach, as_answer).await {
                Err(failure) if failure.is_already_answered() => Ok(()),
                sent => sent,
            }
        } else {
            bot.edit_by_grant(&grant, &slot).await
        };
        if let Err(failure) = sent {
            // The move has counted, so its board is shown by another way if there is one.
            let place = self.asked.request.place;
            if let (Version::Answer(revision), false) =
                (drawing.version, failure.status() == Some(400))
            {
                let is_reachable = place.reachable && source.audience == Audience::Channel;
                let channel = is_reachable.then_some(place.channel);
                bot.redraw_soon(
                    Destination { id: source.message, channel },
                    slot,
                    RedrawCause::Board(revision),
                );
            }
            return Err(failure);
        }
        self.stage = Stage::Acknowledged;
        if matches!(drawing.version, Version::Answer(_) | Version::Redraw(_)) {
            bot.grants.insert(source.message, grant.clone());
        }
        bot.keep_up_to_date(&self.asked.request, Panel { source, slot, shown: drawing, grant });
        Ok(())
    }

    fn grant(&self, follow_up: Option<MessageId>) -> Grant {
        Grant { token: self.token.clone(), follow_up, may_attach: self.asked.may_attach }
    }

    /// Sends the first answer. Discord's own answer is null unless the message is asked for.
    async fn respond(&self, body: &Body, with_message: bool) -> Result<Value, Failure> {
        let call = self.token.first_answer();
        let call = if with_message { call.with("with_response") } else { call };
        match self.bot.rest.send(&call, Some(body)).await {
            // An earlier try had landed all the same.
            Err(failure) if failure.is_already_answered() => Ok(Value::Null),
            sent => sent,
        }
    }

    async fn fill_in(&mut self, rendered: &Rendered) -> Result<Option<MessageId>, Failure> {
        let id = self.on_original(LightMethod::Patch, Some(&rendered.edit())).await?;
        self.stage = Stage::Posted;
        Ok(id)
    }

    async fn on_original(
        &self,
        method: LightMethod,
        body: Option<&Body>,
    ) -> Result<Option<MessageId>, Failure> {
        let message = self.bot.rest.send(&self.token.on_message(method, None), body).await?;
        Ok(message_id(&message["id"]))
    }

    async fn follow_up(
        &self,
        rendered: &Rendered,
        audience: Audience,
    ) -> Result<Option<MessageId>, Failure> {
        let body = rendered.post(audience);
        Ok(message_id(&self.bot.rest.send(&self.token.follow_up(), Some(&body)).await?["id"]))
    }
}

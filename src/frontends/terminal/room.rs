//! The one channel of a terminal chat: who is typing, what time it is, and what has been said.

use std::sync::Arc;

use super::LocalFile;
use super::parse::Line;
use super::screen::Screen;
use crate::chat::{
    Answer, Audience, ChannelId, Clock, ControlId, Delivery, Form, GuildId, Input, Invocation,
    Locale, Place, Player, Post, Rank, Redraw, RedrawCause, Refusal, Request, Source, Text,
    Timestamp, Upload, ValueKind, text,
};
use crate::engine::{self, Engine, Event, Events};
use crate::store::{Outgoing, Shards};

/// A server with one channel, so that rankings and settings work.
const PLACE: Place = Place {
    channel: ChannelId(1),
    parent: None,
    guild: Some(GuildId(1)),
    guild_locale: None,
    reachable: true,
};

/// Who plays until `as` says otherwise. They manage the server.
const FIRST_PLAYER: &str = "Player";

pub struct Room {
    engine: Arc<Engine>,
    events: Events,
    screen: Screen,
    player: Player,
    clock: Clock,
}

/// A form that the player is now to fill in, and the message that opened it.
pub struct Asked {
    pub form: Form<ControlId>,
    pub source: Option<Source>,
}

impl Room {
    pub fn new(engine: Arc<Engine>, locale: Locale, clock: Clock) -> Self {
        Self {
            events: engine.listen(),
            engine,
            screen: Screen::new(locale),
            player: Player::named(FIRST_PLAYER),
            clock,
        }
    }

    pub fn player_name(&self) -> Text {
        Text::from(&self.player)
    }

    pub fn take_output(&mut self) -> String {
        self.screen.take_output()
    }

    /// Posts the games that the last chat left in play.
    pub async fn resume(&mut self) -> anyhow::Result<String> {
        self.tick().await;
        for post in self.engine.boards(PLACE.channel, self.now()).await? {
            self.post(post, self.screen.locale()).await;
        }
        Ok(self.take_output())
    }

    pub async fn tick(&mut self) {
        self.engine.run_due(self.now(), &Shards::ALL).await;
        self.catch_up();
        for (player, press) in self.screen.take_refreshes(self.now()) {
            let (reply, _) = self.engine.handle(&self.request(player, press.clone(), None)).await;
            if let (Answer::Update(message), Some(source)) = (reply.answer, press.source()) {
                self.screen.replace(source.message, message, reply.locale);
            }
        }
        // The one channel stands for whichever the settings name.
        for announcement in self.engine.announcements_due(self.now(), &Shards::ALL, 1).await {
            let message = announcement.message.clone();
            let posted = self.screen.post(message, announcement.locale, None, self.now());
            self.engine.announced(&announcement, Delivery::Posted(posted), self.now()).await;
        }
    }

    pub async fn obey(&mut self, line: Line) -> Result<Option<Asked>, Refusal> {
        match line {
            Line::Command(invocation) => return Ok(self.send(Input::Command(invocation)).await),
            Line::Press { message, control } => {
                let press = self.screen.press(self.player.id, message, &control)?;
                return Ok(self.send(press).await);
            }
            Line::As(name) => self.player = Player::named(&name),
            Line::Wait(duration) => {
                self.clock.skip(duration);
                self.tick().await;
            }
            Line::Show => self.screen.show_again(self.player.id)?,
            Line::Help => self.say(&text!("terminal-help")),
            Line::Nothing | Line::Quit => {}
        }
        Ok(None)
    }

    pub async fn send(&mut self, mut input: Input) -> Option<Asked> {
        let upload = if let Input::Command(invocation) = &mut input {
            take_upload(invocation)
        } else {
            None
        };
        let request = self.request(self.player.clone(), input, upload);
        let (reply, _) = self.engine.handle(&request).await;
        // The answer is printed last, so that a bare number presses its controls.
        self.catch_up();
        reply.pressed.into_iter().for_each(|redraw| self.redraw(redraw));
        if let Some(shown) = reply.revision {
            self.engine.sent(Outgoing::Redraw, shown);
        }
        match (reply.answer, request.input.source()) {
            (Answer::Form(form), source) => return Some(Asked { form, source }),
            (Answer::Post(post), _) => self.post(post, reply.locale).await,
            (Answer::Update(message), Some(source)) => {
                self.screen.replace(source.message, message, reply.locale);
            }
            (Answer::Update(message), None) => {
                self.post(Post::new(message, Audience::Private), reply.locale).await;
            }
        }
        None
    }

    pub fn say(&mut self, text: &Text) {
        self.screen.say(text);
    }

    fn request(&self, player: Player, input: Input, upload: Option<Arc<dyn Upload>>) -> Request {
        let is_first = player.id == Player::named(FIRST_PLAYER).id;
        let rank = if is_first { Rank::Manager } else { Rank::Member };
        let (locale, now) = (self.screen.locale(), self.now());
        let closed_channels = Vec::new();
        Request { player, rank, locale, place: PLACE, now, input, upload, closed_channels }
    }

    /// Shows what the engine has announced since the last time.
    fn catch_up(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            match event {
                Event::Changed(_) => {}
                Event::Redraw(redraw) => self.redraw(redraw),
                Event::Mention(mention) => {
                    self.screen.post(mention.message, mention.locale, None, self.now());
                    self.engine.sent(Outgoing::Notice, mention.revision);
                }
            }
        }
    }

    fn redraw(&mut self, Redraw { id, message, locale, cause, .. }: Redraw) {
        match cause {
            RedrawCause::Superseded => return self.screen.remove_controls(id),
            RedrawCause::Board(revision) => self.engine.sent(Outgoing::Redraw, revision),
            RedrawCause::Announcement => {}
        }
        self.screen.replace(id, message, locale);
    }

    async fn post(&mut self, post: Post, locale: Locale) {
        let only_for = (post.audience == Audience::Private).then(|| self.player.clone());
        let message = self.screen.post(post.message, locale, only_for, self.now());
        if let Some(game) = post.board_of {
            self.engine.board_posted(PLACE.channel, game, message, self.now()).await;
            self.catch_up();
        }
    }

    fn now(&self) -> Timestamp {
        self.clock.now()
    }
}

/// In a terminal, a picture's option holds the path of a file.
fn take_upload(invocation: &mut Invocation) -> Option<Arc<dyn Upload>> {
    let command = engine::commands().find(|command| command.path == invocation.path)?;
    let picture =
        command.parameters.iter().find(|parameter| matches!(parameter.kind, ValueKind::Picture))?;
    let path = invocation.options.remove(picture.name)?;
    Some(Arc::new(LocalFile(path.as_str()?.trim_matches(['"', '\'']).into())))
}

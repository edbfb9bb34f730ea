//! The one channel of a terminal chat: who is typing, what time it is, and what has been said.

use std::sync::Arc;
use std::time::Duration;

use super::parse::Line;
use super::screen::Screen;
use crate::chat::{
    Answer, Audience, ChannelId, ControlId, Form, Input, Player, Post, Refusal, Request, Text,
    Timestamp, UserId, text,
};
use crate::engine::Engine;

const CHANNEL: ChannelId = ChannelId(1);

pub struct Room {
    engine: Arc<Engine>,
    screen: Screen,
    player: Player,
    /// The player that the chat starts with.
    moderator: UserId,
    /// How far `wait` has put the clock forward.
    skipped: Duration,
}

/// A form that the player is now to fill in.
type Asked = Option<Form<ControlId>>;

impl Room {
    pub fn new(engine: Arc<Engine>) -> Self {
        let player = player_named(text!("terminal-first-player").to_string());
        Self {
            engine,
            screen: Screen::default(),
            moderator: player.id,
            player,
            skipped: Duration::ZERO,
        }
    }

    pub fn player_name(&self) -> Text {
        Text::from(&self.player)
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.screen.output)
    }

    /// Posts the games that the last chat left in play.
    pub async fn resume(&mut self) -> anyhow::Result<String> {
        self.tick().await;
        for post in self.engine.boards(CHANNEL, self.now()).await? {
            self.post(post).await;
        }
        Ok(self.take_output())
    }

    pub async fn tick(&mut self) {
        for redraw in self.engine.tick(self.now()).await {
            self.screen.replace(redraw.id, redraw.message);
        }
    }

    pub async fn obey(&mut self, line: Line) -> Result<Asked, Refusal> {
        match line {
            Line::Command(invocation) => return Ok(self.send(Input::Command(invocation)).await),
            Line::Press { message, control } => {
                let press = self.screen.press(self.player.id, message, &control)?;
                return Ok(self.send(press).await);
            }
            Line::As(name) => self.player = player_named(name),
            Line::Wait(duration) => {
                self.skipped += duration;
                self.tick().await;
            }
            Line::Show => self.screen.show_again(self.player.id)?,
            Line::Help => self.say(&text!("terminal-help")),
            Line::Nothing | Line::Quit => {}
        }
        Ok(None)
    }

    pub async fn send(&mut self, input: Input) -> Asked {
        let request = Request {
            player: self.player.clone(),
            moderator: self.player.id == self.moderator,
            channel: CHANNEL,
            guild: None,
            now: self.now(),
            input,
        };
        let reply = self.engine.handle(&request).await;
        // The answer is printed last, so that a bare number presses its controls.
        if let Some(redraw) = reply.redraw {
            self.screen.replace(redraw.id, redraw.message);
        }
        match (reply.answer, request.input) {
            (Answer::Form(form), _) => return Some(form),
            (Answer::Post(post), _) => self.post(post).await,
            (Answer::Update(message), Input::Press { source, .. }) => {
                self.screen.replace(source.message, message);
            }
            (Answer::Update(message), _) => self.post(Post::private(message)).await,
        }
        None
    }

    /// The terminal's own words, which are no message in the chat.
    pub fn say(&mut self, text: &Text) {
        self.screen.output.extend([text.to_string().as_str(), "\n\n"]);
    }

    async fn post(&mut self, post: Post) {
        let only_for = (post.audience == Audience::Private).then(|| self.player.clone());
        let message = self.screen.post(post.message, only_for);
        if let Some(game) = post.board_of {
            self.engine.board_posted(CHANNEL, game, message).await;
        }
    }

    fn now(&self) -> Timestamp {
        Timestamp::now() + self.skipped
    }
}

/// The id is the name's FNV-1a hash, so that a name is the same player in every chat.
fn player_named(name: String) -> Player {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    Player { id: UserId(name.to_lowercase().bytes().fold(0xcbf2_9ce4_8422_2325, step)), name }
}

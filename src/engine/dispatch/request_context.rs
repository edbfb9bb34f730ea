//! One request on its way through the engine.

use std::sync::{Arc, Mutex, OnceLock};

use fastrand::Rng;

use super::Response;
use crate::chat::{
    Answer, Audience, ControlId, Input, Locale, Message, Place, Redraw, RedrawCause, Refusal,
    Request, Source, Target, Text, Timestamp, text,
};
use crate::engine::sessions::{Change, Drawn, Session, ShownBy};
use crate::engine::settings::Settings;
use crate::engine::{Engine, OnSlow, Result, lock};
use crate::game_api::AnyGame;
use crate::language::Language;

pub struct RequestContext<'a> {
    pub engine: &'a Engine,
    pub request: &'a Request,
    pub settings: Settings,
    pub on_slow: OnSlow<'a>,
    /// Each run of game code starts from this, so a seeded chat repeats however many there are.
    pub(super) rng: Rng,
    /// A request counts against the limit on posts once, however often it starts again.
    post_allowed: OnceLock<Result<(), Timestamp>>,
    /// For [`Reply::pressed`](crate::chat::Reply::pressed).
    pressed: Mutex<Option<Redraw>>,
}

impl<'a> RequestContext<'a> {
    pub async fn new(
        engine: &'a Engine,
        request: &'a Request,
        on_slow: OnSlow<'a>,
    ) -> Result<Self> {
        let rng = engine.fork_rng();
        let settings = Settings::read_or_default(&engine.store, request.place.guild).await?;
        let (post_allowed, pressed) = Default::default();
        Ok(Self { engine, request, settings, on_slow, rng, post_allowed, pressed })
    }

    pub fn change_of(&self, old: Option<&Session>, new: &Session, shown_by: ShownBy) -> Change {
        Change::new(old, new, shown_by, Some(self.request.player.id))
    }

    /// The caller holds the game's lock.
    pub async fn change(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
        shown_by: ShownBy,
    ) -> Result<Drawn> {
        let Request { player, now, .. } = self.request;
        self.engine.change(old, game, shown_by, Some(player.id), *now).await
    }

    /// Has a board's message redrawn: along with the reply if it is the one that was pressed.
    pub fn redraw(&self, drawn: &Drawn) {
        match (drawn.to_redraw(), self.request.input.source()) {
            (Some(redraw), Some(source)) if redraw.id == source.message => {
                *lock(&self.pressed) = Some(redraw);
            }
            (redraw, _) => self.engine.announce_redraw(redraw),
        }
    }

    /// Takes the pressed message away, if it is private.
    pub fn supersede_private_source(&self) {
        let Request { place, locale, .. } = *self.request;
        if let Some(source) = self.source_seen_by(Audience::Private) {
            *lock(&self.pressed) = Some(Redraw {
                channel: place.channel,
                id: source.message,
                reachable: false,
                message: Message::new(text!("board-moved")),
                locale,
                cause: RedrawCause::Superseded,
            });
        }
    }

    pub fn take_pressed_redraw(&self) -> Option<Redraw> {
        lock(&self.pressed).take()
    }

    pub async fn dispatch(&self) -> Result<Response> {
        let (control, fields) = match &self.request.input {
            Input::Command(invocation) => return self.command(invocation.clone()).await,
            Input::Page => return Err(text!("unknown-control").into()),
            Input::Press { control, .. } => (control, &Vec::new()),
            Input::Submit { form, fields, .. } => (form, fields),
        };
        match control.target().ok_or_else(|| text!("unknown-control"))? {
            Target::Game { id, revision, action } => self.action(id, revision, action).await,
            Target::Stop(id) => self.stop_game(id).await,
            Target::Command(mut invocation) => {
                for (name, value) in fields {
                    invocation.options.set(name, value.as_str());
                }
                self.command(invocation).await
            }
        }
    }

    /// The language that the server has chosen for messages that everyone sees.
    pub fn server_locale(&self) -> Option<Locale> {
        self.settings.language.or(self.request.place.guild_locale)
    }

    /// The language of a new message that everyone sees.
    pub fn shared_locale(&self) -> Locale {
        self.server_locale().unwrap_or(self.request.locale)
    }

    pub fn locale_for(&self, audience: Audience) -> Locale {
        if audience == Audience::Channel { self.shared_locale() } else { self.request.locale }
    }

    pub fn word_language(&self) -> Language {
        self.settings.words.unwrap_or(self.engine.workers.resources().lexicon.default_language())
    }

    /// The pressed message, if this audience sees it.
    pub fn source_seen_by(&self, audience: Audience) -> Option<Source> {
        self.request.input.source().filter(|source| source.audience == audience)
    }

    /// A private message, in place of the one that was pressed if that was private too.
    pub fn tell(&self, message: Message<impl Into<ControlId>>) -> Response {
        let message = message.map(Into::into);
        match self.source_seen_by(Audience::Private) {
            Some(_) => Answer::Update(message).into(),
            None => Response::post(message, Audience::Private),
        }
    }

    /// Whether the player may have something new posted for everyone here.
    pub fn may_post(&self) -> Result<(), Refusal> {
        self.require_games_channel()?;
        self.require_under_post_limit()
    }

    pub fn require_games_channel(&self) -> Result<(), Refusal> {
        let Place { channel, parent, .. } = self.request.place;
        match self.settings.games_channel {
            Some(games) if games != channel && Some(games) != parent => {
                Err(text!("games-channel-only", channel = Text::Channel(games)).into())
            }
            _ => Ok(()),
        }
    }

    pub fn require_under_post_limit(&self) -> Result<(), Refusal> {
        let Request { player, place, now, .. } = self.request;
        let most = self.engine.limits.posts_per_minute;
        let take = || self.engine.post_limit.take((player.id, place.channel), most, *now);
        // A private chat is its own members' to fill.
        let allowed =
            if place.guild.is_some() { *self.post_allowed.get_or_init(take) } else { Ok(()) };
        allowed.map_err(|again| {
            text!("too-many-posts", limit = most, again = Text::Moment(again)).into()
        })
    }
}

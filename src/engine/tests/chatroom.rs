//! The least front end that tests can play through. It checks every message against Discord's limits.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use fastrand::Rng;

use crate::chat::{
    Answer, Audience, ChannelId, ControlId, Form, GuildId, Input, Locale, MENU_ENTRIES, Message,
    MessageId, PHONE_COLUMNS, Place, Player, Rank, Redraw, Reply, Request, Row, Source, Style,
    Text, Timestamp, UserId,
};
use crate::chat::{Mention, RedrawCause};
use crate::engine::{Engine, Limits};
use crate::engine::{Event, Events};
use crate::frontends::terminal::parse;
use crate::game_api::Resources;
use crate::store::Outgoing;
use crate::store::{Shards, Store};
use std::sync::Mutex;

pub const LIMITS: Limits = Limits {
    idle: Duration::from_hours(1),
    keep: Duration::from_hours(7 * 24),
    games_per_channel: 5,
    games_per_user: 100,
    posts_per_minute: 1000,
};

/// How long a tic-tac-toe game against the bot waits for a move.
pub const BOT_WAITS: Duration = Duration::from_hours(3 * 24);

pub const HOST: UserId = UserId(1);
pub const GUEST: UserId = UserId(2);
pub const MODERATOR: UserId = UserId(3);

pub struct Chatroom {
    pub engine: Engine,
    pub place: Place,
    pub locale: Locale,
    pub now: Timestamp,
    events: Mutex<Events>,
    messages: Vec<Seen>,
    /// Every mention so far.
    pub mentions: Vec<Mention>,
    pub form: Option<Form<ControlId>>,
}

/// A message as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Seen {
    pub id: MessageId,
    pub audience: Audience,
    pub message: Message<ControlId>,
    pub locale: Locale,
    pub posted: Timestamp,
}

impl Seen {
    pub fn source(&self) -> Source {
        Source { message: self.id, audience: self.audience, posted: self.posted }
    }

    pub fn text(&self) -> String {
        self.message.body(Style::Markdown, self.locale)
    }

    pub fn enabled(&self) -> Vec<ControlId> {
        let controls = self.message.controls().into_iter().filter(|(_, enabled)| *enabled);
        controls.map(|(control, _)| control.action.clone()).collect()
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> ControlId {
        let mut controls = self.message.controls().into_iter();
        let found = controls
            .find(|(control, on)| *on && control.label.plain(self.locale).starts_with(label));
        found.unwrap_or_else(|| panic!("no {label:?} in {}", self.text())).0.action.clone()
    }

    #[track_caller]
    pub fn assert_private(&self, part: &str) {
        assert!(
            self.audience == Audience::Private && self.text().contains(part),
            "{}",
            self.text()
        );
    }
}

fn player(id: UserId) -> Player {
    Player { id, name: format!("@everyone ```{}", id.0) }
}

/// How a line of a ranking starts.
pub fn placed(place: usize, user: UserId) -> String {
    format!("{place}\\. {} · ", Text::name_of(&player(user)).render(Style::Markdown, Locale::En))
}

impl Chatroom {
    pub async fn new() -> Self {
        Self::on(Store::open("sqlite::memory:").await.unwrap()).await
    }

    /// As where `[web] public_url` is set.
    pub async fn with_pages(mut self) -> Self {
        self.engine = engine(self.engine.store.clone(), true).await;
        self.events = self.engine.listen().into();
        self
    }

    pub async fn on(store: Store) -> Self {
        let engine = engine(store, false).await;
        Self {
            events: engine.listen().into(),
            mentions: Vec::new(),
            engine,
            place: Place {
                channel: ChannelId(10),
                parent: None,
                guild: Some(GuildId(20)),
                guild_locale: None,
                reachable: true,
            },
            locale: Locale::En,
            now: Timestamp(1_800_000_000_000),
            messages: Vec::new(),
            form: None,
        }
    }

    /// Loses all that is not in the database.
    pub async fn restart(&mut self) {
        let registry = self.engine.registry;
        let has_pages = self.engine.workers.resources().page_address.is_some();
        self.engine = engine(self.engine.store.clone(), has_pages).await;
        self.engine.registry = registry;
        self.events = self.engine.listen().into();
    }

    pub fn seed(&self, seed: u64) {
        self.engine.rng.lock().unwrap().seed(seed);
    }

    pub async fn sql(&self, statement: &str) {
        self.engine.store.execute(statement, &[]).await.unwrap();
    }

    pub async fn count(&self, query: &str) -> i64 {
        let query = format!("SELECT CAST(({query}) AS BIGINT) AS number");
        self.engine.store.fetch(&query, &[]).await.unwrap()[0].get("number").unwrap()
    }

    pub fn current(&self, old: &Seen) -> Seen {
        self.messages.iter().find(|seen| seen.id == old.id).unwrap().clone()
    }

    pub async fn wait(&mut self, duration: Duration) {
        self.now = self.now + duration;
        self.engine.run_due(self.now, &Shards::ALL).await;
        self.catch_up();
    }

    /// Runs the timed jobs, and gives the redraws that have been announced without showing them.
    pub async fn redraws_at(&self, now: Timestamp, shards: &Shards) -> Vec<Redraw> {
        self.engine.run_due(now, shards).await;
        let redraw = |event| if let Event::Redraw(redraw) = event { Some(redraw) } else { None };
        self.take_events().into_iter().filter_map(redraw).collect()
    }

    pub fn take_events(&self) -> Vec<Event> {
        let mut events = self.events.lock().unwrap();
        std::iter::from_fn(|| events.try_recv().ok()).collect()
    }

    /// Shows what has been announced.
    pub fn catch_up(&mut self) {
        for event in self.take_events() {
            match event {
                Event::Changed(_) => {}
                Event::Redraw(redraw) => self.redraw(redraw),
                Event::Mention(mention) => {
                    self.engine.sent(Outgoing::Notice, mention.revision);
                    self.mentions.push(mention);
                }
            }
        }
    }

    pub async fn command(&mut self, user: UserId, line: &str) -> Seen {
        self.try_command(user, line).await.expect("a message, not a form")
    }

    pub async fn try_command(&mut self, user: UserId, line: &str) -> Option<Seen> {
        let invocation = parse::invocation(line.trim_start_matches('/')).unwrap();
        self.send(user, Input::Command(invocation)).await
    }

    pub async fn press(&mut self, user: UserId, on: &Seen, label: &str) -> Seen {
        self.send(user, press(on, on.control(label))).await.expect("a message, not a form")
    }

    /// Fills every field of the last form, which a button of `on` opened.
    pub async fn submit_form(&mut self, user: UserId, on: &Seen, entry: &str) -> Seen {
        let Form { action: form, fields, .. } = self.form.clone().unwrap();
        let fields = fields.iter().map(|field| (field.name.to_owned(), entry.to_owned())).collect();
        let source = Some(on.source());
        self.send(user, Input::Submit { form, fields, source })
            .await
            .expect("a form cannot answer a form")
    }

    pub fn request(&self, user: UserId, input: Input) -> Request {
        let rank = if user == MODERATOR { Rank::Manager } else { Rank::Member };
        Request {
            player: player(user),
            rank,
            locale: self.locale,
            place: self.place,
            now: self.now,
            input,
            upload: None,
            closed_channels: Vec::new(),
        }
    }

    /// The message that came of it. A form is left in `self.form`.
    pub async fn send(&mut self, user: UserId, input: Input) -> Option<Seen> {
        self.send_request(self.request(user, input)).await
    }

    pub async fn send_request(&mut self, request: Request) -> Option<Seen> {
        let (Reply { answer, locale, pressed, .. }, _) = self.engine.handle(&request).await;
        self.catch_up();
        if let Some(redraw) = pressed {
            self.redraw(redraw);
        }
        let seen = match (answer, request.input.source()) {
            (Answer::Form(form), _) => {
                assert!(form.action.fits());
                for label in form.fields.iter().map(|field| &field.label).chain([&form.title]) {
                    let mut labels = Locale::ALL.into_iter().map(|locale| label.plain(locale));
                    assert!(labels.all(|label| label.chars().count() <= 45), "{label}");
                }
                self.form = Some(form);
                return None;
            }
            (Answer::Post(post), _) => {
                let id = MessageId(self.messages.len() as u64 + 1);
                if let Some(game) = post.board_of {
                    self.engine.board_posted(self.place.channel, game, id, self.now).await;
                    self.catch_up();
                }
                Seen {
                    id,
                    audience: post.audience,
                    message: post.message,
                    locale,
                    posted: self.now,
                }
            }
            (Answer::Update(message), Some(Source { message: id, audience, posted })) => {
                Seen { id, audience, message, locale, posted }
            }
            (Answer::Update(_), _) => panic!("only a press has a message to update"),
        };
        self.show(seen.clone());
        Some(seen)
    }

    fn redraw(&mut self, Redraw { id, message, locale, cause, .. }: Redraw) {
        if let RedrawCause::Board(revision) = cause {
            self.engine.sent(Outgoing::Redraw, revision);
        }
        let old = self.messages.iter().find(|seen| seen.id == id);
        let (audience, posted) =
            old.map_or((Audience::Channel, self.now), |old| (old.audience, old.posted));
        self.show(Seen { id, audience, message, locale, posted });
    }

    fn show(&mut self, seen: Seen) {
        for locale in Locale::ALL {
            assert_discord_takes(&seen.message, locale);
        }
        self.messages.retain(|old| old.id != seen.id);
        self.messages.push(seen);
    }
}

pub fn press(on: &Seen, control: ControlId) -> Input {
    Input::Press { control, source: on.source() }
}

async fn engine(store: Store, has_pages: bool) -> Engine {
    static RESOURCES: LazyLock<[Arc<Resources>; 2]> = LazyLock::new(|| {
        let mut with_pages = Resources::default();
        with_pages.page_address = Some("https://parlor.example/".to_owned());
        [Arc::default(), with_pages.into()]
    });
    let resources = Arc::clone(&RESOURCES[usize::from(has_pages)]);
    Engine::new(store, resources, LIMITS, Rng::with_seed(1)).await.unwrap()
}

fn assert_discord_takes(message: &Message<ControlId>, locale: Locale) {
    let text = message.body(Style::Markdown, locale);
    assert!((1..=4096).contains(&text.chars().count()), "{text}");
    assert!(!text.contains("@everyone") && text.matches("```").count().is_multiple_of(2), "{text}");
    let mut code = text.split("```").skip(1).step_by(2).flat_map(str::lines);
    assert!(code.all(|line| line.chars().count() <= PHONE_COLUMNS), "{text}");

    assert!(message.rows.len() <= 5, "{text}");
    assert!(message.rows.iter().all(|row| match row {
        Row::Buttons(buttons) => (1..=5).contains(&buttons.len()),
        Row::Menu(menu) => (1..=MENU_ENTRIES).contains(&menu.entries.len()),
        Row::Channels(_) => true,
    }));
    let mut button_ids = HashSet::new();
    for row in &message.rows {
        let is_unique = match row {
            Row::Buttons(buttons) => buttons.iter().all(|b| button_ids.insert(&b.control.action)),
            Row::Menu(menu) => {
                let values: HashSet<_> = menu.entries.iter().map(|entry| &entry.action).collect();
                values.len() == menu.entries.len()
            }
            Row::Channels(menu) => button_ids.insert(&menu.action),
        };
        assert!(is_unique, "{row:?}");
    }
    for (control, _) in message.controls() {
        assert!(control.action.fits(), "{:?}", control.action);
        assert!(
            (1..=80).contains(&control.label.plain(locale).chars().count()),
            "{}",
            control.label
        );
    }
}

//! What `benches/` measures. It exists only with the `bench` feature, and is no part of the API.
#![allow(missing_docs, clippy::missing_panics_doc, clippy::must_use_candidate, reason = "not API")]

use std::time::Duration;

use fastrand::Rng;

use crate::chat::{
    Answer, Audience, ChannelId, ControlId, GuildId, Input, Locale, MessageId, Place, Player, Rank,
    Request, Source, Timestamp, UserId,
};
use crate::config::Config;
use crate::engine::{Engine, Handled};
use crate::frontends::terminal::parse;
use crate::game_api::Resources;
use crate::games::wordhunt::{Board, Order, Rules, Search, solve};
use crate::language::{Dictionary, Language};
use crate::store::{Shards, Store};

pub struct English(Dictionary);

impl English {
    pub fn load() -> Self {
        Self(Dictionary::built_in(Language::English))
    }

    /// A function that counts a board's points.
    pub fn scorer(&self) -> impl FnMut(&[&str]) -> u64 {
        let mut search = Search::<false>::new(self.0.trie(), Rules::WordHunt);
        move |rows| search.run(&board(rows)).expect("a real list").total_points()
    }

    /// Every word with its path, in swipe order. Returns their count.
    pub fn plan(&self, rows: &[&str]) -> usize {
        let board = board(rows);
        let solution = solve(&board, &self.0, Rules::WordHunt).expect("a real list");
        Order::Swipe
            .arrange(&board, solution.words, crate::games::wordhunt::pace::GAME_SECONDS)
            .len()
    }
}

fn board(rows: &[&str]) -> Board {
    Board::from_rows(Language::English, rows).expect("a board")
}

/// The engine, with one player in each numbered channel of one server.
pub struct Bot {
    engine: Engine,
    now: Timestamp,
}

/// The first button of a reply that can be pressed.
pub struct Button(ControlId);

impl Bot {
    pub async fn open(database_url: &str) -> Self {
        let store = Store::open(database_url).await.expect("a database");
        let engine = Engine::new(
            store,
            Resources::default().into(),
            Config::default().games.limits(),
            Rng::with_seed(1),
        );
        Self { engine: engine.await.expect("an engine"), now: Timestamp::now() }
    }

    pub async fn command(&self, channel: u64, line: &str) -> Option<Button> {
        self.send(channel, Input::Command(parse::invocation(line).expect("a command"))).await
    }

    pub async fn press(&self, channel: u64, Button(control): Button) -> Option<Button> {
        let source =
            Source { message: MessageId(1), audience: Audience::Channel, posted: self.now };
        self.send(channel, Input::Press { control, source }).await
    }

    /// Lets a week go by, so that every game expires.
    pub async fn expire_all(&mut self) {
        self.now = self.now + Duration::from_hours(7 * 24);
        // A tick ends only so many games.
        for _ in 0..1000 {
            self.engine.run_due(self.now, &Shards::ALL).await;
        }
        assert_eq!(self.engine.channels_in_memory(), 0);
    }

    pub async fn sql(&self, statement: &str) {
        self.engine.store().execute(statement, &[]).await.expect("valid SQL");
    }

    async fn send(&self, channel: u64, input: Input) -> Option<Button> {
        let player = Player { id: UserId(channel), name: "player".to_owned() };
        let place = Place {
            channel: ChannelId(channel),
            parent: None,
            guild: Some(GuildId(1)),
            guild_locale: None,
            reachable: true,
        };
        let request = Request {
            player,
            rank: Rank::Member,
            locale: Locale::En,
            place,
            now: self.now,
            input,
            upload: None,
            closed_channels: Vec::new(),
        };
        let (reply, handled) = self.engine.handle(&request).await;
        assert_eq!(handled, Handled::Done, "{reply:?}");
        let message = match reply.answer {
            Answer::Post(post) => post.message,
            Answer::Update(message) => message,
            Answer::Form(_) => return None,
        };
        let first = message.controls().into_iter().find(|(_, enabled)| *enabled);
        first.map(|(control, _)| Button(control.action.clone()))
    }
}

//! What users have stored with each release, which every later one must open.
//!
//! A folder holds the rows that a release wrote while people played at random, and the controls
//! of those games, rare ones included. Add a folder for each new format. Never change an old one.

mod coverage;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde::Deserialize;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

use super::chatroom::{Chatroom, HOST};
use super::daily::DAY;
use super::databases::postgres_url;
use super::rounds::{board_on, play_daily};
use crate::chat::{
    Answer, Audience, ChannelId, ControlId, GameId, GuildId, Input, Locale, MessageId, Source,
    Style, Target, Timestamp, UserId, text,
};
use crate::engine::Handled;
use crate::engine::sessions::Found;
use crate::game_api::{Measure, Status, Tally, Versioned};
use crate::games::REGISTRY;
use crate::store::{Store, migrator};

struct Release {
    /// Its last migration.
    schema: i64,
    rows: &'static str,
    controls: &'static str,
}

const FIRST: Release = Release {
    schema: 1,
    rows: include_str!("v1/rows.sql"),
    controls: include_str!("v1/controls.jsonl"),
};
const SECOND: Release = Release {
    schema: 2,
    rows: include_str!("v2/rows.sql"),
    controls: include_str!("v2/controls.jsonl"),
};
const THIRD: Release = Release {
    schema: 5,
    rows: concat!(
        include_str!("v3/mastermind.sql"),
        include_str!("v3/tictactoe.sql"),
        include_str!("v3/wordhunt.sql")
    ),
    controls: concat!(
        include_str!("v3/mastermind.jsonl"),
        include_str!("v3/tictactoe.jsonl"),
        include_str!("v3/wordhunt.jsonl")
    ),
};
const RELEASES: [Release; 3] = [FIRST, SECOND, THIRD];

/// A control on a message, or a form that is open.
#[derive(Debug, Deserialize)]
struct OldControl {
    control: String,
    user: UserId,
    channel: ChannelId,
    guild: GuildId,
    message: Option<MessageId>,
    #[serde(default)]
    private: bool,
    fields: Option<Vec<(String, String)>>,
}

impl Release {
    fn controls(&self) -> impl Iterator<Item = OldControl> {
        self.controls.lines().map(|line| serde_json::from_str(line).unwrap())
    }

    /// A database as this release left it.
    async fn sqlite(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        let mut database = SqliteConnection::connect(&(url(&folder) + "?mode=rwc")).await.unwrap();
        migrator().run_to(self.schema, &mut database).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(self.rows)).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
        folder
    }

    async fn postgres(&self) -> Option<String> {
        let url = postgres_url().await?;
        let mut database = PgConnection::connect(&url).await.unwrap();
        migrator().run_to(self.schema, &mut database).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(self.rows)).execute(&mut database).await.unwrap();
        Some(url)
    }
}

fn url(folder: &TempDir) -> String {
    format!("sqlite:{}", folder.path().join("parlor.db").display())
}

/// A chat that goes on from the last thing that was stored.
async fn upgraded(url: &str) -> Chatroom {
    let mut room = Chatroom::on(Store::open(url).await.unwrap()).await;
    room.now = Timestamp(room.count("SELECT MAX(changed_at) FROM games").await);
    room.engine.limits.games_per_user = u32::MAX;
    room
}

fn game_of(control: &str) -> Option<(GameId, Option<Value>)> {
    match ControlId(control.to_owned()).target().unwrap() {
        Target::Game { id, action, .. } => Some((id, Some(action))),
        Target::Stop(id) => Some((id, None)),
        Target::Command(_) => None,
    }
}

async fn assert_works(room: &mut Chatroom, old: &OldControl) {
    (room.place.channel, room.place.guild) = (old.channel, Some(old.guild));
    if let Some((id, _)) = game_of(&old.control) {
        let changed_at = format!(
            "SELECT COALESCE(MAX(changed_at), {}) FROM games WHERE id = {}",
            room.now.0, id.0
        );
        room.now = Timestamp(room.count(&changed_at).await);
    }
    let audience = if old.private { Audience::Private } else { Audience::Channel };
    let source = old.message.map(|message| Source { message, audience, posted: room.now });
    let control = ControlId(old.control.clone());
    let input = match old.fields.clone() {
        Some(fields) => Input::Submit { form: control, fields, source },
        None => Input::Press { control, source: source.unwrap() },
    };
    let (reply, handled) = room.engine.handle(&room.request(old.user, input)).await;
    assert_ne!(handled, Handled::Failed, "{old:?}");
    if let Answer::Post(post) = reply.answer {
        let lost = [
            text!("unknown-control"),
            text!("options-unreadable"),
            text!("game-unreadable"),
            text!("being-updated"),
            text!("game-forgotten", days = 7u8),
        ];
        let shown = post.message.body(Style::Plain, Locale::En);
        assert!(!lost.iter().any(|line| line.to_string() == shown), "{old:?}: {shown}");
    }
}

#[tokio::test]
async fn every_old_control_still_works() {
    for release in RELEASES {
        let original = release.sqlite().await;
        upgraded(&url(&original)).await.engine.store.close().await;
        let mut by_game: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for old in release.controls() {
            by_game.entry(game_of(&old.control).map(|(id, _)| id.0)).or_default().push(old);
        }
        // A press makes its neighbours stale, so each copy of the database gets one for each game.
        for round in 0..by_game.values().map(Vec::len).max().unwrap() {
            let copy = TempDir::new().unwrap();
            fs::copy(original.path().join("parlor.db"), copy.path().join("parlor.db")).unwrap();
            let mut room = upgraded(&url(&copy)).await;
            // A command, which may erase games, comes last.
            for old in by_game.values().rev().filter_map(|controls| controls.get(round)) {
                assert_works(&mut room, old).await;
            }
            room.engine.store.close().await;
        }
    }
}

/// Every string and number in some JSON, under these keys.
fn values_under(keys: &[&str], json: &Value, is_under: bool, found: &mut BTreeSet<String>) {
    match json {
        Value::Array(items) => items.iter().for_each(|it| values_under(keys, it, is_under, found)),
        Value::Object(fields) => {
            for (key, value) in fields {
                values_under(keys, value, is_under || keys.contains(&key.as_str()), found);
            }
        }
        Value::String(_) | Value::Number(_) if is_under => drop(found.insert(json.to_string())),
        _ => {}
    }
}

#[tokio::test]
async fn every_old_game_keeps_its_people_and_moves_and_plays_out_on_either_database() {
    const KEPT: [&str; 7] = ["name", "moves", "guess", "words", "rows", "sealed", "revealed"];

    for release in RELEASES {
        let folder = release.sqlite().await;
        for url in [url(&folder)].into_iter().chain(release.postgres().await) {
            let mut room = upgraded(&url).await;
            for row in room.engine.store.fetch("SELECT * FROM games", &[]).await.unwrap() {
                let id = GameId(row.id("id").unwrap());
                let state = match room.engine.read(id, room.now).await.unwrap().unwrap() {
                    Found::Game(session) => {
                        let in_play = session.game.status() == Status::InPlay;
                        assert_eq!(session.in_play(), in_play, "{session:?}");
                        room.engine.draw_again(session).await.unwrap().session.game.state()
                    }
                    Found::Document(row) => row.game.state(),
                };
                let stored: Value = row.get::<String>("state").unwrap().parse().unwrap();
                let (mut before, mut after) = Default::default();
                values_under(&KEPT, &stored, false, &mut before);
                values_under(&KEPT, &state, true, &mut after);
                assert!(before.is_subset(&after), "{stored} became {state}");
            }
            for old in release.controls().filter(|old| !old.control.contains("forget-me")) {
                assert_works(&mut room, &old).await;
            }
            for _ in 0..30 {
                room.wait(DAY / 8).await;
            }
            assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 0);
            assert_eq!(room.count("SELECT COUNT(*) FROM unreadable_games").await, 0);
        }
    }
}

#[tokio::test]
async fn every_old_standing_and_setting_is_still_shown() {
    for release in [FIRST, SECOND] {
        let folder = release.sqlite().await;
        let mut room = upgraded(&url(&folder)).await;
        let standings = room.engine.store.fetch("SELECT * FROM standings WHERE guild <> 0", &[]);
        for row in standings.await.unwrap() {
            let id: String = row.get("ranking").unwrap();
            let ranking = REGISTRY.rankings().find(|ranking| ranking.id == id).unwrap();
            room.place.guild = Some(GuildId(row.id("guild").unwrap()));
            let stats = room.command(UserId(row.id("player").unwrap()), "/stats").await;
            stats.assert_private(&ranking.title().render(Style::Markdown, Locale::En));
            assert!(!stats.text().contains("damaged"), "{}", stats.text());
        }
        let switched = "SELECT guild FROM guild_settings WHERE settings LIKE '%mastermind%'";
        room.place.guild = Some(GuildId(room.count(switched).await.cast_unsigned()));
        room.command(HOST, "/mastermind pegs we-guess").await.assert_private("switched off");
        let round = room.command(HOST, "/wordhunt play").await;
        assert!(round.locale == Locale::Tr && round.text().contains("Rusça"), "{}", round.text());
    }
}

#[tokio::test]
async fn every_old_standing_of_a_mean_has_the_merit_that_its_tally_gives_today() {
    // The samples have no table of we-guess.
    let with_means = Release {
        rows: concat!(include_str!("v2/rows.sql"), include_str!("means_of_v2.sql")),
        ..SECOND
    };
    let mut checked = BTreeSet::new();
    for release in [FIRST, with_means] {
        let folder = release.sqlite().await;
        for url in [url(&folder)].into_iter().chain(release.postgres().await) {
            let sql = "SELECT ranking, tally, merit FROM standings
                       UNION ALL SELECT ranking, tally, merit FROM weekly_standings";
            for row in upgraded(&url).await.engine.store.fetch(sql, &[]).await.unwrap() {
                let id: String = row.get("ranking").unwrap();
                let measure = REGISTRY.rankings().find(|it| it.id == id).unwrap().measure;
                if matches!(measure, Measure::Daily(_) | Measure::LowestMean { .. }) {
                    let tally = Tally::from_json(&row.get::<String>("tally").unwrap()).unwrap();
                    let stored: f64 = row.get("merit").unwrap();
                    assert!((stored - tally.merit(measure)).abs() < 0.5, "{id} {stored} {tally:?}");
                    checked.insert(id);
                }
            }
        }
    }
    assert_eq!(checked.len(), 4, "{checked:?}");
}

#[tokio::test]
async fn the_day_of_the_upgrade_keeps_its_board_and_its_streaks() {
    // The first loses the tries, and so makes the board anew. The second could not make it.
    for change in
        ["DELETE FROM games WHERE kind = 'wordhunt-daily'", "UPDATE secrets SET secret = ''"]
    {
        let folder = FIRST.sqlite().await;
        let mut database = SqliteConnection::connect(&url(&folder)).await.unwrap();
        let played = "SELECT state FROM games WHERE kind = 'wordhunt-daily'";
        let played: String = sqlx::query_scalar(played).fetch_one(&mut database).await.unwrap();
        sqlx::raw_sql(change).execute(&mut database).await.unwrap();
        database.close().await.unwrap();

        let mut room = upgraded(&url(&folder)).await;
        let overview = room.command(HOST, "/wordhunt daily").await;
        let board = board_on(&room.press(HOST, &overview, "Start").await);
        assert!(played.contains(&board.rows().join("\",\"")), "{board:?} in {played}");

        let veteran = room.count("SELECT MIN(player) FROM results WHERE day IS NOT NULL").await;
        room.wait(DAY).await;
        let result = play_daily(&mut room, UserId(veteran.cast_unsigned()), 1).await;
        result.assert_private("Streak: 2 days");
    }
}

//! Bots on PostgreSQL. `cargo test -- --include-ignored` runs these too.

use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};
use url::Url;

use super::HOST;
use super::bot::{Bot, POST, UPDATE, assert_says, finish};
use super::payloads::{command, press};
use super::stand_in::TOKEN;
use crate::sandbox::Finished;

/// A database of its own on the test server.
pub async fn database_in(encoding: &str) -> Url {
    let url = std::env::var("TEST_DATABASE_URL").expect("TEST_DATABASE_URL is set");
    let name = format!("parlor_test_{:x}", fastrand::u64(..));
    let create =
        format!("CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0");
    let pool = sqlx::PgPool::connect(&url).await.unwrap();
    sqlx::query(sqlx::AssertSqlSafe(create)).execute(&pool).await.unwrap();
    let mut url: Url = url.parse().unwrap();
    url.set_path(&name);
    url
}

pub async fn check(url: &Url) -> Finished {
    let bot = Bot::unstarted().await;
    bot.sandbox.write("config.toml", format!("[database]\nurl = '{url}'"));
    finish(bot.spawn(TOKEN, &["check"])).await
}

pub async fn bot_on(url: &Url) -> Bot {
    Bot::with_config(&format!("[database]\nurl = '{url}'")).await
}

fn start_game() -> serde_json::Value {
    command(HOST, "mastermind pegs bot-guesses", &[("strategy", "knuth")])
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn two_processes_that_overlap_apply_a_move_once() {
    let url = database_in("UTF8").await;
    let (mut old, mut new) = tokio::join!(bot_on(&url), bot_on(&url));
    let crosses =
        |board: &serde_json::Value| board["content"].as_str().unwrap().matches(" X ").count();
    let board = old.ask(command(HOST, "tictactoe play", &[("level", "hard")]), POST).await;

    old.discord.dispatch(press(HOST, &board, "1"));
    new.discord.dispatch(press(HOST, &board, "1"));
    let mut answers = [old.next_answer().await, new.next_answer().await];
    answers.sort_by_key(|answer| answer["type"].as_u64());
    assert_says(&answers[0]["data"], "already moved on");
    assert_eq!(crosses(&answers[1]["data"]), 1);

    old.kill();
    new.discord.dispatch(press(HOST, &answers[1]["data"], "2"));
    assert_eq!(crosses(&new.next_answer().await["data"]), 2);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_game_moves_from_sqlite_to_postgres() {
    let url = database_in("UTF8").await;
    let mut before = Bot::start().await;
    let table = before.ask(start_game(), POST).await;
    let board = before.ask(press(HOST, &table, "We agreed on one"), UPDATE).await;
    before.kill();
    let copied = before.sandbox.run(&format!("db copy --to {url}"));
    assert!(copied.out.contains("games: 1 rows"), "{}", copied.err);
    assert_says(
        &bot_on(&url).await.ask(press(HOST, &board, "1B 0W"), UPDATE).await,
        "256 codes fit",
    );
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    for (encoding, status) in [("LATIN1", 1), ("WIN1251", 1), ("SQL_ASCII", 0)] {
        let checked = check(&database_in(encoding).await).await;
        assert_eq!((checked.status, checked.err.contains(encoding)), (status, status == 1));
    }
}

/// Passes connections on to the database, until it is aborted with all of them.
fn relay(listener: TcpListener, database: &Url) -> JoinHandle<()> {
    let target = (database.host_str().unwrap().to_owned(), database.port().unwrap_or(5432));
    tokio::spawn(async move {
        let mut links = JoinSet::new();
        loop {
            let mut client = listener.accept().await.unwrap().0;
            let mut server = TcpStream::connect(&target).await.unwrap();
            links.spawn(
                async move { tokio::io::copy_bidirectional(&mut client, &mut server).await },
            );
        }
    })
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn play_goes_on_when_the_database_has_gone_away_and_returned() {
    let url = database_in("UTF8").await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let mut relayed = url.clone();
    relayed.set_host(Some("127.0.0.1")).unwrap();
    relayed.set_port(Some(address.port())).unwrap();
    let link = relay(listener, &url);
    let mut bot = bot_on(&relayed).await;
    let table = bot.ask(start_game(), POST).await;
    let board = bot.ask(press(HOST, &table, "We agreed on one"), UPDATE).await;
    let board = bot.ask(press(HOST, &board, "1B 0W"), UPDATE).await;

    link.abort();
    link.await.unwrap_err();
    assert_says(&bot.ask(press(HOST, &board, "0B 1W"), POST).await, "went wrong");

    // The pool trusts a connection for a tenth of a second after its last use.
    tokio::time::sleep(std::time::Duration::from_millis(250)).await;
    relay(TcpListener::bind(address).await.unwrap(), &url);
    assert_says(&bot.ask(press(HOST, &board, "0B 1W"), UPDATE).await, "44 codes fit");
}

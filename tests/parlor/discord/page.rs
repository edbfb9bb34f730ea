//! The page's HTTP side, and what Discord shows of a turn on it.

use std::net::SocketAddr;

use reqwest::{Client, StatusCode};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::HOST;
use super::bot::{Bot, POST, assert_says, finish, free_address};
use super::payloads::{command, command_with};
use super::stand_in::TOKEN;

/// TIME, along the top row of the board.
const TIME: [[u8; 2]; 4] = [[0, 0], [0, 1], [0, 2], [0, 3]];

struct Page {
    address: SocketAddr,
    token: String,
    client: Client,
}

async fn unstarted(public: Option<SocketAddr>) -> (Bot, SocketAddr) {
    let (bot, address) = (Bot::unstarted().await, free_address());
    let public = public.unwrap_or(address);
    let config = format!(
        "[web]\npublic_url = 'http://{public}'\naddress = '{address}'\n[log]\nlevel = 'debug'"
    );
    bot.sandbox.write("config.toml", config);
    (bot, address)
}

impl Page {
    /// Follows the first button of the answer to a command.
    async fn open(interaction: Value) -> (Bot, Self) {
        let (mut bot, address) = unstarted(None).await;
        bot.launch().await;
        let link = bot.ask(interaction, POST).await["components"][0]["components"][0].take();
        let token = link["url"].as_str().unwrap().strip_prefix(&format!("http://{address}/#"));
        let client = Client::builder().no_proxy().build().unwrap();
        (bot, Self { address, token: token.unwrap().to_owned(), client })
    }

    async fn practice() -> (Bot, Self) {
        let options = json!([
            {"name": "board", "type": 3, "value": "time xxsx xxxx"},
            {"name": "seconds", "type": 4, "value": 240},
        ]);
        Self::open(command_with(HOST, "wordhunt practice", options)).await
    }

    async fn send(&self, route: &str, body: String) -> (StatusCode, Value) {
        let request = self.client.post(format!("http://{}/api/{route}", self.address));
        let request = request.bearer_auth(&self.token).header("content-type", "application/json");
        let response = request.body(body).send().await.unwrap();
        (response.status(), response.text().await.unwrap().parse().unwrap_or_default())
    }

    async fn ask(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.send(route, body.to_string()).await;
        assert_eq!(status, StatusCode::OK, "{answer}");
        answer
    }
}

/// Waits for an edit of a private message that says this.
async fn until_chat_says(bot: &mut Bot, part: &str) {
    while !bot.discord.skip_to("PATCH webhooks/").await["content"].as_str().unwrap().contains(part)
    {
    }
}

#[tokio::test]
async fn a_confirmed_word_outlives_a_kill_and_the_token_is_in_no_log() {
    let (mut bot, mut page) = Page::practice().await;
    assert_eq!(page.ask("look", json!(null)).await["view"]["state"], "waiting");
    page.ask("act", json!("start")).await;
    assert_eq!(page.ask("words", json!([TIME])).await["points"], 400);
    assert!(!bot.log().contains(&page.token));
    bot.start_process();
    bot.discord.skip_to("IDENTIFY").await;
    page.client = Client::builder().no_proxy().build().unwrap();
    assert_eq!(page.ask("look", json!(null)).await["view"]["words"], json!(["TIME"]));
}

#[tokio::test]
async fn a_turn_on_the_page_shows_in_chat_by_itself() {
    let (mut bot, page) = Page::practice().await;
    bot.until_board_is_noted().await;
    page.ask("act", json!("start")).await;
    page.ask("words", json!([TIME])).await;
    page.ask("act", json!("finish")).await;
    until_chat_says(&mut bot, "400 points").await;

    let (mut bot, page) = Page::open(command(HOST, "wordhunt daily", &[])).await;
    // The bot follows a message from just after it has posted it.
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    page.ask("act", json!("start")).await;
    until_chat_says(&mut bot, "0 points").await;
    page.ask("act", json!("finish")).await;
    until_chat_says(&mut bot, "The next one").await;
}

#[tokio::test]
async fn typed_words_bring_the_earlier_panel_up_to_date() {
    let mut bot = Bot::start().await;
    let practice = command(HOST, "wordhunt practice", &[("board", "time xxsx xxxx")]);
    assert_says(&bot.ask(practice, POST).await, "0 points");
    bot.until_board_is_noted().await;
    let mut enter = command(HOST, "wordhunt enter", &[("words", "time")]);
    enter["token"] = "900".into();
    bot.ask(enter, POST).await;
    assert_says(&bot.discord.skip_to("PATCH webhooks/100/reply-token").await, "400 points");
}

#[tokio::test]
async fn what_is_malformed_too_large_or_too_often_is_refused() {
    let (_bot, mut page) = Page::practice().await;
    page.ask("act", json!("start")).await;
    let large = json!([&TIME; 1000].as_slice()).to_string();
    for (route, body, status) in [
        ("words", "[[[0,0],[0,-1]]]", StatusCode::CONFLICT),
        ("words", "[[[0,0]", StatusCode::BAD_REQUEST),
        ("words", &large, StatusCode::PAYLOAD_TOO_LARGE),
        ("act", r#"{"typed":"time"}"#, StatusCode::CONFLICT),
    ] {
        assert_eq!(page.send(route, body.to_owned()).await.0, status, "{route}");
    }
    assert_eq!(
        page.ask("words", json!([[[0, 0], [0, 1], [0, 2], [0, 3], [2, 2]]])).await["points"],
        0
    );

    let flood = (0..400).map(|_| page.send("words", "[]".to_owned()));
    let statuses = futures_util::future::join_all(flood).await;
    assert!(statuses.iter().any(|(status, _)| *status == StatusCode::TOO_MANY_REQUESTS));
    page.token = page.token.chars().rev().collect();
    assert_eq!(page.send("look", String::new()).await.0, StatusCode::UNAUTHORIZED);
}

#[tokio::test]
async fn a_client_that_never_ends_its_request_is_dropped() {
    let (_bot, page) = Page::practice().await;
    let head = format!(
        "POST /api/words HTTP/1.1\r\nauthorization: Bearer {}\r\ncontent-type: application/json\r\n",
        page.token
    );
    let stall = async |sent: String| {
        let (mut stream, mut answer) =
            (TcpStream::connect(page.address).await.unwrap(), String::new());
        stream.write_all(sent.as_bytes()).await.unwrap();
        let closed = tokio::time::timeout(
            std::time::Duration::from_mins(1),
            stream.read_to_string(&mut answer),
        );
        closed.await.unwrap().unwrap();
        answer
    };
    let (headers, body) =
        tokio::join!(stall(head.clone()), stall(head + "content-length: 9\r\n\r\n["));
    assert!(!headers.contains("200 OK") && body.starts_with("HTTP/1.1 408"), "{headers}{body}");
}

#[tokio::test]
async fn the_page_is_small_guarded_and_apart_from_the_metrics() {
    let (_bot, page) = Page::practice().await;
    let get = async |path: &str| {
        let request = page.client.get(format!("http://{}/{path}", page.address));
        request.header("accept-encoding", "gzip").send().await.unwrap()
    };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/frontends/web/page");
    let mut compressed = 0;
    for file in std::fs::read_dir(folder).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if name != "types.d.ts" {
            let response =
                get(name.trim_end_matches("index.html")).await.error_for_status().unwrap();
            assert!(
                response.headers()["content-security-policy"]
                    .as_bytes()
                    .starts_with(b"default-src 'none'")
            );
            compressed += response.bytes().await.unwrap().len();
        }
    }
    assert!((10_000..60_000).contains(&compressed), "{compressed}");
    assert_eq!(get("metrics").await.status(), StatusCode::NOT_FOUND);
    assert_eq!(get("api/act").await.status(), StatusCode::METHOD_NOT_ALLOWED);
}

#[tokio::test]
async fn check_says_whether_the_public_address_reaches_this_bot() {
    let (mut running, address) = unstarted(None).await;
    assert_eq!(finish(running.spawn(TOKEN, &["check"])).await.status, 0);
    running.launch().await;
    assert_eq!(finish(running.spawn(TOKEN, &["check"])).await.status, 0);
    for (public, fault) in [(address, "not as this bot"), (free_address(), "does not answer")] {
        let (other, _) = unstarted(Some(public)).await;
        let checked = finish(other.spawn(TOKEN, &["check"])).await;
        assert!(checked.status != 0 && checked.out.contains(fault), "{}", checked.out);
    }
}

#[tokio::test]
async fn with_no_public_address_nothing_listens() {
    let address = free_address();
    let mut bot = Bot::with_config(&format!("[web]\naddress = '{address}'")).await;
    let daily = bot.ask(command(HOST, "wordhunt daily", &[]), POST).await;
    assert_eq!(daily["components"][0]["components"][0]["label"], "Start");
    assert!(TcpStream::connect(address).await.is_err());
}

//! One bot process, with the stand-in that it talks to.

use std::iter::repeat_with;
use std::net::{SocketAddr, TcpListener};
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use super::payloads::APPLICATION;
pub use super::payloads::PRIVATE;
use super::stand_in::{Call, StandIn, TOKEN};
use crate::sandbox::{Finished, Sandbox};

// The types of a first answer.
pub const POST: u8 = 4;
pub const DEFER: u8 = 5;
const DEFER_UPDATE: u8 = 6;
pub const UPDATE: u8 = 7;
pub const FORM: u8 = 9;

pub struct Bot {
    pub discord: StandIn,
    pub sandbox: Sandbox,
    pub process: Option<Child>,
    monitor: SocketAddr,
}

impl Bot {
    pub async fn unstarted() -> Self {
        let monitor = free_address();
        Self { discord: StandIn::start().await, sandbox: Sandbox::new(), process: None, monitor }
    }

    pub async fn start() -> Self {
        Self::with_config("").await
    }

    pub async fn with_config(config: &str) -> Self {
        let mut bot = Self::unstarted().await;
        bot.sandbox.write("config.toml", config);
        bot.launch().await;
        bot
    }

    /// Not started yet, and set to serve `/healthz` and `/metrics`.
    pub async fn monitored() -> Self {
        let bot = Self::unstarted().await;
        let config = format!("[monitor]\nenabled = true\naddress = '{}'", bot.monitor);
        bot.sandbox.write("config.toml", config);
        bot
    }

    /// Waits until a page of the monitor holds this text, and returns its status.
    pub async fn page_says(&self, page: &str, text: &str) -> u16 {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut last = String::new();
        for _ in 0..1200 {
            if let Ok(response) = client.get(format!("http://{}/{page}", self.monitor)).send().await
            {
                let status = response.status().as_u16();
                last = response.text().await.unwrap();
                if last.contains(text) {
                    return status;
                }
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("/{page} never said {text:?}, but {last:?}");
    }

    /// Kills the bot, and returns its log.
    pub fn log(&mut self) -> String {
        let mut process = self.process.take().unwrap();
        process.kill().unwrap();
        String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap()
    }

    pub fn spawn(&self, token: &str, arguments: &[&str]) -> Child {
        let mut command = self.sandbox.command();
        command
            .args(arguments)
            .env("DISCORD_TOKEN", token)
            .env("DISCORD_API_URL", &self.discord.url);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Returns what the bot said as it identified.
    pub async fn launch(&mut self) -> Value {
        self.start_process();
        let commands =
            self.discord.expect(&format!("PUT applications/{APPLICATION}/commands")).await;
        assert!(commands.as_array().unwrap().iter().any(|command| command["name"] == "wordhunt"));
        let identity = self.discord.expect("IDENTIFY").await;
        assert_eq!(identity["intents"], 0);
        identity
    }

    /// Unlike [`Bot::launch`], it waits for nothing.
    pub fn start_process(&mut self) {
        self.process = Some(self.spawn(TOKEN, &[]));
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Sends an interaction, and returns the data of a first answer of the given type.
    pub async fn ask(&mut self, interaction: Value, answer_type: u8) -> Value {
        self.discord.dispatch(interaction);
        let mut answer = self.discord.next_reply(&["POST interactions/"]).await.body;
        if answer_type != DEFER {
            answer = self.completed(answer).await;
        }
        assert_eq!(answer["type"], answer_type, "{answer}");
        if matches!(answer_type, POST | UPDATE) {
            assert_eq!(answer["data"]["allowed_mentions"]["parse"], json!([]));
        }
        answer["data"].clone()
    }

    /// On a busy machine any answer may be deferred. This gives what it would have been.
    pub async fn completed(&mut self, first: Value) -> Value {
        if first["type"] != DEFER && first["type"] != DEFER_UPDATE {
            return first;
        }
        let routes = ["PATCH webhooks/", "POST webhooks/"];
        let Call { route, mut body, .. } = self.discord.next_reply(&routes).await;
        if body["content"].as_str().is_some_and(|text| text.starts_with("That took a moment")) {
            body = self.discord.expect("POST webhooks/").await;
        } else if first["type"] == DEFER {
            body["flags"] = first["data"]["flags"].clone();
        }
        let is_update = first["type"] == DEFER_UPDATE && route.starts_with("PATCH webhooks/");
        json!({"type": if is_update { UPDATE } else { POST }, "data": body})
    }

    /// The next answer, whatever other calls come before it.
    pub async fn next_answer(&mut self) -> Value {
        let first = self.discord.skip_to("POST interactions/").await;
        self.completed(first).await
    }

    /// The bot stores a board's message just after it has posted it.
    pub async fn until_board_is_noted(&self) {
        let mut database = self.database().await;
        for _ in 0..6000 {
            let noted = sqlx::query("SELECT 1 FROM games WHERE message IS NOT NULL");
            if noted.fetch_optional(&mut database).await.unwrap().is_some() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("no board was noted");
    }

    pub async fn database(&self) -> SqliteConnection {
        let url = format!("sqlite:{}", self.sandbox.path("parlor.db").display());
        SqliteConnection::connect(&url).await.unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Below the ports that the system hands out, one of which another test could get meanwhile.
pub fn free_address() -> SocketAddr {
    let bind = || TcpListener::bind(("127.0.0.1", fastrand::u16(20_000..30_000))).ok();
    repeat_with(bind).flatten().next().unwrap().local_addr().unwrap()
}

pub async fn finish(process: Child) -> Finished {
    tokio::task::spawn_blocking(|| process.wait_with_output().unwrap().into()).await.unwrap()
}

#[track_caller]
pub fn assert_says(message: &Value, part: &str) {
    assert!(message["content"].as_str().unwrap().contains(part), "{message}");
}

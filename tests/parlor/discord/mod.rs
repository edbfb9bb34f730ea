//! The real binary, run against a Discord of our own.

mod payloads;
mod stand_in;

use std::process::{Child, Stdio};

use axum::http::StatusCode;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use self::payloads::{APPLICATION, CHANNEL, MESSAGE, command, press, submit};
use self::stand_in::{StandIn, TOKEN};
use crate::sandbox::{Finished, Sandbox};

const HOST: &str = "1";
const GUEST: &str = "2";

// The types of a first answer.
const POST: u8 = 4;
const DEFER: u8 = 5;
const UPDATE: u8 = 7;
const FORM: u8 = 9;
const PRIVATE: u64 = 1 << 6;

struct Bot {
    discord: StandIn,
    sandbox: Sandbox,
    process: Option<Child>,
}

impl Bot {
    async fn start() -> Self {
        let mut bot =
            Self { discord: StandIn::start().await, sandbox: Sandbox::new(), process: None };
        bot.launch().await;
        bot
    }

    fn spawn(&self, token: &str) -> Child {
        let mut command = self.sandbox.command();
        command.env("DISCORD_TOKEN", token).env("DISCORD_API_URL", &self.discord.url);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    async fn launch(&mut self) {
        self.process = Some(self.spawn(TOKEN));
        let commands =
            self.discord.expect(&format!("PUT applications/{APPLICATION}/commands")).await;
        assert!(commands.as_array().unwrap().iter().any(|command| command["name"] == "wordhunt"));
        assert_eq!(self.discord.expect("IDENTIFY").await["intents"], 0);
    }

    fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Sends an interaction, and returns the data of a first answer of the given type.
    async fn ask(&mut self, interaction: Value, answer_type: u8) -> Value {
        self.discord.dispatch(interaction).await;
        let answer = self.discord.expect("POST interactions/").await;
        assert_eq!(answer["type"], answer_type, "{answer}");
        if matches!(answer_type, POST | UPDATE) {
            assert_eq!(answer["data"]["allowed_mentions"]["parse"], json!([]));
        }
        answer["data"].clone()
    }

    async fn database(&self) -> SqliteConnection {
        let url = format!("sqlite:{}", self.sandbox.path("parlor.db").display());
        SqliteConnection::connect(&url).await.unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}

async fn finish(process: Child) -> Finished {
    tokio::task::spawn_blocking(|| process.wait_with_output().unwrap().into()).await.unwrap()
}

#[track_caller]
fn assert_says(message: &Value, part: &str) {
    assert!(message["content"].as_str().unwrap().contains(part), "{message}");
}

#[tokio::test]
async fn every_game_goes_on_from_its_old_buttons_after_a_kill() {
    let mut bot = Bot::start().await;
    let form = bot.ask(command(HOST, "wordhunt solve", &[]), FORM).await;
    let solved = bot.ask(submit(HOST, &form, "star\nline\nmopd\necuh"), POST).await;
    let noughts = bot.ask(command(HOST, "tictactoe play", &[]), POST).await;
    let noughts = bot.ask(press(HOST, &noughts, "1"), UPDATE).await;
    let pegs = command(HOST, "mastermind pegs bot-guesses", &[("strategy", "knuth")]);
    let pegs = bot.ask(pegs, POST).await;
    let pegs = bot.ask(press(GUEST, &pegs, "1B 0W"), UPDATE).await;

    bot.kill();
    bot.launch().await;

    assert_says(&bot.ask(press(HOST, &solved, "Next"), UPDATE).await, "Page 2");
    assert_says(&bot.ask(press(GUEST, &pegs, "0B 1W"), UPDATE).await, "44 codes fit");
    assert_eq!(bot.ask(press(GUEST, &noughts, "2"), POST).await["flags"], PRIVATE);
    assert_says(&bot.ask(press(HOST, &noughts, "2"), UPDATE).await, " X | X | O");

    let menu = bot.ask(command(HOST, "stop", &[]), POST).await;
    bot.ask(press(HOST, &menu, "Tic-tac-toe"), UPDATE).await;
    let board = bot.discord.expect(&format!("PATCH channels/{CHANNEL}/messages/{MESSAGE}")).await;
    assert_says(&board, "stopped this game");
    assert_eq!(board["allowed_mentions"]["parse"], json!([]));
}

#[tokio::test]
async fn a_deadline_that_passed_while_the_bot_was_down_is_kept() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "tictactoe play", &[]), POST).await;
    bot.ask(press(HOST, &board, "1"), UPDATE).await;
    bot.kill();
    sqlx::query("UPDATE games SET deadline = 1").execute(&mut bot.database().await).await.unwrap();

    bot.process = Some(bot.spawn(TOKEN));
    loop {
        let call = bot.discord.next_call().await;
        if call.route.starts_with("PATCH channels/") {
            return assert_says(&call.body, "expired");
        }
    }
}

#[tokio::test]
async fn a_slow_reply_is_deferred_and_still_reaches_the_channel() {
    let mut bot = Bot::start().await;
    let mut database = bot.database().await;
    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!(bot.ask(command(HOST, "tictactoe play", &[]), DEFER).await["flags"], PRIVATE);
    lock.rollback().await.unwrap();

    bot.discord.expect("PATCH webhooks/").await;
    let board = bot.discord.expect("POST webhooks/").await;
    assert_says(&board, "You start");
    assert_eq!(board["flags"].as_u64().unwrap_or(0) & PRIVATE, 0);
}

#[tokio::test]
async fn a_reply_is_repeated_after_a_passing_fault_and_the_move_is_not() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "tictactoe play", &[]), POST).await;
    bot.discord.fail_next(&[StatusCode::BAD_GATEWAY, StatusCode::TOO_MANY_REQUESTS]);
    assert_says(&bot.ask(press(HOST, &board, "1"), UPDATE).await, "I took cell 5");
}

#[tokio::test]
async fn where_the_bot_cannot_see_the_channel_a_stale_press_mends_the_board_by_its_token() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "tictactoe play", &[]), POST).await;
    bot.ask(press(HOST, &board, "1"), UPDATE).await;
    let mut stale = press(HOST, &board, "2");
    stale["app_permissions"] = "0".into();
    assert_says(&bot.ask(stale, UPDATE).await, "I took cell 5");
    assert_eq!(bot.discord.expect("POST webhooks/").await["flags"], PRIVATE);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_it_cleanly_and_the_log_has_the_invite_link_but_no_token() {
    let mut bot = Bot::start().await;
    bot.ask(command(HOST, "help", &[]), POST).await;
    let process = bot.process.take().unwrap();
    let kill = format!("kill -TERM {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());

    let Finished { status, err: log, .. } = finish(process).await;
    assert_eq!(status, 0, "{log}");
    assert!(log.contains(&format!("client_id={APPLICATION}")) && !log.contains(TOKEN), "{log}");
}

#[tokio::test]
async fn a_refused_token_gets_advice_and_stays_out_of_the_log() {
    let bot = Bot { discord: StandIn::start().await, sandbox: Sandbox::new(), process: None };
    for token in ["not.the.token", "two words"] {
        let finished = finish(bot.spawn(token)).await;
        finished.assert_bad_input("Reset Token");
        assert!(finished.err.contains("parlor chat") && !finished.err.contains(token));
    }
}

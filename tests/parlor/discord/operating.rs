//! Starting, watching and stopping the bot.

use serde_json::{Value, json};

use super::HOST;
use super::bot::{Bot, POST, finish};
use super::payloads::{APPLICATION, command};
use super::stand_in::TOKEN;
use crate::sandbox::Finished;

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_work_in_hand_and_the_log_has_the_invite_link_but_no_token() {
    use sqlx::Connection;

    let mut bot = Bot::with_config("[log]\njson = true\nlevel = 'debug'").await;
    let mut database = bot.database().await;
    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    bot.ask(command(HOST, "tictactoe play", &[]), super::bot::DEFER).await;
    let process = bot.process.take().unwrap();
    let kill = format!("kill -TERM {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    lock.rollback().await.unwrap();
    super::bot::assert_says(&bot.discord.skip_to("POST webhooks/").await, "You start");

    let Finished { status, err: log, .. } = finish(process).await;
    assert_eq!(status, 0, "{log}");
    assert!(log.contains(&format!("client_id={APPLICATION}")) && !log.contains(TOKEN), "{log}");
    assert!(log.lines().all(|line| line.parse::<Value>().is_ok()), "{log}");
}

#[tokio::test]
async fn a_refused_token_gets_advice_and_stays_out_of_the_log() {
    let bot = Bot::unstarted().await;
    for token in ["not.the.token", "two words"] {
        let finished = finish(bot.spawn(token, &[])).await;
        finished.assert_bad_input("Reset Token");
        assert!(finished.err.contains("parlor chat") && !finished.err.contains(token));
    }
}

#[tokio::test]
async fn check_tries_everything_and_names_what_fails() {
    let bot = Bot::unstarted().await;
    let passed = finish(bot.spawn(TOKEN, &["check"])).await;
    assert!(
        passed.status == 0 && passed.out.contains(&format!("client_id={APPLICATION}")),
        "{}",
        passed.out
    );

    bot.sandbox.write("config.toml", "[words.lists]\ntr = 'none.txt'");
    let failed = finish(bot.spawn("not.the.token", &["check"])).await;
    let failures: Vec<_> = failed
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("FAILED  ")?.split(':').next())
        .collect();
    assert_eq!((failed.status, failures), (2, vec!["Turkish list", "token"]));
}

#[tokio::test]
async fn health_and_metrics_are_served_when_asked_for() {
    let mut bot = Bot::monitored().await;
    bot.launch().await;
    bot.ask(command(HOST, "tictactoe play", &[]), POST).await;

    assert_eq!(bot.page_says("healthz", "ok").await, 200);
    for line in [
        r#"parlor_requests_total{kind="command",outcome="done"} 1"#,
        "parlor_reply_seconds_count 1",
        "parlor_channels_in_memory 1",
        "parlor_shards_connected 1",
    ] {
        assert_eq!(bot.page_says("metrics", line).await, 200);
    }
}

#[tokio::test]
async fn a_process_identifies_as_its_own_shard() {
    let mut bot = Bot::unstarted().await;
    bot.sandbox.write("config.toml", "[discord]\nshards = { first = 2, last = 2, total = 3 }");
    assert_eq!(bot.launch().await["shard"], json!([2, 3]));
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_players_nor_sigterm() {
    let mut bot = Bot::start().await;
    // Each is logged, and together they are more than a pipe holds.
    for _ in 0..1000 {
        let mut unreadable = command(HOST, "help", &[]);
        unreadable["data"]["options"] = "no list".into();
        bot.ask(unreadable, POST).await;
    }
    bot.ask(command(HOST, "tictactoe play", &[]), POST).await;

    let process = bot.process.as_mut().unwrap();
    let kill = format!("kill -TERM {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let ended = async {
        while process.try_wait().unwrap().is_none() {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_mins(1), ended).await.unwrap();
    let finished = finish(bot.process.take().unwrap()).await;
    assert_eq!(finished.status, 0);
    assert!(finished.err.lines().count() < 1000, "the pipe never filled");
}

/// Compose fills in variables for every subcommand, so `logs` and `down` would fail without it.
#[test]
fn compose_passes_the_token_on_and_requires_no_variable() {
    let compose = include_str!("../../../compose.yaml");
    let variables: Vec<_> =
        compose.split("${").skip(1).filter_map(|it| it.split('}').next()).collect();
    assert!(variables.iter().any(|it| it.starts_with("DISCORD_TOKEN")));
    assert!(variables.iter().all(|it| it.contains(":-")), "{variables:?}");
}

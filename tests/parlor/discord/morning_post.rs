//! The post that the bot sends unasked, and the settings that ask for it.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::HOST;
use super::bot::{Bot, POST, UPDATE, assert_says};
use super::payloads::{COMMAND, by_manager, command, command_with, press};
use super::stand_in::Fault;

const SEND: &str = "POST channels/777/messages";
const CHANNEL_MENU: u8 = 8;

/// The hour has passed, so the first post is due at once.
fn ask_for_posts(bot: &Bot) {
    let options = json!([
        {"name": "daily-channel", "type": 7, "value": "777"},
        {"name": "daily-hour", "type": 4, "value": 0},
    ]);
    bot.discord.dispatch(by_manager(command_with(HOST, "settings", options)));
}

#[tokio::test]
async fn a_post_of_unknown_fate_is_sent_again_under_its_nonce_after_a_kill() {
    let mut bot = Bot::start().await;
    bot.discord.inject(SEND, Fault::Hang);
    ask_for_posts(&bot);
    let first = bot.discord.skip_to("HUNG").await;
    assert_eq!(first["enforce_nonce"], true);
    assert_eq!(first["allowed_mentions"], json!({"parse": [], "users": []}));
    assert!((1..=25).contains(&first["nonce"].as_str().unwrap().len()));

    bot.kill();
    let hasten = sqlx::query("UPDATE schedules SET due = 0");
    hasten.execute(&mut bot.database().await).await.unwrap();
    bot.start_process();
    assert_eq!(bot.discord.skip_to(SEND).await["nonce"], first["nonce"]);
}

#[tokio::test]
async fn only_discords_own_refusal_says_that_a_channel_is_gone_or_closed() {
    for (fault, outcome) in [
        (Fault::Code(StatusCode::NOT_FOUND, 10_003), "channel_gone"),
        (Fault::Code(StatusCode::FORBIDDEN, 50_013), "channel_closed"),
        (Fault::Code(StatusCode::FORBIDDEN, 40_333), "not_sent"),
        (Fault::Code(StatusCode::BAD_REQUEST, 200_000), "refused"),
        (Fault::Wait(60.0), "not_sent"),
        (Fault::Reset, "unknown"),
    ] {
        let mut bot = Bot::monitored().await;
        bot.launch().await;
        bot.discord.inject(SEND, fault);
        ask_for_posts(&bot);
        bot.page_says("metrics", &format!("morning_posts_total{{outcome=\"{outcome}\"}} 1")).await;
    }
}

#[tokio::test]
async fn the_channel_can_be_picked_from_a_menu() {
    let mut bot = Bot::start().await;
    let overview = bot.ask(by_manager(command(HOST, "settings", &[])), POST).await;
    let mut pick = by_manager(press(HOST, &overview, "Daily post"));
    let page = bot.ask(pick.clone(), UPDATE).await;
    let mut controls =
        page["components"].as_array().unwrap().iter().map(|row| &row["components"][0]);
    let menu = controls.find(|control| control["type"] == CHANNEL_MENU).unwrap();
    assert_eq!(menu["channel_types"], json!([0, 5]));

    pick["data"] =
        json!({"component_type": CHANNEL_MENU, "custom_id": menu["custom_id"], "values": ["777"]});
    bot.discord.dispatch(pick);
    assert_says(&bot.next_answer().await["data"], "<#777>");
}

#[tokio::test]
async fn time_zones_are_suggested_as_they_are_typed() {
    const SUGGESTIONS: u8 = 8;
    let mut bot = Bot::start().await;
    let mut suggest = async |typed: &str| -> Vec<Value> {
        let option = json!([{"name": "timezone", "type": 3, "value": typed, "focused": true}]);
        let mut typing = command_with(HOST, "settings", option);
        typing["type"] = 4.into();
        bot.ask(typing, SUGGESTIONS).await["choices"].as_array().unwrap().clone()
    };
    assert_eq!(suggest("berl").await[0]["value"], "Europe/Berlin");
    assert!((1..=25).contains(&suggest("a").await.len()));
    assert_eq!(suggest("no such place").await, [] as [Value; 0]);
}

#[tokio::test]
async fn help_mentions_commands_by_the_ids_that_discord_gave_them() {
    let mut bot = Bot::start().await;
    let help = bot.ask(command(HOST, "help", &[]), POST).await["content"].to_string();
    assert!(help.contains(&format!(":{COMMAND}>")) && !help.contains(":0>"), "{help}");
}

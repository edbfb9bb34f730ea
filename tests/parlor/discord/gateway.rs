//! The gateway fails, and the bot says so and comes back.

use serde_json::json;

use super::HOST;
use super::bot::{Bot, POST, finish};
use super::payloads::command;
use super::stand_in::Fault;

async fn healthy_bot() -> Bot {
    let mut bot = Bot::monitored().await;
    bot.launch().await;
    bot.page_says("healthz", "ok").await;
    bot
}

async fn reports_and_recovers(bot: &mut Bot, fault: &str) {
    assert_eq!(bot.page_says("healthz", fault).await, 503);
    bot.discord.expect("IDENTIFY").await;
    assert_eq!(bot.page_says("healthz", "ok").await, 200);
    bot.ask(command(HOST, "help", &[]), POST).await;
    assert!(bot.log().contains(fault));
}

#[tokio::test]
async fn a_stalled_handshake_is_reported_and_outlived() {
    let mut bot = healthy_bot().await;
    bot.discord.stall_next_handshake();
    bot.discord.drop_gateway();
    reports_and_recovers(&mut bot, "no longer answers").await;
}

#[tokio::test]
async fn a_link_that_answers_no_heartbeat_is_reported_and_outlived() {
    let mut bot = Bot::monitored().await;
    bot.discord.settings().next_link_is_deaf = true;
    bot.launch().await;
    reports_and_recovers(&mut bot, "no longer answers").await;
}

#[tokio::test]
async fn a_gateway_that_closes_each_resume_gets_a_few_and_then_a_new_session() {
    let mut bot = healthy_bot().await;
    bot.discord.settings().closes_resumes = true;
    bot.discord.drop_gateway();
    reports_and_recovers(&mut bot, "did not confirm").await;
    assert_eq!(bot.discord.handshakes(), 5);
}

#[tokio::test]
async fn a_wrong_sequence_starts_a_new_session_at_the_last_address_if_discord_gives_none() {
    let mut bot = healthy_bot().await;
    bot.discord.inject("GET gateway/bot", Fault::Wait(600.0));
    bot.discord.close_gateway(4007);
    bot.discord.expect("REFUSED").await;
    bot.discord.expect("IDENTIFY").await;
    // A request within the wait would meet this, and be reported.
    bot.discord.inject("GET gateway/bot", Fault::Wait(600.0));
    bot.discord.close_gateway(4009);
    bot.discord.expect("IDENTIFY").await;
}

#[tokio::test]
async fn the_start_waits_for_as_long_as_discord_asks() {
    let mut bot = Bot::unstarted().await;
    bot.discord.inject("GET oauth2", Fault::Wait(3.5));
    bot.start_process();
    let (refused, next) = (bot.discord.next_call().await, bot.discord.next_call().await);
    assert!((next.arrived - refused.arrived).as_secs_f64() >= 3.5, "{next:?}");
    bot.discord.expect("IDENTIFY").await;
}

#[tokio::test]
async fn a_close_for_a_bad_shard_is_reported_and_outlived() {
    let mut bot = healthy_bot().await;
    bot.discord.close_gateway(4010);
    reports_and_recovers(&mut bot, "number of shards").await;
}

#[tokio::test]
async fn a_close_for_too_few_shards_brings_more_and_all_must_be_up_for_health() {
    let mut bot = healthy_bot().await;
    bot.discord.settings().shards = 2;
    bot.discord.close_gateway(4011);
    assert_eq!(bot.discord.expect("IDENTIFY").await["shard"], json!([0, 2]));
    assert_eq!(bot.page_says("healthz", "shard 1: starting").await, 503);
}

#[tokio::test]
async fn a_token_that_is_reset_while_the_bot_runs_ends_it_with_advice() {
    let mut bot = Bot::start().await;
    bot.discord.close_gateway(4004);
    finish(bot.process.take().unwrap()).await.assert_bad_input("Reset Token");
}

#[tokio::test]
async fn the_last_sign_ins_of_the_day_are_not_spent() {
    let mut bot = Bot::monitored().await;
    bot.discord.settings().sign_ins_left = 2;
    bot.start_process();
    assert_eq!(bot.page_says("healthz", "only 2 of today's sign-ins").await, 503);
    assert_eq!(bot.discord.handshakes(), 0);
}

//! Games, as Discord sees them.

use serde_json::{Value, json};

use super::bot::{Bot, FORM, POST, PRIVATE, UPDATE, assert_says};
use super::payloads::{
    APPLICATION, CHANNEL, MESSAGE, command, command_with, on_message, press, submit, with_opponent,
    with_picture,
};
use super::{GUEST, HOST};

#[tokio::test]
async fn every_game_goes_on_from_its_old_buttons_after_a_kill() {
    let mut bot = Bot::start().await;
    let form = bot.ask(command(HOST, "wordhunt solve", &[]), FORM).await;
    let solved = bot.ask(submit(HOST, &form, "star\nline\nmopd\necuh"), POST).await;
    let noughts = bot.ask(command(HOST, "tictactoe play", &[("level", "hard")]), POST).await;
    let noughts = bot.ask(press(HOST, &noughts, "1"), UPDATE).await;
    let pegs = command(HOST, "mastermind pegs bot-guesses", &[("strategy", "knuth")]);
    let pegs = bot.ask(pegs, POST).await;
    let pegs = bot.ask(press(HOST, &pegs, "We agreed on one"), UPDATE).await;
    let pegs = bot.ask(press(HOST, &pegs, "1B 0W"), UPDATE).await;

    bot.kill();
    bot.launch().await;

    assert_says(&bot.ask(press(HOST, &solved, "All words"), UPDATE).await, "Page 1");
    assert_says(&bot.ask(press(HOST, &pegs, "0B 1W"), UPDATE).await, "44 codes fit");
    assert_eq!(bot.ask(press(GUEST, &noughts, "2"), POST).await["flags"], PRIVATE);
    let noughts = bot.ask(press(HOST, &noughts, "2"), UPDATE).await;
    assert_eq!(noughts["content"].as_str().unwrap().matches(" X ").count(), 2);

    let menu = bot.ask(command(HOST, "stop", &[]), POST).await;
    bot.ask(press(HOST, &menu, "Tic-tac-toe"), UPDATE).await;
    let board = bot.discord.expect(&format!("PATCH channels/{CHANNEL}/messages/{MESSAGE}")).await;
    assert_says(&board, "stopped this game");
    assert_eq!(board["allowed_mentions"]["parse"], json!([]));
}

#[tokio::test]
async fn a_deadline_that_passed_while_the_bot_was_down_is_kept() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "tictactoe play", &[("level", "hard")]), POST).await;
    bot.ask(press(HOST, &board, "1"), UPDATE).await;
    bot.kill();
    sqlx::query("UPDATE games SET deadline = 1").execute(&mut bot.database().await).await.unwrap();

    bot.start_process();
    assert_says(&bot.discord.skip_to("PATCH channels/").await, "expired");
}

#[tokio::test]
async fn as_a_users_app_the_bot_redraws_by_tokens_alone() {
    let as_app = |mut interaction: Value| {
        interaction["authorizing_integration_owners"] = json!({"1": HOST});
        interaction
    };
    let mut bot = Bot::start().await;
    let board = bot.ask(as_app(command(HOST, "tictactoe play", &[("level", "hard")])), POST).await;
    bot.ask(as_app(press(HOST, &board, "1")), UPDATE).await;
    assert_says(&bot.ask(as_app(press(HOST, &board, "2")), UPDATE).await, "I took cell");
    assert_eq!(bot.discord.expect("POST webhooks/").await["flags"], PRIVATE);

    bot.ask(as_app(command(HOST, "stop", &[])), POST).await;
    let pressed = format!("PATCH webhooks/{APPLICATION}/reply-token/messages/@original");
    assert_says(&bot.discord.expect(&pressed).await, "stopped this game");
}

#[tokio::test]
async fn the_picture_of_paths_comes_only_where_files_may_be_attached() {
    const ATTACH_FILES: u64 = 1 << 15;
    let mut bot = Bot::start().await;
    let mut solve = command(HOST, "wordhunt solve", &[("board", "star line mopd ecuh")]);
    assert_eq!(bot.ask(solve.clone(), POST).await["attachments"], json!([]));
    solve["app_permissions"] = ATTACH_FILES.to_string().into();
    assert_eq!(bot.ask(solve, POST).await["attachments"][0]["filename"], "board.png");
}

#[tokio::test]
async fn a_posted_board_is_solved_from_the_messages_menu() {
    let mut bot = Bot::start().await;
    let solve =
        on_message(HOST, "Solve Word Hunt board", "can anyone beat my score?\nstar line mopd ecuh");
    assert_says(&bot.ask(solve, POST).await, "S T A R");
}

#[tokio::test]
async fn a_screenshot_is_downloaded_within_limits_and_answered_in_private() {
    let mut bot = Bot::start().await;
    let own = bot.discord.url.clone();
    // Another port on this machine, which the bot must not call.
    let other = super::stand_in::StandIn::start().await.url;
    for (url, expected) in [
        (format!("{own}/files/board.png"), "```"),
        (format!("{own}/files/huge.png"), "over 20 MB"),
        (format!("{own}/files/gone.png"), "could not download"),
        (format!("{other}/files/board.png"), "uploaded to Discord"),
    ] {
        let answer = bot.ask(with_picture(command(HOST, "wordhunt solve", &[]), &url), POST).await;
        assert_eq!(answer["flags"], PRIVATE);
        assert_says(&answer, expected);
    }
}

#[tokio::test]
async fn a_challenge_pings_only_the_person_challenged_and_no_bot_can_be() {
    let mut bot = Bot::start().await;
    let challenge = |id, is_bot| with_opponent(command(HOST, "tictactoe play", &[]), id, is_bot);
    let posted = bot.ask(challenge(GUEST, false), POST).await;
    assert_eq!(posted["allowed_mentions"]["users"], json!([GUEST]));
    let accepted = bot.ask(press(GUEST, &posted, "Accept"), UPDATE).await;
    assert_eq!(accepted["allowed_mentions"]["users"], json!([]));

    assert_says(&bot.ask(challenge("3", true), POST).await, "Other bots");
    assert_says(&bot.ask(challenge(APPLICATION, true), POST).await, "You start");
}

#[tokio::test]
async fn the_form_for_words_shows_the_board_as_text_and_comes_back_with_the_words() {
    const TEXT_DISPLAY: u8 = 10;
    let mut bot = Bot::start().await;
    let turn = bot.ask(command(HOST, "wordhunt practice", &[]), POST).await;
    let form = bot.ask(press(HOST, &turn, "Enter words"), FORM).await;
    assert_eq!(form["components"][0]["type"], TEXT_DISPLAY);
    assert_says(&form["components"][0], "```");
    bot.discord.dispatch(submit(HOST, &form, "zzzz"));
    assert_says(&bot.next_answer().await["data"], "ZZZZ");
}

#[tokio::test]
async fn a_slow_game_keeps_only_its_latest_ping() {
    let mut bot = Bot::start().await;
    let options = json!([
        {"name": "open", "type": 5, "value": true},
        {"name": "pace", "type": 3, "value": "slow"},
    ]);
    let challenge = command_with(HOST, "tictactoe play", options);
    let posted = bot.ask(challenge, POST).await;
    bot.until_board_is_noted().await;
    let mut board = bot.ask(press(GUEST, &posted, "Accept"), UPDATE).await;
    bot.discord.skip_to("POST channels/").await;
    bot.discord.settings().post_id = "302";
    board = bot.ask(press(HOST, &board, "5"), UPDATE).await;
    bot.discord.skip_to(&format!("DELETE channels/{CHANNEL}/messages/{MESSAGE}")).await;
    bot.discord.settings().post_id = "303";
    bot.ask(press(GUEST, &board, "1"), UPDATE).await;
    bot.discord.skip_to(&format!("DELETE channels/{CHANNEL}/messages/302")).await;
}

#[tokio::test]
async fn a_held_guess_that_is_played_leaves_only_the_board() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "mastermind words we-guess", &[]), POST).await;
    let form = bot.ask(press(GUEST, &board, "Guess"), FORM).await;
    bot.ask(command(HOST, "mastermind guess", &[("guess", "fuzzy")]), POST).await;
    let held = bot.ask(submit(GUEST, &form, "vexed"), POST).await;
    assert_eq!(held["flags"], PRIVATE);

    bot.ask(press(GUEST, &held, "Play VEXED"), UPDATE).await;
    let board = bot.discord.skip_to("POST webhooks/").await;
    assert_says(&board, "VEXED");
    assert_ne!(board["flags"], PRIVATE);
    let pressed = format!("DELETE webhooks/{APPLICATION}/reply-token/messages/@original");
    bot.discord.skip_to(&pressed).await;
}

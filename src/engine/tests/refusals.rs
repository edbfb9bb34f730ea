//! Who is told no, and why.

use super::chatroom::{BOT_WAITS, Chatroom, GUEST, HOST, MODERATOR, press};
use crate::chat::{Audience, ChannelId, ControlId, Input, Invocation, Options};
use crate::engine::Handled;

#[tokio::test]
async fn a_bystander_changes_nothing() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.press(GUEST, &board, "5").await.assert_private("This game is <@1>'s");
    assert_eq!(room.press(HOST, &board, "5").await.id, board.id);
}

#[tokio::test]
async fn a_stale_press_is_told_what_became_of_the_game() {
    let mut room = Chatroom::new().await;
    let first = room.command(HOST, "/tictactoe play").await;
    let second = room.press(HOST, &first, "5").await;
    room.press(HOST, &first, "1").await.assert_private("already moved on");
    room.command(HOST, "/stop").await;
    let control = second.enabled().remove(0);
    room.send(HOST, press(&second, control))
        .await
        .unwrap()
        .assert_private("<@1> stopped this game");
}

#[tokio::test]
async fn a_press_after_the_deadline_ends_the_game_if_no_timer_has() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.now = room.now + BOT_WAITS;
    room.press(HOST, &board, "5").await.assert_private("expired");
    assert!(room.current(&board).text().contains("expired"));
}

#[tokio::test]
async fn a_move_puts_the_deadline_off() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.wait(BOT_WAITS / 2).await;
    room.press(HOST, &board, "5").await;
    room.wait(BOT_WAITS / 2).await;
    assert!(room.current(&board).text().contains("Your move"));
}

#[tokio::test]
async fn a_rematch_starts_once_with_sides_swapped() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.command(HOST, "/stop").await;
    let ended = room.current(&board);
    assert!(room.press(HOST, &ended, "Rematch").await.text().contains("<@1> (O)"));
    room.press(HOST, &ended, "Rematch").await.assert_private("already started");
    assert!(room.current(&board).text().contains("<@1> (O)"));
}

#[tokio::test]
async fn stop_reaches_only_ones_own_games_unless_one_moderates() {
    let mut room = Chatroom::new().await;
    room.command(HOST, "/stop").await.assert_private("No game");
    let noughts = room.command(HOST, "/tictactoe play").await;
    let pegs = room.command(HOST, "/mastermind pegs bot-guesses").await;
    room.command(GUEST, "/stop").await.assert_private("Only a moderator");

    let menu = room.command(HOST, "/stop").await;
    room.press(GUEST, &menu, "Mastermind").await.assert_private("Only a moderator");
    room.press(HOST, &menu, "Mastermind").await.assert_private("Stopped");
    room.press(HOST, &menu, "Mastermind").await.assert_private("over");
    assert!(room.current(&pegs).text().contains("<@1> stopped"));
    assert!(room.current(&noughts).text().contains("You start"));

    room.command(MODERATOR, "/stop").await.assert_private("Stopped");
    assert!(room.current(&noughts).text().contains("<@3> stopped"));
}

#[tokio::test]
async fn a_game_is_out_of_reach_from_another_channel() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.place.channel = ChannelId(11);
    room.command(HOST, "/stop").await.assert_private("No game");
    assert_eq!(room.press(HOST, &board, "5").await.audience, Audience::Private);
}

#[tokio::test]
async fn what_an_outdated_client_sends_is_refused_kindly() {
    let mut room = Chatroom::new().await;
    let gone = Invocation { path: "@everyone".into(), options: Options::default() };
    room.send(HOST, Input::Command(gone)).await.unwrap().assert_private("no command");
    room.command(HOST, "/mastermind pegs bot-guesses pegs:7").await.assert_private("3 to 6");
    room.command(HOST, "/tictactoe play first:cat").await.assert_private("me, opponent, random");

    let board = room.command(HOST, "/tictactoe play").await;
    let off_the_board = ControlId(board.control("1").0.replace(":0}", ":9}"));
    for control in [ControlId("junk".into()), off_the_board] {
        let (_, handled) = room.engine.handle(&room.request(HOST, press(&board, control))).await;
        assert_eq!(handled, Handled::Refused);
    }
    assert_eq!(room.count("SELECT MAX(revision) FROM games").await, 0);
}

//! Ultimate, the apprentice, and the buttons that lead from one game to the next.

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, Seen, press};
use crate::chat::{GuildId, UserId};
use crate::games::tictactoe::rules::{Level, Nets, classic};
use crate::store::Shards;

fn labels(seen: &Seen) -> Vec<String> {
    let enabled = seen.message.controls().into_iter().filter(|(_, is_enabled)| *is_enabled);
    enabled.map(|(control, _)| control.label.to_string()).collect()
}

fn is_in_play(board: &Seen) -> bool {
    labels(board).contains(&"Resign".to_owned())
}

#[track_caller]
fn assert_says(seen: &Seen, part: &str) {
    assert!(seen.text().contains(part), "{}", seen.text());
}

/// The host presses the first button that works, until the game is over.
async fn play_out(room: &mut Chatroom, mut board: Seen) -> Seen {
    while is_in_play(&board) {
        board = room.send(HOST, press(&board, board.enabled()[0].clone())).await.unwrap();
    }
    board
}

/// A game between the host and the guest, who take turns to press these buttons.
async fn between_people(room: &mut Chatroom, command: &str, presses: &[(UserId, &str)]) -> Seen {
    let challenge = room.command(HOST, &format!("/tictactoe {command} open:true")).await;
    let mut board = room.press(GUEST, &challenge, "Accept").await;
    for &(user, label) in presses {
        board = room.press(user, &board, label).await;
    }
    board
}

async fn host_beats_guest(room: &mut Chatroom) {
    let presses = [(HOST, "1"), (GUEST, "4"), (HOST, "2"), (GUEST, "5"), (HOST, "3")];
    between_people(room, "play", &presses).await;
    room.redraws_at(room.now, &Shards::ALL).await;
}

async fn apprentice(room: &mut Chatroom) -> Seen {
    room.command(HOST, "/tictactoe apprentice").await
}

#[tokio::test]
async fn an_ultimate_move_takes_one_press_or_two_when_the_board_is_free() {
    let mut room = Chatroom::new().await;
    let presses = [(HOST, "Board 1"), (HOST, "Other board"), (HOST, "Board 5"), (HOST, "9")];
    let board = between_people(&mut room, "ultimate", &presses).await;
    assert_says(&board, "took cell 9 of board 5. Your move, <@2>. Play in board 9.");
    room.press(HOST, &board, "5").await.assert_private("not your turn");
    room.press(MODERATOR, &board, "Rules").await.assert_private("sends the other side");

    let board = room.press(GUEST, &board, "5").await;
    assert_says(&board, "Play in board 5.");
    assert_eq!(labels(&board).join(" "), "1 2 3 4 5 6 7 8 Rules Resign");
}

#[tokio::test]
async fn only_the_side_to_move_picks_a_board() {
    let mut room = Chatroom::new().await;
    let board = between_people(&mut room, "ultimate", &[]).await;
    room.press(GUEST, &board, "Board 1").await.assert_private("not your turn");
    room.press(MODERATOR, &board, "Board 1").await.assert_private("</tictactoe ultimate:0>");
}

#[tokio::test]
async fn ultimate_has_the_same_clock_and_a_rating_of_its_own() {
    let mut room = Chatroom::new().await;
    let board = between_people(&mut room, "ultimate", &[(HOST, "Board 5")]).await;
    room.wait(std::time::Duration::from_mins(3)).await;
    assert_says(&room.current(&board), "<@1> ran out of time. <@2> wins.");
    let stats = room.command(GUEST, "/stats").await.text();
    assert!(stats.contains("Ultimate between people") && !stats.contains("toe between"), "{stats}");
}

#[tokio::test]
async fn an_ultimate_review_is_worked_out_once_and_stored() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe ultimate").await;
    let board = play_out(&mut room, board).await;
    assert_says(&board, "I win");
    assert_eq!(labels(&board), ["Rematch", "Review"]);

    let review = room.press(GUEST, &board, "Review").await;
    review.assert_private("turned the game: <@1> took");
    let revision = room.count("SELECT revision FROM games").await;
    room.restart().await;
    assert_eq!(room.press(HOST, &board, "Review").await.text(), review.text());
    assert_eq!(room.count("SELECT revision FROM games").await, revision);
    room.press(GUEST, &review, "Move by move").await.assert_private(" 1. 1-1 ");
    assert_says(&room.command(HOST, "/stats").await, "0 won, 0 drawn, 1 lost");
}

#[tokio::test]
async fn a_win_leads_to_the_next_level_once() {
    let mut room = Chatroom::new().await;
    let won = loop {
        let board = room.command(HOST, "/tictactoe play level:easy").await;
        let board = play_out(&mut room, board).await;
        if board.text().contains("wins!") {
            break board;
        }
        assert!(!labels(&board).concat().contains("Next level"));
    };
    room.press(GUEST, &won, "Next level: medium").await.assert_private("This game is <@1>'s");
    assert_says(&room.press(HOST, &won, "Next level: medium").await, "(O) · medium");
    assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 1);
    room.press(HOST, &won, "Rematch").await;
    assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 1);
}

#[tokio::test]
async fn a_draw_with_hard_leads_to_ultimate() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play level:hard").await;
    assert_eq!(labels(&play_out(&mut room, board).await), ["Rematch", "Why?", "Review"]);

    let mut board = room.command(HOST, "/tictactoe play level:hard").await;
    while is_in_play(&board) {
        let cells = board.message.controls().into_iter().take(9);
        let cells: String = cells.map(|(cell, _)| cell.label.to_string()).collect();
        let position = cells.replace(char::is_numeric, ".").parse().unwrap();
        let sound = classic::levels::moves(&Nets::default(), Level::Hard, position)[0];
        board = room.press(HOST, &board, &sound.number().to_string()).await;
    }
    assert_says(&board, "A draw");
    assert_says(&room.press(HOST, &board, "Try ultimate").await, "Pick any open board");
}

#[tokio::test]
async fn the_apprentice_learns_in_the_background_and_only_from_those_who_did_not_lose() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play level:apprentice").await;
    assert_says(&board, "knows nothing yet");
    let board = room.press(HOST, &board, "5").await;
    room.press(HOST, &board, "Why?").await.assert_private("my teachers");
    room.press(HOST, &board, "Resign").await;
    room.redraws_at(room.now, &Shards::ALL).await;
    apprentice(&mut room).await.assert_private("knows nothing yet");

    loop {
        let board = room.command(HOST, "/tictactoe play level:apprentice").await;
        if !play_out(&mut room, board).await.text().contains("I win") {
            break;
        }
    }
    apprentice(&mut room).await.assert_private("knows nothing yet");
    let redraws = room.redraws_at(room.now, &Shards::ALL).await;
    let news = redraws[0].message.body(crate::chat::Style::Plain, room.locale);
    assert!(news.contains("taught by 1 game ") && news.contains("made me better"), "{news}");
}

#[tokio::test]
async fn each_server_has_its_own_apprentice_which_only_a_manager_resets() {
    let mut room = Chatroom::new().await;
    host_beats_guest(&mut room).await;
    let home = room.place.guild.replace(GuildId(21));
    apprentice(&mut room).await.assert_private("knows nothing yet");
    room.place.guild = home;

    room.command(HOST, "/tictactoe apprentice reset:true").await.assert_private("Manage Server");
    apprentice(&mut room).await.assert_private("taught by 1 game ");
    room.command(MODERATOR, "/tictactoe apprentice reset:true").await.assert_private("forgotten");
    apprentice(&mut room).await.assert_private("knows nothing yet");
}

#[tokio::test]
async fn outside_a_server_the_apprentice_is_the_players_own_to_erase() {
    let mut room = Chatroom::new().await;
    room.place.guild = None;
    host_beats_guest(&mut room).await;
    apprentice(&mut room).await.assert_private("taught by 1 game ");
    room.command(GUEST, "/tictactoe apprentice").await.assert_private("knows nothing yet");

    let question = room.command(HOST, "/forget-me").await;
    room.press(HOST, &question, "Erase").await;
    apprentice(&mut room).await.assert_private("knows nothing yet");
}

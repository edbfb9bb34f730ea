//! Ultimate, the apprentice, and the buttons that lead from one game to the next.

use std::time::Duration;

use super::chatroom::{BOT_WAITS, Chatroom, GUEST, HOST, MODERATOR, Seen, press};
use super::daily::DAY;
use crate::chat::{GuildId, Locale, Style, Text, UserId, text};
use crate::game_api::{Tally, Versioned};
use crate::games::tictactoe::rules::classic::apprentice::Apprentice;
use crate::games::tictactoe::rules::{Level, Nets, classic};
use crate::store::Shards;

fn labels(seen: &Seen) -> Vec<String> {
    let enabled = seen.message.controls().into_iter().filter(|(_, is_enabled)| *is_enabled);
    enabled.map(|(control, _)| control.label.to_string()).collect()
}

fn is_in_play(board: &Seen) -> bool {
    labels(board).contains(&"Resign".to_owned())
}

fn says(seen: &Seen, part: &Text) -> bool {
    seen.text().contains(&part.render(Style::Markdown, Locale::En))
}

#[track_caller]
fn assert_says(seen: &Seen, part: &Text) {
    assert!(says(seen, part), "no {part:?} in {}", seen.text());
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

/// How many games the apprentice of this server, or else of this player, has learned from.
async fn games_learned(room: &Chatroom, player: UserId) -> u32 {
    let owner = room.place.guild.map_or(player.0, |guild| guild.0);
    let sql = format!("SELECT memory FROM memories WHERE {owner} IN (guild, player)");
    let rows = room.engine.store.fetch(&sql, &[]).await.unwrap();
    let stored = rows.first().map(|row| row.get::<String>("memory").unwrap());
    stored.map_or(0, |json| Apprentice::from_json(&json).unwrap().progress().games)
}

/// Each of a player's rankings, with their wins and losses in it.
async fn records(room: &Chatroom, player: UserId) -> Vec<(String, u64, u64)> {
    let tallies = room.engine.store.tallies_of(player, None).await.unwrap().into_iter();
    let tallies = tallies.map(|(ranking, json)| (ranking, Tally::from_json(&json).unwrap()));
    tallies.map(|(ranking, tally)| (ranking, tally.wins, tally.losses())).collect()
}

/// Who has been notified since the last call.
fn notified(room: &mut Chatroom) -> Vec<UserId> {
    room.mentions.drain(..).filter_map(|mention| mention.message.pings).collect()
}

#[tokio::test]
async fn an_ultimate_move_takes_one_press_or_two_when_the_board_is_free() {
    let mut room = Chatroom::new().await;
    let presses = [(HOST, "Board 1"), (HOST, "Other board"), (HOST, "Board 5"), (HOST, "9")];
    let board = between_people(&mut room, "ultimate", &presses).await;
    assert_says(&board, &text!("ultimate-play-in", board = 9u8));
    assert_says(&board, &text!("ultimate-rules-sending"));
    // No digit stands among the marks of a small board.
    assert!(
        board.text().lines().all(|line| !line.contains('|') || !line.contains(char::is_numeric))
    );
    room.press(HOST, &board, "5").await.assert_private(&text!("tictactoe-out-of-turn").to_string());
    assert_says(&room.press(MODERATOR, &board, "Rules").await, &text!("ultimate-rules-goal"));

    let board = room.press(GUEST, &board, "5").await;
    assert_says(&board, &text!("ultimate-play-in", board = 5u8));
    assert_eq!(labels(&board).join(" "), "1 2 3 4 5 6 7 8 Rules Resign");
}

#[tokio::test]
async fn only_the_side_to_move_picks_a_board() {
    let mut room = Chatroom::new().await;
    let board = between_people(&mut room, "ultimate", &[]).await;
    room.press(GUEST, &board, "Board 1")
        .await
        .assert_private(&text!("tictactoe-out-of-turn").to_string());
    room.press(MODERATOR, &board, "Board 1").await.assert_private("</tictactoe ultimate:0>");
}

#[tokio::test]
async fn ultimate_has_the_same_clock_and_a_rating_of_its_own() {
    let mut room = Chatroom::new().await;
    between_people(&mut room, "ultimate", &[(HOST, "Board 5")]).await;
    room.wait(Duration::from_mins(3)).await;
    assert_eq!(records(&room, GUEST).await, [("tictactoe-ultimate-people".into(), 1, 0)]);
}

#[tokio::test]
async fn an_ultimate_review_is_worked_out_once_and_stored() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe ultimate").await;
    let board = play_out(&mut room, board).await;
    assert_eq!(labels(&board), ["Rematch", "Review"]);

    let review = room.press(GUEST, &board, "Review").await;
    review.assert_private("turned the game: <@1> took");
    let revision = room.count("SELECT revision FROM games").await;
    room.restart().await;
    assert_eq!(room.press(HOST, &board, "Review").await.text(), review.text());
    assert_eq!(room.count("SELECT revision FROM games").await, revision);
    room.press(GUEST, &review, "Move by move").await.assert_private(" 1. 1-1 ");
    assert_eq!(records(&room, HOST).await, [("tictactoe-ultimate-medium".into(), 0, 1)]);
}

#[tokio::test]
async fn why_says_which_cells_lose_by_force_whatever_the_net_thinks_of_them() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    let board = room.press(HOST, &board, "9").await;
    let why = room.press(HOST, &board, "Why?").await.text();
    let grid = why.split("```").nth(1).unwrap().lines().filter(|line| line.contains('|'));
    let truths = grid.skip(1).step_by(2).flat_map(|line| line.split('|').map(str::trim));
    // Only the centre holds against a corner.
    let mut expected = vec![text!("tictactoe-why-loses").to_string(); 9];
    (expected[4], expected[8]) = (text!("tictactoe-why-draws").to_string(), String::new());
    assert_eq!(truths.collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn a_win_leads_to_the_next_level_once() {
    let mut room = Chatroom::new().await;
    let won = loop {
        let board = room.command(HOST, "/tictactoe play level:easy").await;
        let board = play_out(&mut room, board).await;
        if records(&room, HOST).await[0].1 > 0 {
            break board;
        }
        assert!(!labels(&board).concat().contains("Next level"));
    };
    room.press(GUEST, &won, "Next level: medium").await.assert_private("This game is <@1>'s");
    assert_says(
        &room.press(HOST, &won, "Next level: medium").await,
        &text!("tictactoe-about-medium"),
    );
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
    assert_says(&board, &text!("tictactoe-drawn"));
    assert_says(&room.press(HOST, &board, "Try ultimate").await, &text!("ultimate-pick-a-board"));
}

#[tokio::test]
async fn the_apprentice_learns_in_the_background_from_a_game_that_is_played_out() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play level:apprentice").await;
    assert_says(&board, &text!("apprentice-untaught"));
    let board = room.press(HOST, &board, "5").await;
    room.press(HOST, &board, "Why?")
        .await
        .assert_private(&text!("tictactoe-why-apprentice").to_string());
    room.press(HOST, &board, "Resign").await;
    room.redraws_at(room.now, &Shards::ALL).await;
    assert_eq!(games_learned(&room, HOST).await, 0);

    let board = room.command(HOST, "/tictactoe play level:apprentice").await;
    play_out(&mut room, board).await;
    assert_eq!(games_learned(&room, HOST).await, 0);
    let redraws = room.redraws_at(room.now, &Shards::ALL).await;
    let news = redraws[0].message.body(Style::Plain, room.locale);
    assert_eq!(games_learned(&room, HOST).await, 1);
    assert!(news.contains(&text!("apprentice-better").to_string()), "{news}");
}

#[tokio::test]
async fn each_server_has_its_own_apprentice_which_only_a_manager_resets() {
    let mut room = Chatroom::new().await;
    host_beats_guest(&mut room).await;
    let home = room.place.guild.replace(GuildId(21));
    assert_eq!(games_learned(&room, HOST).await, 0);
    room.place.guild = home;

    room.command(HOST, "/tictactoe apprentice reset:true").await;
    assert_eq!(games_learned(&room, HOST).await, 1);
    room.command(MODERATOR, "/tictactoe apprentice reset:true").await;
    assert_eq!(games_learned(&room, HOST).await, 0);
}

#[tokio::test]
async fn outside_a_server_the_apprentice_is_the_players_own_to_erase() {
    let mut room = Chatroom::new().await;
    room.place.guild = None;
    host_beats_guest(&mut room).await;
    assert_eq!(games_learned(&room, HOST).await, 1);
    assert_says(
        &room.command(HOST, "/tictactoe apprentice").await,
        &text!("apprentice-taught", games = 1u8),
    );
    assert_says(&room.command(GUEST, "/tictactoe apprentice").await, &text!("apprentice-untaught"));

    let question = room.command(HOST, "/forget-me").await;
    room.press(HOST, &question, "Erase").await;
    assert_eq!(games_learned(&room, HOST).await, 0);
}

#[tokio::test]
async fn a_game_against_the_bot_waits_for_days_after_each_move() {
    for (command, presses) in [("play", ["5", "Resign"]), ("ultimate", ["Board 5", "5"])] {
        let mut room = Chatroom::new().await;
        let mut board = room.command(HOST, &format!("/tictactoe {command}")).await;
        for label in presses {
            room.wait(DAY + DAY / 4).await;
            room.restart().await;
            assert!(is_in_play(&room.current(&board)));
            board = room.press(HOST, &board, label).await;
        }
        room.wait(BOT_WAITS).await;
        assert!(!is_in_play(&room.current(&board)));
    }
}

#[tokio::test]
async fn a_slow_game_gives_a_day_for_each_step_and_tells_whoever_is_away() {
    let mut room = Chatroom::new().await;
    let mut board = room.command(HOST, "/tictactoe ultimate open:true pace:slow").await;
    let steps = [
        (GUEST, "Accept", Some(HOST)),
        (HOST, "Board 5", None),
        (HOST, "1", Some(GUEST)),
        (GUEST, "2", Some(HOST)),
    ];
    for (user, label, told) in steps {
        // Picking a board is half a move, and gains no time.
        room.wait(if label == "1" { DAY / 48 } else { DAY * 23 / 24 }).await;
        room.restart().await;
        board = room.press(user, &board, label).await;
        assert_eq!(notified(&mut room), Vec::from_iter(told), "{label}");
    }
    room.wait(DAY).await;
    assert_eq!(notified(&mut room), [GUEST]);
    assert_eq!(records(&room, HOST).await, [("tictactoe-ultimate-people".into(), 0, 1)]);

    // The rematch is as slow. The guest starts it, and has not been asked.
    let rematch = room.press(HOST, &room.current(&board), "Rematch").await;
    assert_eq!(notified(&mut room), [GUEST]);
    room.wait(DAY / 2).await;
    assert!(is_in_play(&room.current(&rematch)));
}

#[tokio::test]
async fn a_live_game_notifies_nobody() {
    let mut room = Chatroom::new().await;
    host_beats_guest(&mut room).await;
    assert_eq!(notified(&mut room), []);
}

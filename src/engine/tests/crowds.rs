//! Many players at once, and bad luck.

use std::time::Duration;

use futures_util::future::join_all;

use super::chatroom::{BOT_WAITS, Chatroom, GUEST, HOST, press};
use super::databases::{rooms, stores};
use super::rounds::words_on;
use crate::chat::{Answer, RedrawCause, Target, UserId};
use crate::engine::Handled;
use crate::store::{Outgoing, Shards};

#[tokio::test]
async fn a_form_opens_while_its_game_is_locked_and_words_rewrite_only_their_players_row() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    room.press(GUEST, &round, "Start").await;
    let panel = room.press(HOST, &round, "Start").await;
    let Some(Target::Game { id, .. }) = round.control("Start").target() else { panic!() };
    let lock = room.engine.game_locks.lock(id).await;
    let request = room.request(HOST, press(&panel, panel.control("Enter")));
    let opened = tokio::time::timeout(Duration::from_mins(1), room.engine.handle(&request)).await;
    assert!(matches!(opened.unwrap().0.answer, Answer::Form(_)));
    drop(lock);

    room.sql("CREATE TABLE written (place BIGINT)").await;
    room.sql("CREATE TRIGGER log AFTER UPDATE ON game_parts BEGIN INSERT INTO written VALUES (new.place); END").await;
    let word = words_on(&room, &panel, 4).remove(0);
    room.command(HOST, &format!("/wordhunt enter words:{word}")).await;
    assert_eq!(room.count("SELECT SUM(place + 10) FROM written").await, 11);
    assert_eq!(
        room.count(&format!("SELECT COUNT(*) FROM games WHERE state LIKE '%\"{word}\"%'")).await,
        0
    );
}

#[tokio::test]
async fn a_crowd_that_joins_through_two_processes_sees_no_error() {
    for store in stores().await {
        let mut rooms = [Chatroom::on(store.clone()).await, Chatroom::on(store).await];
        let round = rooms[0].command(HOST, "/wordhunt play").await;
        let joins = rooms.iter().cycle().zip(10..50).map(|(room, user)| {
            let request = room.request(UserId(user), press(&round, round.control("Start")));
            async move { room.engine.handle(&request).await.1 }
        });
        assert_eq!(join_all(joins).await, [Handled::Done; 40]);
        assert_eq!(rooms[0].count("SELECT COUNT(*) FROM game_parts").await, 40);
    }
}

#[tokio::test]
async fn one_tick_ends_a_crowd_of_games_although_the_first_keeps_failing() {
    let mut room = Chatroom::new().await;
    for channel in 0..60 {
        room.place.channel.0 = channel;
        room.command(HOST, "/tictactoe play").await;
    }
    room.sql("CREATE TRIGGER fail BEFORE UPDATE ON games WHEN old.channel = 0 BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    assert_eq!(room.redraws_at(room.now + BOT_WAITS, &Shards::ALL).await.len(), 59);
    room.sql("DROP TRIGGER fail").await;
    assert_eq!(
        room.redraws_at(room.now + BOT_WAITS + BOT_WAITS / 720, &Shards::ALL).await.len(),
        1
    );
}

#[tokio::test]
async fn of_commits_that_come_together_only_the_one_at_fault_fails_and_it_is_not_announced() {
    let mut room = Chatroom::new().await;
    let mut moves = Vec::new();
    for channel in 0..20 {
        room.place.channel.0 = channel;
        let board = room.command(HOST, "/tictactoe play").await;
        moves.push(room.request(HOST, press(&board, board.control("5"))));
    }
    room.sql("CREATE TRIGGER fail BEFORE UPDATE ON games WHEN old.channel = 7 BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    let handled = join_all(moves.iter().map(|request| room.engine.handle(request))).await;
    let failed: Vec<_> = (0..20).filter(|&channel| handled[channel].1 != Handled::Done).collect();
    assert_eq!(failed, [7]);
    assert_eq!(room.count("SELECT SUM(revision) FROM games").await, 19);
    assert_eq!(room.take_events().len(), 19);
}

#[tokio::test]
async fn a_redraw_that_a_kill_cut_off_is_sent_after_the_restart() {
    for mut room in rooms().await {
        room.command(HOST, "/tictactoe play").await;
        room.now = room.now + BOT_WAITS;
        let lost = room.redraws_at(room.now, &Shards::ALL).await.remove(0);
        room.restart().await;
        let again = room.redraws_at(room.now, &Shards::ALL).await.remove(0);
        assert_eq!((again.id, &again.message), (lost.id, &lost.message));

        let RedrawCause::Board(revision) = again.cause else { panic!("{again:?}") };
        room.engine.sent(Outgoing::Redraw, revision);
        room.redraws_at(room.now, &Shards::ALL).await;
        room.restart().await;
        assert!(room.redraws_at(room.now, &Shards::ALL).await.is_empty());
    }
}

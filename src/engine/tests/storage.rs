//! What the database holds, and what happens when it fails.

use super::chatroom::{BOT_WAITS, Chatroom, GUEST, HOST, LIMITS, MODERATOR, press};
use super::databases::{rooms, stores};
use super::rounds::{board_on, play_daily};
use crate::chat::{Answer, GuildId};
use crate::store::Shards;

#[tokio::test]
async fn an_unreadable_row_costs_one_game_and_is_kept() {
    for damage in [
        "UPDATE games SET state = '{\"cut' WHERE kind = 'tictactoe'",
        "UPDATE games SET state = x'ff00fe' WHERE kind = 'tictactoe'",
        "UPDATE games SET state = replace(state, '[]', '[4,4]') WHERE kind = 'tictactoe'",
        "UPDATE games SET revision = 'many' WHERE kind = 'tictactoe'",
    ] {
        for found_by_timer in [false, true] {
            let mut room = Chatroom::new().await;
            let damaged = room.command(HOST, "/tictactoe play").await;
            room.wait(BOT_WAITS.saturating_sub(LIMITS.idle / 2)).await;
            let sound = room.command(HOST, "/mastermind pegs bot-guesses").await;
            let sound = room.press(HOST, &sound, "We agreed on one").await;
            room.sql(damage).await;
            room.sql("CREATE TABLE before AS SELECT id, state FROM games").await;
            room.restart().await;
            if found_by_timer {
                room.wait(LIMITS.idle / 2).await;
            }

            assert!(room.press(HOST, &sound, "0B 0W").await.text().contains("```"), "{damage}");
            room.press(HOST, &damaged, "5").await.assert_private("damaged");
            let kept = "SELECT COUNT(*) FROM unreadable_games JOIN before USING (id, state)";
            assert_eq!(room.count(kept).await, 1, "{damage}");
        }
    }
}

#[tokio::test]
async fn a_newer_releases_game_stays_in_place_and_holds_up_no_timer() {
    for (newer, back) in [
        ("version = version + 1", "version = version - 1"),
        ("kind = 'chess'", "kind = 'tictactoe'"),
    ] {
        for mut room in rooms().await {
            let board = room.command(HOST, "/tictactoe play").await;
            room.sql(&format!("UPDATE games SET {newer}")).await;
            let other = room.command(HOST, "/tictactoe play").await;
            room.restart().await;
            room.press(HOST, &board, "5").await.assert_private("being updated");
            room.wait(BOT_WAITS).await;
            assert!(room.current(&other).text().contains("expired"));
            let question = room.command(HOST, "/forget-me").await;
            room.press(HOST, &question, "Erase").await.assert_private("still stored");

            room.sql(&format!("UPDATE games SET {back}")).await;
            room.now = room.now - BOT_WAITS;
            assert_eq!(room.press(HOST, &board, "5").await.id, board.id);
        }
    }
}

#[tokio::test]
async fn a_game_that_was_set_aside_is_restored_whole_once_it_reads() {
    for mut room in rooms().await {
        let round = room.command(HOST, "/wordhunt play").await;
        let panel = room.press(GUEST, &round, "Start").await;
        room.sql("UPDATE games SET state = '?' || state").await;
        room.restart().await;
        room.press(HOST, &round, "Start").await.assert_private("damaged");
        assert_eq!(room.engine.restore(room.now).await.unwrap().left.len(), 1);

        room.sql("UPDATE unreadable_games SET state = substr(state, 2)").await;
        assert_eq!(room.engine.restore(room.now).await.unwrap().games, 1);
        assert_eq!(room.count("SELECT COUNT(*) FROM unreadable_games").await, 0);
        assert_eq!(room.count("SELECT COUNT(*) FROM game_players").await, 2);
        assert_eq!(board_on(&room.press(GUEST, &round, "Start").await), board_on(&panel));
        room.command(HOST, "/wordhunt play").await.assert_private("already has a round");
    }
}

#[tokio::test]
async fn a_full_disk_refuses_moves_and_loses_none() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.sql("CREATE TABLE ballast (bytes BLOB)").await;
    room.sql("CREATE TRIGGER grow AFTER UPDATE ON games BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END").await;
    room.sql("PRAGMA max_page_count = 1").await;
    room.press(HOST, &board, "5").await.assert_private("did not count");
    room.wait(BOT_WAITS).await;

    room.sql("PRAGMA max_page_count = 9999").await;
    room.now = room.now - BOT_WAITS;
    assert_eq!(room.press(HOST, &board, "1").await.text().matches(" X ").count(), 1);
}

#[tokio::test]
async fn two_engines_on_one_database_never_both_make_a_move_or_close_a_round() {
    for store in stores().await {
        let (mut one, mut other) = (Chatroom::on(store.clone()).await, Chatroom::on(store).await);
        let board = one.command(HOST, "/tictactoe play").await;
        let round = one.command(HOST, "/wordhunt play").await;
        other.press(GUEST, &round, "Start").await;
        one.press(HOST, &round, "Start").await;

        let request = one.request(HOST, press(&board, board.control("5")));
        let (first, second) =
            tokio::join!(one.engine.handle(&request), other.engine.handle(&request));
        let updates = [first, second].map(|(reply, _)| matches!(reply.answer, Answer::Update(_)));
        assert!(updates[0] != updates[1]);

        let later = one.now + LIMITS.idle / 2;
        let revision = "SELECT revision FROM games WHERE kind = 'wordhunt-round'";
        let before = one.count(revision).await;
        tokio::join!(one.redraws_at(later, &Shards::ALL), other.redraws_at(later, &Shards::ALL));
        assert_eq!(one.count(revision).await, before + 1);
        assert_eq!(one.count("SELECT COUNT(*) FROM results WHERE ranking LIKE '%round'").await, 2);
    }
}

#[tokio::test]
async fn a_process_keeps_time_for_its_own_shards_whatever_their_count() {
    for mut room in rooms().await {
        room.place.guild = Some(GuildId(5 << 22));
        room.command(HOST, "/tictactoe play").await;
        let later = room.now + BOT_WAITS;
        assert!(room.redraws_at(later, &Shards { own: 0..=0, total: 2 }).await.is_empty());
        assert_eq!(room.redraws_at(later, &Shards { own: 2..=2, total: 3 }).await.len(), 1);
    }
}

#[tokio::test]
async fn a_copy_holds_the_whole_installation() {
    for target in stores().await {
        let mut room = Chatroom::new().await;
        let damaged = room.command(HOST, "/tictactoe play").await;
        room.sql("UPDATE games SET state = x'ff00', revision = 'many'").await;
        room.restart().await;
        room.press(HOST, &damaged, "5").await.assert_private("damaged");
        let daily = board_on(&play_daily(&mut room, HOST, 2).await);
        room.command(MODERATOR, "/settings game:mastermind enabled:false").await;
        let board = room.command(HOST, "/tictactoe play").await;
        room.command(HOST, "/wordhunt play").await;
        room.sql(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1200)
                  INSERT INTO results SELECT 9, i, 'old', 0, i, NULL FROM n",
        )
        .await;

        let counts = room.engine.store.copy_to(&target).await.unwrap();
        let tables = room.count("SELECT COUNT(*) FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sqlx%'").await;
        assert_eq!(i64::try_from(counts.len()), Ok(tables));
        assert!(
            room.engine
                .store
                .copy_to(&target)
                .await
                .unwrap_err()
                .to_string()
                .contains("already has rows")
        );

        let mut moved = Chatroom::on(target).await;
        for (table, _) in counts {
            let count = format!("SELECT COUNT(*) FROM {table}");
            assert_eq!(moved.count(&count).await, room.count(&count).await, "{table}");
        }
        assert_eq!(moved.press(HOST, &board, "5").await.id, board.id);
        moved.command(HOST, "/stats").await.assert_private("best 800");
        moved.command(HOST, "/mastermind pegs bot-guesses").await.assert_private("switched off");
        assert_eq!(board_on(&play_daily(&mut moved, GUEST, 1).await), daily);
    }
}

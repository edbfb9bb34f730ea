//! What the database holds, and what happens when it fails.

use super::chatroom::{Chatroom, HOST, LIMITS, Seen, press};
use crate::chat::{Audience, ControlId, Locale, Message, MessageId, Text};

#[tokio::test]
async fn an_unreadable_row_costs_one_game_and_is_kept() {
    for damage in [
        "UPDATE games SET state = '{\"cut' WHERE kind = 'tictactoe'",
        "UPDATE games SET state = x'ff00fe' WHERE kind = 'tictactoe'",
        "UPDATE games SET state = replace(state, '[]', '[4,4]') WHERE kind = 'tictactoe'",
        "UPDATE games SET version = 999 WHERE kind = 'tictactoe'",
        "UPDATE games SET revision = 'many' WHERE kind = 'tictactoe'",
        "UPDATE games SET kind = 'chess' WHERE kind = 'tictactoe'",
    ] {
        for found_by_timer in [false, true] {
            let mut room = Chatroom::new().await;
            let damaged = room.command(HOST, "/tictactoe play").await;
            room.wait(LIMITS.idle / 2).await;
            let sound = room.command(HOST, "/mastermind pegs bot-guesses").await;
            room.sql(damage).await;
            room.sql("CREATE TABLE before AS SELECT id, state FROM games").await;
            room.restart().await;
            if found_by_timer {
                room.wait(LIMITS.idle / 2).await;
            }

            assert_eq!(room.press(HOST, &sound, "0B 0W").await.id, sound.id, "{damage}");
            room.press(HOST, &damaged, "5").await.assert_private("damaged");
            let kept = "SELECT COUNT(*) FROM unreadable_games JOIN before USING (id, state)";
            assert_eq!(room.count(kept).await, 1, "{damage}");
        }
    }
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_does_not_happen() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.sql("PRAGMA query_only = ON").await;
    room.press(HOST, &board, "5").await.assert_private("did not count");
    room.sql("PRAGMA query_only = OFF").await;
    assert_eq!(room.press(HOST, &board, "1").await.text().matches(" X ").count(), 1);
}

#[tokio::test]
async fn a_change_by_another_process_is_never_overwritten() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    room.sql("UPDATE games SET revision = 1, state = replace(state, '[]', '[0,4]')").await;
    assert_eq!(room.press(HOST, &board, "9").await.audience, Audience::Private);
    room.press(HOST, &board, "9").await.assert_private("already moved on");
    assert!(room.current(&board).text().contains("I took cell 5"));
}

/// These rows and buttons are what users have stored. Add to them; never change them.
#[tokio::test]
async fn stored_games_go_on_from_their_old_buttons() {
    let mut room = Chatroom::new().await;
    room.sql(include_str!("stored_games.sql")).await;
    let old = Seen {
        id: MessageId(99),
        audience: Audience::Channel,
        message: Message::new(Text::data("")),
        locale: Locale::En,
    };
    for line in include_str!("stored_buttons.tsv").lines() {
        let (control, expected) = line.split_once('\t').unwrap();
        let reply = room.send(HOST, press(&old, ControlId(control.into()))).await;
        let shown = reply.map_or_else(|| format!("{:?}", room.form), |reply| reply.text());
        assert!(shown.contains(expected), "{control} gave {shown}");
    }
}

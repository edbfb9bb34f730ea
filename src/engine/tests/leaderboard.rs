//! The tables of `/leaderboard`.

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, placed};
use super::community::play_round;
use super::daily::DAY;
use super::databases::rooms;
use crate::chat::UserId;

#[tokio::test]
async fn equal_results_share_a_place_and_a_reader_sees_their_own() {
    for mut room in rooms().await {
        let mut players: Vec<_> = (10..22).map(|user| (UserId(user), 2)).collect();
        players.push((GUEST, 1));
        play_round(&mut room, &players).await;
        let public = room.command(GUEST, "/leaderboard").await;
        let text = public.text();
        assert_eq!(text.matches("\n1\\. ").count(), 10, "{text}");
        assert!(
            text.ends_with(&format!(
                "and 2 more in that place\n{}400 points ⌨️",
                placed(13, GUEST)
            ))
        );

        let own = room.press(UserId(21), &public, "My place").await;
        own.assert_private(&format!("{}800 points ⌨️\nand 1 more", placed(1, UserId(21))));
        assert_eq!(room.current(&public).text(), text);
    }
}

#[tokio::test]
async fn the_weekly_table_starts_afresh_on_the_servers_monday() {
    for mut room in rooms().await {
        play_round(&mut room, &[(HOST, 3)]).await;
        // It is then Sunday, 20:00 UTC, and Monday in Tokyo.
        room.wait(2 * DAY + DAY / 2).await;
        assert!(room.command(HOST, "/leaderboard period:week").await.text().contains("1,200"));
        room.command(MODERATOR, "/settings timezone:Asia/Tokyo").await;
        play_round(&mut room, &[(GUEST, 1)]).await;

        let all_time = room.command(HOST, "/leaderboard").await;
        assert!(all_time.text().contains(&placed(2, GUEST)));
        let week = room.press(HOST, &all_time, "This week").await.text();
        assert!(week.ends_with(&(placed(1, GUEST) + "400 points ⌨️")), "{week}");
    }
}

#[tokio::test]
async fn a_record_without_a_win_leads_no_table_and_stays_in_the_stats() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/tictactoe play").await;
    let board = room.press(HOST, &board, "5").await;
    room.press(HOST, &board, "Resign").await;
    room.command(HOST, "/leaderboard").await.assert_private("No table has a leader");
    room.command(HOST, "/stats").await.assert_private("0 won, 0 drawn, 1 lost");
}

#[tokio::test]
async fn a_damaged_standing_is_named_and_never_reset() {
    for mut room in rooms().await {
        play_round(&mut room, &[(HOST, 3)]).await;
        room.sql("UPDATE standings SET tally = '{\"games\":'").await;
        play_round(&mut room, &[(HOST, 1), (GUEST, 2)]).await;
        let kept = "SELECT COUNT(*) FROM standings WHERE player = 1 AND tally = '{\"games\":'";
        assert_eq!(room.count(kept).await, 4);
        assert_eq!(room.count("SELECT COUNT(*) FROM results").await, 6);
        room.command(HOST, "/stats").await.assert_private("damaged");
        room.command(GUEST, "/stats").await.assert_private("best 800");
    }
}

//! Daily contests: one puzzle for each date, one try at it, and no answer before it has closed.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST, LIMITS, MODERATOR, Seen, placed, press};
use super::databases::rooms;
use super::rounds::{board_on, play_daily, words_on};
use crate::chat::{Audience, ChannelId, GuildId, UserId};

pub const DAY: Duration = Duration::from_hours(24);
const HOUR: Duration = Duration::from_hours(1);

fn enter_server(room: &mut Chatroom, number: u64) {
    (room.place.channel, room.place.guild) = (ChannelId(100 + number), Some(GuildId(number)));
}

async fn start(room: &mut Chatroom, user: UserId) -> Seen {
    let overview = room.command(user, "/wordhunt daily").await;
    room.press(user, &overview, "Start").await
}

async fn can_start(room: &mut Chatroom, user: UserId) -> bool {
    let overview = room.command(user, "/wordhunt daily").await;
    overview.enabled().iter().any(|control| control.0.contains("start"))
}

async fn yesterday(room: &mut Chatroom, user: UserId) -> String {
    let overview = room.command(user, "/wordhunt daily").await;
    room.press(user, &overview, "Yesterday").await.text()
}

#[tokio::test]
async fn a_finished_try_says_its_place_and_is_shared_once() {
    for mut room in rooms().await {
        play_daily(&mut room, HOST, 2).await.assert_private("1st of 1");
        play_daily(&mut room, MODERATOR, 2).await.assert_private("1st of 2");
        let result = play_daily(&mut room, GUEST, 1).await;
        for part in ["3rd of 3", "400 points", "Streak: 1 day"] {
            result.assert_private(part);
        }
        let ranking = room.press(GUEST, &result, "Ranking").await;
        for line in
            [placed(1, HOST) + "800", placed(1, MODERATOR) + "800", placed(3, GUEST) + "400"]
        {
            ranking.assert_private(&line);
        }
        let shared = room.press(GUEST, &result, "Share").await;
        assert!(shared.audience == Audience::Channel && !shared.text().contains("```"));
        room.press(GUEST, &result, "Share").await.assert_private("already shared");
    }
}

#[tokio::test]
async fn a_try_goes_on_in_any_channel_and_its_board_is_solved_in_none() {
    for mut room in rooms().await {
        let board = board_on(&start(&mut room, HOST).await);
        let solve = format!("/wordhunt solve board:{}", board.rows().join("/"));
        enter_server(&mut room, 21);
        room.restart().await;
        assert_eq!(board_on(&room.command(HOST, "/wordhunt daily").await), board);
        room.wait(HOUR).await;
        room.command(HOST, "/wordhunt daily").await.assert_private("elsewhere");
        assert_eq!(room.command(GUEST, &solve).await.audience, Audience::Private);
        room.wait(DAY).await;
        assert_eq!(room.command(GUEST, &solve).await.audience, Audience::Channel);
    }
}

#[tokio::test]
async fn nothing_gives_a_second_try_and_the_mark_of_the_first_ends_with_the_day() {
    for mut room in rooms().await {
        play_daily(&mut room, HOST, 1).await;
        let invitation = room.command(GUEST, "/wordhunt daily").await;
        let question = room.command(HOST, "/forget-me").await;
        room.press(HOST, &question, "Erase").await;
        room.press(HOST, &invitation, "Start").await.assert_private("had your try");
        enter_server(&mut room, 21);
        for change in ["words:tr", "timezone:America/Sao_Paulo"] {
            room.command(MODERATOR, &format!("/settings {change}")).await;
            assert!(!can_start(&mut room, HOST).await, "{change}");
        }
        room.wait(DAY).await;
        assert_eq!(room.count("SELECT COUNT(*) FROM daily_tries").await, 0);
        assert!(can_start(&mut room, HOST).await);
    }
}

#[tokio::test]
async fn a_server_keeps_its_puzzle_for_the_day_whatever_changes() {
    let mut room = Chatroom::new().await;
    let board = board_on(&start(&mut room, HOST).await);
    // Another secret makes another board, as another word list would.
    room.sql("UPDATE secrets SET secret = 'other'").await;
    room.restart().await;
    room.command(MODERATOR, "/settings words:ru").await;
    assert_eq!(board_on(&start(&mut room, GUEST).await), board);
}

#[tokio::test]
async fn an_answer_waits_for_the_last_server_and_for_the_last_try() {
    for mut room in rooms().await {
        // It is 08:00 UTC, and midnight comes to Los Angeles at this hour.
        enter_server(&mut room, 21);
        room.command(MODERATOR, "/settings timezone:America/Los_Angeles").await;
        enter_server(&mut room, 22);
        play_daily(&mut room, HOST, 1).await;
        room.wait(DAY.saturating_sub(Duration::from_secs(10))).await;
        assert!(!yesterday(&mut room, HOST).await.contains("```"));

        enter_server(&mut room, 21);
        let board = board_on(&start(&mut room, GUEST).await);
        enter_server(&mut room, 22);
        room.wait(Duration::from_secs(30)).await;
        assert!(yesterday(&mut room, HOST).await.contains("The answer is shown"));
        room.wait(HOUR).await;
        let overview = room.command(HOST, "/wordhunt daily").await;
        let review = room.press(HOST, &overview, "Yesterday").await;
        review.assert_private(&placed(1, HOST));
        assert_eq!(board_on(&review), board);
    }
}

#[tokio::test]
async fn a_server_that_moves_west_cannot_go_back_to_a_date_that_has_closed() {
    let mut room = Chatroom::new().await;
    let before = room.command(HOST, "/wordhunt daily").await.text();
    assert!(yesterday(&mut room, HOST).await.contains("```"));
    room.command(MODERATOR, "/settings timezone:Pacific/Honolulu").await;
    assert_eq!(room.command(HOST, "/wordhunt daily").await.text(), before);
}

#[tokio::test]
async fn a_streak_counts_a_day_that_is_finished_after_the_next() {
    for mut room in rooms().await {
        room.wait((16 * HOUR).saturating_sub(Duration::from_secs(5))).await;
        let earlier = start(&mut room, HOST).await;
        let word = words_on(&room, &earlier, 4).remove(0);
        room.command(HOST, &format!("/wordhunt enter words:{word}")).await;
        room.wait(Duration::from_secs(10)).await;
        let later = start(&mut room, HOST).await;
        room.send(HOST, press(&later, later.control("Enter words"))).await;
        let word = words_on(&room, &later, 4).remove(0);
        let later = room.submit_form(HOST, &later, &word).await;
        room.press(HOST, &later, "Finish").await;
        room.press(HOST, &earlier, "Finish").await;
        room.command(HOST, "/wordhunt daily").await.assert_private("Streak: 2 days");
    }
}

#[tokio::test]
async fn a_streak_outlives_a_change_of_zone_that_skips_a_date() {
    for mut room in rooms().await {
        // At 16:00 UTC it is already tomorrow in Tokyo.
        room.wait(8 * HOUR).await;
        play_daily(&mut room, HOST, 1).await;
        room.wait(DAY).await;
        room.command(MODERATOR, "/settings timezone:Asia/Tokyo").await;
        play_daily(&mut room, HOST, 1).await.assert_private("Streak: 2 days");
        assert_eq!(room.count("SELECT MAX(day) - MIN(day) FROM results").await, 2);
        assert_eq!(room.count("SELECT COUNT(*) FROM daily_servers").await, 3);
    }
}

#[tokio::test]
async fn whoever_is_erased_leaves_the_count_of_the_day() {
    for mut room in rooms().await {
        for (user, words) in [(HOST, 2), (MODERATOR, 2), (UserId(9), 3)] {
            play_daily(&mut room, user, words).await;
        }
        for user in [HOST, UserId(9)] {
            let question = room.command(user, "/forget-me").await;
            room.press(user, &question, "Erase").await;
        }
        play_daily(&mut room, GUEST, 1).await.assert_private("2nd of 2");
    }
}

#[tokio::test]
async fn private_tries_take_none_of_a_channels_room_and_no_moderator_ends_them() {
    let mut room = Chatroom::new().await;
    for user in 10..11 + u64::from(LIMITS.games_per_channel) {
        start(&mut room, UserId(user)).await.assert_private("```");
    }
    room.command(MODERATOR, "/stop").await.assert_private("No game");
    room.command(UserId(10), "/stop").await.assert_private("Which game");
    assert_eq!(room.command(HOST, "/tictactoe play").await.audience, Audience::Channel);
}

#[tokio::test]
async fn a_daily_follows_its_game_unless_it_is_switched_by_itself() {
    let mut room = Chatroom::new().await;
    room.command(MODERATOR, "/settings game:wordhunt enabled:false").await;
    room.command(HOST, "/wordhunt daily").await.assert_private("switched off");
    room.command(MODERATOR, "/settings game:wordhunt-daily enabled:true").await;
    play_daily(&mut room, HOST, 1).await.assert_private("400 points");
    room.command(HOST, "/wordhunt play").await.assert_private("switched off");
}

//! Word Hunt's practice and review.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST};
use super::rounds::{board_on, words_on};

#[tokio::test]
async fn practice_starts_at_once_hints_reviews_and_goes_on_unranked() {
    let mut room = Chatroom::new().await;
    let first = room.command(HOST, "/wordhunt practice").await;
    first.assert_private("No clock");
    let counts = room.press(HOST, &first, "Hint").await;
    let fours = words_on(&room, &first, 4);
    counts.assert_private(&format!("4 letters: {}", fours.len()));
    assert!(!counts.text().contains("starts at"));
    room.press(HOST, &counts, "Hint").await.assert_private("The longest starts at r");

    room.wait(Duration::from_mins(5)).await;
    room.restart().await;
    let panel = room.command(HOST, &format!("/wordhunt enter words:{}", fours[0])).await;
    let counts = room.press(HOST, &panel, "Hint").await;
    counts.assert_private(&format!("4 letters: {}", fours.len() - 1));
    let review = room.press(HOST, &counts, "Finish").await;
    review.assert_private("400 points from 1 word");
    assert!(review.text().contains("You have finished") && review.message.picture.is_some());

    let next = room.press(HOST, &review, "Next, with a clock").await;
    assert!(next.id == review.id && board_on(&next) != board_on(&first));
    room.wait(Duration::from_secs(100)).await;
    room.press(HOST, &next, "Enter words").await.assert_private("time is up");
    assert_eq!(room.count("SELECT COUNT(*) FROM results").await, 0);
}

#[tokio::test]
async fn typed_words_reach_the_newest_practice_board_beside_a_round() {
    let mut room = Chatroom::new().await;
    room.command(GUEST, "/wordhunt play").await;
    room.command(HOST, "/wordhunt practice").await;
    room.wait(Duration::from_secs(1)).await;
    let newest = room.command(HOST, "/wordhunt practice shape:5x5").await;
    assert_eq!(board_on(&room.command(HOST, "/wordhunt enter words:zzz").await), board_on(&newest));
}

#[tokio::test]
async fn the_next_board_in_mid_turn_keeps_the_review_of_the_last() {
    let mut room = Chatroom::new().await;
    let first = room.command(HOST, "/wordhunt practice board:time xxsx xxxx").await;
    let panel = room.command(HOST, "/wordhunt enter words:time").await;
    let next = room.press(HOST, &panel, "Next board").await;
    let review = room.press(HOST, &next, "Last board").await;
    assert!(review.id != next.id && board_on(&next) != board_on(&first));
    review.assert_private("TIME → TIMES, +800");
}

#[tokio::test]
async fn a_board_from_the_phone_game_is_reviewed_in_private() {
    let mut room = Chatroom::new().await;
    let command = "/wordhunt review board:time xxsx xxxx words:TIME 400, zzz";
    let review = room.command(HOST, command).await;
    for part in ["400 points from 1 word", "TIME → TIMES, +800", "Not on the board: ZZZ"] {
        review.assert_private(part);
    }
    room.press(HOST, &review, "All words").await.assert_private("Page 1");
}

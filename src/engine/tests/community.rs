//! Rankings, settings, languages and `/forget-me`.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, placed};
use super::databases::rooms;
use super::rounds::{play_daily, words_on};
use crate::chat::{Audience, ChannelId, GuildId, Locale, UserId};

/// A round in which each player finds so many words of 400 points.
pub async fn play_round(room: &mut Chatroom, players: &[(UserId, usize)]) {
    let round = room.command(MODERATOR, "/wordhunt play").await;
    for &(user, count) in players {
        let panel = room.press(user, &round, "Start").await;
        let words = words_on(room, &panel, 4)[..count].join(" ");
        room.command(user, &format!("/wordhunt enter words:{words}")).await;
        room.press(user, &panel, "Finish").await;
    }
    room.press(MODERATOR, &round, "Close").await;
}

#[tokio::test]
async fn each_server_has_its_own_rankings() {
    for mut room in rooms().await {
        room.command(HOST, "/leaderboard").await.assert_private("No table has a leader");
        play_round(&mut room, &[(HOST, 1), (GUEST, 2)]).await;
        play_round(&mut room, &[(HOST, 3)]).await;
        let leaders = room.command(GUEST, "/leaderboard game:wordhunt").await;
        assert_eq!(leaders.audience, Audience::Channel);
        let (first, second) = (placed(1, HOST), placed(2, GUEST));
        let expected = format!("{first}1,200 points ⌨️\n{second}800 points ⌨️");
        assert!(leaders.text().ends_with(&expected), "{}", leaders.text());

        (room.place.channel, room.place.guild) = (ChannelId(11), Some(GuildId(21)));
        room.command(HOST, "/stats").await.assert_private("no results here");
        play_round(&mut room, &[(HOST, 2)]).await;
        room.command(HOST, "/stats").await.assert_private("best 800 points in 1 game");

        (room.place.channel, room.place.guild) = (ChannelId(12), None);
        room.command(HOST, "/stats").await.assert_private("best 1,200 points in 3 games");
        room.command(HOST, "/stats user:someone").await.assert_private("only in a server");
    }
}

#[tokio::test]
async fn a_result_is_stored_with_the_end_of_its_game_or_not_at_all() {
    for mut room in rooms().await {
        let round = room.command(HOST, "/wordhunt play").await;
        room.press(HOST, &round, "Start").await;
        room.sql("ALTER TABLE standings RENAME TO mislaid").await;
        room.press(HOST, &round, "Close").await.assert_private("went wrong");
        assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 1);
        assert_eq!(room.count("SELECT COUNT(*) FROM results").await, 0);

        room.sql("ALTER TABLE mislaid RENAME TO standings").await;
        room.press(HOST, &round, "Close").await;
        room.press(HOST, &round, "Close").await.assert_private("is over");
        room.wait(Duration::from_hours(1)).await;
        room.command(HOST, "/stats").await.assert_private("in 1 game");
    }
}

#[tokio::test]
async fn where_the_server_has_chosen_no_language_a_board_keeps_its_starters() {
    let mut room = Chatroom::new().await;
    room.locale = Locale::Ru;
    let board = room.command(HOST, "/tictactoe play").await;
    room.locale = Locale::De;
    assert_eq!([board.locale, room.press(HOST, &board, "5").await.locale], [Locale::Ru; 2]);
}

#[tokio::test]
async fn shared_messages_follow_the_server_and_private_ones_the_user() {
    for mut room in rooms().await {
        (room.locale, room.place.guild_locale) = (Locale::Ru, Some(Locale::Tr));
        let board = room.command(HOST, "/tictactoe play").await;
        assert_eq!(board.locale, Locale::Tr);
        assert_eq!(room.press(GUEST, &board, "5").await.locale, Locale::Ru);

        room.command(MODERATOR, "/settings language:en").await;
        assert_eq!(room.press(HOST, &board, "5").await.locale, Locale::En);
        room.command(MODERATOR, "/settings language:auto").await;
        let board = room.command(HOST, "/tictactoe play").await;
        room.restart().await;
        room.wait(Duration::from_hours(1)).await;
        assert_eq!(room.current(&board).locale, Locale::Tr);
    }
}

#[tokio::test]
async fn managers_choose_the_word_language_and_the_games() {
    let mut room = Chatroom::new().await;
    room.command(HOST, "/settings words:tr").await.assert_private("Manage Server");
    let board = room.command(HOST, "/tictactoe play").await;
    let settings = room.command(MODERATOR, "/settings words:tr").await;
    room.press(MODERATOR, &settings, "Tic-tac-toe: on").await.control("Tic-tac-toe: off");
    room.restart().await;

    assert!(
        room.command(HOST, "/wordhunt solve board:kil ara sen").await.text().contains("Turkish")
    );
    room.command(HOST, "/tictactoe play").await.assert_private("switched off");
    let help = room.command(HOST, "/help").await.enabled();
    assert!(help.iter().all(|control| !control.0.contains("tictactoe")), "{help:?}");
    assert_eq!(room.press(HOST, &board, "5").await.id, board.id);

    room.place.guild = Some(GuildId(21));
    assert_eq!(room.command(HOST, "/tictactoe play").await.audience, Audience::Channel);
}

#[tokio::test]
async fn forget_me_erases_one_user_and_nobody_else() {
    const TRACES: &str = "SELECT (SELECT COUNT(*) FROM results WHERE player = 1)
        + (SELECT COUNT(*) FROM standings WHERE player = 1)
        + (SELECT COUNT(*) FROM games WHERE starter = 1 OR state LIKE '%```1%' OR seat LIKE '%:1')";

    for mut room in rooms().await {
        play_round(&mut room, &[(HOST, 1), (GUEST, 2)]).await;
        play_daily(&mut room, HOST, 1).await;
        let own = room.command(HOST, "/tictactoe play").await;
        let shared = room.command(GUEST, "/wordhunt play").await;
        room.press(HOST, &shared, "Start").await;

        let question = room.command(HOST, "/forget-me").await;
        room.press(HOST, &question, "Keep").await.assert_private("Nothing was erased");
        assert!(room.count(TRACES).await > 5);
        room.press(HOST, &question, "Erase").await.assert_private("is erased");

        assert_eq!(room.current(&own).enabled(), []);
        room.press(GUEST, &shared, "Close").await;
        room.wait(Duration::from_mins(2)).await;
        assert!(room.current(&shared).text().contains(r"1\. someone"));
        assert_eq!(room.count(TRACES).await, 0);
        room.command(GUEST, "/stats").await.assert_private("best 800");
    }
}

#[tokio::test]
async fn assist_takes_its_language_from_the_clues_unless_it_is_named() {
    let mut room = Chatroom::new().await;
    for (options, expected) in [
        ("clues:слово=2 книга=1", "· Russian ·"),
        ("clues:kalem=2 çiçek=1", "· Turkish ·"),
        ("clues:kalem=2 stone=1", "· English ·"),
        ("clues:слово=2 language:en", "English letters"),
    ] {
        room.command(HOST, &format!("/mastermind assist {options}")).await.assert_private(expected);
    }
}

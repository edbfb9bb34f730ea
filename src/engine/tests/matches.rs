//! Word Hunt between two friends, and what keeps results fair.

use std::time::Duration;

use serde_json::json;

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, Seen, press};
use super::daily::DAY;
use super::databases::rooms;
use super::phone::assert_fits;
use super::rounds::{board_on, words_on};
use crate::chat::{Account, Audience, Input, Player, UserId};
use crate::frontends::terminal::parse;

const HOUR: Duration = Duration::from_hours(1);
const SECOND: Duration = Duration::from_secs(1);

async fn challenge(room: &mut Chatroom) -> Seen {
    let friend = Account::Person(Player { id: GUEST, name: "Guest".to_owned() });
    let play = parse::invocation("wordhunt play").unwrap().with("opponent", json!(friend));
    room.send(HOST, Input::Command(play)).await.unwrap()
}

/// Starts a turn, and enters this many words of 400 points.
async fn play(room: &mut Chatroom, user: UserId, round: &Seen, words: usize) -> Seen {
    let panel = room.press(user, round, "Start").await;
    let words = words_on(room, &panel, 4)[..words].join(" ");
    room.command(user, &format!("/wordhunt enter words:{words}")).await
}

fn told(room: &Chatroom) -> Vec<UserId> {
    room.mentions.iter().filter_map(|mention| mention.message.pings).collect()
}

/// The challenger's score in each match: 0 for a loss, 1 for a draw and 2 for a win.
async fn finishes(room: &Chatroom) -> Vec<u32> {
    let mut scores =
        room.engine.store.scores_against("wordhunt-matches", [HOST, GUEST]).await.unwrap();
    scores.sort_unstable();
    scores
}

#[tokio::test]
async fn friends_play_hours_apart_are_each_told_once_and_keep_score() {
    for room in rooms().await {
        let mut room = room.with_pages().await;
        let game = challenge(&mut room).await;
        assert_eq!(room.command(MODERATOR, "/wordhunt play").await.audience, Audience::Channel);
        challenge(&mut room).await;
        assert!(room.press(MODERATOR, &game, "Start").await.enabled().is_empty());

        // The challenger's clock runs out, with no Finish.
        let panel = play(&mut room, HOST, &game, 10).await;
        let words = words_on(&room, &panel, 4);
        for _ in 0..3 {
            room.wait(5 * HOUR).await;
            room.wait(5 * SECOND).await;
            room.restart().await;
        }
        assert_eq!(told(&room), [GUEST]);
        assert!(!room.current(&game).text().contains("```"));

        let visit = room.visit_round(GUEST, &game).await;
        let running = room.act(&visit, "start").await;
        room.swipe(&visit, &room.fours(&running)[..1]).await;
        room.act(&visit, "finish").await;
        room.wait(HOUR).await;
        assert_eq!((told(&room), finishes(&room).await), (vec![GUEST, HOST], vec![2]));
        let result = room.current(&game);
        let [both, only] = [0, 1].map(|index| words[index].to_uppercase());
        for part in
            [format!("\n {both}          {both}\n"), format!("\n+{only}\n"), "1–0".to_owned()]
        {
            assert!(result.text().contains(&part), "{part:?} in {}", result.text());
        }
        assert_fits(&result, 30);
        room.press(HOST, &result, "Both lists").await.assert_private(&words[9].to_uppercase());

        let rematch = room.press(GUEST, &result, "Rematch").await;
        assert_eq!(room.press(HOST, &result, "Rematch").await.audience, Audience::Private);
        for (user, words) in [(GUEST, 2), (HOST, 1)] {
            let panel = play(&mut room, user, &rematch, words).await;
            room.press(user, &panel, "Finish").await;
        }
        assert_eq!(finishes(&room).await, [0, 2]);
        assert!(room.current(&rematch).text().contains("1–1"));
    }
}

#[tokio::test]
async fn a_match_that_the_friend_never_played_counts_for_nothing_and_a_dropped_one_is_lost() {
    for (players, stopper, expected) in [
        (&[][..], None, &[][..]),
        (&[HOST], None, &[]),
        (&[HOST], Some(GUEST), &[]),
        (&[HOST, GUEST], Some(MODERATOR), &[]),
        (&[GUEST], None, &[0]),
        (&[HOST], Some(HOST), &[0]),
        (&[GUEST], Some(GUEST), &[2]),
        (&[HOST, GUEST], None, &[1]),
    ] {
        let mut room = Chatroom::new().await;
        let game = challenge(&mut room).await;
        for &player in players {
            play(&mut room, player, &game, 1).await;
        }
        match stopper {
            Some(user) => drop(room.command(user, "/stop").await),
            None => room.wait(DAY).await,
        }
        assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 0);
        assert_eq!(finishes(&room).await, expected, "{players:?} {stopper:?}");
    }
}

#[tokio::test]
async fn a_round_with_hours_stays_open_and_the_next_press_shows_what_no_edit_could() {
    let mut room = Chatroom::new().await;
    room.place.reachable = false;
    let round = room.command(HOST, "/wordhunt play hours:3").await;
    play(&mut room, HOST, &round, 1).await;
    room.wait(2 * HOUR).await;
    play(&mut room, GUEST, &round, 2).await;
    room.now = room.now + HOUR;
    room.redraws_at(room.now, &crate::store::Shards::ALL).await;
    let request = room.request(GUEST, press(&round, round.control("Start")));
    let shown = room.engine.handle(&request).await.0.pressed.unwrap();
    assert!(Seen { message: shown.message, ..round }.text().contains("800 points"));
}

#[tokio::test]
async fn closing_lets_a_turn_be_played_out_and_stopping_leaves_the_round_unranked() {
    const RANKED: &str = "SELECT COALESCE(SUM(score), 0) FROM results WHERE ranking LIKE '%round'";
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = play(&mut room, GUEST, &round, 1).await;
    room.press(HOST, &round, "Close").await;
    assert!(room.press(MODERATOR, &round, "Start").await.enabled().is_empty());
    room.wait(70 * SECOND).await;
    room.command(GUEST, &format!("/wordhunt enter words:{}", words_on(&room, &panel, 4)[1])).await;
    room.press(GUEST, &panel, "Finish").await;
    assert_eq!(board_on(&room.current(&round)), board_on(&panel));
    assert_eq!(room.count(RANKED).await, 800);

    let round = room.command(HOST, "/wordhunt play").await;
    play(&mut room, GUEST, &round, 1).await;
    room.command(HOST, "/stop").await;
    assert!(room.current(&round).text().contains("not ranked"));
    assert_eq!(room.count(RANKED).await, 800);
}

#[tokio::test]
async fn a_pace_that_no_person_reaches_is_not_ranked() {
    for (wait, results) in [(0, 0), (20, 2)] {
        let mut room = Chatroom::new().await;
        let overview = room.command(HOST, "/wordhunt daily").await;
        let panel = room.press(HOST, &overview, "Start").await;
        let words = [3, 4, 5, 6].map(|letters| words_on(&room, &panel, letters)).concat();
        room.wait(wait * SECOND).await;
        room.command(HOST, &format!("/wordhunt enter words:{}", words[..75].join(" "))).await;
        room.wait(50 * SECOND).await;
        let result = room.press(HOST, &panel, "Finish").await;
        assert_eq!(result.text().contains("not ranked"), results == 0);
        assert_eq!(room.count("SELECT COUNT(*) FROM results").await, results);
    }
}

#[tokio::test]
async fn a_word_in_a_late_form_is_not_one_that_nobody_found() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = room.press(HOST, &round, "Start").await;
    room.send(HOST, press(&panel, panel.control("Enter"))).await;
    room.wait(100 * SECOND).await;
    let longest =
        (7..10).rev().flat_map(|letters| words_on(&room, &panel, letters)).next().unwrap();
    let listed = format!(" {} ·", longest.to_uppercase());
    assert!(room.current(&round).text().contains(&listed));
    room.submit_form(HOST, &panel, &longest).await;
    assert!(!room.current(&round).text().contains(&listed));
}

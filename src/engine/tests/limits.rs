//! How much one user or one channel can ask for.

use std::future::pending;
use std::sync::Arc;

use tokio::task::JoinSet;

use super::chatroom::{Chatroom, GUEST, HOST, LIMITS, press};
use crate::chat::{Audience, Fetching, Input, Invocation, Options, Upload};
use crate::engine::Handled;
use crate::engine::dispatch::JOBS_WAITING_PER_USER;

#[tokio::test]
async fn a_channel_and_a_user_have_room_for_only_so_many_games() {
    let mut room = Chatroom::new().await;
    for started in 1..=LIMITS.games_per_user {
        assert_eq!(room.command(HOST, "/tictactoe play").await.audience, Audience::Channel);
        if started.is_multiple_of(LIMITS.games_per_channel) {
            room.command(GUEST, "/tictactoe play")
                .await
                .assert_private("channel already has 5 games");
            room.place.channel.0 += 1;
        }
    }
    room.command(HOST, "/tictactoe play").await.assert_private("You already have 100 games");
    assert_eq!(
        room.command(HOST, "/wordhunt solve board:tea eat ate").await.audience,
        Audience::Channel
    );
    assert_eq!(room.command(GUEST, "/tictactoe play").await.audience, Audience::Channel);
}

#[derive(Debug)]
struct NeverArrives;

impl Upload for NeverArrives {
    fn fetch(&self) -> Fetching<'_> {
        Box::pin(pending())
    }
}

#[tokio::test]
async fn one_users_flood_is_refused_kindly_and_holds_up_nobody_else() {
    let mut room = Chatroom::new().await;
    let board = room.command(GUEST, "/tictactoe play").await;
    let solve = Invocation { path: "wordhunt solve".into(), options: Options::default() };
    let mut heavy = room.request(HOST, Input::Command(solve));
    heavy.upload = Some(Arc::new(NeverArrives));
    let light = room.request(GUEST, press(&board, board.control("5")));

    let (engine, mut flood) = (Arc::new(room.engine), JoinSet::new());
    for _ in 0..JOBS_WAITING_PER_USER + 2 {
        let (engine, heavy) = (Arc::clone(&engine), heavy.clone());
        flood.spawn(async move { engine.handle(&heavy).await.1 });
    }
    assert_eq!(flood.join_next().await.unwrap().unwrap(), Handled::Refused);
    assert_eq!(engine.handle(&light).await.1, Handled::Done);
}

#[tokio::test]
async fn an_idle_game_gives_up_its_seat_and_can_still_be_played() {
    for mut room in super::databases::rooms().await {
        let old = room.command(HOST, "/mastermind words we-guess").await;
        for (minutes, starts) in [(9, false), (1, true)] {
            room.wait(std::time::Duration::from_mins(minutes)).await;
            let reply = room.command(GUEST, "/mastermind pegs we-guess").await;
            assert_eq!(reply.audience == Audience::Channel, starts);
        }
        let with = |guess| {
            format!("SELECT COUNT(*) FROM games WHERE state LIKE '%{guess}%' AND revision > 0")
        };
        room.command(GUEST, "/mastermind guess guess:1122").await;
        assert_eq!(room.count(&with("1122")).await, 1);

        room.send(HOST, press(&old, old.control("Guess"))).await;
        room.submit_form(HOST, &old, "stone").await;
        assert_eq!(room.count(&with("stone")).await, 1);
        assert_eq!(room.count("SELECT COUNT(*) FROM results").await, 0);
    }
}

#[tokio::test]
async fn an_idle_game_takes_no_room_in_its_channel_and_ends_only_at_its_starters_limit() {
    const IN_PLAY: &str = "SELECT COUNT(deadline) FROM games";
    const SLOW: &str = "/tictactoe play open:true pace:slow";
    for (first, per_channel, per_user, gives_way, ends) in [
        ("/tictactoe play", 1, 5, true, false),
        (SLOW, 1, 5, true, false),
        ("/tictactoe play", 5, 1, true, true),
        (SLOW, 5, 1, false, false),
    ] {
        let mut room = Chatroom::new().await;
        (room.engine.limits.games_per_channel, room.engine.limits.games_per_user) =
            (per_channel, per_user);
        let old = room.command(HOST, first).await;
        for (minutes, starts) in [(9, false), (1, gives_way)] {
            room.wait(std::time::Duration::from_mins(minutes)).await;
            let reply = room.command(HOST, "/mastermind pegs we-guess").await;
            assert_eq!(reply.audience == Audience::Channel, starts, "{first}");
            assert_eq!(room.current(&old).text() != old.text(), starts && ends, "{first}");
            assert_eq!(room.count(IN_PLAY).await, 1 + i64::from(starts && !ends));
        }
    }
}

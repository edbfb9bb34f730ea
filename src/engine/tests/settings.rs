//! What `/settings` changes, and what keeps a server quiet.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, press};
use super::databases::rooms;
use crate::chat::{Audience, ChannelId, ChannelMenu, Input, Row};
use crate::frontends::terminal::parse;
use crate::store::Shards;

#[tokio::test]
async fn changes_at_once_all_count() {
    for mut room in rooms().await {
        let [one, two, three] =
            ["language:tr", "words:ru", "game:tictactoe enabled:false"].map(|it| {
                let invocation = parse::invocation(&format!("settings {it}")).unwrap();
                room.request(MODERATOR, Input::Command(invocation))
            });
        tokio::join!(
            room.engine.handle(&one),
            room.engine.handle(&two),
            room.engine.handle(&three)
        );
        let settings = room.command(MODERATOR, "/settings").await;
        settings.assert_private("messages: Turkish");
        settings.assert_private("games: Russian");
        settings.control("Tic-tac-toe: off");
    }
}

#[tokio::test]
async fn the_daily_post_is_set_up_by_menus_alone() {
    let mut room = Chatroom::new().await;
    let first = room.command(MODERATOR, "/settings").await;
    let page = room.press(MODERATOR, &first, "Daily post").await;
    room.press(MODERATOR, &page, "18:00").await;
    room.send(MODERATOR, press(&page, page.control("Another zone"))).await;
    room.submit_form(MODERATOR, &page, "Atlantis").await.assert_private("no time zone `Atlantis`");
    room.submit_form(MODERATOR, &page, "asia/kathmandu").await.assert_private("`Asia/Kathmandu`");

    let Row::Channels(menu) = &page.message.rows[2] else { panic!("{page:?}") };
    let (form, fields) = (menu.action.clone(), vec![(ChannelMenu::FIELD.into(), "77".into())]);
    let source = press(&page, form.clone()).source();
    let page = room.send(MODERATOR, Input::Submit { form, fields, source }).await.unwrap();
    page.assert_private("in <#77> at `18:00`");
    room.press(GUEST, &page, "Stop").await.assert_private("Manage Server");
    room.press(MODERATOR, &page, "Stop").await.assert_private("Daily post: off");
}

#[tokio::test]
async fn settings_that_do_not_read_are_never_overwritten() {
    let mut room = Chatroom::new().await;
    room.command(MODERATOR, "/settings words:tr").await;
    for (stored, reason) in [(r#"{"words":"#, "damaged"), (r#"{"version":99}"#, "being updated")] {
        room.sql(&format!("UPDATE guild_settings SET settings = '{stored}'")).await;
        room.command(MODERATOR, "/settings language:ru").await.assert_private(reason);
        let kept = format!("SELECT COUNT(*) FROM guild_settings WHERE settings = '{stored}'");
        assert_eq!(room.count(&kept).await, 1);
    }
}

#[tokio::test]
async fn public_games_keep_to_the_games_channel_and_its_threads() {
    let mut room = Chatroom::new().await;
    room.command(MODERATOR, "/settings games-channel:77").await;
    room.command(HOST, "/tictactoe play").await.assert_private("<#77>");
    let solved = room.command(HOST, "/wordhunt solve board:tea eat ate").await;
    solved.assert_private("TEA");
    solved.assert_private("<#77>");
    room.command(HOST, "/wordhunt daily").await.control("Start");

    for (channel, parent) in [(77, None), (78, Some(ChannelId(77)))] {
        (room.place.channel, room.place.parent) = (ChannelId(channel), parent);
        assert_eq!(room.command(HOST, "/tictactoe play").await.audience, Audience::Channel);
    }
}

#[tokio::test]
async fn one_member_has_only_so_many_public_posts_a_minute() {
    let mut room = Chatroom::new().await;
    room.engine.limits.posts_per_minute = 2;
    let board = room.command(HOST, "/tictactoe play").await;
    room.command(HOST, "/tictactoe play").await;
    room.command(HOST, "/tictactoe play").await.assert_private("2 posts");
    assert_eq!(room.press(HOST, &board, "5").await.id, board.id);
    assert_eq!(room.command(GUEST, "/tictactoe play").await.audience, Audience::Channel);
    room.wait(Duration::from_mins(1)).await;
    assert_eq!(room.command(HOST, "/tictactoe play").await.audience, Audience::Channel);
}

#[tokio::test]
async fn a_rematch_takes_over_its_message_only_while_that_is_recent() {
    for (minutes, is_reused) in [(4, true), (6, false)] {
        let mut room = Chatroom::new().await;
        let board = room.command(HOST, "/tictactoe play").await;
        room.wait(Duration::from_mins(minutes)).await;
        room.command(HOST, "/stop").await;
        let ended = room.current(&board);
        let next = room.press(HOST, &ended, "Rematch").await;
        assert_eq!(next.id == board.id, is_reused);

        room.restart().await;
        let unsent = room.redraws_at(room.now, &Shards::ALL).await;
        assert_eq!(unsent.iter().any(|redraw| redraw.message == next.message), is_reused);

        // A doubled press must not draw the old game over the new one.
        room.press(HOST, &ended, "Rematch").await.assert_private("already started");
        assert_eq!(room.current(&next).text(), next.text());
        room.command(HOST, "/stop").await;
        assert!(room.current(&next).text().contains("stopped"));
    }
}

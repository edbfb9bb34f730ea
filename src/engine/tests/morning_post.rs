//! The post that a server gets once a day.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, placed};
use super::daily::DAY;
use super::databases::{rooms, stores};
use super::rounds::play_daily;
use crate::chat::{
    Announcement, ChannelId, Delivery, Input, MessageId, RedrawCause, Request, Style,
};
use crate::frontends::terminal::parse;
use crate::store::Shards;

const POSTED: Delivery = Delivery::Posted(MessageId(900));
const NOT_SENT: Delivery = Delivery::NotSent { wait: Duration::ZERO };
const SET_UP: &str = "/settings daily-channel:77 daily-hour:7";

/// Lets time go by, and gives the post that is then due this fate.
async fn post_after(room: &mut Chatroom, wait: Duration, fate: Delivery) -> Option<Announcement> {
    room.wait(wait).await;
    let mut due = room.engine.announcements_due(room.now, &Shards::ALL, 10).await;
    assert!(due.len() <= 1);
    let post = due.pop()?;
    room.engine.announced(&post, fate, room.now).await;
    Some(post)
}

fn text(post: &Announcement) -> String {
    assert_eq!(post.message.pings, None);
    post.message.body(Style::Markdown, post.locale)
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[tokio::test]
async fn it_goes_out_at_once_and_then_daily_with_the_podium_and_on_monday_the_week() {
    for mut room in rooms().await {
        // It is Friday, 08:00.
        room.command(MODERATOR, SET_UP).await;
        let friday = post_after(&mut room, seconds(0), POSTED).await.unwrap();
        assert!(friday.channel.0 == 77 && text(&friday).contains("nobody yet"));

        play_daily(&mut room, HOST, 1).await;
        play_daily(&mut room, GUEST, 2).await;
        let edits = room.redraws_at(room.now + seconds(5), &Shards::ALL).await;
        assert!(edits.len() == 1 && edits[0].cause == RedrawCause::Announcement);
        let edited = edits[0].message.body(Style::Plain, edits[0].locale);
        assert!(edited.contains("Today: @everyone ```2, @everyone ```1"), "{edited}");
        assert!(room.redraws_at(room.now + seconds(10), &Shards::ALL).await.is_empty());
        let overview = room.command(MODERATOR, "/wordhunt daily").await;
        let panel = room.press(MODERATOR, &overview, "Start").await;
        room.press(MODERATOR, &panel, "Finish").await;

        assert!(post_after(&mut room, seconds(23 * 3600 - 1), POSTED).await.is_none());
        let saturday = text(&post_after(&mut room, seconds(1), POSTED).await.unwrap());
        assert!(!saturday.contains(&placed(3, MODERATOR)), "{saturday}");
        for part in ["Yesterday 3 played", &placed(1, GUEST), &placed(2, HOST), "streak: 1 day"] {
            assert!(saturday.contains(part) && !saturday.contains("Last week"), "{saturday}");
        }

        // An outage swallows Sunday's.
        let monday = post_after(&mut room, 2 * DAY + seconds(9000), POSTED).await.unwrap();
        assert!(monday.day == friday.day + 3 && text(&monday).contains("Last week's winners"));
        assert!(post_after(&mut room, seconds(60), POSTED).await.is_none());
    }
}

#[tokio::test]
async fn a_post_of_unknown_fate_is_retried_under_its_nonce_and_then_given_up() {
    for mut room in rooms().await {
        room.command(MODERATOR, SET_UP).await;
        let first = post_after(&mut room, seconds(0), Delivery::Unknown).await.unwrap();
        room.restart().await;
        let again = post_after(&mut room, seconds(10), NOT_SENT).await.unwrap();
        assert_eq!((&again.nonce, again.send_by), (&first.nonce, first.send_by));

        assert!(post_after(&mut room, seconds(120), POSTED).await.is_none());
        room.command(MODERATOR, "/settings daily-channel:78 daily-hour:0").await;
        assert!(post_after(&mut room, seconds(1), POSTED).await.is_none());
        assert_ne!(post_after(&mut room, DAY, POSTED).await.unwrap().nonce, first.nonce);
    }
}

#[tokio::test]
async fn a_post_that_was_refused_or_never_confirmed_is_sent_once_when_a_manager_asks() {
    for fate in [Delivery::Unknown, Delivery::Refused] {
        for mut room in rooms().await {
            room.command(MODERATOR, SET_UP).await;
            post_after(&mut room, seconds(0), fate).await.unwrap();
            assert!(post_after(&mut room, seconds(1800), POSTED).await.is_none());
            let settings = room.command(MODERATOR, "/settings").await;
            for is_first_press in [true, false] {
                room.press(MODERATOR, &settings, "Send it now").await;
                assert_eq!(
                    post_after(&mut room, seconds(1), POSTED).await.is_some(),
                    is_first_press
                );
            }
        }
    }
}

#[tokio::test]
async fn a_post_that_is_turned_down_waits_longer_each_time_and_as_long_as_discord_says() {
    for mut room in rooms().await {
        room.command(MODERATOR, SET_UP).await;
        post_after(&mut room, seconds(0), NOT_SENT).await.unwrap();
        let limited = Delivery::NotSent { wait: seconds(65) };
        for (wait, fate) in [(10, NOT_SENT), (20, limited), (65, NOT_SENT), (80, POSTED)] {
            assert!(post_after(&mut room, seconds(wait - 1), POSTED).await.is_none());
            post_after(&mut room, seconds(1), fate).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_clock_that_was_wrong_for_a_moment_costs_no_post_and_no_weekly_table() {
    for ahead in [DAY.saturating_sub(seconds(7200)), 2 * DAY, 31 * DAY] {
        for mut room in rooms().await {
            room.command(MODERATOR, SET_UP).await;
            let first = post_after(&mut room, seconds(0), POSTED).await.unwrap();
            play_daily(&mut room, HOST, 1).await;
            let (right, weekly) = (room.now, "SELECT COUNT(*) FROM weekly_standings");
            let tables = room.count(weekly).await;
            post_after(&mut room, ahead, POSTED).await;
            room.now = right;
            assert!(post_after(&mut room, seconds(3), POSTED).await.is_none());
            assert!(tables > 0 && room.count(weekly).await == tables);
            for later in 1..4 {
                let post = post_after(&mut room, DAY.saturating_sub(seconds(9)), POSTED).await;
                assert_eq!(post.unwrap().day, first.day + later, "{ahead:?}");
            }
        }
    }
}

#[tokio::test]
async fn a_channel_where_the_bot_cannot_post_is_not_taken() {
    let mut room = Chatroom::new().await;
    let set_up = Input::Command(parse::invocation(&SET_UP[1..]).unwrap());
    let closed_channels = vec![ChannelId(77)];
    room.send_request(Request { closed_channels, ..room.request(MODERATOR, set_up) }).await;
    assert!(post_after(&mut room, seconds(0), POSTED).await.is_none());
}

#[tokio::test]
async fn a_closed_channel_stops_the_posts_until_it_is_picked_again() {
    for mut room in rooms().await {
        room.command(MODERATOR, SET_UP).await;
        post_after(&mut room, seconds(0), Delivery::ChannelClosed).await.unwrap();
        assert!(post_after(&mut room, seconds(600), POSTED).await.is_none());
        room.command(MODERATOR, "/settings").await.assert_private("I may not post in <#77>");
        room.command(MODERATOR, SET_UP).await.assert_private("in <#77> at `07:00`");
        assert!(post_after(&mut room, seconds(0), POSTED).await.is_some());
    }
}

#[tokio::test]
async fn two_processes_send_one_post_between_them() {
    for store in stores().await {
        let (mut one, other) = (Chatroom::on(store.clone()).await, Chatroom::on(store).await);
        one.command(MODERATOR, SET_UP).await;
        let (first, second) = tokio::join!(
            one.engine.announcements_due(one.now, &Shards::ALL, 10),
            other.engine.announcements_due(one.now, &Shards::ALL, 10)
        );
        assert_eq!(first.len() + second.len(), 1);
    }
}

#[tokio::test]
async fn each_date_has_one_post_through_both_changes_of_the_clocks() {
    // From the Fridays before 14 March and 7 November 2027, at an hour that is skipped or repeated.
    for (days_ahead, hour) in [(56, 2), (294, 1)] {
        let mut room = Chatroom::new().await;
        room.wait(days_ahead * DAY).await;
        let set_up =
            format!("/settings daily-channel:77 daily-hour:{hour} timezone:America/New_York");
        room.command(MODERATOR, &set_up).await;
        let mut days = Vec::new();
        for _ in 0..4 * 48 - 12 {
            days.extend(post_after(&mut room, seconds(1800), POSTED).await.map(|post| post.day));
        }
        assert_eq!(days, [0, 1, 2, 3].map(|later| days[0] + later));
    }
}

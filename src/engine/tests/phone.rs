//! The messages that must fit a phone's screen.

use unicode_width::UnicodeWidthStr;

use super::chatroom::{Chatroom, GUEST, HOST, Seen, press};
use super::community::play_round;
use super::rounds::play_daily;
use crate::chat::{Audience, Locale, Style, UserId};

const COLUMNS: usize = 40;

/// In lines, of which a row of controls takes two and a picture one.
fn height(seen: &Seen, locale: Locale) -> usize {
    let mut height = 2 * seen.message.rows.len() + usize::from(seen.message.picture.is_some());
    for line in seen.message.body(Style::Plain, locale).lines().filter(|line| !line.is_empty()) {
        let mut used = 0;
        height += 1;
        for word in line.split(' ') {
            if used + word.width() > COLUMNS {
                (height, used) = (height + 1, 0);
            }
            used += word.width() + 1;
        }
    }
    height
}

#[track_caller]
pub fn assert_fits(seen: &Seen, lines: usize) {
    for locale in Locale::ALL {
        let height = height(seen, locale);
        assert!(height <= lines, "{height} lines:\n{}", seen.message.body(Style::Plain, locale));
    }
}

/// The front page of `/help`, and every page that it leads to.
pub async fn help_pages(room: &mut Chatroom) -> Vec<Seen> {
    let (mut pages, mut read) = (vec![room.command(HOST, "/help").await], 0);
    while let Some(page) = pages.get(read).cloned() {
        for control in page.enabled().into_iter().filter(|it| it.0.starts_with("c:help:")) {
            let next = room.send(HOST, press(&page, control)).await.unwrap();
            if pages.iter().all(|known| known.message != next.message) {
                pages.push(next);
            }
        }
        read += 1;
    }
    pages
}

#[tokio::test]
async fn every_page_of_help_fits_25_lines() {
    for page in help_pages(&mut Chatroom::new().await).await {
        assert_fits(&page, 25);
    }
}

#[tokio::test]
async fn a_button_of_help_that_posts_a_game_says_so() {
    let mut posted = 0;
    for page in help_pages(&mut Chatroom::new().await).await {
        for (control, _) in page.message.controls() {
            let mut room = Chatroom::new().await;
            let reply = room.send(HOST, press(&page, control.action.clone())).await;
            if reply.is_some_and(|reply| reply.audience == Audience::Channel) {
                let label = control.label.to_string();
                assert!(["Start ", "Challenge "].iter().any(|it| label.starts_with(it)), "{label}");
                posted += 1;
            }
        }
    }
    assert!(posted > 10, "{posted}");
}

#[tokio::test]
async fn a_solved_4x4_fits_30_lines() {
    let mut room = Chatroom::new().await;
    for board in ["lite srao nedm chpu", "pers latg sine ters", "oatr ihps htnr enei"] {
        assert_fits(&room.command(HOST, &format!("/wordhunt solve board:{board}")).await, 30);
    }
}

#[tokio::test]
async fn a_classic_game_in_play_fits_25_lines() {
    let mut room = Chatroom::new().await;
    let table = room.command(HOST, "/mastermind pegs bot-guesses").await;
    assert_fits(&table, 25);
    let mut board = room.press(HOST, &table, "We agreed on one").await;
    for answer in ["1B 0W", "0B 1W", "1B 2W"] {
        assert_fits(&board, 25);
        board = room.press(HOST, &board, answer).await;
    }
    assert_fits(&board, 25);
}

#[tokio::test]
async fn the_leaderboard_of_a_busy_server_fits_25_lines() {
    let mut room = Chatroom::new().await;
    let players = [(UserId(10), 2), (UserId(11), 2), (UserId(12), 2), (HOST, 2), (GUEST, 1)];
    play_round(&mut room, &players).await;
    for (user, words) in players {
        play_daily(&mut room, user, words).await;
        let overview = room.command(user, "/mastermind daily").await;
        let mut board = room.press(user, &overview, "Start").await;
        for _ in 0..2 {
            board = room.press(user, &board, "Give up").await;
        }
    }
    assert_fits(&room.command(GUEST, "/leaderboard").await, 25);
}

//! Word Hunt's rounds and daily board.

use std::time::Duration;

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, Seen, placed, press};
use super::databases::rooms;
use crate::chat::{Audience, ChannelId, FieldKind, Input, Style, UserId};
use crate::frontends::terminal::parse;
use crate::games::wordhunt::{Board, Reader, Rules, solve};
use crate::language::{Language, Tier};
use crate::store::Shards;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn board_on(panel: &Seen) -> Board {
    Reader::default().read(&panel.text()).unwrap().board
}

/// Some common words of this length on a panel's board.
pub fn words_on(room: &Chatroom, panel: &Seen, letters: usize) -> Vec<String> {
    let dictionary = room.engine.workers.resources().lexicon.dictionary(Language::English);
    let words = solve(&board_on(panel), dictionary, Rules::WordHunt).unwrap().words.into_iter();
    words
        .filter(|word| word.tier == Tier::Common && word.text.len() == letters)
        .map(|word| word.text)
        .collect()
}

/// Plays today's board for 400 points a word.
pub async fn play_daily(room: &mut Chatroom, user: UserId, words: usize) -> Seen {
    let overview = room.command(user, "/wordhunt daily").await;
    let panel = room.press(user, &overview, "Start").await;
    let words = words_on(room, &panel, 4)[..words].join(" ");
    room.command(user, &format!("/wordhunt enter words:{words}")).await;
    room.press(user, &panel, "Finish").await
}

#[tokio::test]
async fn a_round_is_played_in_private_and_ranked_in_public_across_a_restart() {
    for mut room in rooms().await {
        let round = room.command(HOST, "/wordhunt play").await;
        room.command(GUEST, "/wordhunt play").await.assert_private("already has a round");
        room.command(GUEST, "/wordhunt enter words:tea").await.assert_private("Press Start");
        let panel = room.press(HOST, &round, "Start").await;
        panel.assert_private("```");
        room.wait(seconds(70)).await;
        room.press(GUEST, &round, "Start").await;

        let (four, five) = (words_on(&room, &panel, 4), words_on(&room, &panel, 5));
        let entry = format!("/wordhunt enter words:{0} {0} zzzz", four[0]);
        let verdicts = room.command(HOST, &entry).await;
        for part in ["+400", "Already found", "Not on the board: ZZZZ"] {
            verdicts.assert_private(part);
        }
        room.wait(seconds(70)).await;
        room.command(GUEST, &format!("/wordhunt enter words:{}", five[0]))
            .await
            .assert_private("+800");
        assert!(!room.current(&round).text().contains("```"));

        room.restart().await;
        room.wait(seconds(101)).await;
        let results = room.current(&round).text();
        assert!(
            results.contains(&(placed(1, GUEST) + "800 points"))
                && results.contains(&(placed(2, HOST) + "400")),
            "{results}"
        );
        assert!(
            results.contains(&five[0].to_uppercase()) && results.contains("Nobody found"),
            "{results}"
        );
        assert_eq!(room.count("SELECT COUNT(*) FROM results WHERE ranking LIKE '%round'").await, 2);

        let ended = room.current(&round);
        assert_eq!(room.press(GUEST, &ended, "Another").await.audience, Audience::Channel);
        room.press(HOST, &ended, "Another").await.assert_private("already has a round");
    }
}

#[tokio::test]
async fn a_form_carries_the_board_and_the_clock_and_gets_its_grace() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = room.press(HOST, &round, "Start").await;
    let words = words_on(&room, &panel, 4);
    room.wait(seconds(78)).await;
    room.send(HOST, press(&panel, panel.control("Enter"))).await;
    let form = room.form.clone().unwrap();
    let due = format!("<t:{}:R>", room.now.0 / 1000 + 2);
    assert!(form.fields[0].label.render(Style::Markdown, room.locale).contains(&due));
    let FieldKind::Note(note) = &form.fields[0].kind else { panic!("{form:?}") };
    assert_eq!(note.replace(' ', ""), board_on(&panel).rows().join("\n"));

    room.wait(seconds(17)).await;
    room.submit_form(HOST, &panel, &words[0]).await.assert_private("400 points from 1 word");
    room.command(HOST, &format!("/wordhunt enter words:{}", words[1]))
        .await
        .assert_private("Too late");
    room.wait(seconds(1)).await;
    let late = room.submit_form(HOST, &panel, &words[1..3].join(" ")).await;
    late.assert_private("would have scored 800");
    late.assert_private("400 points from 1 word");
    room.press(HOST, &panel, "Enter").await.assert_private("time is up");
}

#[tokio::test]
async fn only_the_starter_closes_early_and_a_late_starter_gets_a_whole_turn() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    room.press(GUEST, &round, "Close").await.assert_private("Only <@1>");
    room.wait(seconds(239)).await;
    room.press(GUEST, &round, "Start").await;
    room.wait(seconds(79)).await;
    room.press(MODERATOR, &round, "Start").await.assert_private("too late to join");
    room.command(GUEST, "/wordhunt enter words:zzz").await.assert_private("Your time ends");
}

#[tokio::test]
async fn results_that_no_timer_delivered_appear_on_the_next_press() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    room.now = room.now + seconds(300);
    room.redraws_at(room.now, &Shards::ALL).await;
    room.press(GUEST, &round, "Start").await.assert_private("round is over");
    assert!(room.current(&round).text().contains("Nobody played"));
}

#[tokio::test]
async fn a_board_in_play_is_solved_in_no_chat_until_it_is_over() {
    for mut room in rooms().await {
        let round = room.command(HOST, "/wordhunt play shape:cross").await;
        let mut rows = board_on(&room.press(HOST, &round, "Start").await).rows();
        rows.reverse();
        rows[1].replace_range(..2, "QZ");
        let solve = format!("/wordhunt solve board:{}", rows.join("/"));

        room.place.channel = ChannelId(11);
        room.command(GUEST, &solve).await.assert_private("being played");
        let practise = solve.replace("solve", "practice");
        room.command(GUEST, &practise).await.assert_private("being played");
        room.wait(seconds(300)).await;
        assert_eq!(room.command(GUEST, &solve).await.audience, Audience::Channel);
    }
}

#[tokio::test]
async fn another_installation_has_another_daily_board() {
    let (mut one, mut other) = (Chatroom::new().await, Chatroom::new().await);
    assert_ne!(
        board_on(&play_daily(&mut one, HOST, 1).await),
        board_on(&play_daily(&mut other, HOST, 1).await)
    );
}

#[tokio::test]
async fn a_private_press_that_beats_the_timer_still_posts_the_results() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = room.press(HOST, &round, "Start").await;
    room.now = room.now + seconds(300);
    room.press(HOST, &panel, "Enter").await.assert_private("time is up");
    assert!(room.current(&round).text().contains("The board held"));
}

#[tokio::test]
async fn a_round_whose_post_was_lost_is_posted_by_the_next_command() {
    let mut room = Chatroom::new().await;
    let play = Input::Command(parse::invocation("wordhunt play shape:donut").unwrap());
    room.engine.handle(&room.request(HOST, play)).await;
    room.wait(seconds(10)).await;
    assert!(room.command(GUEST, "/wordhunt play").await.text().contains("Donut"));
    room.command(GUEST, "/wordhunt play").await.assert_private("already has a round");
}

#[tokio::test]
async fn a_round_closes_soon_after_its_last_turn_but_not_within_one_turn_of_its_post() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = room.press(HOST, &round, "Start").await;
    let finished = room.press(HOST, &panel, "Finish").await;
    finished.assert_private("You have finished");
    assert!(finished.enabled().is_empty() && !finished.text().contains("time is up"));
    room.wait(seconds(79)).await;
    let panel = room.press(GUEST, &round, "Start").await;
    room.wait(seconds(20)).await;
    room.press(GUEST, &panel, "Finish").await.assert_private("still going");
    room.wait(seconds(3)).await;
    assert!(room.current(&round).text().contains("The board held"));
}

#[tokio::test]
async fn a_panel_shows_its_result_when_time_is_up_and_the_review_when_the_round_closes() {
    let mut room = Chatroom::new().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let panel = room.press(HOST, &round, "Start").await;
    let word = words_on(&room, &panel, 4).remove(0);
    let mut panel = room.command(HOST, &format!("/wordhunt enter words:{word}")).await;
    for expected in ["still going", "400 points from 1 word"] {
        let refresh = panel.message.refresh.clone().unwrap();
        room.wait(refresh.at.unwrap().since(room.now)).await;
        panel = room.send(HOST, press(&panel, refresh.action)).await.unwrap();
        panel.assert_private("time is up");
        panel.assert_private(expected);
    }
    assert!(panel.message.refresh.is_none());
    room.press(HOST, &panel, "My review").await.assert_private("families that you missed");
    let results = room.current(&round);
    room.press(GUEST, &results, "My review").await.assert_private("The best families");
    room.press(GUEST, &results, "All words").await.assert_private("Page 1");
}

#[tokio::test]
async fn only_a_round_with_the_default_options_is_ranked() {
    let mut room = Chatroom::new().await;
    for options in ["", "seconds:20", "shape:5x5", "language:tr"] {
        let round = room.command(HOST, &format!("/wordhunt play {options}")).await;
        room.press(HOST, &round, "Start").await;
        room.press(HOST, &round, "Close").await;
    }
    for (ranking, count) in [("standard", 1), ("other", 3)] {
        let query =
            format!("SELECT COUNT(*) FROM results WHERE ranking = 'wordhunt-{ranking}-round'");
        assert_eq!(room.count(&query).await, count);
    }
}

#[tokio::test]
async fn no_part_of_a_board_in_play_is_solved_reviewed_or_fixed_into() {
    for (game, refusal) in [("play", "being played"), ("daily", "daily board")] {
        let mut room = Chatroom::new().await;
        let other = room.command(GUEST, "/wordhunt solve board:tea eat ate private:true").await;
        let invitation = room.command(HOST, &format!("/wordhunt {game}")).await;
        let panel = room.press(HOST, &invitation, "Start").await;
        room.press(HOST, &panel, "Finish").await;
        let rows = board_on(&panel).rows();
        let holed = rows.iter().map(|row| format!("{}.{}", &row[..1], &row[2..]));
        for part in [rows[1..].join("/"), holed.collect::<Vec<_>>().join("/")] {
            room.command(GUEST, &format!("/wordhunt solve board:{part}"))
                .await
                .assert_private(refusal);
            let review = format!("/wordhunt review board:{part} words:tea");
            room.command(GUEST, &review).await.assert_private(refusal);
            room.send(GUEST, press(&other, other.control("Fix letters"))).await;
            room.submit_form(GUEST, &other, &part).await.assert_private(refusal);
        }
    }
}

#[tokio::test]
async fn a_daily_shares_its_word_lengths_and_no_letter() {
    let mut room = Chatroom::new().await;
    let finished = play_daily(&mut room, HOST, 2).await;
    finished.assert_private("800 points");
    let shared = room.press(HOST, &finished, "Share").await.text();
    assert!(shared.contains("3️⃣ ⬜\n4️⃣ 🟩🟩\n") && !shared.contains("```"), "{shared}");
}

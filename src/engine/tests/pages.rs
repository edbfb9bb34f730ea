//! Word Hunt with no chat: a view for one player, and actions that come from no message.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::chatroom::{Chatroom, GUEST, HOST, Seen};
use super::daily::DAY;
use super::databases::{rooms, stores};
use super::rounds::{board_on, words_on};
use crate::chat::{Locale, Subject, UserId, Visit};
use crate::engine::{Event, Events};
use crate::games::wordhunt::{Board, Rules, Word, solve};
use crate::language::{Language, Tier};

const SECOND: Duration = Duration::from_secs(1);

fn token(seen: &Seen) -> &str {
    seen.message.link().unwrap().1.split_once('#').unwrap().1
}

impl Chatroom {
    pub async fn follow(&self, seen: &Seen) -> Visit {
        self.engine.follow_link(token(seen), self.now).await.unwrap().unwrap()
    }

    /// Presses Swipe on a round, and follows the link.
    pub async fn visit_round(&mut self, user: UserId, round: &Seen) -> Visit {
        let answer = self.press(user, round, "Swipe").await;
        self.follow(&answer).await
    }

    async fn look(&self, visit: &Visit) -> Value {
        self.engine.look(visit, self.now).await.unwrap()
    }

    pub async fn act(&mut self, visit: &Visit, action: &str) -> Value {
        let view = self.engine.act(visit, &action.into(), self.now).await.unwrap().view;
        self.catch_up();
        view
    }

    pub async fn swipe(&self, visit: &Visit, words: &[Word]) -> Value {
        let paths: Vec<_> = words.iter().map(|word| &word.path).collect();
        self.engine.record(visit, json!(paths), self.now).await.unwrap()
    }

    /// The common words of four letters on the tiles of a view.
    pub fn fours(&self, view: &Value) -> Vec<Word> {
        let list = self.engine.workers.resources().lexicon.dictionary(Language::English);
        let mut words = solve(&board_in(view), list, Rules::WordHunt).unwrap().words;
        words.retain(|word| word.tier == Tier::Common && word.text.len() == 4);
        words
    }
}

fn board_in(view: &Value) -> Board {
    let rows: Vec<Vec<Option<String>>> =
        serde_json::from_value(view["tiles"]["rows"].clone()).unwrap();
    let row =
        |tiles: &Vec<Option<String>>| tiles.iter().map(|it| it.as_deref().unwrap_or(".")).collect();
    Board::from_rows(Language::English, &rows.iter().map(row).collect::<Vec<String>>()).unwrap()
}

fn holds(view: &Value, word: &str) -> bool {
    view.to_string().contains(&format!("\"{}\"", word.to_uppercase()))
}

fn ends_heard(events: &mut Events) -> usize {
    let heard = std::iter::from_fn(|| events.try_recv().ok());
    heard.filter(|event| matches!(event, Event::Changed(changed) if !changed.in_play)).count()
}

#[tokio::test]
async fn a_round_is_played_by_presses_and_with_no_chat_side_by_side() {
    for room in rooms().await {
        let mut room = room.with_pages().await;
        let round = room.command(HOST, "/wordhunt play").await;
        assert!(round.message.link().is_none());
        let panel = room.press(HOST, &round, "Start").await;
        let typed = words_on(&room, &panel, 5).remove(0);
        room.command(HOST, &format!("/wordhunt enter words:{typed}")).await;

        let visit = Visit { locale: Locale::Ru, ..room.visit_round(GUEST, &round).await };
        let waiting = room.look(&visit).await;
        assert_eq!(
            waiting.as_object().unwrap().keys().collect::<Vec<_>>(),
            ["outline", "seconds", "state", "title"]
        );
        assert!(room.engine.record(&visit, json!([]), room.now).await.is_err());

        let running = room.act(&visit, "start").await;
        assert_eq!(
            (board_in(&running), &running["millis_left"]),
            (board_on(&panel), &json!(80_000))
        );
        let board = room.current(&round);
        assert!(board.locale == Locale::En && board.text() != round.text());
        let words = room.fours(&running);
        assert!(!holds(&running, &typed) && words.iter().all(|word| !holds(&running, &word.text)));

        let swiped = room.swipe(&visit, &[&words[..2], &words[..1]].concat()).await;
        assert_eq!(swiped["verdicts"], json!(["scores", "scores", "already_found"]));
        assert!(room.take_events().iter().all(|event| matches!(event, Event::Changed(_))));
        room.restart().await;
        let over = room.act(&visit, "finish").await;
        assert_eq!((&over["points"], &over["review"]), (&json!(800), &Value::Null));
        assert!(
            holds(&over, &words[0].text) && !holds(&over, &typed) && !holds(&over, &words[2].text)
        );

        let mut listeners = [room.engine.listen(), room.engine.listen()];
        room.wait(100 * SECOND).await;
        assert_eq!(listeners.each_mut().map(ends_heard), [1, 1]);
        assert_eq!(room.current(&round).locale, Locale::En);
        assert_eq!(board_on(&room.current(&round)), board_on(&panel));
        let lists = &room.look(&visit).await["review"]["lists"];
        assert_eq!(
            (&lists[1]["words"][0]["word"], &lists[1]["words"][0]["is_unique"]),
            (&json!(typed.to_uppercase()), &json!(true))
        );
        let manners =
            "SELECT COUNT(DISTINCT manner) FROM result_manners WHERE ranking LIKE '%round'";
        assert_eq!(room.count(manners).await, 2);
    }
}

#[tokio::test]
async fn a_word_whose_commit_fails_is_not_confirmed_counted_or_announced() {
    let mut room = Chatroom::new().await.with_pages().await;
    let round = room.command(HOST, "/wordhunt play").await;
    let visit = room.visit_round(GUEST, &round).await;
    let running = room.act(&visit, "start").await;
    let words = room.fours(&running);
    room.sql(
        "CREATE TRIGGER fail BEFORE UPDATE ON game_parts BEGIN SELECT RAISE(ABORT, 'no'); END",
    )
    .await;
    let mut listeners = [room.engine.listen(), room.engine.listen()];
    let denial = room.engine.record(&visit, json!([words[0].path]), room.now).await.unwrap_err();
    assert!(denial.may_pass && listeners.iter_mut().all(|events| events.try_recv().is_err()));
    assert_eq!(room.look(&visit).await["points"], 0);
}

#[tokio::test]
async fn a_crowd_that_swipes_through_two_processes_loses_no_word() {
    for store in stores().await {
        let mut one = Chatroom::on(store.clone()).await.with_pages().await;
        let other = Chatroom::on(store).await.with_pages().await;
        let (round, mut visits) = (one.command(HOST, "/wordhunt play").await, Vec::new());
        for user in 10..30 {
            visits.push(one.visit_round(UserId(user), &round).await);
            one.act(visits.last().unwrap(), "start").await;
        }
        let words = one.fours(&one.look(&visits[0]).await);
        let swipes = visits.iter().flat_map(|visit| [(&one, visit, 0), (&other, visit, 1)]);
        join_all(swipes.map(|(room, visit, word)| room.swipe(visit, &words[word..=word]))).await;
        one.restart().await;
        for visit in &visits {
            assert_eq!(one.look(visit).await["points"], 800);
        }
    }
}

#[tokio::test]
async fn a_game_that_another_process_ends_is_heard_once() {
    for store in stores().await.into_iter().filter(crate::store::Store::is_shared) {
        let mut one = Chatroom::on(store.clone()).await.with_pages().await;
        let mut other = Chatroom::on(store).await.with_pages().await;
        let waiting = one.command(HOST, "/wordhunt practice seconds:80").await;
        let mut listeners = [one.engine.listen(), other.engine.listen()];
        for action in ["start", "finish"] {
            other.act(&one.follow(&waiting).await, action).await;
        }
        for _ in 0..3 {
            one.wait(SECOND).await;
            other.wait(SECOND).await;
        }
        assert_eq!(listeners.each_mut().map(ends_heard), [1, 1]);
    }
}

#[tokio::test]
async fn a_daily_begins_on_the_page_once_and_shows_its_words_only_when_it_has_closed() {
    for room in rooms().await {
        let mut room = room.with_pages().await;
        let overview = room.command(HOST, "/wordhunt daily").await;
        let unused = room.command(GUEST, "/wordhunt daily").await;
        let visit = room.follow(&overview).await;
        assert_eq!(room.look(&visit).await["state"], "waiting");
        assert_eq!(room.count("SELECT COUNT(*) FROM daily_tries").await, 0);

        let running = room.act(&visit, "start").await;
        let words = room.fours(&running);
        room.wait(81 * SECOND).await;
        assert_eq!(room.swipe(&visit, &words[..1]).await["points"], 400);
        room.wait(SECOND).await;
        assert_eq!(room.swipe(&visit, &words[1..2]).await["is_over"], true);
        for action in ["finish", "start"] {
            let over = room.act(&visit, action).await;
            assert_eq!((&over["points"], &over["review"]), (&json!(400), &Value::Null));
        }
        assert!(room.engine.act(&visit, &"again".into(), room.now).await.is_err());
        assert_eq!(room.count("SELECT SUM(score) FROM results WHERE day IS NOT NULL").await, 400);

        let refresh = overview.message.refresh.clone().unwrap().action;
        let followed = room.send(HOST, super::chatroom::press(&overview, refresh)).await.unwrap();
        assert!(
            followed.id == overview.id && followed.text().contains(&words[0].text.to_uppercase())
        );

        room.wait(DAY).await;
        assert!(holds(&room.look(&visit).await["review"], &words[1].text));
        assert!(room.engine.look(&room.follow(&unused).await, room.now).await.is_err());
    }
}

#[tokio::test]
async fn practice_waits_for_start_and_goes_on_and_only_a_new_board_counts() {
    let mut room = Chatroom::new().await.with_pages().await;
    let waiting = room.command(HOST, "/wordhunt practice seconds:80").await;
    room.wait(200 * SECOND).await;
    let mut visit = room.follow(&waiting).await;
    let mut boards = Vec::new();
    for (count, next) in [(1, "again"), (5, "next"), (3, "next")] {
        let running = room.act(&visit, "start").await;
        room.swipe(&visit, &room.fours(&running)[..count]).await;
        room.act(&visit, "finish").await;
        let acted = room.engine.act(&visit, &next.into(), room.now).await.unwrap();
        visit.subject = Subject::Game(acted.next.unwrap());
        boards.push(board_in(&running));
    }
    assert!(boards[0] == boards[1] && boards[1] != boards[2]);
    assert_eq!(board_on(&room.current(&waiting)), boards[0]);
    assert_eq!(room.count("SELECT SUM(score) FROM results").await, 400 + 1200);
    room.command(HOST, "/stats")
        .await
        .assert_private("800 points on average and 1,200 points at best, in 2");
}

#[tokio::test]
async fn a_link_is_not_stored_expires_and_dies_with_forget_me() {
    for room in rooms().await {
        let mut room = room.with_pages().await;
        let round = room.command(HOST, "/wordhunt play hours:72").await;
        let [own, other] =
            [room.press(GUEST, &round, "Swipe").await, room.press(HOST, &round, "Swipe").await];
        let in_clear = format!("SELECT COUNT(*) FROM links WHERE hash LIKE '%{}%'", token(&own));
        assert_eq!(room.count(&in_clear).await, 0);
        let question = room.command(GUEST, "/forget-me").await;
        room.press(GUEST, &question, "Erase").await;
        assert_eq!(room.engine.follow_link(token(&own), room.now).await.unwrap(), None);
        assert_eq!(room.follow(&other).await.player.id, HOST);
        assert_eq!(room.engine.follow_link(token(&other), room.now + 2 * DAY).await.unwrap(), None);
    }
}

#[tokio::test]
async fn a_public_drill_acts_for_nobody_and_is_refused_once_its_board_is_in_play() {
    let mut room = Chatroom::new().await.with_pages().await;
    let solved = room.command(HOST, "/wordhunt solve board:star line mopd ecuh").await;
    let drill = room.follow(&solved).await;
    assert_eq!(drill.player.id, UserId::FORGOTTEN);
    let stem = room.look(&drill).await["families"][0][0]["word"].as_str().unwrap().to_owned();
    assert!(solved.text().contains(&format!("\n{stem}")));

    let practice = room.engine.act(&drill, &"again".into(), room.now).await.unwrap().next.unwrap();
    let visit = Visit { subject: Subject::Game(practice), ..drill.clone() };
    let running = room.act(&visit, "start").await;
    assert_eq!(board_in(&running), board_on(&solved));
    room.swipe(&visit, &room.fours(&running)[..1]).await;
    assert!(room.act(&visit, "finish").await["review"].is_object());
    assert_eq!(room.count("SELECT COUNT(*) FROM results").await, 0);

    let note = "SELECT id, 'wordhunt-board:ilst', 'STARLINEMOPDECUH' FROM games LIMIT 1";
    room.sql(&format!("INSERT INTO notes (game, topic, note) {note}")).await;
    assert!(room.engine.look(&drill, room.now).await.is_err());
    assert!(room.engine.act(&drill, &"again".into(), room.now).await.is_err());
}

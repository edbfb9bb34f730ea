//! Whom the tables crown.

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, Seen, placed};
use super::community::play_round;
use super::daily::DAY;
use super::databases::rooms;
use super::rounds::play_daily;
use crate::chat::{Locale, Text, UserId, text};
use crate::game_api::{Tally, Versioned};
use crate::games::REGISTRY;
use crate::store::Period;

const CODE: &str = "mastermind-daily";
const BOARD: &str = "wordhunt-daily";

/// Finds today's code with the last of so many guesses or, with none, gives up.
async fn play_code(room: &mut Chatroom, user: UserId, guesses: usize) -> Seen {
    let overview = room.command(user, "/mastermind daily").await;
    let mut board = room.press(user, &overview, "Start").await;
    if guesses == 0 {
        let question = room.press(user, &board, "Give up").await;
        return room.press(user, &question, "Give up").await;
    }
    let sql = format!("SELECT state FROM games WHERE starter = {} AND deadline > 0", user.0);
    let state: String = room.engine.store.fetch(&sql, &[]).await.unwrap()[0].get("state").unwrap();
    let state: serde_json::Value = state.parse().unwrap();
    // No daily code has a single colour.
    let wrong = ["1111", "2222", "3333", "4444", "5555"].into_iter().take(guesses - 1);
    for guess in wrong.chain(state["code"]["secret"].as_str()) {
        board = room.command(user, &format!("/mastermind guess guess:{guess}")).await;
    }
    board
}

async fn order(room: &Chatroom, ranking: &str, period: Period) -> Vec<UserId> {
    let places = room.engine.store.places(room.place.guild.unwrap(), ranking, period, 10, None);
    places.await.unwrap().leaders.iter().map(|leader| leader.player.id).collect()
}

async fn streaks(room: &Chatroom, user: UserId, ranking: &str) -> (u64, u64) {
    let tallies = room.engine.store.tallies_of(user, None).await.unwrap();
    let (_, json) = tallies.iter().find(|(id, _)| id == ranking).unwrap();
    let tally = Tally::from_json(json).unwrap();
    (tally.streak_on(room.now.day(), room.now), tally.longest_streak)
}

fn says(seen: &Seen, text: &Text) -> bool {
    seen.text().contains(&text.to_string())
}

fn labels(seen: &Seen) -> Vec<String> {
    seen.message.controls().iter().map(|(control, _)| control.label.to_string()).collect()
}

#[tokio::test]
async fn six_days_of_solving_beat_seven_of_giving_up_or_of_playing_badly() {
    for mut room in rooms().await {
        // From Friday to Monday.
        room.wait(3 * DAY).await;
        let week = Period::Week(room.now.day().week());
        for day in 0..7 {
            play_code(&mut room, HOST, 0).await;
            play_code(&mut room, MODERATOR, 6).await;
            if day > 0 {
                play_code(&mut room, GUEST, 4).await;
            }
            room.wait(DAY).await;
        }
        for period in [week, Period::AllTime] {
            assert_eq!(order(&room, CODE, period).await, [GUEST, MODERATOR, HOST]);
        }
        assert_eq!(streaks(&room, HOST, CODE).await, (0, 0));

        let monday = room.command(HOST, "/leaderboard period:week").await;
        assert!(says(&monday, &text!("leaderboard-heading-last-week")), "{}", monday.text());
        assert!(monday.text().contains(&placed(1, GUEST)), "{}", monday.text());
        play_code(&mut room, HOST, 5).await;
        let begun = room.command(HOST, "/leaderboard period:week").await;
        assert!(begun.text().contains(&placed(1, HOST)), "{}", begun.text());
        assert!(room.press(HOST, &begun, "Last week").await.text().contains(&placed(1, GUEST)));
    }
}

#[tokio::test]
async fn a_try_that_finds_nothing_ends_a_streak() {
    let mut room = Chatroom::new().await;
    for (words, expected) in [(1, (1, 1)), (1, (2, 2)), (0, (0, 2)), (1, (1, 2))] {
        play_daily(&mut room, HOST, words).await;
        assert_eq!(streaks(&room, HOST, BOARD).await, expected);
        room.wait(DAY).await;
    }
}

#[tokio::test]
async fn tries_that_find_nothing_lead_no_table_and_keep_no_streak_of_the_server() {
    for mut room in rooms().await {
        room.command(MODERATOR, "/settings daily-channel:10").await;
        for _ in 0..2 {
            play_daily(&mut room, HOST, 0).await;
            let result = play_code(&mut room, HOST, 0).await;
            assert!(!says(&result, &text!("daily-place", place = 1u8, players = 1u8)));
            let overview = room.command(HOST, "/mastermind daily").await;
            assert!(!overview.text().contains(&placed(1, HOST)), "{}", overview.text());
            room.wait(DAY).await;
        }
        assert!(!room.command(HOST, "/leaderboard").await.text().contains(&placed(1, HOST)));
        let (guild, today) = (room.place.guild.unwrap(), room.now.day());
        assert_eq!(room.engine.server_streak(guild, today).await.unwrap(), 0);
        play_code(&mut room, HOST, 3).await;
        assert_eq!(room.engine.server_streak(guild, today).await.unwrap(), 1);
    }
}

#[tokio::test]
async fn the_table_that_is_played_most_comes_before_one_with_more_players() {
    for mut room in rooms().await {
        play_round(&mut room, &[(HOST, 1), (GUEST, 2)]).await;
        for _ in 0..3 {
            play_code(&mut room, HOST, 2).await;
            room.wait(DAY).await;
        }
        let (guild, last_week) = (room.place.guild.unwrap(), (room.now.day() - 1).week());
        for period in [Period::AllTime, Period::Week(last_week)] {
            let rankings = REGISTRY.rankings().filter(|it| it.id != "wordhunt-turns").collect();
            let tables = room.engine.tables(guild, rankings, period, 1, None).await.unwrap();
            let ids: Vec<_> = tables.iter().map(|table| table.ranking.id).collect();
            assert_eq!(ids, [CODE, "wordhunt-standard-round"]);
        }
    }
}

#[test]
fn a_daily_has_one_name_everywhere() {
    for (contest, locale) in REGISTRY.contests().flat_map(|it| Locale::ALL.map(|l| (it, l))) {
        let others =
            [contest.ranking.title(), Text::named(format!("choice-game-{}", contest.kind))];
        assert!(others.iter().all(|name| name.plain(locale) == (contest.name)().plain(locale)));
    }
}

#[tokio::test]
async fn a_finished_daily_shows_its_own_review_and_leads_to_the_other() {
    let mut room = Chatroom::new().await;
    let found = play_code(&mut room, HOST, 3).await;
    assert!(found.text().contains("1,296 → "), "{}", found.text());
    let to_board = text!("post-play", contest = text!("daily-name")).to_string();
    assert_eq!(labels(&found), ["Share", "Ranking", &to_board]);

    // The bot's way would tell the code to someone who has not found it.
    assert!(!play_code(&mut room, GUEST, 0).await.text().contains('→'));

    room.command(MODERATOR, "/settings game:wordhunt-daily enabled:false").await;
    assert_eq!(labels(&play_code(&mut room, MODERATOR, 1).await), ["Share", "Ranking"]);
}

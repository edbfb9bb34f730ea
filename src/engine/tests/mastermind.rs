//! What Mastermind's games need of the engine.

use super::chatroom::{Chatroom, GUEST, HOST, MODERATOR, Seen, press};
use super::daily::DAY;
use crate::chat::{Audience, ChannelId, Locale, Style, text};

fn is_refusal(seen: &Seen) -> bool {
    seen.text() == text!("mastermind-ranked-code-open").render(Style::Markdown, Locale::En)
}

#[tokio::test]
async fn a_player_with_a_ranked_code_open_gets_no_help_anywhere_until_it_ends() {
    for game in ["we-guess", "duel"] {
        let mut room = Chatroom::new().await;
        let (here, elsewhere) = (room.place.channel, ChannelId(11));
        room.place.channel = elsewhere;
        let table = room.command(GUEST, "/mastermind pegs bot-guesses").await;
        let helper = room.press(GUEST, &table, "We agreed on one").await;

        room.place.channel = here;
        let board = room.command(HOST, &format!("/mastermind pegs {game}")).await;
        if game == "duel" {
            room.press(HOST, &board, "Pick one for us").await;
        }
        room.command(GUEST, "/mastermind guess guess:RRRR").await;

        room.place.channel = elsewhere;
        for user in [HOST, GUEST] {
            for command in ["/mastermind assist", "/mastermind pegs bot-guesses"] {
                assert!(is_refusal(&room.command(user, command).await), "{game} {command}");
            }
            assert!(is_refusal(&room.press(user, &helper, "0B 0W").await));
        }
        assert!(!is_refusal(&room.command(MODERATOR, "/mastermind assist").await));
        assert!(!is_refusal(&room.command(GUEST, "/mastermind assist clues:stone=2").await));

        room.place.channel = here;
        room.command(HOST, "/stop").await;
        room.place.channel = elsewhere;
        assert_eq!(room.press(GUEST, &helper, "0B 0W").await.audience, Audience::Channel);
    }
}

#[tokio::test]
async fn opening_the_form_for_a_guess_is_stored_so_that_the_last_guesser_waits() {
    let mut room = Chatroom::new().await;
    room.command(HOST, "/mastermind words we-guess").await;
    let board = room.command(HOST, "/mastermind guess guess:fuzzy").await;
    assert!(room.send(GUEST, press(&board, board.control("Guess"))).await.is_none());
    room.restart().await;
    let held = room.command(HOST, "/mastermind guess guess:jumps").await;
    assert_eq!(held.audience, Audience::Private);
    assert_eq!(room.submit_form(GUEST, &board, "vexed").await.id, board.id);
}

#[tokio::test]
async fn every_game_is_still_there_after_a_days_break() {
    for game in ["bot-guesses", "we-guess", "duel"] {
        let mut room = Chatroom::new().await;
        room.command(HOST, &format!("/mastermind pegs {game}")).await;
        for (wait, in_play) in [(2 * DAY, 1), (DAY, 0)] {
            room.wait(wait).await;
            assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, in_play, "{game}");
        }
    }
}

#[tokio::test]
async fn a_guess_that_is_typed_in_the_daily_leaves_one_keypad() {
    let mut room = Chatroom::new().await;
    let intro = room.command(HOST, "/mastermind daily").await;
    let old = room.press(HOST, &intro, "Start").await;
    let new = room.command(HOST, "/mastermind guess guess:1111").await;
    assert!(room.current(&old).message.rows.is_empty() && !new.message.rows.is_empty());
}

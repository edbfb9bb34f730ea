//! Draws a duel: the bot's guesses, and below them the group's, which they need next.

use super::{Action, Duel, Wins};
use crate::chat::{Button, Message, Text, Tone, text};
use crate::game_api::{Finish, Game};
use crate::games::mastermind::attempt::{guess_button, letter_lines};
use crate::games::mastermind::board::{heading, short_name, standard_buttons};
use crate::games::mastermind::history::{HistoryRow, with_history};
use crate::games::mastermind::keypad::Input;
use crate::games::mastermind::variant::Variant;

pub fn board<V: Variant>(game: &Duel<V>) -> Message<Action> {
    let standard = standard_buttons(Action::Rules, Action::ToBottom);
    let message = both_sides(game);
    if game.is_over() {
        let again = Button::new(text!("mastermind-rematch"), Action::Again).tone(Tone::Primary);
        message.buttons((!game.replayed).then_some(again))
    } else if game.groups_secret.is_none() {
        let pin = Button::new(text!("mastermind-pin"), Action::Pin(Input::Open));
        let pick = Button::new(text!("mastermind-pick"), Action::Pick);
        message.buttons([pin.tone(Tone::Primary), pick]).buttons(standard)
    } else {
        let message = message.buttons([guess_button(Action::Guess(Input::Open))]);
        game.group.with_proposal(message, Action::GiveUp, Action::PlayOn, standard)
    }
}

/// Above a keypad, a phone has room for the group's own guesses only.
pub fn recap<V: Variant>(game: &Duel<V>) -> Message<Action> {
    if game.is_over() || game.groups_turns.is_empty() {
        return both_sides(game);
    }
    let rows = game.groups_turns.iter().map(|turn| turn.row(game.rules));
    with_history(Message::new(text!("mastermind-duel-groups-side")), rows)
        .lines(letter_lines(&game.letters))
}

fn both_sides<V: Variant>(game: &Duel<V>) -> Message<Action> {
    let (rules, wins @ Wins { group, bot }) = (game.rules, game.wins());
    let score =
        (wins != Wins::default()).then(|| text!("mastermind-duel-score", group = group, bot = bot));
    let mut message = heading(rules, [text!("mastermind-duel")]).lines(score);
    if let Some(pinned) = &game.groups_secret {
        let row = |(guess, reply): &(_, _)| HistoryRow::new(rules, guess, Some(*reply));
        let (secret, player) = (pinned.show(rules), short_name(&pinned.by));
        message = message.line(if game.bots_turns.is_empty() {
            text!("mastermind-secret-by", secret = secret, player = player)
        } else {
            text!("mastermind-duel-bots-side", secret = secret)
        });
        message = with_history(message, game.bots_turns.iter().map(row));
    }
    if !game.groups_turns.is_empty() {
        let rows = game.groups_turns.iter().map(|turn| turn.row(rules));
        message = with_history(message.line(text!("mastermind-duel-groups-side")), rows);
    }
    message.lines(state_of_play(game))
}

fn state_of_play<V: Variant>(game: &Duel<V>) -> Vec<Text> {
    let bots_secret =
        text!("mastermind-my-secret-was", secret = game.rules.show(&game.bots_secret));
    match (&game.halt, game.finish(), game.groups_turns.last()) {
        (Some(halt), ..) => vec![game.group.ending(halt), bots_secret],
        (_, Some(Finish::Win), Some(last)) => {
            vec![text!("mastermind-duel-won", player = &last.player), bots_secret]
        }
        (_, Some(_), _) => vec![text!("mastermind-duel-lost"), bots_secret],
        _ if game.groups_secret.is_none() => vec![text!("mastermind-duel-invitation")],
        (.., None) => vec![text!("mastermind-duel-begin"), game.rules.legend()],
        (.., Some(last)) => {
            let turn = [last.describe(game.rules), text!("mastermind-duel-your-turn")];
            letter_lines(&game.letters).into_iter().chain(turn).collect()
        }
    }
}

//! Draws the shared board, and the review at its end.

use super::{Action, WeGuess};
use crate::chat::{Button, Message, Text, Tone, text};
use crate::game_api::Game;
use crate::games::mastermind::attempt::{guess_button, letter_lines};
use crate::games::mastermind::board::{heading, standard_buttons};
use crate::games::mastermind::history::with_history;
use crate::games::mastermind::keypad::Input;
use crate::games::mastermind::variant::Variant;

/// Of a longer game by the bot, only the last guesses are shown.
const MOST_SHOWN: usize = 8;

pub fn board<V: Variant>(game: &WeGuess<V>) -> Message<Action> {
    let message = with_rows(heading(game.rules, []), game);
    if game.is_over() {
        let again = Button::new(text!("mastermind-again"), Action::Again).tone(Tone::Primary);
        let ask = Button::new(text!("mastermind-review"), Action::Review);
        let review = game.review.as_ref().filter(|_| !game.turns.is_empty());
        let bots_game =
            review.map(|it| &it.bots_guesses).filter(|it| it.last() == Some(&game.secret));
        let ask = (bots_game.is_none() && !game.turns.is_empty()).then_some(ask);
        return message
            .lines(ending(game))
            .lines(review.map(|it| {
                text!("mastermind-narrowed", counts = Text::join(it.left.clone(), " → "))
            }))
            .lines(bots_game.map(|guesses| bots_line(game.rules, guesses)))
            .buttons((!game.replayed).then_some(again).into_iter().chain(ask));
    }
    let left = game.review.as_ref().and_then(|review| review.left.last()).filter(|_| game.hinted);
    let guess = guess_button(Action::Guess(Input::Open));
    let hint = Button::new(text!("mastermind-hint"), Action::Hint).enabled(left.is_none());
    let start = || vec![text!("mastermind-secret-chosen"), game.rules.legend()];
    let message = message
        .lines(game.turns.last().map_or_else(start, |turn| vec![turn.describe(game.rules)]))
        .lines(letter_lines(&game.letters))
        .line(Text::join([tries_left(game)].into_iter().chain(left.map(|&it| V::left(it))), " · "))
        .buttons([guess, hint]);
    let standard = standard_buttons(Action::Rules, Action::ToBottom);
    game.group.with_proposal(message, Action::GiveUp, Action::PlayOn, standard)
}

pub fn recap<V: Variant>(game: &WeGuess<V>) -> Message<Action> {
    if game.is_over() {
        return with_rows(heading(game.rules, []), game).lines(ending(game));
    }
    with_rows(Message::new(tries_left(game)), game).lines(letter_lines(&game.letters))
}

fn with_rows<V: Variant>(message: Message<Action>, game: &WeGuess<V>) -> Message<Action> {
    with_history(message, game.turns.iter().map(|turn| turn.row(game.rules)))
}

fn tries_left<V: Variant>(game: &WeGuess<V>) -> Text {
    text!("mastermind-tries-left", count = game.tries_left())
}

fn ending<V: Variant>(game: &WeGuess<V>) -> [Text; 2] {
    let how = match (&game.halt, game.finder()) {
        (Some(halt), _) => game.group.ending(halt),
        (None, Some(finder)) => {
            text!("mastermind-cracked", player = finder, count = game.turns.len())
        }
        (None, None) => text!("mastermind-out-of-tries"),
    };
    [how, text!("mastermind-secret-was", secret = game.rules.show(&game.secret))]
}

fn bots_line<V: Variant>(rules: V, guesses: &[V::Guess]) -> Text {
    let skipped = guesses.len().saturating_sub(MOST_SHOWN);
    let shown = guesses[skipped..].iter().map(|guess| Text::Data(rules.plain(guess)));
    let shown = Text::join((skipped > 0).then(|| Text::data("…")).into_iter().chain(shown), " → ");
    text!("mastermind-bot-would", count = guesses.len(), guesses = shown)
}

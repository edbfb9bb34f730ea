//! A board's controls: up to three rows of answers, a row of buttons, and one more row at most.

use super::action::Action;
use super::poll::Vote;
use super::table::join_button;
use super::{BotGuesses, Mode};
use crate::chat::{Button, Control, MENU_ENTRIES, Message, Text, Tone, text};
use crate::game_api::Game;
use crate::games::mastermind::board::standard_buttons;
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::options::Answerers;
use crate::games::mastermind::variant::Variant;

/// A button for each suspect helps only when there are very few.
const MOST_SUSPECTS: usize = 2;
/// How many buttons fit a row beside the standard ones.
const ROOM_FOR_BUTTONS: usize = 3;

type Board<V> = Message<Action<<V as Notation>::Reply>>;

pub fn append<V: Variant>(mut board: Board<V>, game: &BotGuesses<V>) -> Board<V> {
    let (mut buttons, mut takes_answers) = (Vec::new(), false);
    if game.is_over() && !game.replayed {
        buttons.push(Button::new(text!("mastermind-again"), Action::Again).tone(Tone::Primary));
    } else if game.is_stuck() {
        board = with_ways_out(board, game);
        buttons.push(Button::new(text!("mastermind-reveal"), Action::AskToReveal));
    } else if let (Ok(index), None) = (game.asked(), game.automatic_answer()) {
        board = with_answers(board, &mut buttons, game, index);
        takes_answers = true;
    }
    if let Some((last, ..)) = game.answered().next_back().filter(|_| game.can_undo()) {
        buttons.push(Button::new(text!("mastermind-undo"), Action::Undo(last)));
    }
    // Where the row is full, an answer still joins its player.
    if takes_answers && game.answerers == Answerers::Anyone && buttons.len() < ROOM_FOR_BUTTONS {
        buttons.push(join_button());
    }
    if !game.is_over() {
        buttons.extend(standard_buttons(Action::Rules, Action::ToBottom));
    }
    with_last_row(board.buttons(buttons), game)
}

/// The latest answer that someone disputes and that can still be changed.
pub fn open_dispute<V: Variant>(game: &BotGuesses<V>) -> Option<(usize, &Vote<V::Reply>)> {
    let mut turns = game.turns.iter().enumerate().rev().filter(|_| game.can_undo());
    turns.find_map(|(index, turn)| Some((index, turn.open_dispute()?)))
}

/// Adds the rows of answers, and puts those that stand apart among the `buttons`.
fn with_answers<V: Variant>(
    mut board: Board<V>,
    buttons: &mut Vec<Button<Action<V::Reply>>>,
    game: &BotGuesses<V>,
    index: usize,
) -> Board<V> {
    let (rules, guess, question) = (game.rules, &game.turns[index].guess, game.question(index));
    // Only a group that may lie is shown the true answer.
    let truth = game.truth(index).filter(|_| game.par().is_some());
    let button = |reply| {
        let label = if reply == rules.win() { rules.win_label() } else { rules.label(reply) };
        let is_green = reply == truth.unwrap_or(rules.win());
        let tone = if is_green { Tone::Success } else { Tone::Neutral };
        Button::new(label, Action::Say(question, reply)).tone(tone)
    };
    let pad = rules.answer_pad(guess);
    match truth {
        Some(truth) if pad.button_rows.iter().any(|row| row.contains(&truth)) => {}
        Some(truth) => buttons.push(button(truth)),
        None => {
            buttons.extend(rules.require_could_be_secret(guess).ok().map(|()| button(rules.win())));
        }
    }
    if pad.has_more {
        buttons.push(Button::new(text!("mastermind-other-answer"), Action::AskToSay(question)));
    }
    for row in pad.button_rows {
        board = board.buttons(row.into_iter().map(button));
    }
    for (prompt, replies) in pad.menus {
        let others = replies.into_iter().filter(|&reply| Some(reply) != truth);
        board = board.menu(prompt, others.map(|reply| button(reply).control));
    }
    board
}

fn with_ways_out<V: Variant>(board: Board<V>, game: &BotGuesses<V>) -> Board<V> {
    let can_forgive = game.mode == Mode::Honest && !game.impasse.is_hopeless;
    let forgive = Button::new(text!("mastermind-forgive"), Action::Forgive).tone(Tone::Primary);
    let suspects = Some(&game.impasse.suspects).filter(|it| it.len() <= MOST_SUSPECTS);
    let change = |&index: &usize| {
        Button::new(text!("mastermind-change", number = index + 1), Action::Change(index))
    };
    let changes = suspects.filter(|_| game.can_undo()).into_iter().flatten().map(change);
    board.buttons(can_forgive.then_some(forgive).into_iter().chain(changes))
}

fn with_last_row<V: Variant>(board: Board<V>, game: &BotGuesses<V>) -> Board<V> {
    if let Some((index, vote)) = open_dispute(game) {
        let (number, answer) = (index + 1, game.rules.label(vote.reply));
        let amend = Button::new(
            text!("mastermind-amend", number = number, answer = answer),
            Action::Amend(index),
        );
        let keep = game.turns[index].answer.map(|taken| {
            let label = text!("mastermind-keep", answer = game.rules.label(taken));
            Button::new(label, Action::Say(game.question(index), taken))
        });
        return board.buttons([amend.tone(Tone::Danger)].into_iter().chain(keep));
    }
    let entries = game.answered().map(|(index, guess, reply)| {
        let (guess, answer) = (Text::Data(game.rules.plain(guess)), game.rules.label(reply));
        let label =
            text!("mastermind-undo-entry", number = index + 1, guess = guess, answer = answer);
        Control::new(label, Action::Undo(index))
    });
    let entries: Vec<_> = entries.collect();
    if entries.len() < 2 || game.is_over() || !game.can_undo() {
        return board;
    }
    let too_old = entries.len().saturating_sub(MENU_ENTRIES);
    board.menu(text!("mastermind-undo-menu"), entries.into_iter().skip(too_old))
}

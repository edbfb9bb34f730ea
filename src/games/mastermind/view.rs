//! Draws a game: the guesses so far, the question at hand, and a control for each answer.

use super::bot_guesses::{Action, Phase};
use super::code::{Code, Feedback, MAX_COLORS, digit};
use super::{BotGuesses, Clue, Deduction, Rules};
use crate::chat::{Button, Control, MENU_ENTRIES, Message, Text, Tone, text};
use crate::games::Game;

const EMOJI: [&str; MAX_COLORS as usize] =
    ["🔴", "🟠", "🟡", "🟢", "🔵", "🟣", "🟤", "⚫", "⚪", "🩷"];

/// With more pegs than this the answers outgrow three rows of buttons, and go into menus.
const MOST_PEGS_FOR_BUTTONS: u8 = 4;

pub fn table(game: &BotGuesses) -> Message<Action> {
    let (indices, clues) = game.clues();
    let deduction = Deduction::new(game.rules, &clues);

    let mut message = Message::new(heading(game.rules));
    if game.turns.len() == 1 && !game.is_over() {
        message = message.line(text!("mastermind-agree"));
    }
    message = message.line(legend(game.rules)).code(history(game, &deduction));
    message = match (&game.halt, game.phase()) {
        (Some(halt), _) => message.line(halt.into()),
        (None, Phase::Asking(index)) => {
            let guess = game.turns[index].guess;
            let asked = message.lines(question(index, guess, &deduction));
            with_answers(asked, game.rules, guess)
        }
        (None, Phase::Stuck) => message.line(contradiction(&deduction)),
        (None, Phase::Found(secret)) => message.lines(found(secret, &clues)),
    };
    with_game_controls(message, game, &indices, &clues)
}

fn heading(rules: Rules) -> Text {
    let repeats =
        if rules.repeats() { text!("mastermind-repeats") } else { text!("mastermind-no-repeats") };
    let size = text!("mastermind-size", pegs = rules.pegs(), colors = rules.colors());
    Text::join([text!("mastermind-name").strong(), size, repeats], " · ")
}

fn legend(rules: Rules) -> Text {
    let entry = |color: u8| {
        let emoji = Text::data(EMOJI[usize::from(color)]);
        let name = Text::named(format!("color-{}", digit(color)));
        // No-break spaces keep an entry whole when the line wraps.
        Text::join([Text::data(digit(color)), emoji, name], "\u{a0}")
    };
    Text::join((0..rules.colors()).map(entry), "  ")
}

fn history(game: &BotGuesses, deduction: &Deduction) -> Vec<Text> {
    let row = |number: Text, guess: Text, black: Text, white: Text, left: Text| {
        Text::Data(format!("{number:>2} {guess:<7} {black:>2} {white:>2} {left:>9}"))
    };
    let mut rows = vec![row(
        Text::data(""),
        text!("mastermind-column-guess"),
        text!("mastermind-column-black"),
        text!("mastermind-column-white"),
        text!("mastermind-column-left"),
    )];
    let mut left_after = deduction.left_after.iter().copied();
    for (index, turn) in game.turns.iter().enumerate() {
        let [black, white, left] = match turn.answer {
            Some(Feedback { black, white }) => {
                [black.into(), white.into(), left_after.next().unwrap_or(0).into()]
            }
            None => ["?", "?", ""].map(Text::data),
        };
        rows.push(row((index + 1).into(), Text::data(turn.guess), black, white, left));
    }
    rows
}

fn pegs(code: Code) -> Text {
    let emoji: String = code.colors().map(|color| EMOJI[usize::from(color)]).collect();
    Text::join([Text::data(code).strong(), Text::Data(emoji)], " ")
}

fn question(index: usize, guess: Code, deduction: &Deduction) -> Vec<Text> {
    let count = deduction.candidates.len();
    let is_probe = count > 0 && !deduction.candidates.contains(&guess);
    let mut lines = vec![text!("mastermind-left", count = count)];
    lines.push(text!("mastermind-guess", number = index + 1, guess = pegs(guess)));
    lines.extend(is_probe.then(|| text!("mastermind-probe")));
    lines.push(text!("mastermind-how-to-answer"));
    lines
}

fn contradiction(deduction: &Deduction) -> Text {
    let numbers = Text::join(deduction.suspects.iter().map(|index| index + 1), ", ");
    match deduction.suspects.len() {
        0 => text!("mastermind-stuck-twice"),
        count => text!("mastermind-stuck", count = count, numbers = numbers),
    }
}

fn found(secret: Code, clues: &[Clue]) -> Vec<Text> {
    let slips = clues.iter().enumerate().filter(|(_, clue)| !clue.allows(secret));
    let slips = slips.map(|(index, clue)| {
        text!("mastermind-slip", number = index + 1, answer = short(clue.guess.score(secret)))
    });
    let headline = text!("mastermind-found", code = pegs(secret), count = clues.len());
    [headline].into_iter().chain(slips).collect()
}

fn short(answer: Feedback) -> Text {
    text!("mastermind-answer-short", black = answer.black, white = answer.white)
}

/// Offers every answer but the win, which stands with the game's own controls.
///
/// Answers that clash with earlier ones are offered too, since the earlier one may be the slip.
fn with_answers(mut message: Message<Action>, rules: Rules, guess: Code) -> Message<Action> {
    let mut answers = rules.answers_to(guess);
    answers.retain(|&answer| answer != rules.win());
    if rules.pegs() <= MOST_PEGS_FOR_BUTTONS {
        for row in answers.chunk_by(|a, b| a.black.min(2) == b.black.min(2)) {
            let button = |&answer| Button::new(short(answer), Action::Answer(answer));
            message = message.buttons(row.iter().map(button));
        }
        return message;
    }
    let entry = |&answer: &Feedback| {
        let label = text!("mastermind-answer", black = answer.black, white = answer.white);
        Control::new(label, Action::Answer(answer))
    };
    let needs_two_menus = answers.len() > MENU_ENTRIES;
    for menu in answers.chunk_by(|a, b| !needs_two_menus || (a.black < 2) == (b.black < 2)) {
        let (fewest, most) = (menu[0].black, menu[menu.len() - 1].black);
        let prompt = text!("mastermind-answer-menu", fewest = fewest, most = most);
        message = message.menu(prompt, menu.iter().map(entry));
    }
    message
}

fn with_game_controls(
    message: Message<Action>,
    game: &BotGuesses,
    indices: &[usize],
    clues: &[Clue],
) -> Message<Action> {
    let win = game.rules.win();
    let asking = !game.is_over() && game.phase() != Phase::Stuck;
    let thats_it = Button::new(text!("mastermind-win", black = win.black), Action::Answer(win));
    let undo = Button::new(text!("mastermind-undo"), Action::Undo(*indices.last().unwrap_or(&0)));
    let again = Button::new(text!("mastermind-again"), Action::Again).tone(Tone::Primary);
    let buttons = [
        Some(thats_it.tone(Tone::Success).enabled(asking)),
        Some(undo.enabled(game.can_undo() && !clues.is_empty())),
        game.is_over().then(|| again.enabled(!game.replayed)),
    ];

    let entries = indices.iter().zip(clues).map(|(&index, clue)| {
        let (guess, answer) = (Text::data(clue.guess), short(clue.answer));
        let label =
            text!("mastermind-undo-entry", number = index + 1, guess = guess, answer = answer);
        Control::new(label, Action::Undo(index))
    });
    let has_earlier_answers = clues.len() > 1 && !game.is_over();
    message
        .buttons(buttons.into_iter().flatten())
        .menu(text!("mastermind-undo-menu"), entries.filter(|_| has_earlier_answers))
}

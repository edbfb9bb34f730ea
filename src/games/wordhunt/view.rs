//! One page of a solved board.

use super::solved::Action;
use super::solver::Word;
use super::{Board, Rules, Solution, drawing, solve};
use crate::chat::{Button, Control, Message, Refusal, Text, Tone, text};
use crate::games::Resources;
use crate::words::Tier;

/// With the board above them, this many fill a phone's screen.
const WORDS_PER_PAGE: usize = 15;

/// The language and the totals.
pub fn summary(board: &Board, solution: &Solution) -> Text {
    let (words, points) = (solution.words.len(), solution.points());
    text!("wordhunt-summary", language = board.language().name(), words = words, points = points)
}

pub fn page(
    board: &Board,
    action: &Action,
    resources: &Resources,
) -> Result<Message<Action>, Refusal> {
    let language = board.language();
    let solution = solve(board, resources.lexicon.dictionary(language), Rules::WordHunt)?;
    let sayable: Vec<&Word> = solution.words.iter().filter(|w| w.tier != Tier::Blocked).collect();
    let pages: Vec<&[&Word]> = sayable.chunks(WORDS_PER_PAGE).collect();
    let last = pages.len().saturating_sub(1);

    let (number, traced) = match action {
        Action::Page(number) => ((*number).min(last), None),
        Action::Path(wanted) => {
            let place = sayable.iter().position(|word| word.text == *wanted);
            let place = place.ok_or_else(|| text!("wordhunt-word-gone"))?;
            (place / WORDS_PER_PAGE, Some(sayable[place]))
        }
    };
    let label = |word: &Word| {
        let capitals = Text::Data(language.capitals(&word.text));
        text!("wordhunt-word", word = capitals, points = word.points)
    };

    let heading = Text::join([text!("wordhunt-name").strong(), summary(board, &solution)], " · ");
    let mut message = match traced {
        Some(word) => {
            Message::new(heading).line(label(word).strong()).code(drawing::path(board, &word.path))
        }
        None => Message::new(heading).code(drawing::board(board)),
    };
    let hidden = solution.words.len() - sayable.len();
    let hidden = (hidden > 0).then(|| text!("wordhunt-hidden", count = hidden));
    let Some(words) = pages.get(number) else {
        return Ok(message.line(hidden.unwrap_or_else(|| text!("wordhunt-no-words"))));
    };

    let footer = text!("wordhunt-footer", page = number + 1, pages = pages.len());
    message = message
        .code(drawing::word_list(language, words))
        .line(Text::join([footer].into_iter().chain(hidden), " "));
    if last > 0 {
        let back = Button::new(text!("wordhunt-back"), Action::Page(number.saturating_sub(1)));
        let next = Button::new(text!("wordhunt-next"), Action::Page(number + 1));
        message = message
            .buttons([back.enabled(number > 0), next.tone(Tone::Primary).enabled(number < last)]);
    }
    let entries =
        words.iter().map(|word| Control::new(label(word), Action::Path(word.text.clone())));
    Ok(message.menu(text!("wordhunt-path-menu"), entries))
}

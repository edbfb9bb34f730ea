//! Splits what was typed into guesses and their answers.

use super::numbering::{Stretch, stretches};
use crate::chat::{Locale, Refusal, text};
use crate::games::mastermind::board::quoted;
use crate::games::mastermind::notation::answers::{KeyNames, Written, leading_answer};
use crate::games::mastermind::notation::colors::read_colors;
use crate::games::mastermind::rules::pegs::MIN_PEGS;
use crate::language::compose;

/// More than any real game has, and few enough to name in one message.
pub const MOST_CLUES: usize = 30;
/// Far more than so many clues take.
const MOST_BYTES: usize = 8000;

const ARROWS: [&str; 4] = ["=>", "->", "→", "⇒"];
const DASHES: [char; 4] = ['-', '−', '–', '—'];
const LINE_BREAKS: [char; 3] = ['\n', '\r', '\u{2028}'];

/// A clue as it was typed.
#[derive(Debug, PartialEq, Eq)]
pub struct TypedClue {
    pub whole: String,
    pub guess: String,
    /// The answer's one number or two.
    pub numbers: Vec<u16>,
}

/// A clue ends with its answer or its line, since a guess may have spaces in it.
pub fn split_clues(typed: &str, locale: Locale) -> Result<Vec<TypedClue>, Refusal> {
    let too_many = || text!("mastermind-too-many-clues", most = MOST_CLUES).into();
    if typed.len() > MOST_BYTES {
        return Err(too_many());
    }
    // Backticks come with a copied board, and an ellipsis stands for its oldest rows.
    let plain = compose(&typed.replace(['`', '…'], " "));
    let plain = ARROWS.into_iter().fold(plain, |text, arrow| text.replace(arrow, "="));
    let (lines, mut clues) = (plain.split(LINE_BREAKS), Vec::new());
    let is_clue = |text: &str| leading_clue(text).is_some();
    for Stretch { text: mut rest, is_row } in lines.flat_map(|line| stretches(line, is_clue)) {
        loop {
            let start =
                rest.trim_start_matches(|c: char| c.is_whitespace() || ",;/|.•*".contains(c));
            if start.is_empty() {
                break;
            } else if clues.len() == MOST_CLUES {
                return Err(too_many());
            }
            let (guess, written, after) = leading_clue(start).ok_or_else(|| malformed(start))?;
            rest = if is_row && is_a_credit(after, &written) { "" } else { after };
            clues.push((
                start[..start.len() - after.len()].trim_end(),
                without_echo(guess.trim()),
                written,
            ));
        }
    }

    let answers: Vec<_> = clues.iter().map(|(.., written)| written).collect();
    let names = KeyNames::shared_by(&answers, locale);
    let read = |(whole, guess, written): &(&str, &str, Written)| {
        if is_a_digit_for_each_place(guess, written) {
            return Err(text!("mastermind-clue-no-count", clue = quoted(whole)).into());
        }
        let numbers = written.numbers(names).ok_or_else(|| malformed(whole))?;
        Ok(TypedClue { whole: (*whole).to_owned(), guess: (*guess).to_owned(), numbers })
    };
    clues.iter().map(read).collect()
}

pub fn malformed(clue: &str) -> Refusal {
    text!("mastermind-clue-form", clue = quoted(clue)).into()
}

/// The guess, its answer, and the rest of the line.
fn leading_clue(line: &str) -> Option<(&str, Written<'_>, &str)> {
    let sign = line.find('=').into_iter().chain(line.find(": ")).min();
    let before = &line[..sign.unwrap_or(line.len())];
    let mut gaps = before.match_indices(|c| matches!(c, ' ' | '\t' | ':') || DASHES.contains(&c));
    let unsigned = gaps.find_map(|(at, _)| {
        let (guess, (written, rest)) = (&line[..at], answer_after(&line[..at], &line[at..])?);
        // A sign that is still to come belongs to this guess, unless another guess stands before it.
        let is_own_sign = |(next, _): (&str, _)| next.trim().chars().count() < MIN_PEGS.into();
        let is_cut_short = sign.is_some()
            && (!is_whole_guess(guess)
                || is_one_color(guess)
                || rest.split_once(['=', ':']).is_some_and(is_own_sign));
        (!is_cut_short).then_some((guess, written, rest))
    });
    unsigned.or_else(|| {
        let (written, rest) = leading_answer(&line[sign? + 1..])?;
        Some((before, written, rest))
    })
}

/// The answer that starts at a gap after a guess, unless it could be more of the guess.
fn answer_after<'a>(guess: &str, gap: &'a str) -> Option<(Written<'a>, &'a str)> {
    if let Some(after) = gap.strip_prefix(':') {
        return leading_answer(after);
    }
    // A dash that clings to its number alone is a minus, as in `278 -2`.
    let dashed = match gap.trim_start().strip_prefix(DASHES) {
        Some(after)
            if after.starts_with(' ') || (gap.starts_with(DASHES) && is_whole_guess(guess)) =>
        {
            leading_answer(after)
        }
        _ => None,
    };
    let is_next_guess = |it: &Written| matches!(it, Written::Numbers(it) if it[0].len() > 2);
    let is_dashed = dashed.as_ref().is_some_and(|(written, _)| !is_next_guess(written));
    let (written, rest) = match dashed {
        Some(answer) if is_dashed => answer,
        _ if gap.starts_with(DASHES) => return None,
        _ => leading_answer(gap)?,
    };
    let answer = gap[..gap.len() - rest.len()].trim();
    // In `1, 3, 4, 4` and `1 1 2 2 - 1,0` the last pegs only look like two numbers.
    let takes_in_the_dash = !is_dashed
        && !is_whole_guess(guess)
        && answer.split(' ').skip(1).any(|it| it.strip_prefix(DASHES) == Some(""));
    if guess.ends_with(',') && !is_whole_guess(guess.trim_end_matches(',')) || takes_in_the_dash {
        return None;
    }
    let is_in_letters = answer.chars().all(char::is_alphabetic);
    let could_be_colors = is_in_letters
        || answer.starts_with(['⚫', '⚪'])
        || answer.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let ends_the_line = rest.trim().is_empty();
    let is_answer = if is_in_letters {
        is_whole_guess(guess) && (ends_the_line || guess.starts_with(|c: char| c.is_ascii_digit()))
    } else {
        let is_named =
            !guess.contains(|c: char| c.is_ascii_digit()) && !answer.starts_with(['⚫', '⚪']);
        !could_be_colors || is_whole_guess(guess) || (is_named && ends_the_line)
    };
    (is_answer && !guess.trim().is_empty()).then_some((written, rest))
}

/// Whether this is a word or a code in one piece, and not the first peg of a code.
fn is_whole_guess(guess: &str) -> bool {
    let guess = guess.trim();
    !guess.contains([' ', ',', '-']) && guess.chars().count() >= MIN_PEGS.into()
}

fn is_one_color(guess: &str) -> bool {
    read_colors(guess).is_ok_and(|colors| colors.len() == 1)
}

/// A board writes a code twice: in digits, and then in emoji.
fn without_echo(guess: &str) -> &str {
    let echo = guess.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &guess[..guess.len() - echo.len()];
    let is_echo = digits.len() >= MIN_PEGS.into()
        && !echo.contains(char::is_alphanumeric)
        && read_colors(echo) == read_colors(digits);
    if is_echo { digits } else { guess }
}

/// Whether this is what follows the answer in a board's row: a mark, and who gave the answer.
fn is_a_credit(rest: &str, answer: &Written) -> bool {
    let is_drawn = matches!(answer, Written::Pegs { .. });
    let name = rest.strip_prefix([' ', '!', '?']);
    name.is_some_and(|name| {
        let could_be_an_answer =
            !is_drawn && name.trim_start().starts_with(|c: char| c.is_ascii_digit());
        !could_be_an_answer && leading_clue(name.trim_start()).is_none()
    })
}

/// Wordle's helpers write `crane=00102`, which would otherwise read as a count of 102.
fn is_a_digit_for_each_place(guess: &str, written: &Written) -> bool {
    let Written::Numbers(numbers) = written else { return false };
    let places = guess.chars().count();
    matches!(numbers[..], [it] if it.len() > 2 && (it.starts_with('0') || it.len() == places))
}

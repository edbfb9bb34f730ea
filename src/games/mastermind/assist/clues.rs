//! Splits a line into guesses and their answers.

use crate::chat::{Locale, Refusal, text};
use crate::games::mastermind::board::quoted;
use crate::games::mastermind::notation::answers::{KeyNames, Written, leading_answer};
use crate::language::compose;

/// More than any real game has, and few enough to name in one message.
pub const MOST_CLUES: usize = 30;
/// Far more than so many clues take.
const MOST_BYTES: usize = 8000;

const ARROWS: [&str; 4] = ["=>", "->", "→", "⇒"];

/// A clue as it was typed.
#[derive(Debug, PartialEq, Eq)]
pub struct TypedClue {
    pub whole: String,
    pub guess: String,
    /// The answer's one number or two.
    pub numbers: Vec<u16>,
}

/// A guess may have spaces in it, so each clue ends with its answer.
pub fn split_clues(line: &str, locale: Locale) -> Result<Vec<TypedClue>, Refusal> {
    let too_many = || text!("mastermind-too-many-clues", most = MOST_CLUES).into();
    if line.len() > MOST_BYTES {
        return Err(too_many());
    }
    let line = ARROWS.into_iter().fold(compose(line), |line, arrow| line.replace(arrow, "="));
    let (mut rest, mut clues) = (line.as_str(), Vec::new());
    loop {
        let start = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;/|".contains(c));
        if start.trim_end_matches('.').is_empty() {
            break;
        } else if clues.len() == MOST_CLUES {
            return Err(too_many());
        }
        let (guess, written, after) = leading_clue(start).ok_or_else(|| malformed(start))?;
        clues.push((start[..start.len() - after.len()].trim_end(), guess.trim(), written));
        rest = after;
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
    if let Some((guess, after)) = line.split_once('=') {
        let (written, rest) = leading_answer(after)?;
        return Some((guess, written, rest));
    }
    // With no sign between them, the answer starts at the first gap after which it cannot be more
    // of the guess.
    line.match_indices([' ', '\t', ':']).find_map(|(at, gap)| {
        let (guess, after) = (&line[..at], &line[at + 1..]);
        let (written, rest) = leading_answer(after)?;
        let answer = after[..after.len() - rest.len()].trim();
        let is_one_word = guess.chars().count() > 2 && guess.chars().all(char::is_alphabetic);
        let could_be_colors = answer.starts_with(['⚫', '⚪'])
            || answer.chars().all(char::is_alphabetic)
            || answer.chars().all(|c| c.is_ascii_digit() || c == ' ');
        (gap == ":" || is_one_word && !answer.starts_with(char::is_alphabetic) || !could_be_colors)
            .then_some((guess, written, rest))
    })
}

/// Wordle's helpers write `crane=00102`, which would otherwise read as a count of 102.
fn is_a_digit_for_each_place(guess: &str, written: &Written) -> bool {
    let Written::Numbers(numbers) = written else { return false };
    let places = guess.chars().count();
    matches!(numbers[..], [it] if it.len() > 2 && (it.starts_with('0') || it.len() == places))
}

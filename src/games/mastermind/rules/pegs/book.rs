//! Guesses for the best-known games, from a longer search than a move can afford.
//!
//! A book is a file in `books/`, which `parlor book` writes. Each line is the answers so far, as
//! `BLACK,WHITE`, and then the guess to make. Positions with one or two codes left need no line.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{Code, Feedback, Rules};
use crate::games::mastermind::rules::solver::{Clue, Lies, Strategy};

pub struct Book {
    /// Its file's name, less `.txt`.
    pub name: &'static str,
    pub rules: Rules,
    pub strategy: Strategy,
    pub lies: Lies,
    text: &'static str,
    guesses: OnceLock<HashMap<&'static str, &'static str>>,
}

macro_rules! book {
    ($name:literal, $rules:ident, $strategy:ident, $lies:ident) => {
        Book {
            name: $name,
            rules: Rules::$rules,
            strategy: Strategy::$strategy,
            lies: Lies::$lies,
            text: include_str!(concat!("../../../../../books/", $name, ".txt")),
            guesses: OnceLock::new(),
        }
    };
}

pub static BOOKS: [Book; 6] = [
    book!("4x6", CLASSIC, Best, None),
    book!("4x6-lie", CLASSIC, Best, One),
    book!("4x7", SEVEN_COLORS, Best, None),
    book!("bulls-and-cows", BULLS_AND_COWS, Best, None),
    book!("5x8", SUPER, Best, None),
    book!("5x8-knuth", SUPER, Knuth, None),
];

impl Book {
    pub fn find(rules: Rules, strategy: Strategy, lies: Lies) -> Option<&'static Self> {
        BOOKS.iter().find(|book| (book.rules, book.strategy, book.lies) == (rules, strategy, lies))
    }

    /// The next guess, if every guess so far was the book's own.
    pub fn guess(&self, clues: &[Clue<Code>]) -> Option<Code> {
        let is_own = |count: usize| self.after(&clues[..count]) == Some(clues[count].guess);
        self.after(clues).filter(|_| (0..clues.len()).all(is_own))
    }

    /// Whether the book has the next guess, or has led to where no search is needed.
    pub fn covers(&self, clues: &[Clue<Code>]) -> bool {
        let keeps_to_it =
            |count: usize| self.after(&clues[..count]).is_none_or(|it| it == clues[count].guess);
        let is_whole_tree = self.strategy == Strategy::Best;
        (is_whole_tree || clues.is_empty()) && (0..clues.len()).all(keeps_to_it)
    }

    fn after(&self, clues: &[Clue<Code>]) -> Option<Code> {
        let guesses = self.guesses.get_or_init(|| {
            let entry = |line: &'static str| line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
            self.text.lines().map(entry).collect()
        });
        Code::try_from((*guesses.get(self.answers(clues).as_str())?).to_owned()).ok()
    }

    /// The line that tells [`Book::guess`] to make this guess after these clues.
    pub fn line(&self, clues: &[Clue<Code>], guess: Code) -> String {
        format!("{}{guess}\n", self.answers(clues))
    }

    fn answers(&self, clues: &[Clue<Code>]) -> String {
        let feedback = clues.iter().map(|clue| Feedback::of(clue.answer, self.rules.pegs()));
        let answers = feedback.map(|Feedback { black, white }| format!("{black},{white} "));
        answers.collect::<Vec<_>>().concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::rules::solver::Answer;

    #[test]
    fn a_guess_from_elsewhere_leaves_the_book() {
        let book = Book::find(Rules::CLASSIC, Strategy::Best, Lies::None).unwrap();
        let after = |guess| book.guess(&[Clue { guess, answer: Answer::Score(1) }]);
        assert!(after(book.guess(&[]).unwrap()).is_some());
        assert_eq!(after(Rules::CLASSIC.code(0)), None);
    }
}

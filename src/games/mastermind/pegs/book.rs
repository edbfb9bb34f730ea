//! Guesses for the best-known games, from a longer search than a move can afford.
//!
//! A book is a file in `books/`. Each line is the answers so far, as `BLACK,WHITE`, and then the
//! guess to make. Positions with one or two codes left need no line.

use std::collections::HashMap;
use std::sync::OnceLock;

use fastrand::Rng;

use super::{Code, Feedback, PegPuzzle, Rules};
use crate::games::mastermind::solver::{
    Clue, Plan, Position, Puzzle, Search, Strategy, play_every_secret, total_guesses, walk,
};

pub struct Book {
    /// Its file's name, less `.txt`.
    pub name: &'static str,
    rules: Rules,
    recipe: Recipe,
    text: &'static str,
    guesses: OnceLock<HashMap<&'static str, &'static str>>,
}

enum Recipe {
    /// Every guess of `best`. See [`Plan`].
    Tree { limit: usize, widths: &'static [usize], probes: usize },
    /// The opening from which Knuth's rule takes the fewest guesses, as published figures assume.
    KnuthOpening,
}

macro_rules! book {
    ($name:literal, $rules:expr, $recipe:expr) => {
        Book {
            name: $name,
            rules: $rules,
            recipe: $recipe,
            text: include_str!(concat!("../../../../books/", $name, ".txt")),
            guesses: OnceLock::new(),
        }
    };
}

pub static BOOKS: [Book; 5] = [
    book!("4x6", Rules::CLASSIC, Recipe::Tree { limit: 5, widths: &[20, 20, 20], probes: 1296 }),
    book!(
        "4x7",
        Rules::SEVEN_COLORS,
        Recipe::Tree { limit: 6, widths: &[40, 40, 40, 40], probes: 2401 }
    ),
    book!(
        "bulls-and-cows",
        Rules::BULLS_AND_COWS,
        Recipe::Tree { limit: 7, widths: &[40, 40, 40, 40], probes: 5040 }
    ),
    book!("5x8", Rules::SUPER, Recipe::Tree { limit: 7, widths: &[24, 2], probes: 8192 }),
    book!("5x8-knuth", Rules::SUPER, Recipe::KnuthOpening),
];

impl Book {
    pub fn find(rules: Rules, strategy: Strategy) -> Option<&'static Self> {
        BOOKS.iter().find(|book| book.rules == rules && book.strategy() == strategy)
    }

    fn strategy(&self) -> Strategy {
        match self.recipe {
            Recipe::Tree { .. } => Strategy::Best,
            Recipe::KnuthOpening => Strategy::Knuth,
        }
    }

    /// The next guess, if every guess so far was the book's own.
    pub fn guess(&self, clues: &[Clue<Code>]) -> Option<Code> {
        let guesses = self.guesses.get_or_init(|| {
            let entry = |line: &'static str| line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
            self.text.lines().map(entry).collect()
        });
        let after = |count: usize| {
            let guess = guesses.get(self.answers(&clues[..count]).as_str())?;
            Code::try_from((*guess).to_owned()).ok()
        };
        let followed = (0..clues.len()).all(|count| after(count) == Some(clues[count].guess));
        after(clues.len()).filter(|_| followed)
    }

    fn answers(&self, clues: &[Clue<Code>]) -> String {
        let feedback = clues.iter().map(|clue| Feedback::of(clue.answer, self.rules.pegs()));
        feedback
            .map(|Feedback { black, white }| format!("{black},{white} "))
            .collect::<Vec<_>>()
            .concat()
    }

    /// How many games it takes to make the book.
    pub fn games(&self) -> usize {
        let openings = || PegPuzzle::new(self.rules).openings().map_or(1, |all| all.len());
        self.rules.size() * if self.strategy() == Strategy::Knuth { openings() } else { 1 }
    }

    /// Makes the book's file afresh. `on_progress` is told how many more games are settled.
    ///
    /// `None` if the search finds no way to keep within the book's limit.
    pub fn make(&self, on_progress: impl Fn(usize) + Sync) -> Option<String> {
        let puzzle = PegPuzzle::new(self.rules);
        let Recipe::Tree { limit, widths, probes } = self.recipe else {
            let total = |&opening: &Code| {
                let rng = &mut Rng::new();
                total_guesses(&play_every_secret(
                    &puzzle,
                    Strategy::Knuth,
                    Some(opening),
                    rng,
                    || on_progress(1),
                ))
            };
            return Some(format!("{}\n", puzzle.openings()?.into_iter().min_by_key(total)?));
        };
        let lines = walk(&puzzle, puzzle.secrets().collect(), |position, _| {
            let Position { clues, candidates } = position;
            let limit = limit.saturating_sub(clues.len());
            if candidates.len() <= limit.min(2) {
                on_progress(candidates.len());
                return None;
            }
            let plan = Plan {
                widths,
                shortlist: usize::MAX,
                probes,
                sample: 2048,
                work: usize::MAX,
                limit,
            };
            let Some(guess) = Search::new(&puzzle, plan).guess(candidates, clues.is_empty()) else {
                return Some((candidates[0], None));
            };
            on_progress(candidates.contains(&guess).into());
            Some((guess, Some((self.answers(clues), guess))))
        });
        let mut lines = lines.into_iter().collect::<Option<Vec<_>>>()?;
        lines.sort_unstable();
        Some(
            lines
                .iter()
                .map(|(answers, guess)| format!("{answers}{guess}\n"))
                .collect::<Vec<_>>()
                .concat(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::solver::Answer;

    #[test]
    fn every_tree_finds_every_secret_within_its_bounds() {
        for (rules, most_in_all, most_in_one) in [
            (Rules::CLASSIC, 5626, 5),
            (Rules::SEVEN_COLORS, 11_228, 6),
            (Rules::BULLS_AND_COWS, 26_281, 7),
            (Rules::SUPER, 178_553, 7),
        ] {
            let puzzle = PegPuzzle::new(rules);
            let games = play_every_secret(&puzzle, Strategy::Best, None, &mut Rng::new(), || {});
            assert_eq!(games.iter().sum::<u64>(), rules.size() as u64);
            assert!(total_guesses(&games) <= most_in_all, "{rules:?}: {games:?}");
            assert!(games.len() <= most_in_one, "{rules:?}: {games:?}");
        }
    }

    #[test]
    fn a_guess_from_elsewhere_leaves_the_book() {
        let book = Book::find(Rules::CLASSIC, Strategy::Best).unwrap();
        let after = |guess| book.guess(&[Clue { guess, answer: Answer::Score(1) }]);
        assert!(after(book.guess(&[]).unwrap()).is_some());
        assert_eq!(after(Rules::CLASSIC.code(0)), None);
    }
}

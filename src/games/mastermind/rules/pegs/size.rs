//! The size of a game, and the codes that it allows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::code::{Code, Feedback, MAX_COLORS, MAX_PEGS};

pub const MIN_PEGS: u8 = 3;
pub const MIN_COLORS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

/// Why no game has this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a code has {MIN_PEGS} to {MAX_PEGS} pegs")]
    Pegs,
    #[error("a game has {MIN_COLORS} to {MAX_COLORS} colours")]
    Colors,
    #[error("{colors} colours cannot fill {pegs} pegs without repeats")]
    TooFewColors { pegs: u8, colors: u8 },
}

#[derive(Deserialize)]
struct Unchecked {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

impl TryFrom<Unchecked> for Rules {
    type Error = SizeError;

    fn try_from(Unchecked { pegs, colors, repeats }: Unchecked) -> Result<Self, SizeError> {
        Self::new(pegs, colors, repeats)
    }
}

impl Rules {
    pub const CLASSIC: Self = Self { pegs: 4, colors: 6, repeats: true };
    pub const SEVEN_COLORS: Self = Self { pegs: 4, colors: 7, repeats: true };
    pub const BULLS_AND_COWS: Self = Self { pegs: 4, colors: 10, repeats: false };
    pub const SUPER: Self = Self { pegs: 5, colors: 8, repeats: true };

    pub fn new(pegs: u8, colors: u8, repeats: bool) -> Result<Self, SizeError> {
        if !(MIN_PEGS..=MAX_PEGS).contains(&pegs) {
            Err(SizeError::Pegs)
        } else if !(MIN_COLORS..=MAX_COLORS).contains(&colors) {
            Err(SizeError::Colors)
        } else if !repeats && colors < pegs {
            Err(SizeError::TooFewColors { pegs, colors })
        } else {
            Ok(Self { pegs, colors, repeats })
        }
    }

    pub const fn pegs(self) -> u8 {
        self.pegs
    }

    pub const fn colors(self) -> u8 {
        self.colors
    }

    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// How many codes there are.
    pub fn size(self) -> usize {
        (0..self.pegs).map(|place| self.choices(place)).product()
    }

    fn choices(self, place: u8) -> usize {
        usize::from(if self.repeats { self.colors } else { self.colors - place })
    }

    /// Every code, lowest first. There may be a million, so none is kept.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        self.codes_starting(|_| true)
    }

    /// Like [`Rules::codes`], less those that start with an unfinished code which is turned down.
    pub fn codes_starting(self, may_start: impl Fn(Code) -> bool) -> impl Iterator<Item = Code> {
        let longer =
            move |start: Code| self.colors_after(start).map(move |color| start.with(color));
        let mut open = vec![Code::default()];
        let lacking_one_peg = std::iter::from_fn(move || {
            loop {
                let start = open.pop()?;
                if start.len() + 1 == self.pegs {
                    return Some(start);
                }
                open.extend(longer(start).rev().filter(|&start| may_start(start)));
            }
        });
        lacking_one_peg.flat_map(longer)
    }

    /// The code at this index of [`Rules::codes`].
    #[expect(clippy::cast_possible_truncation, reason = "there are at most ten choices")]
    pub fn code(self, mut index: usize) -> Code {
        let mut alike = self.size();
        (0..self.pegs).fold(Code::default(), |code, place| {
            alike /= self.choices(place);
            let choice = index / alike;
            index %= alike;
            let color = if self.repeats { None } else { self.colors_after(code).nth(choice) };
            code.with(color.unwrap_or(choice as u8))
        })
    }

    /// The colours that the next peg of an unfinished code may have.
    pub fn colors_after(self, start: Code) -> impl DoubleEndedIterator<Item = u8> {
        (0..self.colors).filter(move |&color| self.repeats || start.count(color) == 0)
    }

    /// The answers that some code gives to this guess, fewest black pegs first.
    pub fn answers_to(self, guess: Code) -> Vec<Feedback> {
        // Colours that the guess lacks are all alike, so with repeats one can stand for the rest.
        let used: Vec<u8> = (0..MAX_COLORS).filter(|&color| guess.count(color) > 0).collect();
        let rank = |color| used.iter().fold(0, |rank, &other| rank + u8::from(other < color));
        let guess = guess.colors().map(rank).fold(Code::default(), Code::with);
        let colors = if self.repeats { self.colors.min(rank(MAX_COLORS) + 1) } else { self.colors };

        let mut answers = BTreeSet::new();
        answers.extend(Self { colors, ..self }.codes().map(|secret| guess.feedback(secret)));
        answers.into_iter().collect()
    }

    pub fn allows(self, code: Code) -> bool {
        let fits = |color| color < self.colors && (self.repeats || code.count(color) == 1);
        code.len() == self.pegs && code.colors().all(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_listed_in_order_and_found_by_index() {
        for (pegs, colors, repeats, count) in
            [(4, 6, true, 1296), (4, 10, false, 5040), (3, 2, true, 8), (6, 6, false, 720)]
        {
            let rules = Rules::new(pegs, colors, repeats).unwrap();
            assert_eq!(rules.size(), count);
            assert!(rules.codes().eq((0..count).map(|index| rules.code(index))));
            assert!(rules.codes().is_sorted_by(|a, b| a < b));
            assert!(rules.codes().all(|code| rules.allows(code)));
        }
    }

    #[test]
    fn just_the_answers_that_can_occur_are_listed() {
        for (pegs, colors, repeats) in [(4, 5, true), (3, 2, true), (4, 5, false)] {
            let rules = Rules::new(pegs, colors, repeats).unwrap();
            for guess in rules.codes() {
                let given: BTreeSet<_> = rules.codes().map(|code| guess.feedback(code)).collect();
                assert_eq!(rules.answers_to(guess), Vec::from_iter(given), "{guess}");
            }
        }
    }

    #[test]
    fn impossible_sizes_are_refused() {
        assert_eq!(Rules::new(2, 6, true), Err(SizeError::Pegs));
        assert_eq!(Rules::new(7, 6, true), Err(SizeError::Pegs));
        assert_eq!(Rules::new(4, 11, true), Err(SizeError::Colors));
        assert_eq!(Rules::new(4, 3, false), Err(SizeError::TooFewColors { pegs: 4, colors: 3 }));
    }
}

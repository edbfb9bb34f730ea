//! The size of a game, and the codes and answers that it allows.

use serde::{Deserialize, Serialize};

use super::code::{Code, Feedback, MAX_COLORS, MAX_PEGS, digit};
use crate::chat::{Refusal, Text, text};

pub const MIN_PEGS: u8 = 3;
pub const MIN_COLORS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

impl TryFrom<Unchecked> for Rules {
    type Error = Refusal;

    fn try_from(Unchecked { pegs, colors, repeats }: Unchecked) -> Result<Self, Refusal> {
        Self::new(pegs, colors, repeats)
    }
}

impl Rules {
    pub const CLASSIC: Self = Self { pegs: 4, colors: 6, repeats: true };

    pub fn new(pegs: u8, colors: u8, repeats: bool) -> Result<Self, Refusal> {
        if !(MIN_PEGS..=MAX_PEGS).contains(&pegs) {
            Err(text!("mastermind-pegs-range", min = MIN_PEGS, max = MAX_PEGS).into())
        } else if !(MIN_COLORS..=MAX_COLORS).contains(&colors) {
            Err(text!("mastermind-colors-range", min = MIN_COLORS, max = MAX_COLORS).into())
        } else if !repeats && colors < pegs {
            Err(text!("mastermind-too-few-colors", pegs = pegs, colors = colors).into())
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

    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn win(self) -> Feedback {
        Feedback { black: self.pegs, white: 0 }
    }

    /// Visits every code, lowest first. There may be a million, so none is kept.
    pub fn for_each_code(self, mut visit: impl FnMut(Code)) {
        self.extend(Code::default(), &mut visit);
    }

    fn extend(self, prefix: Code, visit: &mut impl FnMut(Code)) {
        if prefix.len() == self.pegs {
            return visit(prefix);
        }
        for color in (0..self.colors).filter(|&color| self.repeats || prefix.count(color) == 0) {
            self.extend(prefix.with(color), visit);
        }
    }

    pub fn codes_where(self, mut keep: impl FnMut(Code) -> bool) -> Vec<Code> {
        let mut codes = Vec::new();
        self.for_each_code(|code| codes.extend(keep(code).then_some(code)));
        codes
    }

    /// The answers that some code gives to this guess, fewest black pegs first.
    pub fn answers_to(self, guess: Code) -> Vec<Feedback> {
        let mut seen = [None; Feedback::SLOTS];
        self.for_each_code(|secret| {
            let feedback = guess.score(secret);
            seen[feedback.index()] = Some(feedback);
        });
        seen.into_iter().flatten().collect()
    }

    pub fn read_code(self, digits: &str) -> Result<Code, Refusal> {
        let typed = Text::data(digits);
        let (pegs, last) = (self.pegs, Text::data(digit(self.colors - 1)));
        match Code::try_from(digits.to_owned()) {
            Ok(code) if code.len() == pegs && code.colors().any(|color| color >= self.colors) => {
                Err(text!("mastermind-code-colors", code = typed, last = last).into())
            }
            Ok(code) if code.len() == pegs => Ok(code),
            _ => Err(text!("mastermind-code-digits", code = typed, pegs = pegs).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_counted_right() {
        for (pegs, colors, repeats, count) in
            [(4, 6, true, 1296), (4, 10, false, 5040), (3, 2, true, 8), (6, 10, true, 1_000_000)]
        {
            let rules = Rules::new(pegs, colors, repeats).unwrap();
            assert_eq!(rules.codes_where(|_| true).len(), count);
        }
    }

    #[test]
    fn impossible_sizes_are_refused() {
        for (pegs, colors, repeats) in [(2, 6, true), (7, 6, true), (4, 11, true), (4, 3, false)] {
            assert!(Rules::new(pegs, colors, repeats).is_err());
        }
    }

    #[test]
    fn only_answers_that_can_occur_are_listed() {
        let rules = Rules::CLASSIC;
        let answers = |guess| rules.answers_to(rules.read_code(guess).unwrap());
        assert_eq!(answers("1234").len(), 14);
        assert!(!answers("1234").contains(&Feedback { black: 3, white: 1 }));
        assert!(!answers("1122").contains(&Feedback { black: 1, white: 3 }));
        assert!(answers("1111").iter().all(|answer| answer.white == 0));
    }
}

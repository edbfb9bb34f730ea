//! A row of coloured pegs, and the answer that a guess earns.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const MAX_PEGS: u8 = 6;
pub const MAX_COLORS: u8 = 10;

/// Colours are counted from 0 here, and written 1 to 9, then 0 for the tenth.
const DIGITS: &[u8; MAX_COLORS as usize] = b"1234567890";

/// Held as two sets of bits, so that scoring a guess is two counts of shared bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    /// `MAX_COLORS` bits for each place, with the bit of its colour set.
    places: u64,
    /// `MAX_PEGS` bits for each colour, with one set for each peg of that colour.
    tally: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feedback {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of the right colour in the wrong place.
    pub white: u8,
}

impl Code {
    /// This code with one more peg. The caller keeps within `MAX_PEGS` and `MAX_COLORS`.
    pub(super) fn with(self, color: u8) -> Self {
        Self {
            places: self.places | 1 << (self.len() * MAX_COLORS + color),
            tally: self.tally | 1 << (color * MAX_PEGS + self.count(color)),
        }
    }

    pub fn len(self) -> u8 {
        ones(self.places)
    }

    pub fn count(self, color: u8) -> u8 {
        ones(self.tally >> (color * MAX_PEGS) & ((1 << MAX_PEGS) - 1))
    }

    pub fn colors(self) -> impl Iterator<Item = u8> {
        (0..self.len()).map(move |place| {
            let bits = self.places >> (place * MAX_COLORS);
            ones((bits - 1) & !bits)
        })
    }

    pub fn score(self, secret: Self) -> Feedback {
        let black = ones(self.places & secret.places);
        Feedback { black, white: ones(self.tally & secret.tally) - black }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "at most 64")]
fn ones(bits: u64) -> u8 {
    bits.count_ones() as u8
}

pub fn digit(color: u8) -> char {
    DIGITS[usize::from(color)].into()
}

impl Feedback {
    /// One more than the largest [`Feedback::index`].
    pub const SLOTS: usize = (MAX_PEGS as usize + 1).pow(2);

    /// A place in a table of scored answers.
    pub fn index(self) -> usize {
        usize::from(self.black * (MAX_PEGS + 1) + self.white)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.colors().map(digit).collect::<String>())
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.bytes().try_fold(Self::default(), |code, typed| {
            let color = (0..MAX_COLORS).find(|&color| digit(color) == char::from(typed));
            let color = color.filter(|_| code.len() < MAX_PEGS);
            color.map(|color| code.with(color)).ok_or("a code is up to six digits")
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Scores as a person does: cross off the exact matches, then pair off what is left.
    fn score_by_hand(guess: &str, secret: &str) -> Feedback {
        let (mut guess, mut secret): (Vec<_>, Vec<_>) =
            guess.chars().zip(secret.chars()).filter(|(a, b)| a != b).unzip();
        let mut feedback =
            Feedback { black: MAX_PEGS - u8::try_from(guess.len()).unwrap(), white: 0 };
        while let Some(peg) = guess.pop() {
            if let Some(twin) = secret.iter().position(|&other| other == peg) {
                secret.remove(twin);
                feedback.white += 1;
            }
        }
        feedback
    }

    proptest! {
        #[test]
        fn scores_as_a_person_would(guess in "[0-9]{6}|[019]{6}", secret in "[0-9]{6}|[019]{6}") {
            let code = |digits: &String| Code::try_from(digits.clone()).unwrap();
            prop_assert_eq!(code(&guess).score(code(&secret)), score_by_hand(&guess, &secret));
            prop_assert_eq!(code(&guess).to_string(), guess);
        }
    }
}

//! A row of coloured pegs, and the answer that a guess earns.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::mastermind::rules::solver::Answer;

pub const MAX_PEGS: u8 = 6;
pub const MAX_COLORS: u8 = 10;

/// What a black peg adds to a score. A white one adds 1, so a score tells how many are of each.
pub const BLACK: u8 = MAX_PEGS + 1;

/// Colours are counted from 0 here, and written 1 to 9, then 0 for the tenth.
const DIGITS: &[u8; MAX_COLORS as usize] = b"1234567890";

/// The lowest bit of each nibble.
const ONES: u64 = u64::MAX / 0xf;
const COUNT_BITS: u8 = 4 * MAX_COLORS;
const COUNTS: u64 = (1 << COUNT_BITS) - 1;

/// Sixteen nibbles, so that a guess is scored without a loop. The top six hold each peg's colour
/// plus one, the first peg highest; the other ten hold how many pegs have each colour.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Code(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Feedback {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of the right colour in the wrong place.
    pub white: u8,
}

impl Code {
    /// This code with one more peg. The caller keeps within `MAX_PEGS` and `MAX_COLORS`.
    pub fn with(self, color: u8) -> Self {
        Self(self.0 + (u64::from(color + 1) << (60 - 4 * self.len())) + (1 << (4 * color)))
    }

    pub fn len(self) -> u8 {
        sum(self.0 & COUNTS)
    }

    pub fn count(self, color: u8) -> u8 {
        self.nibble(color)
    }

    pub fn colors(self) -> impl Iterator<Item = u8> {
        (0..self.len()).map(move |place| self.nibble(15 - place) - 1)
    }

    /// The secret may be unfinished, but no longer than the guess.
    pub fn feedback(self, secret: Self) -> Feedback {
        let differences = self.0 ^ secret.0;
        let differences = differences | differences >> 2;
        let misses = sum(((differences | differences >> 1) & ONES) >> COUNT_BITS);
        let black = self.len().saturating_sub(misses);

        // A count is below 8, so a nibble's top bit survives the subtraction if ours is no less.
        let (ours, theirs) = (self.0 & COUNTS, secret.0 & COUNTS);
        let no_less = ((((ours | ONES << 3) - theirs) >> 3) & ONES) * 0xf;
        Feedback { black, white: sum(theirs & no_less | ours & !no_less) - black }
    }

    fn nibble(self, index: u8) -> u8 {
        (self.0 >> (4 * index) & 0xf) as u8
    }
}

/// Adds up nibbles whose sum fits in one.
fn sum(nibbles: u64) -> u8 {
    (nibbles.wrapping_mul(ONES) >> 60) as u8
}

pub fn digit(color: u8) -> char {
    DIGITS[usize::from(color)].into()
}

pub fn color_of(typed: char) -> Option<u8> {
    (0..MAX_COLORS).find(|&color| digit(color) == typed)
}

impl Feedback {
    pub fn score(self) -> u16 {
        u16::from(self.black) * u16::from(BLACK) + u16::from(self.white)
    }

    pub fn of(answer: Answer, pegs: u8) -> Self {
        match answer {
            Answer::Found => Self { black: pegs, white: 0 },
            Answer::Score(score) => {
                let score = u8::try_from(score).unwrap_or(u8::MAX);
                Self { black: score / BLACK, white: score % BLACK }
            }
        }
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
        digits.chars().try_fold(Self::default(), |code, typed| {
            let color = color_of(typed).filter(|_| code.len() < MAX_PEGS);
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
        let pegs = guess.len();
        let (mut guess, mut secret): (Vec<_>, Vec<_>) =
            guess.chars().zip(secret.chars()).filter(|(a, b)| a != b).unzip();
        let mut feedback = Feedback { black: u8::try_from(pegs - guess.len()).unwrap(), white: 0 };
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
        fn scores_as_a_person_would(
            guess in "[0-9]{6}|[019]{6}",
            secret in "[0-9]{6}|[019]{6}",
            pegs in 3..=6usize,
        ) {
            let (guess, secret) = (&guess[..pegs], &secret[..pegs]);
            let code = |digits: &str| Code::try_from(digits.to_owned()).unwrap();
            prop_assert_eq!(code(guess).feedback(code(secret)), score_by_hand(guess, secret));
            prop_assert_eq!(code(guess).to_string(), guess);
        }
    }
}

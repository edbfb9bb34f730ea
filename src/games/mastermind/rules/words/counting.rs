//! The ways to count what two words share, and how an answer of two numbers is kept as one score.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Rules;
use super::word::{MAX_LETTERS, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counting {
    /// Each letter pairs off once.
    #[default]
    Multiset,
    /// Every pair of equal letters counts.
    Cartesian,
    /// The multiset count, and then the cartesian one.
    Both,
    /// Black pegs for letters in their place, and white ones for the others that pair off.
    Places,
}

impl Counting {
    pub fn has_two_numbers(self) -> bool {
        matches!(self, Self::Both | Self::Places)
    }
}

/// Stored games and old buttons hold scores, so the way in which two numbers make one is fixed.
impl Rules {
    #[expect(clippy::inline_always, reason = "a call would take longer than the count")]
    #[inline(always)]
    pub(super) fn score(self, guess: &Word, secret: &Word) -> u16 {
        let paired = u16::from(guess.counts.paired(secret.counts));
        match self.counting {
            Counting::Multiset => paired,
            Counting::Cartesian => guess.counts.pairs(secret.counts),
            Counting::Both => (guess.counts.pairs(secret.counts) - paired) * self.base() + paired,
            Counting::Places => {
                let black = u16::from(guess.same_places(secret));
                black * self.base() + paired - black
            }
        }
    }

    /// How many letters may have paired off, given a score.
    pub(super) fn paired_in(self, score: u16) -> RangeInclusive<u16> {
        let (first, second) = self.numbers(score);
        match self.counting {
            Counting::Multiset => score..=score,
            Counting::Cartesian => score.min(1)..=score,
            Counting::Both => first..=first,
            Counting::Places => first + second..=first + second,
        }
    }

    /// The score of an answer with two numbers, unless no two words could give them.
    pub fn score_of(self, first: u16, second: u16) -> Option<u16> {
        let (high, low) = match self.counting {
            Counting::Both => (second.checked_sub(first)?, first),
            _ if first.saturating_add(second) >= self.base() => return None,
            _ => (first, second),
        };
        high.checked_mul(self.base())?.checked_add(low).filter(|_| low < self.base())
    }

    /// The two numbers in a score.
    pub fn numbers(self, score: u16) -> (u16, u16) {
        let (high, low) = (score / self.base(), score % self.base());
        if self.counting == Counting::Both { (low, low + high) } else { (high, low) }
    }

    /// One more than the most letters that can pair off.
    fn base(self) -> u16 {
        u16::from(self.length.unwrap_or(MAX_LETTERS).min(MAX_LETTERS)) + 1
    }
}

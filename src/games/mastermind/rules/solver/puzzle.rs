//! What the solver needs to know of a game.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{GuessTable, Plan, Scannable, Strategy};

/// A set of secrets, and the way in which a guess at one is answered.
pub trait Puzzle: Scannable + Sync {
    /// Every secret, lowest first.
    fn secrets(&self) -> impl Iterator<Item = Self::Item>;

    /// The secrets in order, less any that are quickly seen to fail more clues than there are lies.
    fn plausible_secrets(
        &self,
        _: Lies,
        _clues: &[Clue<Self::Item>],
    ) -> impl Iterator<Item = Self::Item> {
        self.secrets()
    }

    /// What two items share, as one number.
    fn score(&self, guess: Self::Item, secret: Self::Item) -> u16;

    /// How many times longer than usual a unit of work takes. The kernel counts each score apart,
    /// so it is slower where scores spread wide.
    fn slowness(&self) -> usize {
        1
    }

    /// What may be guessed even when it cannot be the secret.
    fn probes(&self) -> &GuessTable<Self::Item>;

    /// Whether the game is so large that its probes only stand for the rest, and no scan is exact.
    fn samples_probes(&self) -> bool {
        false
    }

    /// How hard to look for one move.
    fn plan(&self) -> Plan {
        Plan::THOROUGH
    }

    /// Whether people are likely to choose this secret. Likely secrets are the lowest.
    fn is_likely(&self, _secret: Self::Item) -> bool {
        true
    }

    /// Whether unlikely secrets are left out of the search for as long as a likely one fits. Every
    /// probe is then a likely secret, so none is worth a scan for the opening.
    fn tries_likely_first(&self) -> bool {
        false
    }

    /// The candidates that are worth guessing now, which may be none.
    fn nameable<'a>(&self, candidates: &'a [Self::Item]) -> Cow<'a, [Self::Item]> {
        candidates.into()
    }

    /// One first guess of each kind, if symmetry leaves only a few kinds.
    fn openings(&self) -> Option<Vec<Self::Item>> {
        None
    }

    /// The guess that a longer search stored for this position.
    fn book_guess(&self, _: Strategy, _: Lies, _clues: &[Clue<Self::Item>]) -> Option<Self::Item> {
        None
    }

    /// The guesses that are enough for any secret and any one lie, where that is known.
    fn limit_with_a_lie(&self) -> Option<usize> {
        None
    }

    /// The likely secrets, or all of them if none is likely.
    fn likely_secrets(&self) -> impl Iterator<Item = Self::Item> {
        let has_likely = self.secrets().next().is_some_and(|secret| self.is_likely(secret));
        self.secrets().take_while(move |&secret| !has_likely || self.is_likely(secret))
    }

    /// The likely candidates, or all of them if none is likely.
    fn likeliest<'a>(&self, candidates: &'a [Self::Item]) -> &'a [Self::Item] {
        match candidates.partition_point(|&secret| self.is_likely(secret)) {
            0 => candidates,
            likely => &candidates[..likely],
        }
    }

    fn answer(&self, guess: Self::Item, secret: Self::Item) -> Answer {
        if guess == secret { Answer::Found } else { Answer::Score(self.score(guess, secret)) }
    }
}

/// How many answers of a game may be false. "That's it" is never one of them, nor ever denied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Lies {
    #[default]
    None,
    One,
}

impl TryFrom<u8> for Lies {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            0 => Ok(Self::None),
            1 => Ok(Self::One),
            _ => Err("a game allows 0 lies or 1"),
        }
    }
}

impl From<Lies> for u8 {
    fn from(lies: Lies) -> Self {
        (lies == Lies::One).into()
    }
}

/// "That's it" is an answer of its own, since an anagram scores what the word itself would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Score(u16),
    Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue<Item> {
    pub guess: Item,
    pub answer: Answer,
}

impl<Item: Copy> Clue<Item> {
    pub fn allows(self, puzzle: &impl Puzzle<Item = Item>, secret: Item) -> bool {
        puzzle.answer(self.guess, secret) == self.answer
    }
}

/// The candidates that a guess does not name, at the index of their score. Some parts are empty.
pub fn split<P: Puzzle>(puzzle: &P, guess: P::Item, candidates: &[P::Item]) -> Vec<Vec<P::Item>> {
    let mut parts = Vec::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        let score = usize::from(puzzle.score(guess, secret));
        if score >= parts.len() {
            parts.resize_with(score + 1, Vec::new);
        }
        parts[score].push(secret);
    }
    parts
}

/// Up to `count` of the indices below `len`, in order, one from each equal stretch.
///
/// The place within a stretch varies: every tenth code, say, would end in the same colour.
pub fn spread(len: usize, count: usize) -> impl Iterator<Item = usize> {
    const LARGE_PRIME: u64 = 2_654_435_761;
    let (len, count) = (len as u64, count.min(len) as u64);
    (0..count).filter_map(move |stretch| {
        let (start, end) = (stretch * len / count, (stretch + 1) * len / count);
        usize::try_from(start + ((stretch * LARGE_PRIME) >> 16) % (end - start)).ok()
    })
}

/// All of the items if there are at most `count`, or else that many that stand for the rest.
pub fn sample<Item: Copy>(items: &[Item], count: usize) -> Cow<'_, [Item]> {
    if items.len() <= count {
        return items.into();
    }
    spread(items.len(), count).map(|index| items[index]).collect()
}

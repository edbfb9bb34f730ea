//! What the solver needs to know of a game.

use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::{Strategy, Table};

/// A set of secrets, and the way in which a guess at one is answered.
pub trait Puzzle: Sync {
    /// A secret or a guess. Among equally good guesses the solver takes the lowest.
    type Item: Copy + Debug + Ord + Hash + Send + Sync;

    /// Every secret, lowest first.
    fn secrets(&self) -> impl Iterator<Item = Self::Item>;

    /// What two items share. It equals their features, paired by [`Puzzle::counting`] and summed.
    fn score(&self, guess: Self::Item, secret: Self::Item) -> u16;

    fn features(item: Self::Item) -> impl Iterator<Item = Feature>;

    fn counting(&self) -> Counting;

    /// What may be guessed even when it cannot be the secret.
    fn probes(&self) -> &Table<Self::Item>;

    /// Whether the game is so large that its probes only stand for the rest, and no scan is exact.
    fn samples_probes(&self) -> bool {
        false
    }

    /// The candidates to try before any other. There is one if there is a candidate.
    fn likeliest<'a>(&self, candidates: &'a [Self::Item]) -> &'a [Self::Item] {
        candidates
    }

    /// Those of the likeliest that are worth a guess now, which may be none.
    fn nameable<'a>(&self, candidates: &'a [Self::Item]) -> Cow<'a, [Self::Item]> {
        self.likeliest(candidates).into()
    }

    /// One first guess of each kind, if symmetry leaves only a few kinds.
    fn openings(&self) -> Option<Vec<Self::Item>> {
        None
    }

    /// The guess that a longer search stored for this position.
    fn book_guess(&self, _strategy: Strategy, _clues: &[Clue<Self::Item>]) -> Option<Self::Item> {
        None
    }

    /// Every game of a kind opens alike, so a puzzle may remember what `search` found.
    fn opening(
        &self,
        _strategy: Strategy,
        search: impl FnOnce() -> Option<Self::Item>,
    ) -> Option<Self::Item> {
        search()
    }

    fn answer(&self, guess: Self::Item, secret: Self::Item) -> Answer {
        if guess == secret { Answer::Found } else { Answer::Score(self.score(guess, secret)) }
    }
}

/// How much an item has of one thing, such as a letter, or a colour in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub kind: u8,
    pub amount: u8,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Counting {
    /// Each letter pairs off once
    #[default]
    Multiset,
    /// Every pair of equal letters counts
    Cartesian,
}

impl Counting {
    /// How much of an amount of work takes the same time under this counting. Products spread the
    /// scores far wider, and each score is counted apart.
    pub(super) fn afford(self, work: usize) -> usize {
        match self {
            Self::Multiset => work,
            Self::Cartesian => work / 2,
        }
    }
}

/// "That's it" is an answer of its own, since an anagram scores what the word itself would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Score(u16),
    Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

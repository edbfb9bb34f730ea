//! Words, as the solver sees them.

use std::borrow::Cow;

use super::{Word, WordPool};
use crate::games::mastermind::solver::{Counting, Feature, Puzzle, Strategy, Table};

/// A long word is hard to count, so it is named only when it has a fair chance among this few.
const FEW: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct WordPuzzle<'a> {
    pub pool: &'a WordPool,
    /// The words that the secret is among, whatever its length.
    words: &'a [Word],
    counting: Counting,
    length: Option<u8>,
}

impl<'a> WordPuzzle<'a> {
    /// `length` is the secret's, if it is told.
    pub fn new(pool: &'a WordPool, counting: Counting, length: Option<u8>) -> Self {
        Self { pool, words: pool.words(), counting, length }
    }

    /// An operator's list may have no common word to offer, and then any will do.
    pub fn with_common_secrets(self) -> Self {
        let common = Self { words: self.pool.common_words(), ..self };
        if common.secrets().next().is_some() { common } else { self }
    }
}

impl Puzzle for WordPuzzle<'_> {
    type Item = Word;

    fn secrets(&self) -> impl Iterator<Item = Word> {
        let fits = |word: &Word| self.length.is_none_or(|length| word.letters() == length);
        self.words.iter().copied().filter(fits)
    }

    fn score(&self, guess: Word, secret: Word) -> u16 {
        guess.tally.shared(secret.tally, self.counting)
    }

    fn features(word: Word) -> impl Iterator<Item = Feature> {
        word.tally.features()
    }

    fn counting(&self) -> Counting {
        self.counting
    }

    fn probes(&self) -> &Table<Word> {
        self.pool.probes()
    }

    fn opening(&self, strategy: Strategy, search: impl FnOnce() -> Option<Word>) -> Option<Word> {
        self.pool.opening((strategy, self.counting, self.length, self.words.len()), search)
    }

    /// People think of common words, so no rare one is named while a common one fits.
    fn likeliest<'a>(&self, candidates: &'a [Word]) -> &'a [Word] {
        let common = candidates.partition_point(|&word| self.pool.is_common(word));
        if common > 0 { &candidates[..common] } else { candidates }
    }

    fn nameable<'a>(&self, candidates: &'a [Word]) -> Cow<'a, [Word]> {
        let likeliest = self.likeliest(candidates);
        if candidates.len() <= FEW {
            return likeliest.into();
        }
        likeliest.iter().copied().filter(|&word| self.pool.is_short(word)).collect()
    }
}

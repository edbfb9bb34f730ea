//! Words, as the solver sees them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::convert::Infallible;
use std::iter::repeat_n;
use std::sync::{Arc, OnceLock};

use super::rare::Sieve;
use super::vocabulary::{ProbeSet, Probes, Vocabulary};
use super::word::Word;
use super::{Counting, Rules, WordPool};
use crate::games::mastermind::rules::solver::{
    Clue, Feature, GuessTable, Lies, Plan, Puzzle, Scannable, spread,
};

/// A word that is hard to count or little known is named only when so few are left.
const FEW: usize = 4;
/// In a longer list, this many words stand for the rest as probes.
const MOST_PROBES: usize = 65_536;
/// Kinds of feature come in groups with one kind for each letter of the largest alphabet.
const LETTERS: u16 = 32;
/// Under `both`, the kernel adds the cartesian count so many times to the multiset one.
const CARTESIAN_WEIGHT: u8 = 3;
/// Under `places`, the most that the kernel adds for a letter in its place.
const PLACE_WEIGHT: u8 = 6;

#[derive(Clone, Debug)]
pub struct WordPuzzle<'a> {
    pub pool: WordPool<'a>,
    pub rules: Rules,
    probe_set: ProbeSet,
    pub has_only_common_secrets: bool,
    probes: OnceLock<Arc<GuessTable<Word>>>,
}

impl<'a> WordPuzzle<'a> {
    pub fn new(pool: WordPool<'a>, rules: Rules, vocabulary: Vocabulary) -> Self {
        let Rules { length, counting, .. } = rules;
        let keeps_length = vocabulary.probes == Probes::Common || counting == Counting::Places;
        let probe_set = ProbeSet { vocabulary, length: length.filter(|_| keeps_length), counting };
        Self { pool, rules, probe_set, has_only_common_secrets: false, probes: OnceLock::new() }
    }

    /// A list may have no common word of some length, and then any will do.
    pub fn with_common_secrets(self) -> Self {
        let has_one = self.pool.common_words(self.rules.length).next().is_some();
        Self { has_only_common_secrets: has_one, ..self }
    }

    fn is_easy_to_count(&self, word: Word) -> bool {
        self.probe_set.length.is_some() || word.len() <= self.probe_set.vocabulary.longest
    }

    /// Common words come first, so they are the ones that stay when there are too many.
    fn list_probes(&self) -> Vec<Word> {
        let ProbeSet { vocabulary, length, counting } = self.probe_set;
        let takes_rare = vocabulary.probes == Probes::Any;
        let words = self.pool.words(length).take_while(|&it| takes_rare || self.is_likely(it));
        // Anagrams get the same answers, unless places count.
        let mut seen = HashSet::with_hasher(foldhash::fast::RandomState::default());
        let mut is_new = |word: Word| counting == Counting::Places || seen.insert(word.counts);
        let probes: Vec<_> = words.filter(|&it| self.is_easy_to_count(it) && is_new(it)).collect();

        if probes.len() <= MOST_PROBES {
            return probes;
        }
        let (common, rare) = probes.split_at(probes.partition_point(|&it| self.is_likely(it)));
        let some_common = spread(common.len(), MOST_PROBES).map(|index| common[index]);
        let some_rare = spread(rare.len(), MOST_PROBES.saturating_sub(common.len()));
        some_common.chain(some_rare.map(|index| rare[index])).collect()
    }

    /// A feature for each letter in its place, if places count.
    fn places(&self, word: Word) -> impl Iterator<Item = Feature> {
        let amount = word.len().min(PLACE_WEIGHT);
        let count = if self.rules.counting == Counting::Places { usize::MAX } else { 0 };
        let places = (1..).zip(word.letters()).take(count);
        places.map(move |(place, letter)| Feature {
            kind: place * LETTERS + u16::from(letter),
            amount,
        })
    }
}

impl Scannable for WordPuzzle<'_> {
    type Item = Word;

    fn features(&self, guess: Word) -> impl Iterator<Item = Feature> {
        let is_both = self.rules.counting == Counting::Both;
        let letters = guess.counts.iter().flat_map(move |(letter, amount)| {
            let kind = u16::from(letter);
            let weighted = Feature { kind: LETTERS + kind, amount: CARTESIAN_WEIGHT * amount };
            [Feature { kind, amount }].into_iter().chain(is_both.then_some(weighted))
        });
        letters.chain(self.places(guess))
    }

    /// The kernel only takes minima, so a product is spelled out as that many unbounded terms.
    fn terms(&self, secret: Word) -> impl Iterator<Item = Feature> {
        let counting = self.rules.counting;
        let letters = secret.counts.iter().flat_map(move |(letter, amount)| {
            let kind = u16::from(letter);
            let (product_kind, factors) = match counting {
                Counting::Cartesian => (kind, amount),
                Counting::Both => (LETTERS + kind, amount),
                Counting::Multiset | Counting::Places => (kind, 0),
            };
            let product = repeat_n(Feature { kind: product_kind, amount: u8::MAX }, factors.into());
            product.chain((counting != Counting::Cartesian).then_some(Feature { kind, amount }))
        });
        letters.chain(self.places(secret))
    }
}

impl Puzzle for WordPuzzle<'_> {
    fn secrets(&self) -> impl Iterator<Item = Word> {
        let words = self.pool.words(self.rules.length);
        words.take_while(|&word| !self.has_only_common_secrets || self.is_likely(word))
    }

    fn plausible_secrets(&self, lies: Lies, clues: &[Clue<Word>]) -> impl Iterator<Item = Word> {
        let words = self.pool.sifted_words(self.rules.length, Sieve::new(self.rules, lies, clues));
        words.take_while(|&word| !self.has_only_common_secrets || self.is_likely(word))
    }

    #[expect(clippy::inline_always, reason = "a call would copy both words")]
    #[inline(always)]
    fn score(&self, guess: Word, secret: Word) -> u16 {
        self.rules.score(&guess, &secret)
    }

    fn slowness(&self) -> usize {
        match self.rules.counting {
            Counting::Multiset => 1,
            Counting::Cartesian | Counting::Places => 2,
            Counting::Both => 4,
        }
    }

    fn probes(&self) -> &GuessTable<Word> {
        self.probes.get_or_init(|| {
            let build = || Ok::<_, Infallible>(GuessTable::new(self, self.list_probes()).into());
            let Ok(table) = self.pool.probe_tables().get_or_insert_with(&self.probe_set, build);
            table
        })
    }

    /// Knuth's rule over every short word is not worth its time in a chat.
    fn samples_probes(&self) -> bool {
        self.tries_likely_first()
    }

    fn plan(&self) -> Plan {
        if self.tries_likely_first() { Plan::BRISK } else { Plan::THOROUGH }
    }

    fn is_likely(&self, word: Word) -> bool {
        word.is_common()
    }

    fn tries_likely_first(&self) -> bool {
        self.probe_set.vocabulary.probes == Probes::Common
    }

    /// People think of common words, so no rare one is named while a common one fits.
    fn nameable<'a>(&self, candidates: &'a [Word]) -> Cow<'a, [Word]> {
        let likeliest = self.likeliest(candidates);
        if candidates.len() <= FEW {
            return likeliest.into();
        }
        let is_known = |word| self.is_likely(word) || !self.tries_likely_first();
        likeliest.iter().copied().filter(|&it| self.is_easy_to_count(it) && is_known(it)).collect()
    }
}

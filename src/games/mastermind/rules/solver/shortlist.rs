//! Narrows every possible guess down to a few, and counts exactly how each splits the candidates.

use super::guess_table::PAIR_WORK;
use super::kernel::Criterion;
use super::puzzle::sample;
use super::{GuessTable, Puzzle};

/// The most pairs of guess and candidate that one scan scores. Knuth's rule needs this many to be
/// exact for 5 pegs of 8 colours.
const EXACT_SCAN: usize = 240_000_000;

/// The most candidates that are tried as guesses.
const MOST_NAMED: usize = 8192;
/// A shortlist is counted against a sample that is this many times as large as a scan's.
const COUNTED: usize = 4;
/// A short list gets a larger sample still: this many pairs of guess and candidate for each
/// candidate in a scan's sample.
const COUNTED_PAIRS: usize = 1560;

/// How one guess splits the candidates.
#[derive(Debug)]
pub struct Split<Item> {
    pub guess: Item,
    /// Whether the guess cannot be the secret.
    pub is_probe: bool,
    /// How many of the other candidates give each score.
    pub sizes: Vec<usize>,
}

impl<Item> Split<Item> {
    pub fn largest(&self) -> usize {
        self.sizes.iter().copied().max().unwrap_or(0)
    }
}

pub struct Shortlister<'a, P: Puzzle> {
    pub puzzle: &'a P,
    /// Sorted.
    pub candidates: &'a [P::Item],
    pub criterion: Criterion,
    /// How many guesses a list holds at most.
    pub keep: usize,
    /// See [`Plan::sample`](super::Plan::sample).
    pub sample: usize,
}

impl<P: Puzzle> Shortlister<'_, P> {
    /// The best guesses that could be the secret.
    pub fn candidates(&self, work: &mut usize) -> Vec<Split<P::Item>> {
        let nameable = self.puzzle.nameable(self.candidates);
        if nameable.len() <= self.keep {
            return self.count(&nameable, work);
        }
        let table = GuessTable::new(self.puzzle, sample(&nameable, MOST_NAMED).into_owned());
        self.count(&self.scan(&table, self.keep, |_| true, work), work)
    }

    /// The best guesses that cannot be the secret.
    pub fn probes(&self, table: &GuessTable<P::Item>, work: &mut usize) -> Vec<Split<P::Item>> {
        // A shorter list lets the kernel drop more guesses early.
        let keep =
            if self.scans_all(table) && self.puzzle.is_kernel_exact() { 1 } else { self.keep };
        self.count(&self.scan(table, keep, |guess| self.is_probe(guess), work), work)
    }

    /// Leaves out guesses that would tell nothing.
    pub fn count(&self, guesses: &[P::Item], work: &mut usize) -> Vec<Split<P::Item>> {
        /// Shortlisting and ranking a guess takes as long as scoring this many pairs.
        const OVERHEAD: usize = 64;

        let pairs = COUNTED_PAIRS * self.sample / self.puzzle.slowness();
        let counted =
            sample(self.candidates, (COUNTED * self.sample).max(pairs / guesses.len().max(1)));
        *work += guesses.len() * (counted.len() + OVERHEAD) * PAIR_WORK;
        let split = |&guess: &P::Item| {
            let mut sizes = Vec::with_capacity(32);
            for secret in counted.iter().filter(|&secret| *secret != guess) {
                let score = usize::from(self.puzzle.score(guess, *secret));
                if score >= sizes.len() {
                    sizes.resize(score + 1, 0);
                }
                sizes[score] += 1;
            }
            Split { guess, is_probe: self.is_probe(guess), sizes }
        };
        let tells = |split: &Split<_>| !split.is_probe || split.largest() < counted.len();
        guesses.iter().map(split).filter(tells).collect()
    }

    fn is_probe(&self, guess: P::Item) -> bool {
        self.candidates.binary_search(&guess).is_err()
    }

    /// Whether a scan takes every candidate. One for collisions only draws up a shortlist, so a
    /// sample is always enough for it.
    fn scans_all(&self, table: &GuessTable<P::Item>) -> bool {
        self.criterion == Criterion::Largest
            && !self.puzzle.samples_probes()
            && self.candidates.len() <= MOST_NAMED
            && self.candidates.len() * table.len() <= EXACT_SCAN / self.puzzle.slowness()
    }

    fn scan(
        &self,
        table: &GuessTable<P::Item>,
        keep: usize,
        wanted: impl Fn(P::Item) -> bool,
        work: &mut usize,
    ) -> Vec<P::Item> {
        let most =
            if self.scans_all(table) { MOST_NAMED } else { self.sample / self.puzzle.slowness() };
        let secrets = sample(self.candidates, most);
        table.scan(self.puzzle, &secrets, (self.criterion, keep), wanted, work)
    }
}

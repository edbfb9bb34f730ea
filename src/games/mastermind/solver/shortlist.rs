//! Narrows every possible guess down to a few, and counts exactly how each splits the candidates.

use super::kernel::Measure;
use super::puzzle::sample;
use super::{Puzzle, Table};

/// The most pairs of guess and candidate that one scan scores. Knuth's rule needs this many to be
/// exact for 5 pegs of 8 colours.
const EXACT_SCAN: usize = 240_000_000;

/// The most candidates that are tried as guesses.
const MOST_NAMED: usize = 8192;
/// For each candidate in a scan's sample, a shortlist is counted against this many, or more while
/// it takes few enough pairs.
const COUNTED: usize = 4;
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
    pub measure: Measure,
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
        let table = Table::new::<P>(sample(&nameable, MOST_NAMED).into_owned());
        self.count(&self.scan(&table, |_| true, work), work)
    }

    /// The best guesses that cannot be the secret.
    pub fn probes(&self, table: &Table<P::Item>, work: &mut usize) -> Vec<Split<P::Item>> {
        self.count(&self.scan(table, |guess| self.is_probe(guess), work), work)
    }

    /// Leaves out guesses that would tell nothing.
    pub fn count(&self, guesses: &[P::Item], work: &mut usize) -> Vec<Split<P::Item>> {
        // The units of work in scoring one pair outside the kernel, and the pairs' worth of time
        // that each guess takes to shortlist and rank.
        const SLOWNESS: usize = 16;
        const OVERHEAD: usize = 64;

        let pairs = self.puzzle.counting().afford(COUNTED_PAIRS * self.sample);
        let counted =
            sample(self.candidates, (COUNTED * self.sample).max(pairs / guesses.len().max(1)));
        *work += guesses.len() * (counted.len() + OVERHEAD) * SLOWNESS;
        let split = |&guess: &P::Item| {
            let mut sizes = Vec::with_capacity(32);
            for &secret in counted.iter().filter(|&&secret| secret != guess) {
                let score = usize::from(self.puzzle.score(guess, secret));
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

    fn scan(
        &self,
        table: &Table<P::Item>,
        wanted: impl Fn(P::Item) -> bool,
        work: &mut usize,
    ) -> Vec<P::Item> {
        // Collisions only preselect, so a sample always serves them.
        let counting = self.puzzle.counting();
        let is_exact = self.measure == Measure::Largest
            && !self.puzzle.samples_probes()
            && self.candidates.len() <= MOST_NAMED
            && self.candidates.len() * table.len() <= counting.afford(EXACT_SCAN);
        let most = if is_exact { MOST_NAMED } else { counting.afford(self.sample) };
        let secrets = sample(self.candidates, most);
        table.scan(self.puzzle, &secrets, (self.measure, self.keep), wanted, work)
    }
}

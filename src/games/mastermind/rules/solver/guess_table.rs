//! Guesses laid out for the kernel, and the scan that finds the most promising of them.

use std::fmt::Debug;
use std::hash::Hash;

use super::kernel::{Criterion, Feature, Kernel, LANES, Lanes};

/// A unit of work is the kernel scoring one guess against one secret of this many terms.
const TERMS_IN_A_UNIT: usize = 7;
/// The units of work that it takes to score one pair outside the kernel.
pub const PAIR_WORK: usize = 16;

/// A game whose guesses and secrets the kernel can rate.
pub trait Scannable {
    /// A secret or a guess. Among equally good guesses the solver takes the lowest.
    type Item: Copy + Debug + Ord + Hash + Send + Sync;

    /// What the kernel knows of a guess.
    fn features(&self, guess: Self::Item) -> impl Iterator<Item = Feature>;

    /// What the kernel knows of a secret. It caps each term at the guess's feature of that kind
    /// and adds them up, which must tell answers apart about as well as the true score does.
    fn terms(&self, secret: Self::Item) -> impl Iterator<Item = Feature> {
        self.features(secret)
    }
}

#[derive(Debug)]
pub struct GuessTable<Item> {
    guesses: Vec<Item>,
    /// For each [`LANES`] guesses, a block with their amounts of each kind of feature.
    blocks: Vec<Lanes>,
    kinds: usize,
}

impl<Item: Copy + Ord> GuessTable<Item> {
    pub fn new(puzzle: &impl Scannable<Item = Item>, guesses: Vec<Item>) -> Self {
        let features = guesses.iter().flat_map(|&guess| puzzle.features(guess));
        let kinds = features.map(|feature| usize::from(feature.kind)).max().unwrap_or(0) + 1;
        let mut blocks = vec![Lanes::default(); guesses.len().div_ceil(LANES) * kinds];
        for (block, guesses) in blocks.chunks_mut(kinds).zip(guesses.chunks(LANES)) {
            for (lane, &guess) in guesses.iter().enumerate() {
                for Feature { kind, amount } in puzzle.features(guess) {
                    block[usize::from(kind)].0[lane] = amount;
                }
            }
        }
        Self { guesses, blocks, kinds }
    }

    pub fn len(&self) -> usize {
        self.guesses.len()
    }

    /// Up to `keep` of the wanted guesses that split the secrets best, the best and earliest first.
    ///
    /// It stops at a guess that none can beat, and adds what it did to `work`.
    pub fn scan<P: Scannable<Item = Item>>(
        &self,
        puzzle: &P,
        secrets: &[Item],
        (criterion, keep): (Criterion, usize),
        wanted: impl Fn(Item) -> bool,
        work: &mut usize,
    ) -> Vec<Item> {
        let is_shared = |term: &Feature| usize::from(term.kind) < self.kinds;
        let terms = secrets.iter().map(|&secret| puzzle.terms(secret).filter(is_shared).collect());
        let terms: Vec<Vec<_>> = terms.collect();
        // A block has a fixed cost too, of about four secrets.
        let block_work = (terms.iter().map(Vec::len).sum::<usize>() / TERMS_IN_A_UNIT + 4) * LANES;
        let mut kernel = Kernel::new(terms, criterion);
        let ideal = kernel.ideal();
        let mut kept: Vec<(u16, usize)> = Vec::new();
        let (mut bar, mut unbeatable) = (u16::MAX, false);
        for (start, block) in (0..).step_by(LANES).zip(self.blocks.chunks(self.kinds)) {
            *work += block_work;
            let ratings = kernel.rate(block);
            if ratings.into_iter().fold(u16::MAX, u16::min) >= bar {
                continue;
            }
            for (rating, index) in ratings.into_iter().zip(start..self.len()) {
                if rating < bar && wanted(self.guesses[index]) {
                    kept.push((rating, index));
                    unbeatable |= rating <= ideal;
                }
            }
            if unbeatable {
                break;
            }
            if kept.len() / 2 >= keep {
                bar = kept.select_nth_unstable(keep - 1).1.0;
                kept.truncate(keep);
            }
        }
        kept.sort_unstable();
        kept.into_iter().take(keep).map(|(_, index)| self.guesses[index]).collect()
    }
}

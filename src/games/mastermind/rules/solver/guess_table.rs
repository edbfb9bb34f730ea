//! Guesses laid out for the kernel, and the scan that finds the most promising of them.

use std::fmt::Debug;
use std::hash::Hash;

use super::kernel::{Criterion, Feature, Kernel, LANES, Lanes};

/// A unit of work is the kernel scoring one guess against one secret of this many terms.
const TERMS_IN_A_UNIT: usize = 7;
/// A scan counts its work, and may stop, after each so many guesses. Books and published means
/// depend on it.
const STRIDE: usize = 32;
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
    fn terms(&self, secret: Self::Item) -> impl Iterator<Item = Feature>;

    /// Whether that sum is known to be the true score.
    fn is_kernel_exact(&self) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct GuessTable<Item> {
    guesses: Vec<Item>,
    /// For each [`LANES`] guesses, a block with their amounts of each kind of feature.
    blocks: Vec<Vec<Lanes>>,
    kinds: usize,
}

impl<Item: Copy + Ord> GuessTable<Item> {
    pub fn new(puzzle: &impl Scannable<Item = Item>, guesses: Vec<Item>) -> Self {
        let (mut blocks, mut kinds) = (Vec::new(), 1);
        for guesses in guesses.chunks(LANES) {
            let mut block = vec![Lanes::ZERO; kinds];
            for (lane, &guess) in guesses.iter().enumerate() {
                puzzle.features(guess).for_each(|Feature { kind, amount }| {
                    if usize::from(kind) >= block.len() {
                        block.resize(usize::from(kind) + 1, Lanes::ZERO);
                    }
                    block[usize::from(kind)].0[lane] = amount;
                });
            }
            kinds = block.len();
            blocks.push(block);
        }
        for block in &mut blocks {
            block.reserve_exact(kinds - block.len());
            block.resize(kinds, Lanes::ZERO);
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
        // A guess has a fixed cost too, of about four secrets.
        let guess_work = terms.iter().map(Vec::len).sum::<usize>() / TERMS_IN_A_UNIT + 4;
        let mut kernel = Kernel::new(terms, criterion);
        let ideal = kernel.ideal();
        let mut kept: Vec<(u16, usize)> = Vec::new();
        let (mut bar, mut end) = (u16::MAX, self.len());
        for (start, block) in (0..).step_by(LANES).zip(&self.blocks) {
            if start >= end {
                break;
            }
            let Some(ratings) = kernel.rate(block, bar) else { continue };
            for (rating, index) in ratings.into_iter().zip(start..) {
                if index < end && rating < bar && wanted(self.guesses[index]) {
                    kept.push((rating, index));
                    if rating <= ideal {
                        end = end.min((index + 1).next_multiple_of(STRIDE));
                    }
                }
            }
            if kept.len() / 2 >= keep {
                bar = kept.select_nth_unstable(keep - 1).1.0;
                kept.truncate(keep);
            }
        }
        *work += guess_work * end.next_multiple_of(STRIDE);
        kept.sort_unstable();
        kept.into_iter().take(keep).map(|(_, index)| self.guesses[index]).collect()
    }
}

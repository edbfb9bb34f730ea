//! Guesses laid out for the kernel, and the scan that finds the most promising of them.

use std::iter::repeat_n;

use super::kernel::{Kernel, LANES, Measure, Row};
use super::{Counting, Feature, Puzzle};

/// A unit of work is the kernel scoring one guess against one secret of this many terms.
const TERMS_IN_A_UNIT: usize = 7;

#[derive(Debug)]
pub struct Table<Item> {
    guesses: Vec<Item>,
    /// For each [`LANES`] guesses, a block of one row for each kind of feature.
    rows: Vec<Row>,
    kinds: usize,
}

impl<Item: Copy + Ord> Table<Item> {
    pub fn new<P: Puzzle<Item = Item>>(guesses: Vec<Item>) -> Self {
        let features = guesses.iter().flat_map(|&guess| P::features(guess));
        let kinds = features.map(|feature| usize::from(feature.kind)).max().unwrap_or(0) + 1;
        let mut rows = vec![Row::default(); guesses.len().div_ceil(LANES) * kinds];
        for (block, guesses) in rows.chunks_mut(kinds).zip(guesses.chunks(LANES)) {
            for (lane, &guess) in guesses.iter().enumerate() {
                for Feature { kind, amount } in P::features(guess) {
                    block[usize::from(kind)].0[lane] = amount;
                }
            }
        }
        Self { guesses, rows, kinds }
    }

    pub fn len(&self) -> usize {
        self.guesses.len()
    }

    /// Up to `keep` of the wanted guesses that split the secrets best, the best and earliest first.
    ///
    /// It stops at a guess that none can beat, and adds what it did to `work`.
    pub fn scan<P: Puzzle<Item = Item>>(
        &self,
        puzzle: &P,
        secrets: &[Item],
        (measure, keep): (Measure, usize),
        wanted: impl Fn(Item) -> bool,
        work: &mut usize,
    ) -> Vec<Item> {
        let terms: Vec<_> = secrets.iter().map(|&secret| self.terms(puzzle, secret)).collect();
        // A block has a fixed cost too, of about four secrets.
        let block_work = (terms.iter().map(Vec::len).sum::<usize>() / TERMS_IN_A_UNIT + 4) * LANES;
        let mut kernel = Kernel::new(terms, measure);
        let ideal = kernel.ideal();
        let mut kept: Vec<(u16, usize)> = Vec::new();
        let (mut bar, mut unbeatable) = (u16::MAX, false);
        for (start, block) in (0..).step_by(LANES).zip(self.rows.chunks(self.kinds)) {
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

    /// The kernel only takes minima, so a product is spelled out as that many unbounded terms.
    fn terms<P: Puzzle<Item = Item>>(&self, puzzle: &P, secret: Item) -> Vec<Feature> {
        let features = P::features(secret).filter(|it| usize::from(it.kind) < self.kinds);
        let unbounded = |it: Feature| repeat_n(Feature { amount: u8::MAX, ..it }, it.amount.into());
        match puzzle.counting() {
            Counting::Multiset => features.collect(),
            Counting::Cartesian => features.flat_map(unbounded).collect(),
        }
    }
}

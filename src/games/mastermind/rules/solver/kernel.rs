//! The inner loop: rates 64 guesses at once by how they split a set of secrets.
//!
//! Each guess has a lane of its own from its first feature to its rating, so the loops over lanes
//! compile to vector instructions. They are compiled once for each width of vector.

#![expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]

use std::iter::zip;

pub const LANES: usize = 64;
/// How many answers are counted in one pass over the scores.
const AT_ONCE: u8 = 4;

/// How much an item has of one thing, such as a letter, or a colour in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub kind: u16,
    pub amount: u8,
}

/// A byte for each of [`LANES`] guesses: how much of one feature it has, or its score.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [u8; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);
}

/// What a split is rated by. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    /// The size of the largest part.
    Largest,
    /// The chance that two secrets get the same answer, in 65,536ths.
    Collisions,
}

/// Scores a secret as the sum, over its terms, of the lesser of the term and the guess's feature.
pub struct Kernel {
    /// The terms of each secret. There are at most `u16::MAX` secrets.
    secrets: Vec<Vec<Feature>>,
    criterion: Criterion,
    /// Turns the size of a part into its share of the secrets, in 65,536ths.
    scale: u16,
    /// Room for each secret's scores.
    scores: Vec<Lanes>,
}

impl Kernel {
    pub fn new(mut secrets: Vec<Vec<Feature>>, criterion: Criterion) -> Self {
        // Runs of one length keep the loop over terms predictable.
        secrets.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let count = u16::try_from(secrets.len()).expect("larger sets are sampled");
        let scores = vec![Lanes::ZERO; secrets.len()];
        Self { secrets, criterion, scale: u16::MAX / count.max(1), scores }
    }

    /// The rating of a guess that tells apart all the secrets that any guess could.
    pub fn ideal(&self) -> u16 {
        let twins = self.secrets.chunk_by(|a, b| a == b);
        let sizes = twins.map(|twins| u16::try_from(twins.len()).unwrap_or(u16::MAX));
        sizes.fold(0, |rating, size| self.with_part(rating, size))
    }

    /// Rates the guesses of a block, which has lanes for each kind of feature. `None` if no rating
    /// is below `bar`, which most blocks show long before they are counted out.
    pub fn rate(&mut self, block: &[Lanes], bar: u16) -> Option<[u16; LANES]> {
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the processor has just been asked for each feature")]
        if is_x86_feature_detected!("avx512bw") {
            return unsafe { self.rate_with_avx512(block, bar) };
        } else if is_x86_feature_detected!("avx2") {
            return unsafe { self.rate_with_avx2(block, bar) };
        }
        self.rate_portably(block, bar)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw")]
    fn rate_with_avx512(&mut self, block: &[Lanes], bar: u16) -> Option<[u16; LANES]> {
        self.rate_portably(block, bar)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn rate_with_avx2(&mut self, block: &[Lanes], bar: u16) -> Option<[u16; LANES]> {
        self.rate_portably(block, bar)
    }

    #[inline(always)]
    fn rate_portably(&mut self, block: &[Lanes], bar: u16) -> Option<[u16; LANES]> {
        let mut ratings = [0; LANES];
        for first in (0..=self.score(block)).step_by(AT_ONCE.into()) {
            for sizes in &self.part_sizes(first) {
                for (rating, &size) in zip(&mut ratings, sizes) {
                    *rating = self.with_part(*rating, size);
                }
            }
            if ratings.iter().copied().fold(u16::MAX, u16::min) >= bar {
                return None;
            }
        }
        Some(ratings)
    }

    /// Fills in the scores, and returns the highest.
    #[inline(always)]
    fn score(&mut self, block: &[Lanes]) -> u8 {
        let mut highest = [0; LANES];
        for (terms, scores) in zip(&self.secrets, &mut self.scores) {
            let mut sums = [0u8; LANES];
            for term in terms {
                for (sum, &has) in zip(&mut sums, &block[usize::from(term.kind)].0) {
                    *sum = sum.saturating_add(has.min(term.amount));
                }
            }
            zip(&mut highest, &sums).for_each(|(highest, &sum)| *highest = sum.max(*highest));
            *scores = Lanes(sums);
        }
        highest.iter().copied().fold(0, u8::max)
    }

    /// How often each lane holds `first`, and each of the next few scores.
    #[inline(always)]
    fn part_sizes(&self, first: u8) -> [[u16; LANES]; AT_ONCE as usize] {
        let mut sizes = [[0; LANES]; AT_ONCE as usize];
        // Counting in bytes is twice as fast, so they are widened only before they can overflow.
        for scores in self.scores.chunks(u8::MAX.into()) {
            let mut counts = [[0u8; LANES]; AT_ONCE as usize];
            for Lanes(scores) in scores {
                for (counts, offset) in zip(&mut counts, 0..AT_ONCE) {
                    for (count, &score) in zip(counts, scores) {
                        *count += u8::from(score == first + offset);
                    }
                }
            }
            for (size, &count) in zip(sizes.as_flattened_mut(), counts.as_flattened()) {
                *size += u16::from(count);
            }
        }
        sizes
    }

    /// What a rating becomes with one more part.
    #[inline(always)]
    fn with_part(&self, rating: u16, size: u16) -> u16 {
        match self.criterion {
            Criterion::Largest => rating.max(size),
            Criterion::Collisions => {
                rating + (u32::from(size * self.scale).pow(2) >> u16::BITS) as u16
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    const KINDS: u16 = 6;

    /// Mostly small, as in play, and now and then large enough to saturate a score.
    fn amount() -> impl Strategy<Value = u8> {
        prop_oneof![20 => 0..4u8, 1 => any::<u8>()]
    }

    fn rate_one_by_one(kernel: &Kernel, block: &[Lanes]) -> [u16; LANES] {
        std::array::from_fn(|lane| {
            let mut sizes = [0; 256];
            for terms in &kernel.secrets {
                let shared = |it: &Feature| block[usize::from(it.kind)].0[lane].min(it.amount);
                sizes[usize::from(terms.iter().map(shared).fold(0, u8::saturating_add))] += 1;
            }
            sizes.into_iter().fold(0, |rating, size| kernel.with_part(rating, size))
        })
    }

    fn rate_in_every_way(
        kernel: &mut Kernel,
        block: &[Lanes],
        bar: u16,
    ) -> Vec<Option<[u16; LANES]>> {
        let mut ratings = vec![kernel.rate(block, bar), kernel.rate_portably(block, bar)];
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "the processor has just been asked for the feature")]
            ratings.push(unsafe { kernel.rate_with_avx2(block, bar) });
        }
        ratings
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn every_width_of_vector_rates_as_a_plain_count_does(
            block in vec(vec(amount(), LANES), usize::from(KINDS)),
            secrets in vec(vec((0..KINDS, amount()), 0..5), 1..700),
        ) {
            let block: Vec<_> = block.into_iter().map(|it| Lanes(it.try_into().unwrap())).collect();
            let terms = |terms: &Vec<_>| {
                terms.iter().map(|&(kind, amount)| Feature { kind, amount }).collect()
            };
            for criterion in [Criterion::Largest, Criterion::Collisions] {
                let mut kernel = Kernel::new(secrets.iter().map(terms).collect(), criterion);
                let plain = rate_one_by_one(&kernel, &block);
                let best = plain.into_iter().min().unwrap();
                for (bar, expected) in [(best, None), (best + 1, Some(plain))] {
                    let ratings = rate_in_every_way(&mut kernel, &block, bar);
                    prop_assert!(ratings.iter().all(|&ratings| ratings == expected));
                }
            }
        }
    }
}

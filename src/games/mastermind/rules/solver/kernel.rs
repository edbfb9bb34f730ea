//! The inner loop: rates 32 guesses at once by how they split a set of secrets.
//!
//! Each guess has a lane of its own from its first feature to its rating, so nothing is ever
//! summed across a vector.

use bytemuck::{Pod, Zeroable};

pub const LANES: usize = 32;

/// How much an item has of one thing, such as a letter, or a colour in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub kind: u16,
    pub amount: u8,
}

/// A byte for each of [`LANES`] guesses: how much of one feature it has, or its score.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Lanes(pub [u8; LANES]);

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
        let scores = vec![Lanes::default(); secrets.len()];
        Self { secrets, criterion, scale: u16::MAX / count.max(1), scores }
    }

    /// The rating of a guess that tells apart all the secrets that any guess could.
    pub fn ideal(&self) -> u16 {
        let twins = self.secrets.chunk_by(|a, b| a == b);
        self.rating(twins.map(|twins| u16::try_from(twins.len()).unwrap_or(u16::MAX)))
    }

    /// Rates the guesses of a block, which has lanes for each kind of feature.
    pub fn rate(&mut self, block: &[Lanes]) -> [u16; LANES] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "the processor has just been seen to have AVX2")]
            return unsafe { avx2::rate(self, block) };
        }
        self.rate_portably(block)
    }

    fn rate_portably(&mut self, block: &[Lanes]) -> [u16; LANES] {
        let mut highest = 0;
        for (terms, Lanes(scores)) in self.secrets.iter().zip(&mut self.scores) {
            *scores = [0; LANES];
            for term in terms {
                for (score, has) in scores.iter_mut().zip(block[usize::from(term.kind)].0) {
                    *score = score.saturating_add(has.min(term.amount));
                }
            }
            highest = scores.iter().copied().fold(highest, u8::max);
        }
        let mut sizes = vec![[0; LANES]; usize::from(highest) + 1];
        for Lanes(scores) in &self.scores {
            for (lane, &score) in scores.iter().enumerate() {
                sizes[usize::from(score)][lane] += 1;
            }
        }
        std::array::from_fn(|lane| self.rating(sizes.iter().map(|sizes| sizes[lane])))
    }

    fn rating(&self, sizes: impl Iterator<Item = u16>) -> u16 {
        let squared = |share: u16| (u32::from(share).pow(2) >> u16::BITS) as u16;
        match self.criterion {
            Criterion::Largest => sizes.max().unwrap_or(0),
            Criterion::Collisions => sizes.map(|size| squared(size * self.scale)).sum(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi16, _mm256_adds_epu8, _mm256_castsi256_si128, _mm256_cmpeq_epi8,
        _mm256_cvtepu8_epi16, _mm256_extracti128_si256, _mm256_max_epu8, _mm256_max_epu16,
        _mm256_min_epu8, _mm256_movemask_epi8, _mm256_mulhi_epu16, _mm256_mullo_epi16,
        _mm256_set1_epi8, _mm256_set1_epi16, _mm256_setzero_si256, _mm256_sub_epi8,
    };

    use bytemuck::cast;

    use super::{Criterion, Kernel, LANES, Lanes};

    /// Sixteen bits for each lane.
    type Wide = [__m256i; 2];

    /// How many answers are counted in one pass over the scores.
    const AT_ONCE: usize = 4;

    #[target_feature(enable = "avx2")]
    pub fn rate(kernel: &mut Kernel, block: &[Lanes]) -> [u16; LANES] {
        let zero = _mm256_setzero_si256();
        let mut highest = zero;
        for (terms, scores) in kernel.secrets.iter().zip(&mut kernel.scores) {
            let mut sum = zero;
            for term in terms {
                let has = cast(block[usize::from(term.kind)]);
                sum = _mm256_adds_epu8(sum, _mm256_min_epu8(has, splat(term.amount)));
            }
            highest = _mm256_max_epu8(highest, sum);
            *scores = cast(sum);
        }

        let scale = _mm256_set1_epi16(kernel.scale.cast_signed());
        let mut ratings = [zero; 2];
        for first in (0..=u8::MAX).step_by(AT_ONCE) {
            let reached = _mm256_cmpeq_epi8(_mm256_max_epu8(highest, splat(first)), highest);
            if _mm256_movemask_epi8(reached) == 0 {
                break;
            }
            for sizes in part_sizes(&kernel.scores, first) {
                for (rating, sizes) in ratings.iter_mut().zip(sizes) {
                    *rating = match kernel.criterion {
                        Criterion::Largest => _mm256_max_epu16(*rating, sizes),
                        Criterion::Collisions => {
                            let shares = _mm256_mullo_epi16(sizes, scale);
                            _mm256_add_epi16(*rating, _mm256_mulhi_epu16(shares, shares))
                        }
                    };
                }
            }
        }
        cast(ratings)
    }

    /// How often each lane holds `first`, and each of the next few answers.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn part_sizes(scores: &[Lanes], first: u8) -> [Wide; AT_ONCE] {
        let zero = _mm256_setzero_si256();
        let answers = [splat(first), splat(first + 1), splat(first + 2), splat(first + 3)];
        let mut sizes = [[zero; 2]; AT_ONCE];
        // Counting in bytes is twice as fast, so they are widened only before they can overflow.
        for scores in scores.chunks(u8::MAX.into()) {
            let mut counts = [zero; AT_ONCE];
            for &scores in scores {
                // A match is all ones, which is -1.
                let count = |at: usize| {
                    _mm256_sub_epi8(counts[at], _mm256_cmpeq_epi8(cast(scores), answers[at]))
                };
                counts = [count(0), count(1), count(2), count(3)];
            }
            for ([low, high], counts) in sizes.iter_mut().zip(counts) {
                let halves =
                    (_mm256_castsi256_si128(counts), _mm256_extracti128_si256::<1>(counts));
                *low = _mm256_add_epi16(*low, _mm256_cvtepu8_epi16(halves.0));
                *high = _mm256_add_epi16(*high, _mm256_cvtepu8_epi16(halves.1));
            }
        }
        sizes
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn splat(byte: u8) -> __m256i {
        _mm256_set1_epi8(byte.cast_signed())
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

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn the_vector_path_rates_as_the_portable_one(
            block in vec(proptest::array::uniform32(amount()), usize::from(KINDS)),
            secrets in vec(vec((0..KINDS, amount()), 0..5), 1..700),
        ) {
            let block: Vec<Lanes> = block.into_iter().map(Lanes).collect();
            let terms = |terms: &Vec<_>| {
                terms.iter().map(|&(kind, amount)| Feature { kind, amount }).collect()
            };
            for criterion in [Criterion::Largest, Criterion::Collisions] {
                let mut kernel = Kernel::new(secrets.iter().map(terms).collect(), criterion);
                let ratings = kernel.rate(&block);
                prop_assert_eq!(ratings, kernel.rate_portably(&block));
            }
        }
    }
}

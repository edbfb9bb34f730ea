//! The hidden layers' sums in AVX2. They equal the portable ones exactly.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_hadd_epi32, _mm256_madd_epi16,
    _mm256_max_epi16, _mm256_min_epi16, _mm256_permute2x128_si256, _mm256_set1_epi16,
    _mm256_setzero_si256, _mm256_sub_epi16,
};
use std::iter::zip;

use bytemuck::{cast, cast_ref};

use super::inputs::Inputs;
use super::lanes::{Accumulator, FIRST_ONE, Lanes};
use super::{FIRST, SECOND};

type Vectors = [__m256i; FIRST / 16];

#[target_feature(enable = "avx2")]
#[inline]
pub fn first_sums(first_layer: &[Lanes], from: &Accumulator, inputs: &Inputs) -> Lanes {
    let mut sums: Vectors = cast(from.sums);
    inputs.for_each_not_in(&from.inputs, |input| {
        for (sum, &weights) in zip(&mut sums, vectors(&first_layer[input])) {
            *sum = _mm256_add_epi16(*sum, weights);
        }
    });
    from.inputs.for_each_not_in(inputs, |input| {
        for (sum, &weights) in zip(&mut sums, vectors(&first_layer[input])) {
            *sum = _mm256_sub_epi16(*sum, weights);
        }
    });
    cast(sums)
}

#[target_feature(enable = "avx2")]
pub fn second_sums(
    first_layer: &[Lanes],
    second_layer: &[Lanes; SECOND],
    from: &Accumulator,
    inputs: &Inputs,
) -> [i32; SECOND] {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(FIRST_ONE));
    let first = first_sums(first_layer, from, inputs);
    let mut totals = [zero; SECOND / 8];
    // Eight neurons at a time, which keeps their sums in registers.
    for (total, neurons) in zip(&mut totals, second_layer.as_chunks::<8>().0) {
        let mut sums = [zero; 8];
        for (place, &values) in vectors(&first).iter().enumerate() {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(values, zero), one);
            for (sum, weights) in zip(&mut sums, neurons) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(clipped, vectors(weights)[place]));
            }
        }
        *total = add_across(sums);
    }
    cast(totals)
}

/// Each lane of the result is the sum of all lanes of one vector.
#[target_feature(enable = "avx2")]
fn add_across(sums: [__m256i; 8]) -> __m256i {
    let pair = |first: usize| _mm256_hadd_epi32(sums[first], sums[first + 1]);
    let (low, high) = (_mm256_hadd_epi32(pair(0), pair(2)), _mm256_hadd_epi32(pair(4), pair(6)));
    _mm256_add_epi32(
        _mm256_permute2x128_si256::<0x20>(low, high),
        _mm256_permute2x128_si256::<0x31>(low, high),
    )
}

fn vectors(lanes: &Lanes) -> &Vectors {
    cast_ref(lanes)
}

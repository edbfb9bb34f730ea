//! The net as it learns: backpropagation with `RMSProp`, visiting only the inputs that are 1.
//!
//! Every sum is taken in a fixed order, so the weights come out the same, bit for bit, with vector
//! instructions and without.

use std::array::from_fn;
use std::iter::zip;

use fastrand::Rng;

use super::inputs::{INPUTS, Inputs};
use super::{FIRST, SECOND, WEIGHT_LIMIT};
use crate::games::tictactoe::rules::ultimate::position::Position;
use crate::neural::{Activation, DenseLayer, DenseNet, tanh};

/// How much of its past the running mean of a weight's squared slope keeps at each step.
const SQUARE_MEMORY: f32 = 0.995;
/// Keeps a weight that has had no slope from a division by zero.
const LEAST_SQUARE: f32 = 1e-8;
/// The first layer is summed this many neurons at a time, which fit in registers.
const STRIP: usize = 64;

/// A position, and the value that the net should give it.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub position: Position,
    pub value: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// A row for each input, and a last one for the bias.
    first: Parameters<FIRST>,
    /// A row for each of its neurons.
    second: Parameters<FIRST>,
    second_biases: Parameters<SECOND>,
    output: Parameters<SECOND>,
    output_bias: Parameters<1>,
}

#[derive(Clone, Debug, PartialEq)]
struct Parameters<const WIDTH: usize> {
    weights: Vec<Aligned<WIDTH>>,
    slopes: Vec<Aligned<WIDTH>>,
    mean_squares: Vec<Aligned<WIDTH>>,
}

/// No vector of it straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Aligned<const WIDTH: usize>([f32; WIDTH]);

impl Student {
    pub fn new(rng: &mut Rng) -> Self {
        let mut around =
            |middle: f32, spread: f32| -> f32 { middle + spread * (2.0 * rng.f32() - 1.0) };
        Self {
            first: Parameters::new(INPUTS + 1, || around(0.0, 0.08)),
            second: Parameters::new(SECOND, || around(0.0, 0.08)),
            // Half way up the ramp, where a neuron has a slope to learn from.
            second_biases: Parameters::new(1, || around(0.5, 0.1)),
            output: Parameters::new(1, || around(0.0, 0.5)),
            output_bias: Parameters::new(1, || 0.0),
        }
    }

    /// Takes one step towards the examples.
    pub fn study(&mut self, batch: &[Example], rate: f32) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn study(student: &mut Student, batch: &[Example], rate: f32) {
                student.study_portably(batch, rate);
            }
            #[expect(unsafe_code, reason = "the processor has just been seen to have AVX2")]
            return unsafe { study(self, batch, rate) };
        }
        self.study_portably(batch, rate);
    }

    pub fn net(&self) -> DenseNet {
        let second = (0..FIRST).flat_map(|input| {
            self.second.weights.iter().map(move |Aligned(weights)| weights[input])
        });
        let second = second.chain(self.second_biases.flattened()).collect();
        let output = [self.output.flattened(), self.output_bias.flattened()].concat();
        let layer = |width, activation, weights| DenseLayer { width, activation, weights };
        DenseNet {
            layers: vec![
                layer(FIRST, Activation::Ramp, self.first.flattened()),
                layer(SECOND, Activation::Ramp, second),
                layer(1, Activation::SigmoidSymmetric, output),
            ],
        }
    }
}

#[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
impl Student {
    #[inline(always)]
    fn study_portably(&mut self, batch: &[Example], rate: f32) {
        let mut active = Vec::new();
        for example in batch {
            active.clear();
            Inputs::of(&example.position).for_each_not_in(&Inputs::default(), |i| active.push(i));
            active.push(INPUTS);
            self.add_slopes(&active, example.value);
        }
        self.first.step(rate);
        // Each of its neurons has many inputs that are on at once, so it takes smaller steps.
        self.second.step(rate / 2.0);
        self.second_biases.step(rate);
        self.output.step(rate);
        self.output_bias.step(rate);
    }

    /// The loss is cross-entropy, whose slope at the output's sum is the error itself.
    #[inline(always)]
    fn add_slopes(&mut self, active: &[usize], target: f32) {
        let mut first = [0.0; FIRST];
        for (strip, values) in first.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut sums = [0.0; STRIP];
            for &input in active {
                add_scaled(&mut sums, &self.first.weights[input].0.as_chunks().0[strip], 1.0);
            }
            zip(values, sums).for_each(|(value, sum)| *value = sum.clamp(0.0, 1.0));
        }
        let mut second = self.second_biases.weights[0].0;
        for (value, Aligned(weights)) in zip(&mut second, &self.second.weights) {
            *value = (*value + dot(weights, &first)).clamp(0.0, 1.0);
        }
        let Aligned(output) = self.output.weights[0];
        let error = tanh(dot(&output, &second) + self.output_bias.weights[0].0[0]) - target;

        self.output_bias.slopes[0].0[0] += error;
        add_scaled(&mut self.output.slopes[0].0, &second, error);
        let mut first_blame = [0.0; FIRST];
        for neuron in (0..SECOND).filter(|&neuron| is_on_ramp(second[neuron])) {
            let blame = error * output[neuron];
            self.second_biases.slopes[0].0[neuron] += blame;
            add_scaled(&mut self.second.slopes[neuron].0, &first, blame);
            add_scaled(&mut first_blame, &self.second.weights[neuron].0, blame);
        }
        for (blame, value) in zip(&mut first_blame, first) {
            *blame = if is_on_ramp(value) { *blame } else { 0.0 };
        }
        for &input in active {
            add_scaled(&mut self.first.slopes[input].0, &first_blame, 1.0);
        }
    }
}

impl<const WIDTH: usize> Parameters<WIDTH> {
    fn new(rows: usize, mut weight: impl FnMut() -> f32) -> Self {
        Self {
            weights: (0..rows).map(|_| Aligned(from_fn(|_| weight()))).collect(),
            slopes: vec![Aligned([0.0; WIDTH]); rows],
            // Too high at first, so that the first steps are small.
            mean_squares: vec![Aligned([1.0; WIDTH]); rows],
        }
    }

    fn flattened(&self) -> Vec<f32> {
        self.weights.iter().flat_map(|row| row.0).collect()
    }

    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let rows = zip(&mut self.weights, zip(&mut self.slopes, &mut self.mean_squares));
        for (weights, (slopes, squares)) in rows {
            for (weight, (slope, square)) in zip(&mut weights.0, zip(&mut slopes.0, &mut squares.0))
            {
                *square += (1.0 - SQUARE_MEMORY) * (*slope * *slope + LEAST_SQUARE - *square);
                let moved = *weight - rate * *slope / square.sqrt();
                *weight = moved.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
                *slope = 0.0;
            }
        }
    }
}

#[inline]
fn is_on_ramp(value: f32) -> bool {
    value > 0.0 && value < 1.0
}

#[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in zip(sums, terms) {
        *sum += scale * term;
    }
}

/// Keeps 16 sums side by side, since the compiler may not reorder a single one.
#[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in zip(left.as_chunks::<16>().0, right.as_chunks::<16>().0) {
        for (sum, (left, right)) in zip(&mut sums, zip(left, right)) {
            *sum += left * right;
        }
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vector_instructions_change_no_bit_of_what_it_learns() {
        let mut rng = Rng::with_seed(1);
        let mut quick = Student::new(&mut rng);
        let (untaught, mut portable) = (quick.clone(), quick.clone());
        let (mut position, mut batch) = (Position::default(), Vec::new());
        while let Some(next) = position.random_move(&mut rng) {
            batch.push(Example { position, value: rng.f32() });
            position.advance(next);
        }
        for _ in 0..3 {
            quick.study(&batch, 0.01);
            portable.study_portably(&batch, 0.01);
        }
        assert!(quick == portable && quick.first.weights != untaught.first.weights);
    }
}

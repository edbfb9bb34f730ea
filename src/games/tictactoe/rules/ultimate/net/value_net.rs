//! The net as it plays: 16-bit weights, and a first layer that is updated from move to move.

use std::array::from_fn;
use std::iter::zip;

use super::inputs::{INPUTS, Inputs};
use super::lanes::{Accumulator, FIRST_ONE, Lanes, SECOND_ONE};
use super::{FIRST, SECOND, WEIGHT_LIMIT};
use crate::games::tictactoe::rules::ByMark;
use crate::games::tictactoe::rules::ultimate::position::Position;
use crate::neural::{Activation, DenseLayer, DenseNet, Net, tanh};

#[derive(Clone, Debug)]
pub struct ValueNet {
    /// What each input adds to the first layer's sums, and last the biases.
    first: Vec<Lanes>,
    /// The weights of each neuron of the second layer.
    second: Box<[Lanes; SECOND]>,
    second_biases: [f32; SECOND],
    output: [f32; SECOND],
    output_bias: f32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnfitNet {
    #[error(
        "it must be fully connected, with {INPUTS} inputs, {FIRST} and {SECOND} LINEAR_PIECE \
         neurons and one SIGMOID_SYMMETRIC output, as `parlor train ultimate` makes it"
    )]
    Layers,
    #[error("its weights must be between -{WEIGHT_LIMIT} and {WEIGHT_LIMIT}")]
    Weight,
}

/// Judges one position after another, paying only for the inputs in which they differ.
pub struct Evaluator<'a> {
    net: &'a ValueNet,
    /// Each side sees its own marks in the same inputs, so each has its own sums.
    accumulators: ByMark<Accumulator>,
}

impl TryFrom<&Net> for ValueNet {
    type Error = UnfitNet;

    fn try_from(net: &Net) -> Result<Self, UnfitNet> {
        Self::try_from(&DenseNet::of(net).ok_or(UnfitNet::Layers)?)
    }
}

impl TryFrom<&DenseNet> for ValueNet {
    type Error = UnfitNet;

    fn try_from(net: &DenseNet) -> Result<Self, UnfitNet> {
        let [first, second, output] = &net.layers[..] else { return Err(UnfitNet::Layers) };
        let form = |layer: &DenseLayer| (layer.inputs(), layer.width, layer.activation);
        if form(first) != (INPUTS, FIRST, Activation::Ramp)
            || form(second) != (FIRST, SECOND, Activation::Ramp)
            || form(output) != (SECOND, 1, Activation::SigmoidSymmetric)
        {
            return Err(UnfitNet::Layers);
        }
        if net.layers.iter().flat_map(|layer| &layer.weights).any(|w| w.abs() > WEIGHT_LIMIT) {
            return Err(UnfitNet::Weight);
        }
        let first_row = |row: &[f32]| Lanes(from_fn(|neuron| fixed(row[neuron], FIRST_ONE)));
        let second_row =
            |neuron| Lanes(from_fn(|input| fixed(second.weight(input, neuron), SECOND_ONE)));
        Ok(Self {
            first: first.weights.chunks_exact(FIRST).map(first_row).collect(),
            second: Box::new(from_fn(second_row)),
            second_biases: from_fn(|neuron| second.weight(FIRST, neuron)),
            output: from_fn(|input| output.weight(input, 0)),
            output_bias: output.weight(SECOND, 0),
        })
    }
}

#[expect(clippy::cast_possible_truncation, reason = "weights are within the limit")]
fn fixed(weight: f32, one: i16) -> i16 {
    (weight * f32::from(one) + 0.5_f32.copysign(weight)) as i16
}

impl ValueNet {
    pub const INPUTS: usize = INPUTS;

    pub fn evaluator(&self) -> Evaluator<'_> {
        let empty = Accumulator { inputs: Inputs::default(), sums: self.first[INPUTS] };
        Evaluator { net: self, accumulators: ByMark([empty; 2]) }
    }

    /// The first layer's sums for `inputs`, from those for other inputs.
    fn first_sums(&self, from: &Accumulator, inputs: &Inputs) -> Lanes {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "the processor has just been seen to have AVX2")]
            return unsafe { super::avx2::first_sums(&self.first, from, inputs) };
        }
        self.first_sums_portably(from, inputs)
    }

    fn second_sums(&self, from: &Accumulator, inputs: &Inputs) -> [i32; SECOND] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "the processor has just been seen to have AVX2")]
            return unsafe { super::avx2::second_sums(&self.first, &self.second, from, inputs) };
        }
        self.second_sums_portably(from, inputs)
    }

    /// A sum may wrap on the way, and is right again once every change is in.
    fn first_sums_portably(&self, from: &Accumulator, inputs: &Inputs) -> Lanes {
        let mut sums = from.sums;
        inputs.for_each_not_in(&from.inputs, |input| {
            zip(&mut sums.0, &self.first[input].0).for_each(|(s, w)| *s = s.wrapping_add(*w));
        });
        from.inputs.for_each_not_in(inputs, |input| {
            zip(&mut sums.0, &self.first[input].0).for_each(|(s, w)| *s = s.wrapping_sub(*w));
        });
        sums
    }

    fn second_sums_portably(&self, from: &Accumulator, inputs: &Inputs) -> [i32; SECOND] {
        let clipped = self.first_sums_portably(from, inputs).0.map(|sum| sum.clamp(0, FIRST_ONE));
        self.second.each_ref().map(|Lanes(weights)| {
            zip(weights, &clipped).map(|(&w, &value)| i32::from(w) * i32::from(value)).sum()
        })
    }

    #[expect(clippy::cast_precision_loss, reason = "the low bits of a sum are noise")]
    fn output(&self, second_sums: [i32; SECOND]) -> f32 {
        let scale = 1.0 / (f32::from(FIRST_ONE) * f32::from(SECOND_ONE));
        let terms: [f32; SECOND] = from_fn(|neuron| {
            let sum = second_sums[neuron] as f32 * scale + self.second_biases[neuron];
            sum.clamp(0.0, 1.0) * self.output[neuron]
        });
        // Four short chains of additions finish sooner than one long one.
        let quarters: [f32; 4] = from_fn(|lane| terms.iter().skip(lane).step_by(4).sum());
        tanh(quarters.iter().sum::<f32>() + self.output_bias)
    }
}

impl Evaluator<'_> {
    /// Brings the sums up to `position`, so that those one move on are cheap to judge.
    pub fn look_from(&mut self, position: &Position) {
        let viewer = position.to_move().other();
        let (inputs, from) = (Inputs::of_marks(position, viewer), &mut self.accumulators[viewer]);
        *from = Accumulator { sums: self.net.first_sums(from, &inputs), inputs };
    }

    /// What the side to move can expect, from −1 for a loss to 1 for a win.
    pub fn value(&self, position: &Position) -> f32 {
        let from = &self.accumulators[position.to_move()];
        self.net.output(self.net.second_sums(from, &Inputs::of(position)))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::games::tictactoe::rules::Nets;

    /// The positions of some random games, in order.
    fn positions(games: u64) -> impl Iterator<Item = Position> {
        (0..games).flat_map(|seed| {
            let mut rng = Rng::with_seed(seed);
            let next = move |at: &Position| Some(at.after(at.random_move(&mut rng)?));
            std::iter::successors(Some(Position::default()), next)
        })
    }

    #[test]
    fn updated_sums_by_vector_instructions_equal_fresh_portable_ones() {
        let nets = Nets::default();
        let (net, fresh) = (nets.ultimate(), nets.ultimate().evaluator().accumulators.0[0]);
        let mut evaluator = net.evaluator();
        for position in positions(10) {
            let (inputs, updated) =
                (Inputs::of(&position), &evaluator.accumulators[position.to_move()]);
            assert_eq!(net.first_sums(updated, &inputs), net.first_sums_portably(&fresh, &inputs));
            assert_eq!(
                net.second_sums(updated, &inputs),
                net.second_sums_portably(&fresh, &inputs)
            );
            evaluator.look_from(&position);
        }
    }

    #[test]
    fn in_integers_it_says_what_its_file_does_in_floating_point() {
        let file = include_str!("../../../../../../nets/ultimate.net");
        assert!(file.len() <= 2_000_000);
        let net: Net = file.parse().unwrap();
        let in_integers = ValueNet::try_from(&net).unwrap();
        for position in positions(3) {
            let mut inputs = [0.0; INPUTS];
            Inputs::of(&position).for_each_not_in(&Inputs::default(), |on| inputs[on] = 1.0);
            let (exact, quick) = (net.run(&inputs)[0], in_integers.evaluator().value(&position));
            assert!((exact - quick).abs() < 0.03, "{exact} {quick}");
        }
    }
}

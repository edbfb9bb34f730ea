//! The integers that the net plays in.

use bytemuck::{Pod, Zeroable};

use super::FIRST;
use super::inputs::Inputs;

/// The integer that stands for 1 in the first layer's weights and sums.
pub const FIRST_ONE: i16 = 512;
/// The integer that stands for 1 in the second layer's weights.
pub const SECOND_ONE: i16 = 2048;

/// A number for each neuron of the first layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [i16; FIRST]);

/// The first layer's sums, and the inputs that gave them.
#[derive(Clone, Copy)]
pub struct Accumulator {
    pub inputs: Inputs,
    pub sums: Lanes,
}

//! The net that judges a position: two hidden layers of ramps from 0 to 1, and one output from −1
//! to 1 for the side to move.
//!
//! It learns in floating point, as a [`Student`], and plays in integers, as a [`ValueNet`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod inputs;
mod lanes;
mod student;
mod value_net;

pub use student::{Example, Student};
pub use value_net::{Evaluator, UnfitNet, ValueNet};

/// How many neurons each hidden layer has.
const FIRST: usize = 256;
const SECOND: usize = 16;
/// No weight is larger. It keeps the second layer's integer sums within 32 bits.
const WEIGHT_LIMIT: f32 = 4.0;

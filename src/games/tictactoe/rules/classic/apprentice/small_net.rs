//! A net of one hidden layer that is stored as its weights.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::neural::Learner;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>", into = "Vec<f32>")]
pub struct SmallNet<const INPUTS: usize, const HIDDEN: usize, const OUTPUTS: usize>(pub Learner);

impl<const I: usize, const H: usize, const O: usize> SmallNet<I, H, O> {
    pub fn new(rng: &mut Rng) -> Self {
        Self(Learner::new(&[I, H, O], rng))
    }
}

impl<const I: usize, const H: usize, const O: usize> TryFrom<Vec<f32>> for SmallNet<I, H, O> {
    type Error = &'static str;

    fn try_from(weights: Vec<f32>) -> Result<Self, Self::Error> {
        Learner::with_weights(&[I, H, O], &weights)
            .map(Self)
            .ok_or("the weights do not fit the net")
    }
}

impl<const I: usize, const H: usize, const O: usize> From<SmallNet<I, H, O>> for Vec<f32> {
    fn from(SmallNet(learner): SmallNet<I, H, O>) -> Self {
        learner.net().layers.into_iter().flat_map(|layer| layer.weights).collect()
    }
}

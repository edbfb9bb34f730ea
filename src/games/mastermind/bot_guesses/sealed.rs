//! A secret that the bot holds but cannot look at.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::mastermind::Variant;

/// No code outside this file can read what is inside, or compare it. It can only have a guess
/// answered, as it could by a person.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", transparent)]
pub struct Sealed<V: Variant>(V::Guess);

impl<V: Variant> Sealed<V> {
    pub fn new(secret: V::Guess) -> Self {
        Self(secret)
    }

    pub fn answer(&self, rules: V, puzzle: &V::Puzzle<'_>, guess: &V::Guess) -> V::Reply {
        rules.judge(puzzle, guess, &self.0)
    }
}

impl<V: Variant> fmt::Debug for Sealed<V> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Sealed")
    }
}

//! Elimination: what a list of answered guesses says about the secret.

use super::{Clue, Puzzle};

/// The secrets that fit every clue, lowest first.
pub fn candidates<P: Puzzle>(puzzle: &P, clues: &[Clue<P::Item>]) -> Vec<P::Item> {
    puzzle.secrets().filter(|&secret| clues.iter().all(|it| it.allows(puzzle, secret))).collect()
}

#[derive(Debug)]
pub struct Deduction {
    /// How many secrets fit no clue yet, the first clue, the first two, and so on.
    left: Vec<usize>,
    /// The clues that some secret fails while it fits all the others. If no secret fits them all,
    /// these are where one mistake could be.
    pub suspects: Vec<usize>,
}

impl Deduction {
    pub fn new<P: Puzzle>(puzzle: &P, clues: &[Clue<P::Item>]) -> Self {
        let mut left = vec![0; clues.len() + 1];
        let mut sole_failure = vec![false; clues.len()];
        for secret in puzzle.secrets() {
            let mut failures = (0..clues.len()).filter(|&at| !clues[at].allows(puzzle, secret));
            let first = failures.next();
            left[..=first.unwrap_or(clues.len())].iter_mut().for_each(|left| *left += 1);
            if let (Some(only), None) = (first, failures.next()) {
                sole_failure[only] = true;
            }
        }
        Self { left, suspects: (0..clues.len()).filter(|&at| sole_failure[at]).collect() }
    }

    /// How many secrets fit the first so many clues.
    pub fn left_after(&self, clues: usize) -> usize {
        self.left[clues.min(self.left.len() - 1)]
    }

    pub fn left(&self) -> usize {
        self.left_after(usize::MAX)
    }
}

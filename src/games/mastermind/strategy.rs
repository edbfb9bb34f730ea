//! How the bot picks its next guess.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::code::{Code, Feedback};
use super::{Clue, Rules};

/// The most codes that Knuth's rule scores for one guess. Bounding work and not time makes a game
/// repeat exactly on any machine.
const SCORING_BUDGET: usize = 50_000_000;
/// Past the budget, this many candidates stand for the rest.
const CANDIDATE_SAMPLE: usize = 5_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Any code that still fits
    Random,
    /// The guess whose worst answer leaves the fewest codes
    #[default]
    Knuth,
}

impl Strategy {
    /// The next guess, or `None` if there are no candidates.
    pub fn guess(
        self,
        rules: Rules,
        clues: &[Clue],
        candidates: &[Code],
        rng: &mut Rng,
    ) -> Option<Code> {
        match self {
            Self::Random => rng.choice(candidates).copied(),
            Self::Knuth => knuth(rules, clues, candidates),
        }
    }
}

/// Knuth's minimax. Among equals it takes a code that could be the secret, and then the lowest.
fn knuth(rules: Rules, clues: &[Clue], candidates: &[Code]) -> Option<Code> {
    if candidates.len() <= 2 {
        return candidates.first().copied();
    }
    let fresh_colors: Vec<u8> = (0..rules.colors())
        .filter(|&color| clues.iter().all(|clue| clue.guess.count(color) == 0))
        .collect();
    let mut guesses = rules.codes_where(|code| is_lowest_of_its_kind(code, &fresh_colors));
    guesses.sort_by_cached_key(|&guess| !clues.iter().all(|clue| clue.allows(guess)));

    let mut candidates = candidates.to_vec();
    if guesses.len() * candidates.len() > SCORING_BUDGET {
        candidates = spread(&candidates, CANDIDATE_SAMPLE);
        guesses = spread(&guesses, SCORING_BUDGET / candidates.len());
    }

    let (mut best, mut fewest) = (None, usize::MAX);
    for guess in guesses {
        if let Some(left) = worst_case_below(fewest, guess, &candidates) {
            (best, fewest) = (Some(guess), left);
        }
    }
    best
}

/// Colours that no guess has used are interchangeable, so only the code that brings them in
/// ascending order needs a look.
fn is_lowest_of_its_kind(code: Code, fresh_colors: &[u8]) -> bool {
    let mut brought_in = 0;
    code.colors().all(|color| match fresh_colors.iter().position(|&fresh| fresh == color) {
        Some(rank) if rank == brought_in => {
            brought_in += 1;
            true
        }
        Some(rank) => rank < brought_in,
        None => true,
    })
}

/// How many candidates the worst answer to a guess leaves, if that is fewer than `bound`.
fn worst_case_below(bound: usize, guess: Code, candidates: &[Code]) -> Option<usize> {
    let mut counts = [0; Feedback::SLOTS];
    for &secret in candidates {
        let count = &mut counts[guess.score(secret).index()];
        *count += 1;
        if *count >= bound {
            return None;
        }
    }
    counts.into_iter().max()
}

/// Up to `count` codes, evenly spaced and starting with the first.
fn spread(codes: &[Code], count: usize) -> Vec<Code> {
    codes.iter().step_by(codes.len().div_ceil(count)).copied().collect()
}

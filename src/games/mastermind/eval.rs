//! Measures a strategy by playing it against every secret.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::code::Code;
use super::{Clue, Rules, Strategy};

/// How many secrets took one guess, how many took two, and so on.
///
/// Games that have had the same answers get the same guess, so all are played as one tree.
pub fn play_every_secret(
    rules: Rules,
    strategy: Strategy,
    rng: &mut Rng,
    mut on_solved: impl FnMut(),
) -> Vec<u64> {
    let mut distribution = Vec::new();
    let mut open = vec![(Vec::new(), rules.codes_where(|_| true))];
    while let Some((clues, candidates)) = open.pop() {
        let Some(guess) = strategy.guess(rules, &clues, &candidates, rng) else { continue };
        let mut by_answer: BTreeMap<_, Vec<Code>> = BTreeMap::new();
        for secret in candidates {
            by_answer.entry(guess.score(secret)).or_default().push(secret);
        }
        if by_answer.remove(&rules.win()).is_some() {
            distribution.resize(distribution.len().max(clues.len() + 1), 0);
            distribution[clues.len()] += 1;
            on_solved();
        }
        for (answer, left) in by_answer {
            open.push(([&clues[..], &[Clue { guess, answer }]].concat(), left));
        }
    }
    distribution
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knuth_gives_his_published_distribution() {
        let distribution =
            play_every_secret(Rules::CLASSIC, Strategy::Knuth, &mut Rng::new(), || {});
        assert_eq!(distribution, [1, 6, 62, 533, 694]);
    }

    #[test]
    fn every_strategy_finds_every_secret_of_odd_sizes() {
        for (pegs, colors, repeats) in [(3, 2, true), (3, 3, false), (3, 10, false), (6, 2, true)] {
            let rules = Rules::new(pegs, colors, repeats).unwrap();
            for strategy in [Strategy::Random, Strategy::Knuth] {
                let solved: u64 =
                    play_every_secret(rules, strategy, &mut Rng::new(), || {}).iter().sum();
                assert_eq!(solved, rules.codes_where(|_| true).len() as u64);
            }
        }
    }
}

//! Which letters the answers prove to be in the secret, and which not.
//!
//! It reasons as a player can, from the counts alone. Asking the word list would give the secret away.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Counting, MAX_LETTERS, Rules};

/// The most steps spent on one question about one letter. Past that it counts as unknown.
const MOST_STEPS: usize = 10_000;

/// Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownLetters {
    pub present: String,
    pub absent: String,
}

/// One count that an answer gave.
struct Sum {
    /// How often the guess has each of the guessed letters.
    amounts: Vec<u16>,
    counts_pairs: bool,
    total: u16,
}

impl Sum {
    /// What a letter adds to the count, if the secret has it so many times.
    fn term(&self, letter: usize, times: u16) -> u16 {
        if self.counts_pairs {
            self.amounts[letter] * times
        } else {
            self.amounts[letter].min(times)
        }
    }
}

/// Looks for how often a secret could have each letter.
struct Search<'a> {
    sums: &'a [Sum],
    ranges: Vec<RangeInclusive<u16>>,
    steps: usize,
}

impl Search<'_> {
    /// Whether the letters from this one on can make up what each sum lacks, in so many places.
    /// It is true as well if that takes too long to tell.
    fn may_complete(&mut self, letter: usize, lacking: &[u16], places: u16) -> bool {
        self.steps += 1;
        let is_in_reach = |(sum, &lacks): (&Sum, &u16)| {
            let most = (letter..self.ranges.len())
                .map(|it| sum.term(it, places.min(*self.ranges[it].end())));
            lacks <= most.sum() && (sum.counts_pairs || lacks <= places)
        };
        if !self.sums.iter().zip(lacking).all(is_in_reach) {
            return false;
        }
        let Some(range) = self.ranges.get(letter).filter(|_| self.steps < MOST_STEPS) else {
            return true;
        };
        range.clone().take_while(|&times| times <= places).any(|times| {
            let after = self
                .sums
                .iter()
                .zip(lacking)
                .map(|(sum, lacks)| lacks.checked_sub(sum.term(letter, times)));
            after
                .collect::<Option<Vec<_>>>()
                .is_some_and(|after| self.may_complete(letter + 1, &after, places - times))
        })
    }
}

impl Rules {
    /// What these guesses, each with its score, prove about their letters.
    pub fn known_letters(self, scored: &[(&str, u16)]) -> KnownLetters {
        let mut letters = Vec::new();
        for letter in scored.iter().flat_map(|(guess, _)| guess.chars()) {
            letters.extend((!letters.contains(&letter)).then_some(letter));
        }
        let sums: Vec<_> =
            scored.iter().flat_map(|&(guess, score)| self.sums(guess, score, &letters)).collect();
        let places = self.length.unwrap_or(MAX_LETTERS).into();
        // More of a letter than any guess has changes nothing, unless pairs count.
        let most = |letter: usize| {
            let most_in = |sum: &Sum| if sum.counts_pairs { places } else { sum.amounts[letter] };
            sums.iter().map(most_in).max().unwrap_or(0)
        };
        let totals: Vec<_> = sums.iter().map(|sum| sum.total).collect();
        let is_ruled_out = |letter: usize, range| {
            let mut ranges: Vec<_> = (0..letters.len()).map(|it| 0..=most(it)).collect();
            ranges[letter] = range;
            !Search { sums: &sums, ranges, steps: 0 }.may_complete(0, &totals, places)
        };
        let sorted = |is_proven: &dyn Fn(usize) -> bool| {
            let mut proven: Vec<_> =
                (0..letters.len()).filter(|&it| is_proven(it)).map(|it| letters[it]).collect();
            proven.sort_unstable();
            proven.into_iter().collect()
        };
        KnownLetters {
            present: sorted(&|letter| is_ruled_out(letter, 0..=0)),
            absent: sorted(&|letter| is_ruled_out(letter, 1..=most(letter))),
        }
    }

    fn sums(self, guess: &str, score: u16, letters: &[char]) -> Vec<Sum> {
        let amount = |&letter: &char| guess.matches(letter).map(|_| 1).sum();
        let sum = |counts_pairs, total| Sum {
            amounts: letters.iter().map(amount).collect(),
            counts_pairs,
            total,
        };
        let (first, second) = self.numbers(score);
        match self.counting {
            Counting::Multiset => vec![sum(false, score)],
            Counting::Cartesian => vec![sum(true, score)],
            Counting::Both => vec![sum(false, first), sum(true, second)],
            Counting::Places => vec![sum(false, first + second)],
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::mastermind::rules::words::Word;
    use crate::language::Language;

    fn known(counting: Counting, secret: &str, guesses: &[&str]) -> (String, String) {
        let rules = Rules { language: Language::English, length: Some(5), counting };
        let word = |spelling| Word::of(rules.language, spelling);
        let scored: Vec<_> =
            guesses.iter().map(|&it| (it, rules.score(&word(it), &word(secret)))).collect();
        let KnownLetters { present, absent } = rules.known_letters(&scored);
        (present, absent)
    }

    #[test]
    fn letters_are_proven_by_one_answer_or_by_several() {
        for (guesses, present, absent) in [
            (&["stone"][..], "", ""),
            (&["dumpy"], "", "dmpuy"),
            (&["stone", "store"], "r", "n"),
            (&["dumpy", "dummy", "muddy", "mumps"], "", "dmpsuy"),
            (&["stone", "reach", "chart"], "achrt", "enos"),
        ] {
            let secret = "trach";
            assert_eq!(
                known(Counting::Places, secret, guesses),
                (present.into(), absent.into()),
                "{guesses:?}"
            );
        }
    }

    proptest! {
        #[test]
        fn what_is_called_known_is_true(
            counting in proptest::sample::select(&[Counting::Multiset, Counting::Cartesian, Counting::Both, Counting::Places][..]),
            secret in "[a-l]{5}",
            guesses in proptest::collection::vec("[a-l]{5}", 1..8),
        ) {
            let guesses: Vec<_> = guesses.iter().map(String::as_str).collect();
            let (present, absent) = known(counting, &secret, &guesses);
            prop_assert!(present.chars().all(|it| secret.contains(it)));
            prop_assert!(!absent.chars().any(|it| secret.contains(it)));
        }
    }
}

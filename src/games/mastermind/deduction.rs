//! Elimination: what a list of answered guesses says about the secret.

use super::Rules;
use super::code::{Code, Feedback};
use crate::chat::{Refusal, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub answer: Feedback,
}

#[derive(Debug)]
pub struct Deduction {
    /// The codes that fit every clue, lowest first.
    pub candidates: Vec<Code>,
    /// For each clue, how many codes fit it and those before it.
    pub left_after: Vec<usize>,
    /// The clues that some code fails while it fits all the others. If no code fits them all,
    /// these are where one mistake could be.
    pub suspects: Vec<usize>,
}

impl Clue {
    /// Reads `GUESS=BLACK,WHITE`.
    pub fn read(rules: Rules, typed: &str) -> Result<Self, Refusal> {
        let parts = typed.split_once('=').and_then(|(guess, answer)| {
            let (black, white) = answer.split_once(',')?;
            let (black, white) = (black.trim().parse().ok()?, white.trim().parse().ok()?);
            Some((guess.trim(), Feedback { black, white }))
        });
        let clue = Text::data(typed);
        let Some((guess, answer)) = parts else {
            return Err(text!("mastermind-clue-form", clue = clue).into());
        };
        let guess = rules.read_code(guess)?;
        if !rules.answers_to(guess).contains(&answer) {
            return Err(text!("mastermind-clue-impossible", clue = clue).into());
        }
        Ok(Self { guess, answer })
    }

    pub fn allows(self, secret: Code) -> bool {
        self.guess.score(secret) == self.answer
    }
}

impl Deduction {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let mut left_after = vec![0; clues.len()];
        let mut sole_failure = vec![false; clues.len()];
        let candidates = rules.codes_where(|code| {
            let mut failures = (0..clues.len()).filter(|&index| !clues[index].allows(code));
            let first = failures.next();
            left_after[..first.unwrap_or(clues.len())].iter_mut().for_each(|left| *left += 1);
            if let (Some(only), None) = (first, failures.next()) {
                sole_failure[only] = true;
            }
            first.is_none()
        });
        let suspects = (0..clues.len()).filter(|&index| sole_failure[index]).collect();
        Self { candidates, left_after, suspects }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deduce(clues: &[&str]) -> Deduction {
        let clues = clues.iter().map(|clue| Clue::read(Rules::CLASSIC, clue).unwrap());
        Deduction::new(Rules::CLASSIC, &clues.collect::<Vec<_>>())
    }

    #[test]
    fn follows_the_game_in_knuths_paper() {
        let deduction = deduce(&["1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1"]);
        assert_eq!(deduction.left_after, [256, 44, 7, 1]);
        assert_eq!(deduction.candidates[0].to_string(), "3632");
    }

    #[test]
    fn names_just_the_clues_that_could_be_the_one_mistake() {
        let deduction = deduce(&["1111=0,0", "2222=1,0", "1111=1,0"]);
        assert!(deduction.candidates.is_empty());
        assert_eq!(deduction.suspects, [0, 2]);

        let two_mistakes = deduce(&["1111=0,0", "1111=1,0", "2222=0,0", "2222=1,0"]);
        assert!(two_mistakes.suspects.is_empty());
    }

    #[test]
    fn a_bad_clue_is_refused_by_its_cause() {
        for (clue, cause) in [
            ("1122", "GUESS=BLACK,WHITE"),
            ("1122=x,0", "GUESS=BLACK,WHITE"),
            ("112=1,0", "4 digits"),
            ("1127=1,0", "1 to 6"),
            ("1234=3,1", "No code"),
            ("1234=200,200", "No code"),
        ] {
            let refusal = Clue::read(Rules::CLASSIC, clue).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{clue}: {refusal}");
        }
    }
}

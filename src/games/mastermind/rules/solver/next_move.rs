//! What the bot makes of a position: its next guess, or why it has none.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::strategy::good_openings;
use super::{Candidates, Clue, Lies, Plan, Puzzle, Strategy, suspects};

/// A game with no symmetry is varied by opening with one of so many good guesses.
pub const OPENINGS: u8 = 16;

#[derive(Clone, Debug)]
pub enum NextMove<Guess> {
    Guess(Guess, Outlook),
    Stuck(Impasse),
}

/// How the search stands as a guess is made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Outlook {
    /// How many secrets are still possible.
    pub left: usize,
    /// How many of those fit only if an answer was false.
    #[serde(default)]
    pub needing_a_lie: usize,
    /// Whether rare words are left out of these counts.
    pub counts_only_common: bool,
    /// Whether the guess cannot be the secret.
    pub is_probe: bool,
}

/// What can be said when nothing fits the answers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Impasse {
    /// The indices of the answers that could be the only wrong one.
    pub suspects: Vec<usize>,
    /// Whether allowing for a wrong answer would not help.
    pub is_hopeless: bool,
}

/// How the bot breaks one code.
pub struct Breaker {
    pub strategy: Strategy,
    pub lies: Lies,
    pub plan: Plan,
    /// Which of the [`OPENINGS`] to make. Set only for a first guess that is to vary.
    pub opening: Option<usize>,
}

impl<Guess> NextMove<Guess> {
    pub fn map<Other>(self, convert: impl FnOnce(Guess) -> Other) -> NextMove<Other> {
        match self {
            Self::Guess(guess, outlook) => NextMove::Guess(convert(guess), outlook),
            Self::Stuck(impasse) => NextMove::Stuck(impasse),
        }
    }
}

impl Breaker {
    pub fn next_move<P: Puzzle>(
        &self,
        puzzle: &P,
        clues: &[Clue<P::Item>],
        rng: &mut Rng,
    ) -> NextMove<P::Item> {
        let candidates = Candidates::focused(puzzle, self.lies, clues);
        let search = || self.strategy.guess(puzzle, self.plan, clues, &candidates, rng);
        let Some(guess) = self.varied_opening(puzzle, &candidates).or_else(search) else {
            let may_forgive = self.lies == Lies::None;
            return NextMove::Stuck(Impasse {
                suspects: if may_forgive { suspects(puzzle, clues) } else { Vec::new() },
                is_hopeless: !may_forgive
                    || Candidates::focused(puzzle, Lies::One, clues).is_empty(),
            });
        };
        let outlook = Outlook {
            left: candidates.len(),
            needing_a_lie: candidates.contradicted_once().len(),
            counts_only_common: puzzle.tries_likely_first()
                && candidates.iter().all(|secret| puzzle.is_likely(secret)),
            is_probe: !candidates.contains(guess),
        };
        NextMove::Guess(guess, outlook)
    }

    fn varied_opening<P: Puzzle>(
        &self,
        puzzle: &P,
        candidates: &Candidates<P::Item>,
    ) -> Option<P::Item> {
        let is_needed = puzzle.openings().is_none() && candidates.len() > OPENINGS.into();
        let choice = self.opening.filter(|_| is_needed)?;
        let openings = good_openings(puzzle, candidates.consistent(), OPENINGS.into());
        openings.get(choice % openings.len().max(1)).copied()
    }
}

//! How the bot picks its next guess.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kernel::Measure;
use super::shortlist::Shortlister;
use super::{Clue, Plan, Puzzle, Search};

/// What a move in a chat can afford. Bounding work and not time makes a game repeat exactly.
const ONE_MOVE: Plan = Plan {
    widths: &[32, 2],
    shortlist: 96,
    probes: 2048,
    sample: 1024,
    work: 160_000_000,
    limit: usize::MAX,
};
/// For each move of a game that is played out at once.
const HASTY_MOVE: Plan = Plan { sample: ONE_MOVE.sample / 8, work: ONE_MOVE.work / 8, ..ONE_MOVE };

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Any secret that still fits
    Random,
    /// The guess whose worst answer leaves the fewest secrets
    Knuth,
    /// The fewest guesses on average that a search can find
    #[default]
    Best,
}

impl Strategy {
    /// The next guess, or `None` if there are no candidates. They are sorted, and fit the clues.
    pub fn guess<P: Puzzle>(
        self,
        puzzle: &P,
        clues: &[Clue<P::Item>],
        candidates: &[P::Item],
        rng: &mut Rng,
    ) -> Option<P::Item> {
        self.guess_within(ONE_MOVE, puzzle, clues, candidates, rng)
    }

    fn guess_within<P: Puzzle>(
        self,
        plan: Plan,
        puzzle: &P,
        clues: &[Clue<P::Item>],
        candidates: &[P::Item],
        rng: &mut Rng,
    ) -> Option<P::Item> {
        let search = || match self {
            Self::Knuth => knuth(puzzle, candidates, clues.is_empty()),
            _ => Search::new(puzzle, plan).guess(candidates, clues.is_empty()),
        };
        let chosen = match self {
            Self::Random => rng
                .choice(puzzle.nameable(candidates).iter().copied())
                .or_else(|| rng.choice(puzzle.likeliest(candidates)).copied()),
            _ if candidates.len() <= 2 => candidates.first().copied(),
            Self::Knuth | Self::Best => puzzle
                .book_guess(self, clues)
                .or_else(|| if clues.is_empty() { puzzle.opening(self, search) } else { search() }),
        };
        // No probe tells anagrams apart, so in the end they are named however long they are.
        chosen.or(candidates.first().copied())
    }

    /// The guesses of a whole game, in which every answer is true. They share the time of one move.
    pub fn play<P: Puzzle>(self, puzzle: &P, secret: P::Item, rng: &mut Rng) -> Vec<P::Item> {
        let (mut clues, mut candidates) = (Vec::new(), puzzle.secrets().collect::<Vec<_>>());
        // The opening is remembered for other games, so it gets a whole move's search.
        let plan = |played| {
            if played == 0 { ONE_MOVE } else { HASTY_MOVE }
        };
        while let Some(guess) =
            self.guess_within(plan(clues.len()), puzzle, &clues, &candidates, rng)
        {
            let clue = Clue { guess, answer: puzzle.answer(guess, secret) };
            candidates.retain(|&other| other != guess && clue.allows(puzzle, other));
            clues.push(clue);
        }
        clues.into_iter().map(|clue| clue.guess).collect()
    }
}

/// Knuth's minimax. Among equals it takes a guess that could be the secret, and then the lowest.
fn knuth<P: Puzzle>(puzzle: &P, candidates: &[P::Item], is_opening: bool) -> Option<P::Item> {
    let lister = Shortlister {
        puzzle,
        candidates,
        measure: Measure::Largest,
        keep: 16,
        sample: ONE_MOVE.sample,
    };
    let work = &mut 0;
    let mut splits;
    if let Some(openings) = is_opening.then(|| puzzle.openings()).flatten() {
        splits = lister.count(&openings, work);
    } else {
        splits = lister.candidates(work);
        if splits.iter().all(|split| split.largest() > 1) {
            splits.extend(lister.probes(puzzle.probes(), work));
        }
    }
    let best = splits.iter().min_by_key(|split| (split.largest(), split.is_probe, split.guess));
    best.map(|split| split.guess)
}

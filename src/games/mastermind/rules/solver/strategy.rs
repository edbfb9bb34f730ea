//! How the bot picks its next guess.

use fastrand::Rng;

use super::kernel::Criterion;
use super::puzzle::sample;
use super::shortlist::Shortlister;
use super::{Candidates, Clue, LieSearch, Lies, Plan, Puzzle, Search, Strategy};

impl Strategy {
    /// The next guess, or `None` if there are no candidates. They are those that the clues leave.
    pub fn guess<P: Puzzle>(
        self,
        puzzle: &P,
        plan: Plan,
        clues: &[Clue<P::Item>],
        candidates: &Candidates<P::Item>,
        rng: &mut Rng,
    ) -> Option<P::Item> {
        let candidates = &*candidates.in_focus(puzzle);
        let unrefuted = candidates.least_contradicted();
        let within_limit = || {
            let limit = puzzle.limit_with_a_lie().filter(|_| candidates.lies() == Lies::One)?;
            LieSearch::new(puzzle, plan.work).within(candidates, limit.checked_sub(clues.len())?)
        };
        let search = || match (self, candidates.may_meet_a_lie()) {
            (Self::Knuth, true) => LieSearch::new(puzzle, plan.work).minimax(candidates),
            (Self::Knuth, false) => knuth(puzzle, unrefuted, plan, clues.is_empty()),
            (_, true) => {
                within_limit().or_else(|| LieSearch::new(puzzle, plan.work).most_even(candidates))
            }
            (_, false) => within_limit()
                .or_else(|| Search::new(puzzle, plan).guess(unrefuted, clues.is_empty())),
        };
        let chosen = match self {
            Self::Random => rng
                .choice(puzzle.nameable(unrefuted).iter().copied())
                .or_else(|| rng.choice(puzzle.likeliest(unrefuted)).copied()),
            _ if candidates.len() <= 2 => None,
            _ => puzzle.book_guess(self, candidates.lies(), clues).or_else(search),
        };
        // No probe tells anagrams apart, so in the end they are named however long they are.
        chosen.or(unrefuted.first().copied())
    }
}

/// Up to `count` first guesses that are all nearly as good as the best.
pub fn good_openings<P: Puzzle>(puzzle: &P, secrets: &[P::Item], count: usize) -> Vec<P::Item> {
    let rating = (Criterion::Collisions, count);
    puzzle.probes().scan(puzzle, &sample(secrets, puzzle.plan().sample), rating, |_| true, &mut 0)
}

/// Knuth's minimax. Among equals it takes a guess that could be the secret, and then the lowest.
fn knuth<P: Puzzle>(
    puzzle: &P,
    candidates: &[P::Item],
    plan: Plan,
    is_opening: bool,
) -> Option<P::Item> {
    let lister = Shortlister {
        puzzle,
        candidates,
        criterion: Criterion::Largest,
        keep: 16,
        sample: plan.sample,
    };
    let work = &mut 0;
    let mut splits;
    if let Some(openings) = is_opening.then(|| puzzle.openings()).flatten() {
        splits = lister.count(&openings, work);
    } else {
        splits = lister.candidates(work);
        let has_probes = !(is_opening && puzzle.tries_likely_first());
        if has_probes && splits.iter().all(|split| split.largest() > 1) {
            splits.extend(lister.probes(puzzle.probes(), work));
        }
    }
    let best = splits.iter().min_by_key(|split| (split.largest(), split.is_probe, split.guess));
    best.map(|split| split.guess)
}

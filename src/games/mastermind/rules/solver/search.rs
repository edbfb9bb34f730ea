//! The `best` strategy: plays the most promising guesses out, and takes the one that costs least.
//!
//! The cost of a set of candidates is the guesses that it takes to find each of them, summed.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::kernel::Criterion;
use super::plan::{Duplicates, Plan, UNIT};
use super::puzzle::{sample, split};
use super::shortlist::{Shortlister, Split};
use super::{GuessTable, Puzzle};

/// Below the first move, this many guesses are counted exactly for each one that is played out.
const SHORTLIST_PER_WIDTH: usize = 8;

pub struct Search<'a, P: Puzzle> {
    puzzle: &'a P,
    plan: Plan,
    work: usize,
    /// The probes that are left for the moves to come.
    narrowed: Option<GuessTable<P::Item>>,
    /// Different guesses often leave the same candidates at the same depth.
    known: HashMap<(usize, Vec<P::Item>), Cost>,
}

#[derive(Clone, Copy)]
enum Cost {
    Exactly(usize),
    AtLeast(usize),
}

impl<'a, P: Puzzle> Search<'a, P> {
    pub fn new(puzzle: &'a P, plan: Plan) -> Self {
        let plan = Plan { work: plan.work / puzzle.slowness(), ..plan };
        Self { puzzle, plan, work: 0, narrowed: None, known: HashMap::new() }
    }

    /// The cheapest guess found, or `None` if none keeps within the limit.
    pub fn guess(mut self, candidates: &[P::Item], is_opening: bool) -> Option<P::Item> {
        let ranked = self.ranked(candidates, 0, is_opening);
        // Playing a guess out scans the probes about once for each guess that it costs.
        let play_out = (estimate(candidates.len()) / UNIT).saturating_mul(self.plan.probes);
        if ranked.len() < 2 || play_out > self.plan.work / 2 {
            return ranked.first().map(|split| split.guess);
        }
        let all = self.puzzle.probes();
        if all.len() > self.plan.probes {
            let secrets = sample(candidates, 512);
            let rating = (Criterion::Collisions, self.plan.probes);
            let best = all.scan(self.puzzle, &secrets, rating, |_| true, &mut self.work);
            self.narrowed = Some(GuessTable::new(self.puzzle, best));
        }
        let cheapest = self.cheapest(&ranked, candidates, 0, usize::MAX).map(|(_, guess)| guess);
        cheapest.or((self.work > self.plan.work).then_some(ranked[0].guess))
    }

    /// The cheapest of the ranked guesses and its cost, if that is below `bound`.
    fn cheapest(
        &mut self,
        ranked: &[Split<P::Item>],
        candidates: &[P::Item],
        depth: usize,
        mut bound: usize,
    ) -> Option<(usize, P::Item)> {
        let mut best = None;
        let (mut shapes, mut tries) = (HashSet::new(), 0..self.width(depth));
        for split in ranked {
            // A shape takes long to work out, so only a guess that could still win gets one.
            if self.least_total(split, candidates) >= bound
                || self.plan.duplicates == Duplicates::PartShapes
                    && !shapes.insert(shape(self.puzzle, split.guess, candidates))
            {
                continue;
            }
            if tries.next().is_none() {
                break;
            }
            if let Some(cost) = self.play_out(split, candidates, depth, bound) {
                (best, bound) = (Some((cost, split.guess)), cost);
            }
        }
        best
    }

    /// What it costs to make this guess and play on, if that is below `bound`.
    fn play_out(
        &mut self,
        tried: &Split<P::Item>,
        candidates: &[P::Item],
        depth: usize,
        bound: usize,
    ) -> Option<usize> {
        let mut total = self.least_total(tried, candidates);
        if self.work > self.plan.work {
            return None;
        }
        let mut parts = split(self.puzzle, tried.guess, candidates);
        parts.retain(|part| !part.is_empty());
        // The largest part is the likeliest to break the bound.
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        for part in parts {
            total -= self.least_cost(part.len());
            total += self.cost(part, depth + 1, bound - total)?;
        }
        Some(total)
    }

    /// What these candidates cost, if that is below `bound`.
    fn cost(&mut self, candidates: Vec<P::Item>, depth: usize, bound: usize) -> Option<usize> {
        if depth + candidates.len().min(2) > self.plan.limit || self.work > self.plan.work {
            return None;
        }
        if candidates.len() <= 2 {
            return Some(ideal_cost(candidates.len())).filter(|&cost| cost < bound);
        }
        let key = (depth, candidates);
        match self.known.get(&key) {
            Some(&Cost::Exactly(cost)) => return Some(cost).filter(|&cost| cost < bound),
            Some(&Cost::AtLeast(least)) if least >= bound => return None,
            _ => {}
        }
        let ranked = self.ranked(&key.1, depth, false);
        let cost = self.cheapest(&ranked, &key.1, depth, bound).map(|(cost, _)| cost);
        self.known.insert(key, cost.map_or(Cost::AtLeast(bound), Cost::Exactly));
        cost
    }

    fn width(&self, depth: usize) -> usize {
        self.plan.widths.get(depth).copied().unwrap_or(1)
    }

    fn least_total(&self, split: &Split<P::Item>, candidates: &[P::Item]) -> usize {
        candidates.len() + split.sizes.iter().map(|&size| self.least_cost(size)).sum::<usize>()
    }

    /// A second guess finds at most one candidate in each part, so the others need a third.
    fn least_cost(&self, candidates: usize) -> usize {
        ideal_cost(candidates) + candidates.saturating_sub(1).saturating_sub(self.plan.most_parts)
    }

    /// The guesses worth playing out, the most promising first.
    fn ranked(&mut self, candidates: &[P::Item], depth: usize, opens: bool) -> Vec<Split<P::Item>> {
        let puzzle = self.puzzle;
        let width = self.width(depth);
        let keep = if depth == 0 { self.plan.shortlist } else { SHORTLIST_PER_WIDTH * width };
        let lister = Shortlister {
            puzzle,
            candidates,
            criterion: Criterion::Collisions,
            keep,
            sample: self.plan.sample,
        };
        let fits = |split: &Split<_>| depth + 1 + split.largest().min(2) <= self.plan.limit;

        let mut splits;
        if let Some(openings) = opens.then(|| puzzle.openings()).flatten() {
            splits = lister.count(&openings, &mut self.work);
        } else {
            splits = lister.candidates(&mut self.work);
            // At best a probe leaves every candidate alone, for two guesses each.
            let matches_any_probe = |split: &Split<_>| {
                let pairs = split.sizes.iter().filter(|&&size| size == 2).count();
                split.largest() <= 2 && pairs <= 1 && fits(split)
            };
            let has_probes = !(opens && puzzle.tries_likely_first());
            if has_probes && !splits.iter().any(matches_any_probe) {
                let probes = self.narrowed.as_ref().unwrap_or(puzzle.probes());
                splits.extend(lister.probes(probes, &mut self.work));
            }
        }
        splits.retain(fits);
        let promise = |split: &Split<_>| split.sizes.iter().copied().map(estimate).sum::<usize>();
        splits.sort_by_cached_key(|split| (promise(split), split.is_probe, split.guess));

        let bar = splits.first().map_or(0, promise) + self.plan.margin * candidates.len();
        let promising = splits.into_iter().take_while(|split| promise(split) <= bar);
        if self.plan.duplicates == Duplicates::PartShapes {
            return promising.collect();
        }
        let mut seen = HashSet::new();
        promising.filter(|split| seen.insert(split.sizes.clone())).take(width).collect()
    }
}

/// Numbers that stay the same when colours or places are renamed. Parts of one or two candidates
/// cost the same whatever they hold.
fn shape<P: Puzzle>(puzzle: &P, guess: P::Item, candidates: &[P::Item]) -> Vec<[u64; 2]> {
    let of_part = |part: &Vec<P::Item>| {
        let cube = |ours, theirs| (u64::from(puzzle.score(ours, theirs)) + 1).pow(3);
        let of_one = |&ours: &_| part.iter().map(|&theirs| cube(ours, theirs)).sum::<u64>().pow(2);
        [part.len() as u64, if part.len() > 2 { part.iter().map(of_one).sum() } else { 0 }]
    };
    split(puzzle, guess, candidates).iter().map(of_part).collect()
}

/// The best case: the first guess names one candidate, and tells all the others apart.
fn ideal_cost(candidates: usize) -> usize {
    (2 * candidates).saturating_sub(1)
}

/// What so many candidates are likely to cost.
fn estimate(candidates: usize) -> usize {
    static SMALL: LazyLock<Vec<usize>> = LazyLock::new(|| (0..1024).map(curve).collect());
    SMALL.get(candidates).copied().unwrap_or_else(|| curve(candidates))
}

/// Fitted to word games, and close enough for pegs: a few candidates cost the least they can, and
/// from there each doubling adds 0.4 guesses a game.
#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "an estimate, positive and far below 2^52"
)]
fn curve(candidates: usize) -> usize {
    let doublings = (1.0 + candidates.saturating_sub(2) as f64 / 8.0).log2();
    ideal_cost(candidates) * UNIT + (0.4 * doublings * (candidates * UNIT) as f64) as usize
}

//! Guessing while one answer may be false.
//!
//! A secret that fits every answer stands for many games, one for each lie that could still be
//! told. A secret that has been contradicted stands for one. A good guess splits the games evenly.

use std::collections::{HashMap, HashSet};

use super::guess_table::PAIR_WORK;
use super::kernel::Criterion;
use super::puzzle::sample;
use super::{Answer, Candidates, Clue, GuessTable, Puzzle, spread};

/// About how many false answers a guess can get.
const FALSE_ANSWERS: usize = 8;
/// How many guesses are tried in each position of a search within a limit.
const WIDTH: usize = 4;
/// How many candidates, and as many probes, are counted outside the kernel.
const SHORTLIST: usize = 24;
/// How many games stand for the rest in the kernel, and how many secrets of a list outside it.
const SCANNED_GAMES: usize = 384;
const COUNTED_SECRETS: usize = 2048;
/// The most candidates that are tried as guesses.
const MOST_NAMED: usize = 2048;

pub struct LieSearch<'a, P: Puzzle> {
    puzzle: &'a P,
    work: usize,
    most_work: usize,
    is_sporting: bool,
    /// Whether these candidates can be told apart in so many guesses.
    known: HashMap<(usize, Candidates<P::Item>), bool>,
}

/// How many games each answer to a guess leaves.
struct Division<Item> {
    guess: Item,
    is_probe: bool,
    games: Vec<u64>,
}

impl<'a, P: Puzzle> LieSearch<'a, P> {
    /// After `most_work` units, a search within a limit gives up.
    pub fn new(puzzle: &'a P, most_work: usize) -> Self {
        Self { puzzle, work: 0, most_work, is_sporting: false, known: HashMap::new() }
    }

    /// Of the few guesses that [`LieSearch::within`] tries, it takes the least even that keeps
    /// within the limit. More games then last to the limit, and none lasts longer.
    pub fn sporting(self) -> Self {
        Self { is_sporting: true, ..self }
    }

    /// The guess that splits the games most evenly.
    pub fn most_even(mut self, candidates: &Candidates<P::Item>) -> Option<P::Item> {
        self.ranked(candidates, guesses_to_come(candidates)).first().copied()
    }

    /// The guess whose worst answer leaves the fewest games.
    pub fn minimax(mut self, candidates: &Candidates<P::Item>) -> Option<P::Item> {
        let divisions = self.divisions(candidates, guesses_to_come(candidates), Criterion::Largest);
        let worst = |it: &Division<_>| (it.games.iter().copied().max(), it.is_probe, it.guess);
        divisions.into_iter().min_by_key(worst).map(|division| division.guess)
    }

    /// A guess from which every candidate is found within so many guesses, this one included.
    ///
    /// It depends on the position alone, so asking again after each answer keeps the promise.
    pub fn within(&mut self, candidates: &Candidates<P::Item>, guesses: usize) -> Option<P::Item> {
        let after_this = guesses.checked_sub(1)?;
        let mut ranked = self.ranked(candidates, after_this.saturating_sub(1));
        if self.is_sporting {
            ranked.reverse();
        }
        let searched = ranked.into_iter().find(|&guess| {
            let mut next = self.outcomes(candidates, guess);
            // The largest is the likeliest to fail.
            next.sort_by_key(|it| std::cmp::Reverse((it.consistent().len(), it.len())));
            next.into_iter().all(|next| self.is_solvable(next, after_this))
        });
        searched.or(candidates.iter().next().filter(|_| candidates.len() <= guesses))
    }

    fn is_solvable(&mut self, candidates: Candidates<P::Item>, guesses: usize) -> bool {
        // So few can simply be named in turn.
        if candidates.len() <= guesses {
            return true;
        } else if guesses <= 1 || self.work > self.most_work {
            return false;
        }
        let key = (guesses, candidates);
        self.known.get(&key).copied().unwrap_or_else(|| {
            let is_solvable = self.within(&key.1, guesses).is_some();
            self.known.insert(key, is_solvable);
            is_solvable
        })
    }

    /// What each answer leaves. One that no candidate gives is a lie, whichever it is.
    fn outcomes(&mut self, now: &Candidates<P::Item>, guess: P::Item) -> Vec<Candidates<P::Item>> {
        let plain_lie = now.after(self.puzzle, Clue { guess, answer: Answer::Score(u16::MAX) });
        let parts = now.split(self.puzzle, guess);
        self.work += (parts.len() + 2) * now.len() * PAIR_WORK;
        parts.into_iter().map(|(_, part)| part).chain([plain_lie]).collect()
    }

    /// The most even guesses, if a lie could be told at so many guesses after this one.
    fn ranked(&mut self, candidates: &Candidates<P::Item>, to_come: usize) -> Vec<P::Item> {
        let mut divisions = self.divisions(candidates, to_come, Criterion::Collisions);
        divisions.sort_by_cached_key(|it| {
            let squares = it.games.iter().map(|&games| u128::from(games).pow(2));
            (squares.sum::<u128>(), it.is_probe, it.guess)
        });
        // Guesses that are equal by symmetry divide the games alike.
        let mut seen = HashSet::new();
        let distinct = divisions.into_iter().filter(|it| seen.insert(it.games.clone()));
        distinct.take(WIDTH).map(|division| division.guess).collect()
    }

    /// Shortlists guesses, and counts how each divides the games. It leaves out useless probes.
    fn divisions(
        &mut self,
        candidates: &Candidates<P::Item>,
        to_come: usize,
        criterion: Criterion,
    ) -> Vec<Division<P::Item>> {
        let puzzle = self.puzzle;
        // With no lie allowed or none left, every candidate is one game.
        let weight = if candidates.may_meet_a_lie() { 1 + FALSE_ANSWERS * to_come } else { 1 };
        let guesses = self.shortlist(candidates, weight, criterion);
        let lists = [candidates.consistent(), candidates.contradicted_once()];
        let samples = lists.map(|list| sample(list, COUNTED_SECRETS));
        // In sixteenths, since a sample need not divide its list.
        let [consistent_share, contradicted_share] =
            [0, 1].map(|list| (16 * lists[list].len() / samples[list].len().max(1)) as u64);
        self.work += guesses.len() * (samples[0].len() + samples[1].len() + 64) * PAIR_WORK;

        let divide = |guess: P::Item| {
            let mut counts: Vec<[u64; 2]> = Vec::with_capacity(32);
            for (list, sample) in samples.iter().enumerate() {
                for &secret in sample.iter().filter(|&&secret| secret != guess) {
                    let score = usize::from(puzzle.score(guess, secret));
                    counts.resize(counts.len().max(score + 1), [0; 2]);
                    counts[score][list] += 1;
                }
            }
            counts.retain(|&count| count != [0; 2]);
            let is_probe = !candidates.contains(guess);
            let tells = !is_probe || counts.len() > 1;
            // Answers that no candidate gives are open to a liar too.
            counts.resize(counts.len().max(2 * FALSE_ANSWERS), [0; 2]);
            let consistent: u64 = counts.iter().map(|[consistent, _]| consistent).sum();
            let games = counts.into_iter().map(|[agreeing, contradicted]| {
                let denied = consistent - agreeing;
                (agreeing * weight as u64 + denied) * consistent_share
                    + contradicted * contradicted_share
            });
            tells.then(|| Division { guess, is_probe, games: games.collect() })
        };
        guesses.into_iter().filter_map(divide).collect()
    }

    fn shortlist(
        &mut self,
        candidates: &Candidates<P::Item>,
        weight: usize,
        criterion: Criterion,
    ) -> Vec<P::Item> {
        let puzzle = self.puzzle;
        let (consistent, contradicted) = (candidates.consistent(), candidates.contradicted_once());
        // The kernel has no weights, so a consistent secret is given to it many times over.
        let copies = weight.saturating_sub(1).max(1);
        let heavy = consistent.len() * copies;
        let games = spread(heavy + contradicted.len(), SCANNED_GAMES / puzzle.slowness());
        let secret = |game: usize| match game.checked_sub(heavy) {
            None => consistent[game / copies],
            Some(index) => contradicted[index],
        };
        let secrets: Vec<_> = games.map(secret).collect();

        let mut guesses = Vec::new();
        for list in [consistent, contradicted] {
            let nameable = sample(&puzzle.nameable(list), MOST_NAMED).into_owned();
            guesses.extend(if nameable.len() <= SHORTLIST / 2 {
                nameable
            } else {
                let (table, rating) =
                    (GuessTable::new(puzzle, nameable), (criterion, SHORTLIST / 2));
                table.scan(puzzle, &secrets, rating, |_| true, &mut self.work)
            });
        }
        let (rating, is_probe) = ((criterion, SHORTLIST), |guess| !candidates.contains(guess));
        guesses.extend(puzzle.probes().scan(puzzle, &secrets, rating, is_probe, &mut self.work));
        guesses
    }
}

/// About how many more guesses will miss after this one. Each leaves a sixth of the secrets.
fn guesses_to_come<Item: Copy + Ord>(candidates: &Candidates<Item>) -> usize {
    candidates.len().max(1).ilog(6) as usize
}

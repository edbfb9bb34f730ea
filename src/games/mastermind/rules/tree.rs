//! Plays many games. Those that have had the same answers get the same guess, so they are played
//! together, as one tree.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use rayon::prelude::*;

use super::solver::{Answer, Candidates, Clue, Lies, Puzzle, Strategy};

/// One tree would judge `random` by a single opening, so its secrets are dealt among this many.
const RANDOM_TREES: usize = 64;

/// A node of the tree.
#[derive(Clone)]
pub struct Position<Item> {
    pub clues: Vec<Clue<Item>>,
    pub candidates: Candidates<Item>,
}

impl<Item: Copy + Ord> Position<Item> {
    pub fn start(puzzle: &impl Puzzle<Item = Item>, lies: Lies) -> Self {
        Self { clues: Vec::new(), candidates: Candidates::new(puzzle, lies, &[]) }
    }

    fn after(&self, puzzle: &impl Puzzle<Item = Item>, clue: Clue<Item>) -> Self {
        let clues = [&self.clues[..], &[clue]].concat();
        Self { clues, candidates: self.candidates.after(puzzle, clue) }
    }

    /// Where each answer leads that some candidate gives, or that a liar could.
    fn branches(&self, puzzle: &impl Puzzle<Item = Item>, guess: Item) -> Vec<Self> {
        let clue = |score| Clue { guess, answer: Answer::Score(score) };
        if self.candidates.may_meet_a_lie() {
            let next = scores(puzzle, guess).into_iter().map(|it| self.after(puzzle, clue(it)));
            return next.filter(|next| !next.candidates.is_empty()).collect();
        }
        let branch = |(score, candidates)| Self {
            clues: [&self.clues[..], &[clue(score)]].concat(),
            candidates,
        };
        self.candidates.split(puzzle, guess).into_iter().map(branch).collect()
    }
}

/// Every score that some secret gives to this guess.
fn scores<P: Puzzle>(puzzle: &P, guess: P::Item) -> BTreeSet<u16> {
    let mut scores = BTreeSet::new();
    scores.extend(puzzle.secrets().filter(|&it| it != guess).map(|it| puzzle.score(guess, it)));
    scores
}

/// Visits each position from this one on, on every core.
///
/// `visit` returns its guess and what it found there, or `None` to go no further.
pub fn walk<P: Puzzle, Found: Send>(
    puzzle: &P,
    position: &Position<P::Item>,
    visit: &(impl Fn(&Position<P::Item>) -> Option<(P::Item, Found)> + Sync),
) -> Vec<Found> {
    let Some((guess, found)) = visit(position) else { return Vec::new() };
    let branches = position.branches(puzzle, guess).into_par_iter();
    let mut all: Vec<_> = branches.flat_map_iter(|next| walk(puzzle, &next, visit)).collect();
    all.push(found);
    all
}

/// The bot as it is put to the test.
pub struct Trial<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub strategy: Strategy,
    pub lies: Lies,
    pub opening: Option<P::Item>,
}

impl<P: Puzzle> Trial<'_, P> {
    /// The length of each game: one for every secret and, if a lie is allowed, one more for every
    /// lie about it. `on_solved` is called once for each secret.
    pub fn play_all(&self, rng: &mut Rng, on_solved: impl Fn() + Sync) -> Vec<usize> {
        let start = Position::start(self.puzzle, self.lies);
        let mut secrets = start.candidates.consistent().to_vec();
        rng.shuffle(&mut secrets);
        let trees = if self.strategy == Strategy::Random { RANDOM_TREES } else { 1 };
        let mut lengths = Vec::new();
        let dealt = secrets.len().div_ceil(trees).max(1);
        for hand in secrets.chunks_mut(dealt) {
            hand.sort_unstable();
            let (seed, is_dealt) = (rng.u64(..), |secret| hand.binary_search(&secret).is_ok());
            let found = walk(self.puzzle, &start, &|position| {
                let Position { clues, candidates } = position;
                candidates.iter().find(|&secret| is_dealt(secret))?;
                let guess = self.guess(position, &mut dice(seed, clues))?;
                let ends_a_game = candidates.contains(guess) && is_dealt(guess);
                if ends_a_game && candidates.consistent().binary_search(&guess).is_ok() {
                    on_solved();
                }
                Some((guess, ends_a_game.then_some(clues.len() + 1)))
            });
            lengths.extend(found.into_iter().flatten());
        }
        lengths
    }

    /// The length of a game for each of these secrets. If a lie is allowed, one is told at random.
    pub fn play_each(
        &self,
        secrets: &[P::Item],
        rng: &mut Rng,
        on_solved: impl Fn(),
    ) -> Vec<usize> {
        let start = Position::start(self.puzzle, self.lies);
        let mut known = HashMap::new();
        let mut play_on = |mut position: Position<P::Item>, secret, rng: &mut Rng| {
            loop {
                if self.strategy == Strategy::Random {
                    known.clear();
                }
                let guess = known.entry(position.clues.clone());
                match *guess.or_insert_with(|| self.guess(&position, rng)) {
                    Some(guess) if guess != secret => {
                        let answer = self.puzzle.answer(guess, secret);
                        position = position.after(self.puzzle, Clue { guess, answer });
                    }
                    _ => return position.clues,
                }
            }
        };
        let play = |&secret: &P::Item| {
            let mut misses = play_on(start.clone(), secret, rng);
            if self.lies == Lies::One && !misses.is_empty() {
                misses.truncate(rng.usize(1..=misses.len()));
                if let Some(Clue { guess, answer }) = misses.last_mut() {
                    let answers = scores(self.puzzle, *guess).into_iter().map(Answer::Score);
                    let false_ones: Vec<_> = answers.filter(|it| it != answer).collect();
                    *answer = rng.choice(false_ones).unwrap_or(*answer);
                }
                let candidates = Candidates::new(self.puzzle, self.lies, &misses);
                misses = play_on(Position { clues: misses, candidates }, secret, rng);
            }
            on_solved();
            misses.len() + 1
        };
        secrets.iter().map(play).collect()
    }

    fn guess(&self, position: &Position<P::Item>, rng: &mut Rng) -> Option<P::Item> {
        let Position { clues, candidates } = position;
        let opening = self.opening.filter(|_| clues.is_empty());
        opening.or_else(|| {
            self.strategy.guess(self.puzzle, self.puzzle.plan(), clues, candidates, rng)
        })
    }
}

/// Dice that depend on the position alone, and not on which thread got there first.
fn dice<Item>(seed: u64, clues: &[Clue<Item>]) -> Rng {
    clues.iter().fold(Rng::with_seed(seed), |mut rng, clue| match clue.answer {
        Answer::Score(score) => Rng::with_seed(rng.u64(..) ^ u64::from(score)),
        Answer::Found => rng,
    })
}

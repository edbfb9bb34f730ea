//! Plays every secret. Games that have had the same answers get the same guess, so they are
//! played together, as one tree.

use std::sync::Mutex;
use std::thread;

use fastrand::Rng;

use super::{Answer, Clue, Puzzle, Strategy, split};

/// One tree would judge `random` by a single opening, so its secrets are dealt among this many.
const RANDOM_TREES: usize = 64;

/// A node of the tree.
pub struct Position<Item> {
    pub clues: Vec<Clue<Item>>,
    pub candidates: Vec<Item>,
}

/// How many secrets took one guess, how many took two, and so on.
pub fn play_every_secret<P: Puzzle>(
    puzzle: &P,
    strategy: Strategy,
    opening: Option<P::Item>,
    rng: &mut Rng,
    on_solved: impl Fn() + Sync,
) -> Vec<u64> {
    let mut secrets: Vec<_> = puzzle.secrets().collect();
    rng.shuffle(&mut secrets);
    let trees = if strategy == Strategy::Random { RANDOM_TREES } else { 1 };
    let mut distribution = Vec::new();
    for hand in secrets.chunks(secrets.len().div_ceil(trees).max(1)) {
        let seed = rng.u64(..);
        let found = walk(puzzle, hand.to_vec(), |Position { clues, candidates }, secrets| {
            let guess = opening
                .filter(|_| clues.is_empty())
                .or_else(|| strategy.guess(puzzle, clues, candidates, &mut dice(seed, clues)))?;
            let found = secrets.contains(&guess).then_some(clues.len());
            Some((guess, found.inspect(|_| on_solved())))
        });
        for misses in found.into_iter().flatten() {
            distribution.resize(distribution.len().max(misses + 1), 0);
            distribution[misses] += 1;
        }
    }
    distribution
}

/// The guesses of all the games in a distribution.
pub fn total_guesses(distribution: &[u64]) -> u64 {
    (1..).zip(distribution).map(|(guesses, games)| guesses * games).sum()
}

/// Dice that depend on the position alone, and not on which thread got there first.
fn dice<Item>(seed: u64, clues: &[Clue<Item>]) -> Rng {
    clues.iter().fold(Rng::with_seed(seed), |mut rng, clue| match clue.answer {
        Answer::Score(score) => Rng::with_seed(rng.u64(..) ^ u64::from(score)),
        Answer::Found => rng,
    })
}

/// Visits, on every core, each position that these secrets reach.
///
/// `visit` is given the position and the secrets that reach it. It returns its guess and a note,
/// or `None` to go no further. The notes come back in no particular order.
pub fn walk<P: Puzzle, Note: Send>(
    puzzle: &P,
    secrets: Vec<P::Item>,
    visit: impl Fn(&Position<P::Item>, &[P::Item]) -> Option<(P::Item, Note)> + Sync,
) -> Vec<Note> {
    let start = Position { clues: Vec::new(), candidates: puzzle.secrets().collect() };
    let (mut level, mut notes) = (vec![(start, secrets)], Vec::new());
    while !level.is_empty() {
        let visited = in_parallel(level, |(position, secrets)| {
            let (guess, note) = visit(&position, &secrets)?;
            let parts = split(puzzle, guess, &position.candidates).into_iter();
            let reached = (0..).zip(parts.zip(split(puzzle, guess, &secrets)));
            let next = reached.filter(|(_, (_, secrets))| !secrets.is_empty());
            let next = next.map(|(score, (candidates, secrets))| {
                let clue = Clue { guess, answer: Answer::Score(score) };
                (Position { clues: [&position.clues[..], &[clue]].concat(), candidates }, secrets)
            });
            Some((note, next.collect::<Vec<_>>()))
        });
        level = Vec::new();
        for (note, next) in visited.into_iter().flatten() {
            notes.push(note);
            level.extend(next);
        }
    }
    notes
}

fn in_parallel<Job: Send, Done: Send>(
    jobs: Vec<Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(jobs.len());
    let jobs = Mutex::new(jobs.into_iter());
    let next_job = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        let worker = || std::iter::from_fn(next_job).map(&work).collect::<Vec<_>>();
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        let done = workers.into_iter().map(thread::ScopedJoinHandle::join);
        done.flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

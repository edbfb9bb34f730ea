//! Teaches the net by temporal-difference learning, in games against itself.
//!
//! Training goes in rounds: some games with the net as it stands, and then some steps of learning.
//! Each game has its own random numbers, so a round's games can be played on any number of cores
//! and a seed still gives the same net.

use std::collections::VecDeque;

use fastrand::Rng;

use super::net::{Example, Student, ValueNet};
use super::position::Position;
use super::search::{Search, choose};
use crate::games::tictactoe::rules::Symmetry;
use crate::neural::DenseNet;

pub const GAMES_PER_ROUND: u8 = 100;
/// How many rounds made the shipped net.
pub const ROUNDS: u16 = 8000;

const STEPS_PER_ROUND: usize = 24;
const BATCH: usize = 512;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.0015;
/// Batches are drawn from this many of the latest positions.
const EXAMPLES_KEPT: usize = 400_000;

/// How far a position's target follows the rest of its game: the λ of TD(λ).
const LAMBDA: f32 = 0.7;
/// A young net learns most from many quick games, and an older one from searched values. So the
/// first half of training has no look-ahead, and then the budget for a move grows to this.
const LAST_BUDGET: usize = 160;

/// Up to this many opening moves are made at random, and this share of the later ones.
const RANDOM_OPENING: u8 = 7;
const RANDOM_SHARE: f32 = 0.03;
/// The other moves are drawn from those within about this of the best.
const NOISE: f32 = 0.1;
/// Enough to drown any difference in value.
const RANDOM_NOISE: f32 = 2.0;

pub struct Trainer {
    student: Student,
    net: ValueNet,
    examples: VecDeque<Example>,
    rng: Rng,
    rounds: u16,
    rounds_done: u16,
}

/// One move of a game, with the search's values for the best move and for the one that was made.
struct RatedTurn {
    position: Position,
    best: f32,
    chosen: f32,
}

impl Trainer {
    pub fn new(seed: u64, rounds: u16) -> Self {
        let mut rng = Rng::with_seed(seed);
        let student = Student::new(&mut rng);
        let net = playing_net(&student);
        Self { student, net, examples: VecDeque::new(), rng, rounds, rounds_done: 0 }
    }

    /// The random numbers for each game of the next round, until training is over.
    pub fn next_round(&mut self) -> Option<Vec<Rng>> {
        (self.rounds_done < self.rounds)
            .then(|| (0..GAMES_PER_ROUND).map(|_| self.rng.fork()).collect())
    }

    /// Plays one game, and gives each of its positions a target.
    pub fn play(&self, mut rng: Rng) -> Vec<Example> {
        let (done, rounds) = (usize::from(self.rounds_done), usize::from(self.rounds));
        let budget = LAST_BUDGET * (2 * done).saturating_sub(rounds) / rounds;
        let opening = usize::from(rng.u8(..=RANDOM_OPENING));
        let (mut search, mut position) = (Search::new(&self.net), Position::default());
        let mut turns = Vec::new();
        loop {
            let rated = search.rate(&position, budget);
            let is_random = turns.len() < opening || rng.f32() < RANDOM_SHARE;
            let noise = if is_random { RANDOM_NOISE } else { NOISE };
            let Some(chosen) = choose(&rated, noise, &mut rng) else { return targets(&turns) };
            let best = rated.iter().map(|other| other.value).fold(chosen.value, f32::max);
            turns.push(RatedTurn { position, best, chosen: chosen.value });
            position.advance(chosen.played);
        }
    }

    /// Ends a round. Its games must come in the order of their random numbers.
    pub fn learn(&mut self, games: Vec<Vec<Example>>) {
        self.examples.extend(games.into_iter().flatten());
        self.examples.drain(..self.examples.len().saturating_sub(EXAMPLES_KEPT));
        let rate = FIRST_RATE * f32::from(self.rounds - self.rounds_done) / f32::from(self.rounds);
        for _ in 0..STEPS_PER_ROUND {
            let batch: Vec<_> = (0..BATCH).map(|_| self.random_example()).collect();
            self.student.study(&batch, rate);
        }
        self.net = playing_net(&self.student);
        self.rounds_done += 1;
    }

    pub fn net(&self) -> DenseNet {
        self.student.net().rounded()
    }

    fn random_example(&mut self) -> Example {
        let Example { position, value } = self.examples[self.rng.usize(..self.examples.len())];
        Example { position: position.turned(Symmetry::random(&mut self.rng)), value }
    }
}

/// Works back from the end. A position's target is its searched value, corrected by how much better
/// or worse the move that was made turned out than it looked. What follows a move that was clearly
/// not the best says little about the position, and is left out.
fn targets(turns: &[RatedTurn]) -> Vec<Example> {
    let mut next_target: Option<f32> = None;
    let examples = turns.iter().rev().map(|&RatedTurn { position, best, chosen }| {
        let surprise = next_target.filter(|_| best - chosen <= NOISE).map(|next| -next - chosen);
        let value = (best + LAMBDA * surprise.unwrap_or(0.0)).clamp(-1.0, 1.0);
        next_target = Some(value);
        Example { position, value }
    });
    examples.collect()
}

fn playing_net(student: &Student) -> ValueNet {
    ValueNet::try_from(&student.net()).expect("a student has the layers of a value net")
}

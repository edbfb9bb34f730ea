//! The apprentice: a net that starts knowing nothing, and learns from the people of one server.
//!
//! It counts the moves of those who won or drew, and after each game studies to predict them. It
//! plays by its net alone, and never looks the counts up.

mod counts;
mod curve;
#[cfg(test)]
mod tests;

use std::iter::zip;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::counts::MoveCounts;
pub use self::curve::learning_curve;
use super::board::Board;
use super::score::{CellScore, best, signs};
use super::strength::{Odds, odds_against_random};
use crate::games::tictactoe::rules::{ByMark, Cell, Mark, Record};
use crate::neural::{Learner, Objective, falling_rates};

/// The easy level's shape.
const WIDTHS: [usize; 3] = [9, 18, 9];
/// The most pairs that it studies after a game, in whole passes over all that it knows.
const PAIRS_STUDIED: usize = 10_000;
const RATE: f32 = 0.02;
/// Without the decay it learns its few positions by heart, and plays the others badly.
const OBJECTIVE: Objective = Objective { prediction: softmax_over_empty_cells, weight_decay: 0.05 };
/// Cells whose chances are this close are equal.
const TIE: f32 = 0.01;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Apprentice {
    counts: MoveCounts,
    /// `None` until its first lesson.
    net: Option<TaughtNet>,
}

#[derive(Debug, Serialize, Deserialize)]
struct TaughtNet {
    weights: Weights,
    progress: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>", into = "Vec<f32>")]
struct Weights(Learner);

/// How much it has learned, and how well it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub games: u32,
    /// Of a thousand games on each side against random moves, how many it loses.
    pub losses: ByMark<u16>,
}

/// A finished game, and the sides whose moves are worth copying.
#[derive(Debug, Serialize, Deserialize)]
pub struct ApprenticeLesson {
    record: Record<Board>,
    teachers: ByMark<bool>,
}

/// The cells among which it draws evenly.
pub fn moves(scores: &[CellScore]) -> Vec<Cell> {
    best(scores, TIE)
}

impl Apprentice {
    /// For each empty cell, its guess at the chance that a teacher would take it.
    pub fn scores(&self, board: Board) -> Vec<CellScore> {
        scores(self.net.as_ref().map(|net| net.weights.0.clone()).as_mut(), board)
    }

    pub fn progress(&self) -> Progress {
        self.net.as_ref().map_or(Progress::UNTAUGHT, |net| net.progress)
    }

    pub fn study(&mut self, lessons: &[ApprenticeLesson]) {
        for (board, cell) in lessons.iter().flat_map(ApprenticeLesson::moves) {
            self.counts.add(board, cell);
        }
        let table = self.counts.table();
        let Some(passes) = PAIRS_STUDIED.checked_div(table.pairs().len()) else { return };
        let new_games = u32::try_from(lessons.len()).unwrap_or(u32::MAX);
        let games = self.progress().games.saturating_add(new_games);

        let mut rng = Rng::with_seed(games.into());
        let known = self.net.take().map(|net| net.weights.0);
        let mut learner = known.unwrap_or_else(|| Learner::new(&WIDTHS, &mut rng));
        for rate in falling_rates(RATE, u16::try_from(passes).unwrap_or(u16::MAX)) {
            learner.study(&table, OBJECTIVE, rate, &mut rng);
        }
        let progress = Progress::new(games, odds(Some(&mut learner)));
        self.net = Some(TaughtNet { weights: Weights(learner), progress });
    }
}

/// With no net, every empty cell is as likely as another.
fn scores(net: Option<&mut Learner>, board: Board) -> Vec<CellScore> {
    let (inputs, mut chances) = (signs(board, board.to_move()), [0.0; 9]);
    softmax_over_empty_cells(&inputs, net.map_or(&[0.0; 9], |net| net.run(&inputs)), &mut chances);
    board.successors().map(|(cell, _)| CellScore { cell, value: chances[cell.index()] }).collect()
}

fn odds(mut net: Option<&mut Learner>) -> ByMark<Odds> {
    odds_against_random(|board| moves(&scores(net.as_deref_mut(), board)))
}

/// Turns the net's outputs into chances that add up to 1. A taken cell has none.
fn softmax_over_empty_cells(signs: &[f32], outputs: &[f32], chances: &mut [f32]) {
    let outputs = || zip(signs, outputs).map(|(&sign, &output)| (sign == 0.0).then_some(output));
    let highest = outputs().flatten().fold(f32::MIN, f32::max);
    for (chance, output) in zip(&mut *chances, outputs()) {
        *chance = output.map_or(0.0, |output| exp(output - highest));
    }
    let total: f32 = chances.iter().sum();
    for chance in chances {
        *chance /= total;
    }
}

/// Close to the exponential for `x` up to 0, and unlike the system's it is the same everywhere.
fn exp(x: f32) -> f32 {
    (0..8).fold((1.0 + x / 256.0).max(0.0), |power, _| power * power)
}

impl ApprenticeLesson {
    /// `None` if no teacher made a move.
    pub fn of(record: &Record<Board>, is_teacher: impl Fn(Mark) -> bool) -> Option<Self> {
        let lesson = Self { record: record.clone(), teachers: ByMark(Mark::BOTH.map(is_teacher)) };
        let has_moves = lesson.moves().next().is_some();
        has_moves.then_some(lesson)
    }

    fn moves(&self) -> impl Iterator<Item = (Board, Cell)> {
        self.record.turns().filter(|(board, _)| self.teachers[board.to_move()])
    }
}

impl Progress {
    /// The known odds of random play, which a test works out again.
    const UNTAUGHT: Self = Self { games: 0, losses: ByMark([288, 585]) };

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to 1000")]
    fn new(games: u32, odds: ByMark<Odds>) -> Self {
        Self { games, losses: odds.map(|odds| (1000.0 * odds.loss).round() as u16) }
    }

    pub fn is_better_than(self, other: Self) -> bool {
        let total = |progress: Self| progress.losses.0.map(u32::from).iter().sum::<u32>();
        total(self) < total(other)
    }
}

impl TryFrom<Vec<f32>> for Weights {
    type Error = &'static str;

    fn try_from(weights: Vec<f32>) -> Result<Self, Self::Error> {
        Learner::with_weights(&WIDTHS, &weights).map(Self).ok_or("the weights do not fit the net")
    }
}

impl From<Weights> for Vec<f32> {
    fn from(Weights(learner): Weights) -> Self {
        learner.net().layers.into_iter().flat_map(|layer| layer.weights).collect()
    }
}

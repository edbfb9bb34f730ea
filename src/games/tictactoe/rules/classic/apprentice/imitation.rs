//! Learning from people: a net that predicts the moves of those who won or drew.

use std::collections::BTreeMap;
use std::iter::zip;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::small_net::SmallNet;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::signs;
use crate::games::tictactoe::rules::{Cell, Symmetry};
use crate::neural::{Objective, TrainingTable, falling_rates};

/// The most pairs that it studies after a game, in whole passes over all that it knows.
const PAIRS_STUDIED: usize = 10_000;
const RATE: f32 = 0.02;
/// Without the decay it learns its few positions by heart, and plays the others badly.
const OBJECTIVE: Objective = Objective { prediction: softmax_over_empty_cells, weight_decay: 0.05 };

/// How often teachers took each cell of each position. A position and its seven mirror images
/// share one entry, so there are at most 627.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MoveCounts(BTreeMap<Board, [u8; 9]>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imitation(SmallNet<9, 18, 9>);

impl MoveCounts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, board: Board, cell: Cell) {
        let symmetry = board.canonical_symmetry();
        let counts = self.0.entry(board.turned(symmetry)).or_default();
        let cell = symmetry.of_cell(cell).index();
        // Halving keeps the proportions, and lets newer games outweigh the old.
        if counts[cell] == u8::MAX {
            *counts = counts.map(|count| count / 2);
        }
        counts[cell] += 1;
    }

    /// Each position in all eight symmetries, with the share of its moves that each cell had.
    pub fn table(&self) -> TrainingTable {
        TrainingTable::new(self.0.iter().flat_map(|(board, counts)| {
            let total = counts.iter().copied().map(f32::from).sum::<f32>().max(1.0);
            Symmetry::all().map(move |symmetry| {
                let mut shares = [0.0; 9];
                for cell in Cell::all() {
                    shares[symmetry.of_cell(cell).index()] =
                        f32::from(counts[cell.index()]) / total;
                }
                (signs(board.turned(symmetry), board.to_move()), shares)
            })
        }))
    }
}

impl Imitation {
    pub fn new(rng: &mut Rng) -> Self {
        Self(SmallNet::new(rng))
    }

    /// For each cell, its guess at the chance that a teacher would take it.
    pub fn chances(&mut self, board: Board) -> [f32; 9] {
        let (inputs, mut chances) = (signs(board, board.to_move()), [0.0; 9]);
        softmax_over_empty_cells(&inputs, self.0.0.run(&inputs), &mut chances);
        chances
    }

    pub fn study(&mut self, counts: &MoveCounts, rng: &mut Rng) {
        let table = counts.table();
        let passes = PAIRS_STUDIED.checked_div(table.pairs().len()).unwrap_or(0);
        for rate in falling_rates(RATE, u16::try_from(passes).unwrap_or(u16::MAX)) {
            self.0.0.study(&table, OBJECTIVE, rate, rng);
        }
    }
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

//! How often teachers took each cell of each position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::signs;
use crate::games::tictactoe::rules::{Cell, Symmetry};
use crate::neural::TrainingTable;

/// A position and its seven mirror images share one entry, so there are at most 627.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MoveCounts(BTreeMap<Board, [u8; 9]>);

impl MoveCounts {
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

//! Learning from results: a net that says what the board after a move is worth to whoever moved.
//!
//! It is taught by temporal differences, on the boards of real games alone. A board that ended its
//! game is worth that result. Any other is worth the opposite of the reply that the net now likes
//! best, so the sting of a loss moves back to the move that allowed it.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::small_net::SmallNet;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::{Cell, Cells, Mark, Outcome};
use crate::neural::{Objective, TrainingTable, falling_rates};

/// A line has 0 to 3 marks of each side.
const LINE_KINDS: usize = 4 * 4;
const INPUTS: usize = LINE_KINDS + 2;
/// How often the targets are worked out anew after a game.
const ROUNDS: u16 = 12;
const PAIRS_A_ROUND: usize = 1500;
const RATE: f32 = 0.02;
const OBJECTIVE: Objective = Objective { weight_decay: 0.03, ..Objective::SQUARED_ERROR };
/// Makes a win now worth more than a win later.
const DISCOUNT: f32 = 0.95;
/// How far a board's target falls towards its real results, if those are worse. Without it the net
/// can lose by one opening again and again, and still see nothing wrong with it.
const CAUTION: f32 = 0.25;
/// A board that comes up often is studied more, up to this many times as much.
const MOST_VISITS: u8 = 6;

/// The boards of games that were played out. One stands for its eight mirror images, so there are
/// at most 764.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SeenBoards(BTreeMap<Board, Visits>);

/// How often a board has come up, and a running mean of the results of whoever moved to it, from
/// −100 to 100.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Visits(u8, i16);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement(SmallNet<INPUTS, 16, 1>);

impl SeenBoards {
    pub fn add(&mut self, board: Board, outcome: Outcome) {
        let Visits(count, mean) = self.0.entry(board.canonical()).or_default();
        let result = 100 * (i16::from(outcome.half_points(board.to_move().other())) - 1);
        *count = count.saturating_add(1).min(MOST_VISITS);
        *mean += result.saturating_sub(*mean) / i16::from(*count);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Judgement {
    pub fn new(rng: &mut Rng) -> Self {
        Self(SmallNet::new(rng))
    }

    /// What the side that has just moved can expect, from −1 for a loss to 1 for a win.
    pub fn value(&mut self, after: Board) -> f32 {
        self.0.0.run(&inputs(after))[0]
    }

    pub fn study(&mut self, SeenBoards(boards): &SeenBoards, rng: &mut Rng) {
        for rate in falling_rates(RATE, ROUNDS) {
            let table = TrainingTable::new(boards.iter().flat_map(|(&board, visits)| {
                let (Visits(count, mean), expected) = (*visits, self.expectation(board));
                let target = expected - CAUTION * (expected - f32::from(mean) / 100.0).max(0.0);
                repeat_n((inputs(board), [target]), count.into())
            }));
            for _ in 0..PAIRS_A_ROUND.div_ceil(table.pairs().len().max(1)) {
                self.0.0.study(&table, OBJECTIVE, rate, rng);
            }
        }
    }

    /// The rules are asked who won only of a board that came up, and never of the replies to it.
    fn expectation(&mut self, after: Board) -> f32 {
        let best_reply = after.successors().map(|(_, reply)| self.value(reply)).reduce(f32::max);
        match best_reply {
            Some(value) => -DISCOUNT * value.clamp(-1.0, 1.0),
            None if after.outcome() == Some(Outcome::Drawn) => 0.0,
            None => 1.0,
        }
    }
}

/// How many lines there are of each kind, and for each side at how many empty cells two lines
/// cross that it alone has begun. What any of that is worth is for the net to find out.
fn inputs(after: Board) -> [f32; INPUTS] {
    let sides = [after.to_move().other(), after.to_move()];
    let count = |line: Cells, mark: Mark| usize::from((line & after.held()[mark]).len());
    let kinds = Cells::lines().map(|line| (line, sides.map(|mark| count(line, mark))));
    let mut inputs = [0.0; INPUTS];
    for (_, [own, other]) in kinds {
        inputs[4 * own + other] += 1.0;
    }
    for (input, begun) in inputs[LINE_KINDS..].iter_mut().zip([[1, 0], [0, 1]]) {
        let through = |cell: Cell| {
            kinds.iter().filter(|(line, kind)| *kind == begun && line.contains(cell)).count()
        };
        let crossings: Cells =
            after.held().free().iter().filter(|&cell| through(cell) > 1).collect();
        *input = crossings.len().into();
    }
    inputs
}

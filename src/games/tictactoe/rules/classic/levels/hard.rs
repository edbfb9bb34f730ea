//! Taught by playing itself: the net says what the board after a move is worth to whoever moved.
//!
//! Plain self-play learns to draw with a perfect opponent, and sees no use in a trap. Here a board
//! is worth what comes of it when the net plays its best and the other side often slips. So among
//! the moves that are safe it learns the ones that give the most chances to go wrong.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::games::tictactoe::rules::Outcome;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::{CellScore, signs};
use crate::neural::{Learner, Net, TrainingTable};

/// Narrow, since a good trap and the best one are less than 0.01 apart.
pub const TIE: f32 = 0.001;

/// The share of moves in training that are made at random.
const SLIP: f32 = 0.7;
/// Makes a win now worth more than a win later.
const DISCOUNT: f32 = 0.95;
const WIN: f32 = 1.0;
const DRAW: f32 = 0.0;
/// A loss costs more than a win pays, or the net would gamble on a slip.
const LOSS: f32 = -2.0;
const GAMES_A_ROUND: usize = 500;

pub fn scores(net: &Net, board: Board) -> Vec<CellScore> {
    let score = |(cell, after)| CellScore { cell, value: net.run(&inputs(after))[0] };
    board.successors().map(score).collect()
}

/// The cells of whoever just moved, then the other side's. Rotations and reflections of a board
/// give the same inputs, so what is learnt of one holds for all eight.
fn inputs(after: Board) -> [f32; 18] {
    let signs = signs(after.canonical(), after.to_move().other());
    std::array::from_fn(|input| if input < 9 { signs[input] } else { -signs[input - 9] }.max(0.0))
}

/// Plays a round of games against itself. Each board that came up is paired with what the net now
/// thinks of that side's next turn: the temporal-difference target.
pub fn self_play(learner: &mut Learner, rng: &mut Rng) -> TrainingTable {
    let mut player = SelfPlayer { learner, values: BTreeMap::new() };
    // A rare board counts as much as a common one, since one misjudged board can lose a game.
    let mut seen = BTreeSet::new();
    for _ in 0..GAMES_A_ROUND {
        let mut board = Board::default();
        while let Some(next) = player.explore(board, rng) {
            board = next.canonical();
            seen.insert(board);
        }
    }
    TrainingTable::new(seen.into_iter().map(|board| (inputs(board), [player.target(board)])))
}

/// The net as it stands for one round, asked about each board only once.
struct SelfPlayer<'a> {
    learner: &'a mut Learner,
    values: BTreeMap<Board, f32>,
}

impl SelfPlayer<'_> {
    fn value(&mut self, after: Board) -> f32 {
        let board = after.canonical();
        *self.values.entry(board).or_insert_with(|| self.learner.run(&inputs(board))[0])
    }

    /// The board after the move that the net likes best, and its value.
    fn favourite(&mut self, board: Board) -> Option<(Board, f32)> {
        let valued = board.successors().map(|(_, next)| (next, self.value(next)));
        valued.max_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    fn explore(&mut self, board: Board, rng: &mut Rng) -> Option<Board> {
        if rng.f32() < SLIP {
            board.after_random_move(rng)
        } else {
            self.favourite(board).map(|(next, _)| next)
        }
    }

    /// Averages over the replies, as expected Sarsa does. The noise of a sampled reply would drown
    /// the half percent between a good trap and the best one.
    fn target(&mut self, after: Board) -> f32 {
        let Some((best_reply, _)) = self.favourite(after) else {
            return if after.outcome() == Some(Outcome::Drawn) { DRAW } else { WIN };
        };
        let (total, replies) =
            after.successors().fold((0.0, 0.0), |(total, replies), (_, reply)| {
                (total + self.prospects(reply), replies + 1.0)
            });
        SLIP * total / replies + (1.0 - SLIP) * self.prospects(best_reply)
    }

    /// What a board is worth to the side that must move on it.
    fn prospects(&mut self, board: Board) -> f32 {
        match self.favourite(board) {
            Some((_, value)) => DISCOUNT * value,
            None if board.outcome() == Some(Outcome::Drawn) => DRAW,
            None => LOSS,
        }
    }
}

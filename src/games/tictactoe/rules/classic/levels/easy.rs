//! Taught by random games: the net sees a board, and predicts the board after the winner's move.

use fastrand::Rng;

use crate::games::tictactoe::rules::Outcome;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::{CellScore, signs};
use crate::neural::{Net, TrainingTable};

/// A cell and its mirror image differ by about this much, since the games are only a sample.
pub const TIE: f32 = 0.02;
const GAMES: usize = 3000;

pub fn scores(net: &Net, board: Board) -> Vec<CellScore> {
    let outputs = net.run(&signs(board, board.to_move()));
    board.successors().map(|(cell, _)| CellScore { cell, value: outputs[cell.index()] }).collect()
}

/// Every move of the winner, in games that both sides play at random.
pub fn winners_moves(rng: &mut Rng) -> TrainingTable {
    let mut pairs = Vec::new();
    for _ in 0..GAMES {
        let (mut board, mut moves) = (Board::default(), Vec::new());
        while let Some(next) = board.after_random_move(rng) {
            moves.push((board, next));
            board = next;
        }
        if let Some(Outcome::Won(winner)) = board.outcome() {
            moves.retain(|(before, _)| before.to_move() == winner);
            let seen = |(before, after)| (signs(before, winner), signs(after, winner));
            pairs.extend(moves.into_iter().map(seen));
        }
    }
    TrainingTable::new(pairs)
}

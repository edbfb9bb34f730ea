//! How every position ends with perfect play. It judges moves, and no level plays by it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::Board;
use crate::games::tictactoe::rules::{Cell, Outcome};

static FORECASTS: LazyLock<HashMap<Board, Outcome>> = LazyLock::new(|| {
    let mut forecasts = HashMap::new();
    solve(Board::default(), &mut forecasts);
    forecasts
});

fn solve(board: Board, forecasts: &mut HashMap<Board, Outcome>) -> Outcome {
    if let Some(&known) = forecasts.get(&board) {
        return known;
    }
    let mover = board.to_move();
    let reachable: Vec<_> = board.successors().map(|(_, next)| solve(next, forecasts)).collect();
    let best = [Outcome::Won(mover), Outcome::Drawn].into_iter().find(|v| reachable.contains(v));
    let forecast = board.outcome().or(best).unwrap_or(Outcome::Won(mover.other()));
    forecasts.insert(board, forecast);
    forecast
}

/// How the game ends if neither side makes a mistake from here.
pub fn forecast(board: Board) -> Outcome {
    FORECASTS[&board]
}

/// Every move that keeps the best result still to be had. Empty once the game is over.
pub fn sound_moves(board: Board) -> Vec<Cell> {
    let sound = board.successors().filter(|&(_, next)| forecast(next) == forecast(board));
    sound.map(|(cell, _)| cell).collect()
}

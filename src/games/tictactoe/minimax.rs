//! The referee: perfect play, from the value of every position. It judges moves and makes none.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::{Board, Cell, Verdict};

/// A win's value on the move that makes it. Each move further off takes 1 from it, so that a quick
/// win counts for more than a slow one.
const WIN: i8 = 10;

/// Each position's value to the side that moves next.
static VALUES: LazyLock<HashMap<Board, i8>> = LazyLock::new(|| {
    let mut values = HashMap::new();
    evaluate(Board::default(), &mut values);
    values
});

fn evaluate(board: Board, values: &mut HashMap<Board, i8>) -> i8 {
    if let Some(&known) = values.get(&board) {
        return known;
    }
    let value = if let Some(Verdict::Won(_)) = board.verdict() {
        -WIN
    } else {
        let best = board.successors().map(|(_, next)| -evaluate(next, values)).max().unwrap_or(0);
        best - best.signum()
    };
    values.insert(board, value);
    value
}

/// Every move that keeps the best result still to be had, however slowly.
pub fn sound_moves(board: Board) -> Vec<Cell> {
    let keeps_result = |next| -VALUES[&next].signum() == VALUES[&board].signum();
    board.successors().filter(|&(_, next)| keeps_result(next)).map(|(cell, _)| cell).collect()
}

/// Whether the side to move loses against perfect play, or has lost already.
pub fn is_lost(board: Board) -> bool {
    VALUES[&board] < 0
}

/// Every move that is as good as any other. Empty once the game is over.
pub fn best_moves(board: Board) -> Vec<Cell> {
    let moves = || board.successors().map(|(cell, next)| (cell, -VALUES[&next]));
    let best = moves().map(|(_, value)| value).max();
    moves().filter(|&(_, value)| Some(value) == best).map(|(cell, _)| cell).collect()
}

#[cfg(test)]
mod tests {
    use super::super::board::Mark;
    use super::*;

    fn can_lose(board: Board, side: Mark) -> bool {
        match board.verdict() {
            Some(verdict) => verdict == Verdict::Won(side.other()),
            None if board.to_move() == side => {
                best_moves(board).into_iter().any(|cell| can_lose(board.play(cell).unwrap(), side))
            }
            None => board.successors().any(|(_, next)| can_lose(next, side)),
        }
    }

    #[test]
    fn never_loses_on_any_line_from_either_side() {
        assert!(!can_lose(Board::default(), Mark::X));
        assert!(!can_lose(Board::default(), Mark::O));
    }

    #[test]
    fn takes_a_win_at_once() {
        for &board in VALUES.keys() {
            let won = Some(Verdict::Won(board.to_move()));
            let wins = board.successors().filter(|(_, next)| next.verdict() == won);
            let wins: Vec<_> = wins.map(|(cell, _)| cell).collect();
            assert!(wins.is_empty() || best_moves(board) == wins, "{board:?}");
        }
    }
}

//! The moves of a game that gave away a forced win or a draw.

use super::board::Board;
use super::minimax;
use crate::games::tictactoe::rules::{Cell, Outcome, Record};

#[derive(Debug)]
pub struct Mistake {
    /// Which move of the game it was, from 1.
    pub number: usize,
    /// The board that it was made on.
    pub board: Board,
    pub cell: Cell,
    pub better: Vec<Cell>,
    /// How perfect play would end the game after it.
    pub left: Outcome,
}

impl Mistake {
    pub fn was_winning(&self) -> bool {
        minimax::forecast(self.board) == Outcome::Won(self.board.to_move())
    }
}

pub fn mistakes(record: &Record<Board>) -> Vec<Mistake> {
    let judged = (1..).zip(record.turns()).filter_map(|(number, (board, cell))| {
        let left = minimax::forecast(board.play(cell).ok()?);
        let mistake = Mistake { number, board, cell, better: minimax::sound_moves(board), left };
        (left != minimax::forecast(board)).then_some(mistake)
    });
    judged.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tictactoe::rules::Mark;

    #[test]
    fn a_forgiven_mistake_and_a_fatal_one_are_both_found() {
        // O answers a corner with an edge. X lets the win go, and then O fails to block.
        let record = serde_json::from_str("[0,1,8,4,7,3,6]").unwrap();
        let found = mistakes(&record);
        let found: Vec<_> = found.iter().map(|m| (m.number, m.was_winning(), m.left)).collect();
        let x_wins = Outcome::Won(Mark::X);
        assert_eq!(found, [(2, false, x_wins), (3, true, Outcome::Drawn), (6, false, x_wins)]);
    }
}

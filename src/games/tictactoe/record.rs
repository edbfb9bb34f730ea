//! A game's moves.

use serde::{Deserialize, Serialize};

use super::board::{Board, Cell, IllegalMove};

/// The moves of a game so far. Stored as their list, and replayed when read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>", into = "Vec<Cell>")]
pub struct Record {
    moves: Vec<Cell>,
    board: Board,
}

impl Record {
    pub fn board(&self) -> Board {
        self.board
    }

    /// Each move, with the board that it was made on.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Cell)> {
        self.moves.iter().scan(Board::default(), |board, &cell| {
            Some((std::mem::replace(board, board.play(cell).ok()?), cell))
        })
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.board = self.board.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }
}

impl TryFrom<Vec<Cell>> for Record {
    type Error = IllegalMove;

    fn try_from(moves: Vec<Cell>) -> Result<Self, IllegalMove> {
        let board = moves.iter().copied().try_fold(Board::default(), Board::play)?;
        Ok(Self { moves, board })
    }
}

impl From<Record> for Vec<Cell> {
    fn from(record: Record) -> Self {
        record.moves
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::{Mark, Verdict};
    use super::*;

    #[test]
    fn a_stored_record_must_be_a_legal_game() {
        let read = |json| serde_json::from_str::<Record>(json).map(|r| r.board().verdict());
        assert_eq!(read("[0,3,1,4,2]").unwrap(), Some(Verdict::Won(Mark::X)));
        for illegal in ["[9]", "[4,4]", "[0,3,1,4,2,5]"] {
            assert!(read(illegal).is_err(), "{illegal}");
        }
    }
}

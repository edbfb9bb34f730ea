//! The rules: cells, marks, and the boards that legal play can reach.

use serde::{Deserialize, Serialize};

/// One of the nine cells, numbered from 0 row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    X,
    O,
}

/// A position that legal play can reach. X moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// A bit for each cell that X holds, and the same for O.
    held: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Mark),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

/// The three rows, three columns and two diagonals. An octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// As players count, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 9 { Ok(Self(index)) } else { Err("a cell is 0 to 8") }
    }
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

impl Board {
    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held[mark as usize] & cell.bit() != 0)
    }

    pub fn to_move(self) -> Mark {
        if self.occupied().count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub fn verdict(self) -> Option<Verdict> {
        if self.winning_cells() != 0 {
            Some(Verdict::Won(self.to_move().other()))
        } else {
            (self.occupied() == FULL).then_some(Verdict::Drawn)
        }
    }

    pub fn is_on_winning_line(self, cell: Cell) -> bool {
        self.winning_cells() & cell.bit() != 0
    }

    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.verdict().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.occupied() & cell.bit() != 0 {
            return Err(IllegalMove::Taken);
        }
        self.held[self.to_move() as usize] |= cell.bit();
        Ok(self)
    }

    /// Every legal move, with the board that it leaves.
    pub fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    fn occupied(self) -> u16 {
        self.held[0] | self.held[1]
    }

    /// Only whoever moved last can have a line.
    fn winning_cells(self) -> u16 {
        let held = self.held[self.to_move().other() as usize];
        LINES.into_iter().filter(|line| held & line == *line).fold(0, |cells, line| cells | line)
    }
}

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

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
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
    use std::collections::HashSet;

    use super::*;

    fn walk(board: Board, visit: &mut impl FnMut(Board)) {
        visit(board);
        board.successors().for_each(|(_, next)| walk(next, visit));
    }

    #[test]
    fn the_game_tree_has_its_known_counts() {
        let mut positions = HashSet::new();
        let (mut x_wins, mut o_wins, mut draws) = (0, 0, 0);
        walk(Board::default(), &mut |board| {
            positions.insert(board);
            match board.verdict() {
                Some(Verdict::Won(Mark::X)) => x_wins += 1,
                Some(Verdict::Won(Mark::O)) => o_wins += 1,
                Some(Verdict::Drawn) => draws += 1,
                None => {}
            }
        });
        assert_eq!(positions.len(), 5478);
        assert_eq!((x_wins, o_wins, draws), (131_184, 77_904, 46_080));
    }

    #[test]
    fn a_stored_record_must_be_a_legal_game() {
        let read = |json| serde_json::from_str::<Record>(json).map(|r| r.board().verdict());
        assert_eq!(read("[0,3,1,4,2]").unwrap(), Some(Verdict::Won(Mark::X)));
        for illegal in ["[9]", "[4,4]", "[0,3,1,4,2,5]"] {
            assert!(read(illegal).is_err(), "{illegal}");
        }
    }
}

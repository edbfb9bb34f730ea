//! The rules: cells, marks, and the boards that legal play can reach.

use std::collections::BTreeSet;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// One of the nine cells, numbered from 0 row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    X,
    O,
}

/// A position that legal play can reach. X moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBoard {
    Character(char),
    Cells(usize),
    Turns { x: u32, o: u32 },
    PlayedOn(Mark),
}

/// The three rows, three columns and two diagonals. An octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

impl Cell {
    /// The rows, columns and diagonals, each in reading order.
    pub fn lines() -> [[Self; 3]; 8] {
        LINES.map(|line| {
            let mut cells = Self::all().filter(|cell| line & cell.bit() != 0);
            [(); 3].map(|()| cells.next().expect("a line has three cells"))
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// As players count, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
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
    /// Every position of every game.
    pub fn all() -> BTreeSet<Self> {
        let (mut found, mut unexplored) = (BTreeSet::new(), vec![Self::default()]);
        while let Some(board) = unexplored.pop() {
            if found.insert(board) {
                unexplored.extend(board.successors().map(|(_, next)| next));
            }
        }
        found
    }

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

    pub fn after_random_move(self, rng: &mut Rng) -> Option<Self> {
        rng.choice(self.successors().map(|(_, next)| next).collect::<Vec<_>>())
    }

    /// The one board that stands for this one's eight rotations and reflections.
    pub fn canonical(self) -> Self {
        let mirrored = |cells: u16| (cells & 0o111) << 2 | cells & 0o222 | (cells & 0o444) >> 2;
        let transposed = |cells: u16| {
            let near = (cells & 0o042) << 2 | (cells & 0o210) >> 2;
            cells & 0o421 | near | (cells & 0o004) << 4 | (cells & 0o100) >> 4
        };
        // The two flips together are a quarter turn, so taking them in turn shows all eight.
        let (mut least, mut held) = (self.held, self.held);
        for _ in 0..4 {
            let flipped = held.map(mirrored);
            held = flipped.map(transposed);
            least = least.min(flipped).min(held);
        }
        Self { held: least }
    }

    fn occupied(self) -> u16 {
        self.held[0] | self.held[1]
    }

    /// Only whoever moved last can have a line.
    fn winning_cells(self) -> u16 {
        self.cells_in_lines(self.to_move().other())
    }

    fn cells_in_lines(self, mark: Mark) -> u16 {
        let held = self.held[mark as usize];
        LINES.into_iter().filter(|line| held & line == *line).fold(0, |cells, line| cells | line)
    }
}

/// Reads the cells row by row, as in `X.O/.X./...`.
impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let symbols = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '/');
        let marks = symbols.map(|symbol| match symbol {
            'X' | 'x' => Ok(Some(Mark::X)),
            'O' | 'o' => Ok(Some(Mark::O)),
            '.' | '_' | '-' => Ok(None),
            _ => Err(BadBoard::Character(symbol)),
        });
        let marks = marks.collect::<Result<Vec<_>, _>>()?;
        if marks.len() != 9 {
            return Err(BadBoard::Cells(marks.len()));
        }
        let held = [Mark::X, Mark::O].map(|mark| {
            Cell::all().filter(|cell| marks[cell.index()] == Some(mark)).map(Cell::bit).sum()
        });
        let (board, [x, o]) = (Self { held }, held.map(u16::count_ones));
        if x != o && x != o + 1 {
            Err(BadBoard::Turns { x, o })
        } else if board.cells_in_lines(board.to_move()) != 0 {
            Err(BadBoard::PlayedOn(board.to_move()))
        } else {
            Ok(board)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(board: Board, visit: &mut impl FnMut(Board)) {
        visit(board);
        board.successors().for_each(|(_, next)| walk(next, visit));
    }

    #[test]
    fn the_game_tree_has_its_known_counts() {
        let mut positions = BTreeSet::new();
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
        assert_eq!(Board::all(), positions);
        assert_eq!(positions.into_iter().map(Board::canonical).collect::<BTreeSet<_>>().len(), 765);
    }

    #[test]
    fn only_the_boards_that_play_reaches_can_be_typed() {
        let typed = (0..3usize.pow(9)).map(|number| {
            (0..9).map(|place| ['.', 'X', 'o'][number / 3usize.pow(place) % 3]).collect::<String>()
        });
        assert_eq!(Board::all(), typed.filter_map(|text| text.parse().ok()).collect());
    }
}

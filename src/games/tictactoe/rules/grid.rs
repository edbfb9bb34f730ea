//! Three rows of three, which both games are made of: cells, sets of cells, marks and symmetries.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// One of the nine cells, numbered from 0 row by row. In ultimate it also names a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

/// A set of cells, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Moves first.
    #[default]
    X,
    O,
}

/// One value for X and one for O.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ByMark<T>(pub [T; 2]);

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Mark),
    Drawn,
}

/// One of the eight ways to turn or flip the grid. The default leaves it as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry(u8);

/// The three rows, three columns and two diagonals. An octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// What a search asks of a set of cells millions of times, worked out once for each of the 512.
#[derive(Clone, Copy)]
struct Summary {
    has_line: bool,
    completions: Cells,
    len: u8,
    members: [Cell; 9],
}

static SUMMARIES: [Summary; 512] = {
    let mut summaries = [Summary::of(0); 512];
    let mut bits = 0;
    while bits < 512 {
        summaries[bits as usize] = Summary::of(bits);
        bits += 1;
    }
    summaries
};

impl Summary {
    const fn of(bits: u16) -> Self {
        let (mut has_line, mut completions, mut line) = (false, 0, 0);
        while line < LINES.len() {
            let missing = LINES[line] & !bits;
            has_line |= missing == 0;
            if missing.is_power_of_two() {
                completions |= missing;
            }
            line += 1;
        }
        let (mut members, mut len, mut cell) = ([Cell(0); 9], 0, 0);
        while cell < 9 {
            if bits >> cell & 1 == 1 {
                members[len as usize] = Cell(cell);
                len += 1;
            }
            cell += 1;
        }
        Self { has_line, completions: Cells(completions), len, members }
    }
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The cell that players call by this digit, 1 to 9.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::try_from(u8::try_from(digit).ok()?.checked_sub(b'1')?).ok()
    }

    /// The cell's number as players count, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The three rows, from the top.
    pub fn rows() -> [[Self; 3]; 3] {
        [0, 3, 6].map(|first| [first, first + 1, first + 2].map(Self))
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 9 { Ok(Self(index)) } else { Err("a cell is 0 to 8") }
    }
}

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0o777);

    /// The rows, columns and diagonals.
    pub fn lines() -> [Self; 8] {
        LINES.map(Self)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u8 {
        self.summary().len
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.summary().members[..self.len().into()].iter().copied()
    }

    /// # Panics
    ///
    /// If the set is empty.
    pub fn random(self, rng: &mut Rng) -> Cell {
        self.summary().members[usize::from(rng.u8(..self.len()))]
    }

    pub fn has_line(self) -> bool {
        self.summary().has_line
    }

    /// The other cells that would each complete a line.
    pub fn completions(self) -> Self {
        self.summary().completions
    }

    /// The cells of this set that are part of a whole line.
    pub fn in_lines(self) -> Self {
        Self::lines().into_iter().filter(|&line| self & line == line).fold(Self::NONE, Self::bitor)
    }

    fn summary(self) -> &'static Summary {
        &SUMMARIES[usize::from(self.0 & Self::ALL.0)]
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::from).fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign<Cell> for Cells {
    fn bitor_assign(&mut self, cell: Cell) {
        *self = *self | cell.into();
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl Mark {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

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

impl Outcome {
    /// What it gives one side: 2 for a win, 1 for a draw and 0 for a loss.
    pub fn half_points(self, side: Mark) -> u8 {
        match self {
            Self::Won(winner) if winner == side => 2,
            Self::Won(_) => 0,
            Self::Drawn => 1,
        }
    }
}

impl<T> ByMark<T> {
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> ByMark<U> {
        ByMark(self.0.map(change))
    }
}

impl ByMark<Cells> {
    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self[mark].contains(cell))
    }

    pub fn free(self) -> Cells {
        !(self[Mark::X] | self[Mark::O])
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
    }
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn random(rng: &mut Rng) -> Self {
        Self(rng.u8(..8))
    }

    /// Each bit of the symmetry's number asks for one flip: sideways, upside down, or diagonal.
    pub fn of_cells(self, Cells(mut bits): Cells) -> Cells {
        if self.0 & 1 != 0 {
            bits = (bits & 0o111) << 2 | bits & 0o222 | (bits & 0o444) >> 2;
        }
        if self.0 & 2 != 0 {
            bits = (bits & 0o007) << 6 | bits & 0o070 | (bits & 0o700) >> 6;
        }
        if self.0 & 4 != 0 {
            let near = (bits & 0o042) << 2 | (bits & 0o210) >> 2;
            bits = bits & 0o421 | near | (bits & 0o004) << 4 | (bits & 0o100) >> 4;
        }
        Cells(bits)
    }

    pub fn of_cell(self, cell: Cell) -> Cell {
        self.of_cells(cell.into()).summary().members[0]
    }
}

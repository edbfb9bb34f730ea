//! The rules of the classic game.

use std::collections::BTreeSet;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::tictactoe::rules::{ByMark, Cell, Cells, GamePosition, Mark, Outcome, Symmetry};

/// A position that legal play can reach. X moves first. It is stored as it is typed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    held: ByMark<Cells>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

/// Why a typed board is none that play can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBoard {
    Character(char),
    Cells(usize),
    Turns { x: u8, o: u8 },
    PlayedOn(Mark),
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

    /// The cells of each side.
    pub fn held(self) -> ByMark<Cells> {
        self.held
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        self.held.mark_at(cell)
    }

    pub fn to_move(self) -> Mark {
        if self.held.free().len().is_multiple_of(2) { Mark::O } else { Mark::X }
    }

    pub fn outcome(self) -> Option<Outcome> {
        let last = self.to_move().other();
        if self.held[last].has_line() {
            Some(Outcome::Won(last))
        } else {
            self.held.free().is_empty().then_some(Outcome::Drawn)
        }
    }

    pub fn is_on_winning_line(self, cell: Cell) -> bool {
        self.held[self.to_move().other()].in_lines().contains(cell)
    }

    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.held.free().contains(cell) {
            return Err(IllegalMove::Taken);
        }
        let mover = self.to_move();
        self.held[mover] |= cell;
        Ok(self)
    }

    /// Every legal move, with the board that it leaves.
    pub fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    /// Every legal move.
    pub fn moves(self) -> Vec<Cell> {
        self.successors().map(|(cell, _)| cell).collect()
    }

    pub fn after_random_move(self, rng: &mut Rng) -> Option<Self> {
        rng.choice(self.successors().map(|(_, next)| next).collect::<Vec<_>>())
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self { held: self.held.map(|cells| symmetry.of_cells(cells)) }
    }

    /// The one board that stands for this one's eight rotations and reflections.
    pub fn canonical(self) -> Self {
        self.turned(self.canonical_symmetry())
    }

    pub fn canonical_symmetry(self) -> Symmetry {
        Symmetry::all().min_by_key(|&symmetry| self.turned(symmetry)).unwrap_or_default()
    }
}

impl GamePosition for Board {
    type Move = Cell;
    type IllegalMove = IllegalMove;

    fn to_move(&self) -> Mark {
        Board::to_move(*self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(*self)
    }

    fn play(self, cell: Cell) -> Result<Self, IllegalMove> {
        Board::play(self, cell)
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
        let held = ByMark(Mark::BOTH).map(|mark| {
            Cell::all().filter(|cell| marks[cell.index()] == Some(mark)).collect::<Cells>()
        });
        let (board, [x, o]) = (Self { held }, held.map(Cells::len).0);
        if x != o && x != o + 1 {
            Err(BadBoard::Turns { x, o })
        } else if held[board.to_move()].has_line() {
            Err(BadBoard::PlayedOn(board.to_move()))
        } else {
            Ok(board)
        }
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "no game reaches this board")
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        Cell::all().map(|cell| board.mark_at(cell).map_or('.', Mark::symbol)).collect()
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
            match board.outcome() {
                Some(Outcome::Won(Mark::X)) => x_wins += 1,
                Some(Outcome::Won(Mark::O)) => o_wins += 1,
                Some(Outcome::Drawn) => draws += 1,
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

//! The rules of ultimate tic-tac-toe.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::tictactoe::rules::{ByMark, Cell, Cells, GamePosition, Mark, Outcome, Symmetry};

/// A move, written as two digits, the small board and then its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Move {
    pub board: Cell,
    pub cell: Cell,
}

/// A position that legal play can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    small_boards: [ByMark<Cells>; 9],
    won: ByMark<Cells>,
    /// The small boards that are won or full.
    closed: Cells,
    /// The small board that the next move must be in, unless the choice is free.
    sent_to: Option<Cell>,
    to_move: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it must be played in board {}", .0.number())]
    SentElsewhere(Cell),
    #[error("that board is won or full")]
    Closed,
    #[error("that cell is taken")]
    Taken,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is two digits from 1 to 9, the small board and then its cell, such as 59")]
pub struct NotAMove;

impl Position {
    pub fn to_move(self) -> Mark {
        self.to_move
    }

    pub fn small_board(&self, board: Cell) -> ByMark<Cells> {
        self.small_boards[board.index()]
    }

    /// The small boards that each side has won.
    pub fn won(&self) -> ByMark<Cells> {
        self.won
    }

    pub fn closed(&self) -> Cells {
        self.closed
    }

    pub fn sent_to(&self) -> Option<Cell> {
        self.sent_to
    }

    /// The small boards that the next move may be in, if the game goes on.
    pub fn playable(&self) -> Cells {
        self.sent_to.map_or(!self.closed, Cells::from)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.to_move.other();
        if self.won[last].has_line() {
            Some(Outcome::Won(last))
        } else {
            (self.closed == Cells::ALL).then_some(Outcome::Drawn)
        }
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let boards = if self.outcome().is_some() { Cells::NONE } else { self.playable() };
        boards.iter().flat_map(|board| {
            self.small_board(board).free().iter().map(move |cell| Move { board, cell })
        })
    }

    /// Any legal move, each as likely as another.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        if self.outcome().is_some() {
            return None;
        }
        let free = |board| self.small_board(board).free();
        let board = self.sent_to.or_else(|| {
            let mut boards = self.playable().iter();
            let count: u8 = boards.clone().map(|board| free(board).len()).sum();
            let (chosen, mut passed) = (rng.u8(..count), 0);
            boards.find(|&board| {
                passed += free(board).len();
                passed > chosen
            })
        })?;
        Some(Move { board, cell: free(board).random(rng) })
    }

    /// Whether the next move may be in this small board.
    pub fn check_board(&self, board: Cell) -> Result<(), IllegalMove> {
        match self.sent_to {
            _ if self.outcome().is_some() => Err(IllegalMove::GameOver),
            Some(sent_to) if sent_to != board => Err(IllegalMove::SentElsewhere(sent_to)),
            _ if self.closed.contains(board) => Err(IllegalMove::Closed),
            _ => Ok(()),
        }
    }

    pub fn play(mut self, next: Move) -> Result<Self, IllegalMove> {
        self.check_board(next.board)?;
        if !self.small_board(next.board).free().contains(next.cell) {
            return Err(IllegalMove::Taken);
        }
        self.advance(next);
        Ok(self)
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub fn advance(&mut self, Move { board, cell }: Move) {
        let small = &mut self.small_boards[board.index()];
        small[self.to_move] |= cell;
        if small[self.to_move].has_line() {
            self.won[self.to_move] |= board;
            self.closed |= board;
        } else if small.free().is_empty() {
            self.closed |= board;
        }
        self.sent_to = (!self.closed.contains(cell)).then_some(cell);
        self.to_move = self.to_move.other();
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub fn after(mut self, next: Move) -> Self {
        self.advance(next);
        self
    }

    /// The same position with the large board and every small one turned alike.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |cells| symmetry.of_cells(cells);
        let mut small_boards = self.small_boards;
        for board in Cell::all() {
            small_boards[symmetry.of_cell(board).index()] = self.small_board(board).map(turn);
        }
        Self {
            small_boards,
            won: self.won.map(turn),
            closed: turn(self.closed),
            sent_to: self.sent_to.map(|board| symmetry.of_cell(board)),
            to_move: self.to_move,
        }
    }
}

impl GamePosition for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn to_move(&self) -> Mark {
        Position::to_move(*self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Position::outcome(self)
    }

    fn play(self, next: Move) -> Result<Self, IllegalMove> {
        Position::play(self, next)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.board.number(), self.cell.number())
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let mut cells = text.chars().map(Cell::from_digit);
        match (cells.next(), cells.next(), cells.next()) {
            (Some(Some(board)), Some(Some(cell)), None) => Ok(Self { board, cell }),
            _ => Err(NotAMove),
        }
    }
}

impl TryFrom<String> for Move {
    type Error = NotAMove;

    fn try_from(text: String) -> Result<Self, NotAMove> {
        text.parse()
    }
}

impl From<Move> for String {
    fn from(played: Move) -> Self {
        played.to_string()
    }
}

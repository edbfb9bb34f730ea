//! A whole position as text, 23 columns wide and 12 lines high.

use crate::chat::Text;
use crate::games::tictactoe::rules::ultimate::{Move, Position};
use crate::games::tictactoe::rules::{Cell, Mark};

/// Three cells, with a space or a bracket on each side of each.
type SmallRow = [char; 7];

const BIG_X: [&str; 3] = [r" \   / ", r"   X   ", r" /   \ "];
const BIG_O: [&str; 3] = ["  .-.  ", " ( O ) ", "  '-'  "];

pub struct Diagram {
    pub position: Position,
    /// The small board to move in, whose empty cells are drawn as blanks to fill.
    pub in_play: Option<Cell>,
    /// The move to draw in square brackets.
    pub last_move: Option<Move>,
    /// Signs to draw in empty cells.
    pub signs: Vec<(Move, char)>,
}

impl Diagram {
    pub fn lines(&self) -> Vec<Text> {
        let mut lines = Vec::new();
        for boards in Cell::rows() {
            lines.push(boards.map(|board| self.rule_above(board)).join("+"));
            let small = boards.map(|board| self.small_board(board));
            let row = |row: usize| small.map(|rows| String::from_iter(rows[row])).join("|");
            lines.extend((0..3).map(row));
        }
        lines.into_iter().map(Text::Data).collect()
    }

    /// The line above a small board: its number while it is open, or stars if it won the game.
    fn rule_above(&self, board: Cell) -> String {
        let (number, won) = (board.number(), self.position.won());
        if self.in_play == Some(board) {
            format!("==>{number}<==")
        } else if won.0.iter().any(|boards| boards.in_lines().contains(board)) {
            "*******".into()
        } else if self.position.closed().contains(board) {
            "-------".into()
        } else {
            format!("---{number}---")
        }
    }

    fn small_board(&self, board: Cell) -> [SmallRow; 3] {
        let mut rows = [[' '; 7]; 3];
        let winner = self.position.won().mark_at(board);
        if let Some(mark) = winner {
            let picture = if mark == Mark::X { BIG_X } else { BIG_O };
            for (row, line) in rows.iter_mut().zip(picture) {
                row.iter_mut().zip(line.chars()).for_each(|(place, symbol)| *place = symbol);
            }
        } else {
            for cell in Cell::all() {
                let (row, column) = place(cell.index());
                rows[row][column] = self.symbol(Move { board, cell });
            }
        }
        if let Some(last) = self.last_move.filter(|last| last.board == board) {
            // A won board shows no cells, so its brackets go round the whole of it.
            let (row, column) = place(last.cell.index());
            let (row, left, right) =
                if winner.is_some() { (1, 1, 5) } else { (row, column - 1, column + 1) };
            (rows[row][left], rows[row][right]) = ('[', ']');
        }
        rows
    }

    fn symbol(&self, spot: Move) -> char {
        let mark = self.position.small_board(spot.board).mark_at(spot.cell).map(Mark::symbol);
        let sign = self.signs.iter().find(|(signed, _)| *signed == spot).map(|&(_, sign)| sign);
        mark.or(sign).unwrap_or(if self.in_play == Some(spot.board) { '_' } else { '·' })
    }
}

/// A cell's row and column in the drawing of its small board.
fn place(index: usize) -> (usize, usize) {
    (index / 3, index % 3 * 2 + 1)
}

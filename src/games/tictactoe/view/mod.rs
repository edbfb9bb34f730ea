//! What players see.

mod challenge;
mod review;
mod table;
mod why;

pub use challenge::challenge;
pub use review::review;
pub use table::table;
pub use why::why;

use super::board::{Cell, Mark};
use super::bout::Bout;
use crate::chat::{Text, text};

/// The lines of a board whose cells are `width` wide.
fn grid(width: usize, draw: impl Fn(Cell) -> String) -> Vec<Text> {
    let cells: Vec<_> = Cell::all().map(|cell| format!("{:^width$}", draw(cell))).collect();
    let rule = vec!["-".repeat(width); 3].join("+");
    cells.chunks(3).flat_map(|row| [rule.clone(), row.join("|")]).skip(1).map(Text::Data).collect()
}

fn name(bout: &Bout, mark: Mark) -> Text {
    bout.player(mark).map_or_else(|| text!("bot-name"), Text::from)
}

fn list(cells: &[Cell]) -> Text {
    Text::join(cells.iter().copied(), ", ")
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        cell.number().into()
    }
}

impl From<Mark> for Text {
    fn from(mark: Mark) -> Self {
        Self::data(mark.symbol())
    }
}

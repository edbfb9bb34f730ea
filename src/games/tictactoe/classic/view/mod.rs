//! What players see of the classic game.

mod board;
mod review;
mod why;

pub use board::board;
pub use review::review;
pub use why::why;

use super::variant::ClassicAction;
use crate::chat::{Message, Text};
use crate::games::tictactoe::matches::Action;
use crate::games::tictactoe::rules::Cell;

type ClassicMessage = Message<Action<ClassicAction>>;

/// The lines of a board whose cells are three columns wide.
fn grid(draw: impl Fn(Cell) -> String) -> Vec<Text> {
    let rows = Cell::rows().map(|row| row.map(|cell| format!("{:^3}", draw(cell))).join("|"));
    let rule = String::from("---+---+---");
    rows.into_iter().flat_map(|row| [rule.clone(), row]).skip(1).map(Text::Data).collect()
}

fn list(cells: &[Cell]) -> Text {
    Text::join(cells.iter().copied(), ", ")
}

//! Boards, searches, nets and their training. Nothing here knows of chat.

pub mod classic;
mod grid;
mod level;
mod nets;
mod record;
pub mod ultimate;

pub use grid::{ByMark, Cell, Cells, Mark, Outcome, Symmetry};
pub use level::Level;
pub use nets::{NetRole, Nets, UnusableNet};
pub use record::{GamePosition, Record};

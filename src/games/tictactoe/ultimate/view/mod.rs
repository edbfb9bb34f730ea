//! What players see of ultimate.

mod board;
mod diagram;
mod review;

pub use board::{board, rules};
pub use review::{move_by_move, review};

use super::variant::UltimateAction;
use crate::chat::{Button, Message, Text};
use crate::games::tictactoe::matches::Action;

type UltimateMessage = Message<Action<UltimateAction>>;

fn button(label: Text, action: UltimateAction) -> Button<Action<UltimateAction>> {
    Button::new(label, Action::Own(action))
}

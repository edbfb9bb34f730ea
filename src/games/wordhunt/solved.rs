//! A solved board, kept so that its message can page and draw paths.
//!
//! It is over from the start, so it lives in the store and never in memory. Only the board is
//! stored: solving again is quicker than reading the words back.

use serde::{Deserialize, Serialize};

use super::{Board, view};
use crate::chat::{Audience, Message, Player, Refusal, Text, UserId, text};
use crate::games::{Context, Effort, Game, Halt, Outcome, Resources, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solved {
    pub(super) asker: Player,
    pub(super) board: Board,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Counted from 0.
    Page(usize),
    /// Draws a word's path, on the page that lists it.
    Path(String),
}

impl Game for Solved {
    const KIND: &'static str = "wordhunt-solved";
    const VERSION: u32 = 1;
    const EFFORT: Effort = Effort::Heavy;

    type Action = Action;

    fn is_move(_: &Action) -> bool {
        false
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<Outcome<Self>, Refusal> {
        let page = view::page(&self.board, &action, context.resources)?;
        // The asker's clock is running, so nobody else may turn the page under their thumb.
        if context.audience == Audience::Private || self.belongs_to(context.player.id) {
            Ok(Outcome::Browse(page))
        } else {
            Ok(Outcome::Aside(page.line(text!("wordhunt-own-copy", player = &self.asker))))
        }
    }

    fn halted(&self, _: Halt) -> Self {
        self.clone()
    }

    fn view(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        view::page(&self.board, &Action::Page(0), resources)
    }

    fn status(&self) -> Status {
        Status::Finished
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.asker.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("wordhunt-name"), player = &self.asker)
    }
}

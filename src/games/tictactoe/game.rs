//! One game between a person and the bot.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::board::{Cell, IllegalMove, Mark};
use super::record::Record;
use super::{minimax, view};
use crate::chat::{Message, Player, Refusal, Text, UserId, text};
use crate::games::{Context, Effort, Game, Halt, Outcome, Resources, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TicTacToe {
    pub(super) player: Player,
    /// The person's mark.
    pub(super) mark: Mark,
    pub(super) moves: Record,
    pub(super) halt: Option<Halt>,
    pub(super) rematched: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Mark(Cell),
    Rematch,
}

impl TicTacToe {
    pub(super) fn new(player: Player, mark: Mark, rng: &mut Rng) -> Result<Self, IllegalMove> {
        Self { player, mark, moves: Record::default(), halt: None, rematched: false }.answered(rng)
    }

    /// The game after the bot's move, if it has one to make.
    fn answered(mut self, rng: &mut Rng) -> Result<Self, IllegalMove> {
        let board = self.moves.board();
        if board.to_move() != self.mark
            && let Some(cell) = rng.choice(minimax::best_moves(board))
        {
            self.moves.play(cell)?;
        }
        Ok(self)
    }
}

impl Game for TicTacToe {
    const KIND: &'static str = "tictactoe";
    const VERSION: u32 = 1;
    const EFFORT: Effort = Effort::Light;

    type Action = Action;

    fn is_move(action: &Action) -> bool {
        matches!(action, Action::Mark(_))
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<Outcome<Self>, Refusal> {
        if !self.belongs_to(context.player.id) {
            return Err(text!("tictactoe-bystander", player = &self.player).into());
        }
        match action {
            Action::Mark(_) if self.is_over() => Err(IllegalMove::GameOver.into()),
            Action::Mark(_) if self.moves.board().to_move() != self.mark => {
                Err(text!("tictactoe-out-of-turn").into())
            }
            Action::Mark(cell) => {
                let mut game = self.clone();
                game.moves.play(cell)?;
                Ok(Outcome::Moved(game.answered(&mut context.rng)?))
            }
            Action::Rematch if !self.is_over() => Err(text!("game-not-over").into()),
            Action::Rematch if self.rematched => Err(text!("sequel-started").into()),
            Action::Rematch => Ok(Outcome::Sequel {
                ended: Self { rematched: true, ..self.clone() },
                next: Self::new(context.player.clone(), self.mark.other(), &mut context.rng)?,
            }),
        }
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(view::table(self))
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.moves.board().verdict().is_some())
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.player.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("tictactoe-name"), player = &self.player)
    }
}

impl From<IllegalMove> for Text {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::Taken => text!("tictactoe-taken"),
            IllegalMove::GameOver => text!("game-over"),
        }
    }
}

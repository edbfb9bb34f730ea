//! What a match of ultimate keeps, and how the bot moves in it.

use serde::{Deserialize, Serialize};

use super::rankings;
use crate::chat::{Command, Player, Refusal, Text, text};
use crate::game_api::{Context, Effort, Needs, Ranking};
use crate::games::tictactoe::matches::{Variant, parameters};
use crate::games::tictactoe::rules::ultimate::{Move, Position, Review, UltimateLevel, levels};
use crate::games::tictactoe::rules::{Cell, Nets};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ultimate {
    /// The small board that the side to move has picked, when it had the choice.
    pub(super) picked: Option<Cell>,
    /// The review, which is worked out at the first press of its button.
    pub(super) review: Option<Review>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UltimateAction {
    Pick(Cell),
    Unpick,
    Mark(Move),
    Rules,
    Review,
    MoveByMove,
}

impl Variant for Ultimate {
    const KIND: &'static str = "tictactoe-ultimate";
    const VERSION: u32 = 2;
    const COMMAND: &'static Command = &Command {
        path: "tictactoe ultimate",
        parameters: &parameters(&["easy", "medium", "tricky", "hard"]),
        example: "level:easy",
    };

    type Position = Position;
    type Bot = UltimateLevel;

    fn name() -> Text {
        text!("ultimate-name")
    }

    fn ranking(bot: Option<UltimateLevel>) -> &'static Ranking {
        match bot {
            None => &rankings::PEOPLE,
            Some(UltimateLevel::Easy) => &rankings::EASY,
            Some(UltimateLevel::Medium) => &rankings::MEDIUM,
            Some(UltimateLevel::Tricky) => &rankings::TRICKY,
            Some(UltimateLevel::Hard) => &rankings::HARD,
        }
    }

    fn harder(level: UltimateLevel) -> Option<UltimateLevel> {
        level.harder()
    }

    /// Every level but hard takes microseconds, but the first move of all has to read the net.
    fn bot_needs(level: UltimateLevel) -> Needs {
        Needs::effort(if level == UltimateLevel::Hard { Effort::Search } else { Effort::Heavy })
    }

    fn bot_move(
        &mut self,
        level: UltimateLevel,
        position: Position,
        context: &mut Context,
    ) -> Result<Option<Move>, Refusal> {
        let net = context.resources.get::<Nets>().ultimate();
        Ok(levels::choose_move(net, level, &position, &mut context.rng))
    }

    fn announce(player: Option<&Player>, Move { board, cell }: Move) -> Text {
        match player {
            Some(player) => text!("ultimate-moved", player = player, board = board, cell = cell),
            None => text!("ultimate-bot-moved", board = board, cell = cell),
        }
    }
}

//! What a match of the classic game keeps, and whom the bot plays as.

use serde::{Deserialize, Serialize};

use super::rankings;
use crate::chat::{Command, Player, Refusal, Text, text};
use crate::game_api::{Context, Facts, Needs, Ranking};
use crate::games::tictactoe::matches::{Variant, parameters};
use crate::games::tictactoe::rules::classic::apprentice::{self, Apprentice, Progress};
use crate::games::tictactoe::rules::classic::{Board, CellScore, levels};
use crate::games::tictactoe::rules::{Cell, Level};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Classic {
    /// Set in a match against the apprentice.
    pub(super) apprentice: Option<ApprenticeInPlay>,
}

/// The apprentice changes, so a match keeps what its board and Why? say of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ApprenticeInPlay {
    pub progress: Progress,
    /// Its progress before this game, once it has learned from it.
    pub before: Option<Progress>,
    /// What it made of the cells at its last move.
    pub scores: Vec<CellScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Apprentice,
    #[serde(untagged)]
    Level(Level),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassicAction {
    Mark(Cell),
    Why,
    Review,
    TryUltimate,
}

impl Variant for Classic {
    const KIND: &'static str = "tictactoe";
    const VERSION: u32 = 3;
    const COMMAND: &'static Command = &Command {
        path: "tictactoe play",
        parameters: &parameters(&["easy", "medium", "hard", "apprentice"]),
        example: "level:hard first:opponent",
    };

    type Position = Board;
    type Bot = Opponent;

    fn name() -> Text {
        text!("tictactoe-name")
    }

    fn ranking(bot: Option<Opponent>) -> &'static Ranking {
        match bot {
            None => &rankings::PEOPLE,
            Some(Opponent::Apprentice) => &rankings::APPRENTICE,
            Some(Opponent::Level(Level::Easy)) => &rankings::EASY,
            Some(Opponent::Level(Level::Medium)) => &rankings::MEDIUM,
            Some(Opponent::Level(Level::Hard)) => &rankings::HARD,
        }
    }

    fn harder(bot: Opponent) -> Option<Opponent> {
        match bot {
            // It soon outgrows easy.
            Opponent::Apprentice => Some(Opponent::Level(Level::Medium)),
            Opponent::Level(level) => level.harder().map(Opponent::Level),
        }
    }

    fn bot_needs(bot: Opponent) -> Needs {
        match bot {
            Opponent::Apprentice => Needs::default().memory::<Apprentice>(),
            Opponent::Level(_) => Needs::default(),
        }
    }

    fn against(bot: Opponent, context: &Context) -> Result<Self, Refusal> {
        Ok(match bot {
            Opponent::Apprentice => Self::of(&context.facts.memory()?, Vec::new()),
            Opponent::Level(_) => Self::default(),
        })
    }

    fn bot_move(
        &mut self,
        bot: Opponent,
        board: Board,
        context: &mut Context,
    ) -> Result<Option<Cell>, Refusal> {
        let cells = match bot {
            Opponent::Level(level) => levels::moves(context.resources.get(), level, board),
            Opponent::Apprentice => {
                let apprentice: Apprentice = context.facts.memory()?;
                let scores = apprentice.scores(board);
                let cells = apprentice::moves(&scores);
                *self = Self::of(&apprentice, scores);
                cells
            }
        };
        Ok(context.rng.choice(cells))
    }

    fn announce(player: Option<&Player>, cell: Cell) -> Text {
        match player {
            Some(player) => text!("tictactoe-moved", player = player, cell = cell),
            None => text!("tictactoe-bot-moved", cell = cell),
        }
    }

    fn after_learning(&self, facts: &Facts) -> Option<Self> {
        let in_play = self.apprentice.clone()?;
        let progress = facts.memory::<Apprentice>().ok()?.progress();
        let before = Some(in_play.before.unwrap_or(in_play.progress));
        Some(Self { apprentice: Some(ApprenticeInPlay { progress, before, ..in_play }) })
    }
}

impl Classic {
    fn of(apprentice: &Apprentice, scores: Vec<CellScore>) -> Self {
        let in_play = ApprenticeInPlay { progress: apprentice.progress(), before: None, scores };
        Self { apprentice: Some(in_play) }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

impl From<Opponent> for Text {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Apprentice => text!("tictactoe-apprentice"),
            Opponent::Level(level) => level.into(),
        }
    }
}

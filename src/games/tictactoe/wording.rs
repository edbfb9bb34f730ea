//! The values and errors of the rules, in words.

use super::rules::ultimate::UltimateLevel;
use super::rules::{Cell, Level, Mark, classic, ultimate};
use crate::chat::{Text, text};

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

impl From<Level> for Text {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => text!("tictactoe-easy"),
            Level::Medium => text!("tictactoe-medium"),
            Level::Hard => text!("tictactoe-hard"),
        }
    }
}

impl From<UltimateLevel> for Text {
    fn from(level: UltimateLevel) -> Self {
        match level {
            UltimateLevel::Easy => text!("tictactoe-easy"),
            UltimateLevel::Medium => text!("tictactoe-medium"),
            UltimateLevel::Tricky => text!("tictactoe-tricky"),
            UltimateLevel::Hard => text!("tictactoe-hard"),
        }
    }
}

impl From<classic::IllegalMove> for Text {
    fn from(illegal: classic::IllegalMove) -> Self {
        match illegal {
            classic::IllegalMove::Taken => text!("tictactoe-taken"),
            classic::IllegalMove::GameOver => text!("game-over"),
        }
    }
}

impl From<ultimate::IllegalMove> for Text {
    fn from(illegal: ultimate::IllegalMove) -> Self {
        match illegal {
            ultimate::IllegalMove::GameOver => text!("game-over"),
            ultimate::IllegalMove::SentElsewhere(board) => text!("ultimate-play-in", board = board),
            ultimate::IllegalMove::Closed => text!("ultimate-closed"),
            ultimate::IllegalMove::Taken => text!("tictactoe-taken"),
        }
    }
}

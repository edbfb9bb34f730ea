//! What the net made of each cell, before the bot's last move.

use super::{grid, list};
use crate::chat::{Message, Refusal, text};
use crate::games::tictactoe::bout::Bout;
use crate::games::tictactoe::game::Action;
use crate::games::tictactoe::levels::{Level, Opponents};

/// Room for −1.234. With its brackets, three of them fit a phone.
const FIGURE_WIDTH: usize = 6;

pub fn why(bout: &Bout, opponents: &Opponents) -> Result<Message<Action>, Refusal> {
    let (level, board, taken) = bout.bots_last_move().ok_or(text!("unknown-control"))?;
    let scores = opponents.scores(level, board);
    let draw = |cell| match (board.mark_at(cell), scores.iter().find(|score| score.cell == cell)) {
        (Some(mark), _) => mark.symbol().into(),
        (None, Some(score)) if cell == taken => format!("[{}]", figure(score.value, level)),
        (None, Some(score)) => figure(score.value, level),
        (None, None) => "-".to_owned(),
    };
    let meaning = match level {
        Level::Easy => text!("tictactoe-why-easy"),
        Level::Medium => text!("tictactoe-why-medium"),
        Level::Hard => text!("tictactoe-why-hard"),
    };
    let equals = opponents.moves(level, board);
    Ok(Message::new(text!("tictactoe-why-heading", cell = taken).strong())
        .code(grid(FIGURE_WIDTH + 2, draw))
        .line(meaning)
        .lines((equals.len() > 1).then(|| text!("tictactoe-why-tie", cells = list(&equals)))))
}

fn figure(value: f32, level: Level) -> String {
    // Hard tells cells apart by thousandths.
    let (decimals, scale) = if level == Level::Hard { (3, 1000.0) } else { (2, 100.0) };
    // An operator's net may put out any number at all. Adding 0 takes the sign off −0.
    let rounded = (value.clamp(-999.0, 999.0) * scale).round() / scale + 0.0;
    let mut figure = format!("{rounded:.decimals$}");
    figure.truncate(FIGURE_WIDTH);
    figure
}

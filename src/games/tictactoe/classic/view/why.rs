//! What the net made of each cell before the bot's last move, beside where perfect play leads.

use super::{ClassicMessage, list};
use crate::chat::{Message, Refusal, Text, text};
use crate::games::tictactoe::classic::variant::{Classic, Opponent};
use crate::games::tictactoe::matches::Match;
use crate::games::tictactoe::rules::classic::{
    Board, CellScore, apprentice, highest, levels, minimax,
};
use crate::games::tictactoe::rules::{Cell, Level, Mark, Nets, Outcome};

/// Room for −1.234. With its brackets, three of them fit a phone.
const FIGURE_WIDTH: usize = 6;
const CELL_WIDTH: usize = FIGURE_WIDTH + 2;

pub fn why(game: &Match<Classic>, nets: &Nets) -> Result<ClassicMessage, Refusal> {
    let (bot, board, taken) = game.bots_last_turn().ok_or(text!("unknown-control"))?;
    let (scores, equals) = match (bot, &game.variant.apprentice) {
        (Opponent::Level(level), _) => {
            (levels::scores(nets, level, board), levels::moves(nets, level, board))
        }
        (_, Some(in_play)) => (in_play.scores.clone(), apprentice::moves(&in_play.scores)),
        (_, None) => return Err(text!("unknown-control").into()),
    };
    let score = |cell| scores.iter().find(|score| score.cell == cell).map(|score| score.value);
    let heat = |cell| match board.mark_at(cell) {
        Some(Mark::X) => "❌",
        Some(Mark::O) => "⭕",
        None if cell == taken => "⭐",
        None => heat(score(cell), &scores, bot),
    };
    let number = |cell| match (board.mark_at(cell), score(cell)) {
        (Some(mark), _) => mark.symbol().into(),
        (None, Some(value)) if cell == taken => format!("[{}]", figure(value, bot)),
        (None, Some(value)) => figure(value, bot),
        (None, None) => "-".to_owned(),
    };
    let meaning = match bot {
        Opponent::Apprentice => text!("tictactoe-why-apprentice"),
        Opponent::Level(Level::Easy) => text!("tictactoe-why-easy"),
        Opponent::Level(Level::Medium) => text!("tictactoe-why-medium"),
        Opponent::Level(Level::Hard) => text!("tictactoe-why-hard"),
    };
    Ok(Message::new(text!("tictactoe-why-heading", cell = taken).strong())
        .lines(Cell::rows().map(|row| Text::Data(row.map(heat).concat())))
        .line(text!("tictactoe-why-legend"))
        .lines((equals.len() > 1).then(|| text!("tictactoe-why-tie", cells = list(&equals))))
        .code(two_line_grid(|cell| [Text::Data(number(cell)), truth(board, cell)]))
        .line(meaning)
        .line(text!("tictactoe-why-truth")))
}

/// How the game ends for whoever takes this cell, if neither side errs afterwards.
fn truth(board: Board, cell: Cell) -> Text {
    match board.play(cell).map(minimax::forecast) {
        Ok(Outcome::Won(winner)) if winner == board.to_move() => text!("tictactoe-why-wins"),
        Ok(Outcome::Won(_)) => text!("tictactoe-why-loses"),
        Ok(Outcome::Drawn) => text!("tictactoe-why-draws"),
        Err(_) => Text::data(""),
    }
}

fn two_line_grid(draw: impl Fn(Cell) -> [Text; 2]) -> Vec<Text> {
    let rule = Text::Data(vec!["-".repeat(CELL_WIDTH); 3].join("+"));
    let rows = Cell::rows().into_iter().flat_map(|row| {
        let cells = row.map(|cell| draw(cell).map(|text| text.right_aligned(CELL_WIDTH)));
        let line = |line: usize| Text::join(cells.iter().map(|cell| cell[line].clone()), "|");
        [rule.clone(), line(0), line(1)]
    });
    rows.skip(1).collect()
}

/// Each net has a scale of its own, and so its own idea of near the best and far from it.
fn heat(value: Option<f32>, scores: &[CellScore], bot: Opponent) -> &'static str {
    let best = highest(scores);
    let (near, far) = match bot {
        Opponent::Level(Level::Easy) => (0.04, 0.12),
        Opponent::Level(Level::Medium) | Opponent::Apprentice => (0.05, 0.25),
        Opponent::Level(Level::Hard) => (0.05, 0.4),
    };
    match value.map(|value| best - value) {
        Some(gap) if gap <= near => "🟩",
        Some(gap) if gap <= far => "🟨",
        _ => "🟥",
    }
}

fn figure(value: f32, bot: Opponent) -> String {
    let (decimals, scale) = match bot {
        // Hard tells cells apart by thousandths.
        Opponent::Level(Level::Hard) => (3, 1000.0),
        _ => (2, 100.0),
    };
    // An operator's net may put out any number at all. Adding 0 takes the sign off −0.
    let rounded = (value.clamp(-999.0, 999.0) * scale).round() / scale + 0.0;
    let mut figure = format!("{rounded:.decimals$}");
    figure.truncate(FIGURE_WIDTH);
    figure
}

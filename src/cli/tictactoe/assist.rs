//! `parlor assist tictactoe`.

use serde_json::json;

use crate::chat::{Refusal, Text, text};
use crate::cli::output::Output;
use crate::cli::setup;
use crate::config::Config;
use crate::games::tictactoe::{BadBoard, Board, Level};

#[derive(clap::Subcommand)]
pub enum Assist {
    /// The cells that a level would choose among in tic-tac-toe
    Tictactoe {
        /// The rows, with a dot for an empty cell, such as X.O/.X./...; X moves first
        board: String,
        /// Which opponent to ask
        #[arg(long, value_enum, default_value_t)]
        level: Level,
        #[command(flatten)]
        output: Output,
    },
}

pub fn assist(game: &Assist, config: &Config) -> anyhow::Result<()> {
    let Assist::Tictactoe { board, level, output } = game;
    let board: Board = board.parse().map_err(refusal)?;
    let moves = setup::opponents(config)?.moves(*level, board);
    if moves.is_empty() {
        return Err(Refusal(text!("game-over")).into());
    }
    let line = text!(
        "tictactoe-assist",
        level = *level,
        mark = board.to_move(),
        count = moves.len(),
        cells = Text::join(moves.iter().copied(), ", "),
    );
    output.print(&json!({ "moves": moves }), [line])
}

fn refusal(fault: BadBoard) -> Refusal {
    Refusal(match fault {
        BadBoard::Character(symbol) => text!("tictactoe-board-symbol", symbol = Text::data(symbol)),
        BadBoard::Cells(count) => text!("tictactoe-board-cells", count = count),
        BadBoard::Turns { x, o } => text!("tictactoe-board-turns", x = x, o = o),
        BadBoard::PlayedOn(mark) => text!("tictactoe-board-played-on", mark = mark),
    })
}

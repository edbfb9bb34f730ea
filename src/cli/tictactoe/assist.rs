//! `parlor assist tictactoe` and `parlor assist ultimate`.

use fastrand::Rng;
use serde_json::json;

use super::{LevelName, UltimateLevelName, files};
use crate::chat::{Refusal, Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::tictactoe::rules::classic::{self, BadBoard, Board};
use crate::games::tictactoe::rules::ultimate::{Move, Position, UltimateLevel, levels};
use crate::games::tictactoe::rules::{Level, Nets};

#[derive(clap::Subcommand)]
pub enum Assist {
    /// The cells that a level would choose among in tic-tac-toe
    Tictactoe {
        /// The rows, with a dot for an empty cell, such as X.O/.X./...; X moves first
        board: String,
        /// Which opponent to ask
        #[arg(long, value_enum, default_value = "medium")]
        level: LevelName,
        #[command(flatten)]
        output: Output,
    },
    /// The move that a level would make in ultimate tic-tac-toe
    Ultimate {
        /// The moves so far, X's first. Each is two digits, the small board and then its cell,
        /// both from 1 to 9 row by row: 55 51 19
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
        /// Which opponent to ask
        #[arg(long, value_enum, default_value = "hard")]
        level: UltimateLevelName,
        /// The same seed gives the same move [default: a random one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        output: Output,
    },
}

pub fn assist(game: &Assist, config: &Config) -> anyhow::Result<()> {
    match game {
        Assist::Tictactoe { board, level, output } => {
            let board = board.parse().map_err(bad_board)?;
            assist_classic(board, (*level).into(), &files::nets(config)?, output)
        }
        Assist::Ultimate { moves, level, seed, output } => {
            let (position, rng) = (replay(moves)?, seed.map_or_else(Rng::new, Rng::with_seed));
            assist_ultimate(&position, (*level).into(), &files::nets(config)?, rng, output)
        }
    }
}

fn assist_classic(board: Board, level: Level, nets: &Nets, output: &Output) -> anyhow::Result<()> {
    let moves = classic::levels::moves(nets, level, board);
    if moves.is_empty() {
        return Err(Refusal(text!("game-over")).into());
    }
    let line = text!(
        "tictactoe-assist",
        level = level,
        mark = board.to_move(),
        count = moves.len(),
        cells = Text::join(moves.iter().copied(), ", "),
    );
    output.print(&json!({ "moves": moves }), [line])
}

fn bad_board(fault: BadBoard) -> Refusal {
    Refusal(match fault {
        BadBoard::Character(symbol) => text!("tictactoe-board-symbol", symbol = Text::data(symbol)),
        BadBoard::Cells(count) => text!("tictactoe-board-cells", count = count),
        BadBoard::Turns { x, o } => text!("tictactoe-board-turns", x = x, o = o),
        BadBoard::PlayedOn(mark) => text!("tictactoe-board-played-on", mark = mark),
    })
}

fn assist_ultimate(
    position: &Position,
    level: UltimateLevel,
    nets: &Nets,
    mut rng: Rng,
    output: &Output,
) -> anyhow::Result<()> {
    let next = levels::choose_move(nets.ultimate(), level, position, &mut rng);
    let next = next.ok_or(Refusal(text!("game-over")))?;
    let line = text!(
        "ultimate-assist",
        level = level,
        mark = position.to_move(),
        digits = Text::data(next),
        board = next.board,
        cell = next.cell,
    );
    output.print(&json!({ "move": next }), [line])
}

/// A whole game may also come as one argument, with spaces or commas between its moves.
fn replay(arguments: &[String]) -> Result<Position, Refusal> {
    let words =
        arguments.iter().flat_map(|text| text.split(|c: char| c == ',' || c.is_whitespace()));
    let mut words = (1_usize..).zip(words.filter(|word| !word.is_empty()));
    words.try_fold(Position::default(), |position, (number, word)| {
        let refusal = |cause: Text| {
            let word = Text::Data(word.chars().take(20).collect());
            Refusal(text!("ultimate-bad-move", number = number, word = word, cause = cause))
        };
        let next: Move = word.parse().map_err(|cause| refusal(Text::data(cause)))?;
        position.play(next).map_err(|cause| refusal(Text::data(cause)))
    })
}

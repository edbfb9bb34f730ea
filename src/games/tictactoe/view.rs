//! Draws a game: the board in a code block, and a button for each cell.

use super::TicTacToe;
use super::board::{Board, Cell, Mark, Verdict};
use super::game::Action;
use crate::chat::{Button, Message, Text, Tone, text};
use crate::games::Game;

pub fn table(game: &TicTacToe) -> Message<Action> {
    let board = game.moves.board();
    let cells: Vec<Cell> = Cell::all().collect();
    let drawn_rows = cells.chunks(3).map(|row| draw_row(board, row));
    let rule = || Text::data("---+---+---");

    let mut message = Message::new(heading(game))
        .code(drawn_rows.flat_map(|row| [rule(), row]).skip(1))
        .line(status(game));
    for row in cells.chunks(3) {
        message = message.buttons(row.iter().map(|&cell| cell_button(game, cell)));
    }
    let rematch = Button::new(text!("tictactoe-rematch"), Action::Rematch).tone(Tone::Primary);
    message.buttons(game.is_over().then(|| rematch.enabled(!game.rematched)))
}

fn heading(game: &TicTacToe) -> Text {
    let side = |mark| if mark == game.mark { Text::from(&game.player) } else { text!("bot-name") };
    let name = text!("tictactoe-name").strong();
    text!("tictactoe-heading", name = name, x = side(Mark::X), o = side(Mark::O))
}

fn draw_row(board: Board, row: &[Cell]) -> Text {
    let cells = row.iter().map(|&cell| match board.mark_at(cell).map(Mark::symbol) {
        Some(symbol) if board.is_on_winning_line(cell) => format!("[{symbol}]"),
        Some(symbol) => format!(" {symbol} "),
        None => "   ".to_owned(),
    });
    Text::join(cells.map(Text::Data), "|")
}

fn status(game: &TicTacToe) -> Text {
    let player = &game.player;
    match (
        &game.halt,
        game.moves.board().verdict(),
        game.moves.turns().last().map(|(_, cell)| cell),
    ) {
        (Some(halt), ..) => halt.into(),
        (_, Some(Verdict::Drawn), _) => text!("tictactoe-drawn"),
        (_, Some(Verdict::Won(mark)), _) if mark == game.mark => {
            text!("tictactoe-player-won", player = player)
        }
        (_, Some(Verdict::Won(_)), _) => text!("tictactoe-bot-won"),
        (_, None, Some(cell)) => {
            text!("tictactoe-bot-moved", cell = cell.number(), player = player)
        }
        (_, None, None) => text!("tictactoe-opening", player = player),
    }
}

fn cell_button(game: &TicTacToe, cell: Cell) -> Button<Action> {
    let board = game.moves.board();
    let Some(mark) = board.mark_at(cell) else {
        return Button::new(cell.number().into(), Action::Mark(cell)).enabled(!game.is_over());
    };
    let tone = match mark {
        _ if board.is_on_winning_line(cell) => Tone::Success,
        Mark::X => Tone::Primary,
        Mark::O => Tone::Danger,
    };
    Button::new(Text::data(mark.symbol()), Action::Mark(cell)).tone(tone).enabled(false)
}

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

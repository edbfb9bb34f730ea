//! The board in a code block, and a button for each cell.

use super::{ClassicMessage, grid};
use crate::chat::{Button, Message, Text, Tone, text};
use crate::game_api::Finish;
use crate::games::tictactoe::classic::apprentice;
use crate::games::tictactoe::classic::variant::{Classic, ClassicAction, Opponent};
use crate::games::tictactoe::matches::view::{heading, last_row, status_lines, taken_button};
use crate::games::tictactoe::matches::{Action, Match};
use crate::games::tictactoe::rules::classic::Board;
use crate::games::tictactoe::rules::{Cell, Level, Mark};

pub fn board(game: &Match<Classic>) -> ClassicMessage {
    let board = game.position();
    let hint = (board == Board::default()).then(|| text!("tictactoe-press-a-cell"));
    let mut message = Message::new(heading(game))
        .code(grid(|cell| draw_cell(board, cell)))
        .lines(status_lines(game, hint))
        .lines(about_the_net(game));
    if game.is_in_play() {
        for row in Cell::rows() {
            message = message.buttons(row.map(|cell| cell_button(board, cell)));
        }
    }

    let button = |label, action| Button::new(label, Action::Own(action));
    let has_held_hard = game.bot() == Some(Opponent::Level(Level::Hard))
        && matches!(game.hosts_finish(), Some(Finish::Draw | Finish::Win));
    let own = [
        (has_held_hard && game.can_be_followed()).then(|| {
            button(text!("ultimate-play"), ClassicAction::TryUltimate).tone(Tone::Success)
        }),
        game.bots_last_turn().map(|_| button(text!("tictactoe-why"), ClassicAction::Why)),
        game.can_be_reviewed().then(|| button(text!("tictactoe-review"), ClassicAction::Review)),
    ];
    message.buttons(last_row(game, own.into_iter().flatten()))
}

fn about_the_net(game: &Match<Classic>) -> Option<Text> {
    Some(match game.bot()? {
        Opponent::Level(Level::Easy) => text!("tictactoe-about-easy"),
        Opponent::Level(Level::Medium) => text!("tictactoe-about-medium"),
        Opponent::Level(Level::Hard) => text!("tictactoe-about-hard"),
        Opponent::Apprentice => {
            let in_play = game.variant.apprentice.as_ref()?;
            apprentice::describe(in_play.progress, in_play.before)
        }
    })
}

fn draw_cell(board: Board, cell: Cell) -> String {
    match board.mark_at(cell).map(Mark::symbol) {
        Some(symbol) if board.is_on_winning_line(cell) => format!("[{symbol}]"),
        symbol => symbol.into_iter().collect(),
    }
}

fn cell_button(board: Board, cell: Cell) -> Button<Action<ClassicAction>> {
    let action = Action::Own(ClassicAction::Mark(cell));
    match board.mark_at(cell) {
        Some(mark) => taken_button(mark, action),
        None => Button::new(cell.into(), action),
    }
}

//! The position, and nine buttons: the cells of the board in play, or else the boards to pick from.

use super::diagram::Diagram;
use super::{UltimateMessage, button};
use crate::chat::{Button, Message, Text, text};
use crate::games::tictactoe::matches::view::{heading, last_row, status_lines, taken_button};
use crate::games::tictactoe::matches::{Action, Match};
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::rules::ultimate::{Move, Position};
use crate::games::tictactoe::ultimate::variant::{Ultimate, UltimateAction};

pub fn board(game: &Match<Ultimate>) -> UltimateMessage {
    let (position, is_in_play) = (game.position(), game.is_in_play());
    let playable = position.playable();
    let only_board = playable.iter().next().filter(|_| playable.len() == 1);
    let picked = game.variant.picked.filter(|_| is_in_play);
    let in_play = picked.or(only_board).filter(|_| is_in_play);
    let last_move = game.record.moves().last().copied();

    let hint = match in_play {
        Some(board) => text!("ultimate-play-in", board = board),
        None => text!("ultimate-pick-a-board"),
    };
    let is_opening = is_in_play && game.record.moves().len() < 2;
    let rule = is_opening.then(|| text!("ultimate-rules-sending"));
    let hint = Text::join([hint].into_iter().chain(rule), " ");
    let mut message = Message::new(heading(game))
        .code(Diagram { position, in_play, last_move, signs: Vec::new() }.lines())
        .lines(status_lines(game, Some(hint)));
    if is_in_play {
        for row in Cell::rows() {
            message = message.buttons(row.map(|place| match in_play {
                Some(board) => cell_button(&position, Move { board, cell: place }),
                None => board_button(&position, place),
            }));
        }
    }

    let own = [
        picked.map(|_| button(text!("ultimate-other-board"), UltimateAction::Unpick)),
        is_in_play.then(|| button(text!("ultimate-rules"), UltimateAction::Rules)),
        game.can_be_reviewed().then(|| button(text!("tictactoe-review"), UltimateAction::Review)),
    ];
    message.buttons(last_row(game, own.into_iter().flatten()))
}

pub fn rules() -> UltimateMessage {
    let first = "53".parse::<Move>().ok();
    let position = first.into_iter().fold(Position::default(), Position::after);
    let in_play = position.sent_to();
    Message::new(text!("ultimate-name").strong())
        .lines([text!("ultimate-rules-goal"), text!("ultimate-rules-sending")])
        .code(Diagram { position, in_play, last_move: first, signs: Vec::new() }.lines().drain(..8))
        .lines([text!("ultimate-rules-example"), text!("ultimate-rules-closed")])
}

fn cell_button(position: &Position, spot: Move) -> Button<Action<UltimateAction>> {
    let action = UltimateAction::Mark(spot);
    match position.small_board(spot.board).mark_at(spot.cell) {
        Some(mark) => taken_button(mark, Action::Own(action)),
        None => button(spot.cell.into(), action),
    }
}

fn board_button(position: &Position, board: Cell) -> Button<Action<UltimateAction>> {
    let action = UltimateAction::Pick(board);
    match position.won().mark_at(board) {
        Some(mark) => taken_button(mark, Action::Own(action)),
        None if position.closed().contains(board) => button(Text::data('–'), action).enabled(false),
        None => button(text!("ultimate-board", board = board), action),
    }
}

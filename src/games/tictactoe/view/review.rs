//! The referee's word on a finished game.

use super::{grid, list, name};
use crate::chat::{Message, Text, text};
use crate::games::tictactoe::board::{Cell, Verdict};
use crate::games::tictactoe::bout::Bout;
use crate::games::tictactoe::game::Action;
use crate::games::tictactoe::mistake::{Mistake, mistakes};

pub fn review(bout: &Bout) -> Message<Action> {
    let mut mistakes = mistakes(&bout.moves);
    let verdict = bout.verdict();
    // Earlier ones were forgiven, so only the last mistake can have lost the game.
    let fatal = mistakes.pop_if(|last| last.left != Verdict::Drawn && Some(last.left) == verdict);
    let missed_wins = mistakes.iter().filter(|mistake| mistake.was_winning()).map(|mistake| {
        let Mistake { number, board, better, .. } = mistake;
        let (player, count, cells) = (name(bout, board.to_move()), better.len(), list(better));
        text!("tictactoe-missed", number = *number, player = player, count = count, cells = cells)
    });

    let message = Message::new(text!("tictactoe-review").strong());
    let message = match (&fatal, verdict) {
        (Some(fatal), _) => {
            message.line(accusation(bout, fatal)).code(grid(3, |cell| draw_cell(fatal, cell)))
        }
        (None, Some(Verdict::Drawn)) if mistakes.is_empty() => {
            message.line(text!("tictactoe-review-flawless"))
        }
        (None, Some(Verdict::Won(winner))) => {
            message.line(text!("tictactoe-review-not-lost", player = name(bout, winner.other())))
        }
        (None, _) => message.line(text!("tictactoe-review-no-loser")),
    };
    message.lines(missed_wins)
}

fn accusation(bout: &Bout, fatal: &Mistake) -> Text {
    let Mistake { number, board, cell, better, .. } = fatal;
    let (player, count, cells) = (name(bout, board.to_move()), better.len(), list(better));
    let lost = text!("tictactoe-review-lost", number = *number, player = player, cell = *cell);
    let instead = if fatal.was_winning() {
        text!("tictactoe-review-would-win", count = count, cells = cells)
    } else {
        text!("tictactoe-review-would-hold", count = count, cells = cells)
    };
    Text::join([lost, instead], " ")
}

/// The mistake has chess's question mark, and the better cells their numbers.
fn draw_cell(mistake: &Mistake, cell: Cell) -> String {
    match mistake.board.mark_at(cell) {
        Some(mark) => mark.symbol().into(),
        None if cell == mistake.cell => format!(" {}?", mistake.board.to_move().symbol()),
        None if mistake.better.contains(&cell) => format!("({})", cell.number()),
        None => String::new(),
    }
}

//! The move that lost a finished game, and the wins that were missed.

use super::{ClassicMessage, grid, list};
use crate::chat::{Message, Text, text};
use crate::games::tictactoe::classic::Classic;
use crate::games::tictactoe::matches::Match;
use crate::games::tictactoe::matches::view::name;
use crate::games::tictactoe::rules::classic::{Mistake, mistakes};
use crate::games::tictactoe::rules::{Cell, Outcome};

pub fn review(game: &Match<Classic>) -> ClassicMessage {
    let mut mistakes = mistakes(&game.record);
    let outcome = game.outcome();
    // Each earlier one was undone by the next, so only the last mistake can have lost the game.
    let fatal = mistakes.pop_if(|last| last.left != Outcome::Drawn && Some(last.left) == outcome);
    let missed_wins = mistakes.iter().filter(|mistake| mistake.was_winning()).map(|mistake| {
        let Mistake { number, board, better, .. } = mistake;
        let (player, count, cells) = (name(game, board.to_move()), better.len(), list(better));
        text!("tictactoe-missed", number = *number, player = player, count = count, cells = cells)
    });

    let message = Message::new(text!("tictactoe-review").strong());
    let message = match (&fatal, outcome) {
        (Some(fatal), _) => {
            message.line(what_lost_it(game, fatal)).code(grid(|cell| draw_cell(fatal, cell)))
        }
        (None, Some(Outcome::Drawn)) if mistakes.is_empty() => {
            message.line(text!("tictactoe-review-flawless"))
        }
        (None, Some(Outcome::Won(winner))) => {
            message.line(text!("tictactoe-review-not-lost", player = name(game, winner.other())))
        }
        (None, _) => message.line(text!("tictactoe-review-no-loser")),
    };
    message.lines(missed_wins)
}

fn what_lost_it(game: &Match<Classic>, fatal: &Mistake) -> Text {
    let Mistake { number, board, cell, better, .. } = fatal;
    let (player, count, cells) = (name(game, board.to_move()), better.len(), list(better));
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

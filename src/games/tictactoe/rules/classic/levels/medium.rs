//! Divide and learn: one net says how urgent a line is, and another moves within it.
//!
//! Neither sees more than one line at a time, which is why this level walks into forks.

use std::iter::zip;

use crate::games::tictactoe::rules::Cells;
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::score::{CellScore, best, signs};
use crate::neural::Net;

/// Wider than the error that training leaves, and narrower than any step in a sensible table.
pub const TIE: f32 = 0.01;

/// A cell scores the urgency of the most urgent line that would move there. A cell that no line
/// picks has no score.
pub fn scores(urgency_net: &Net, move_net: &Net, board: Board) -> Vec<CellScore> {
    let signs = signs(board, board.to_move());
    let mut offers = Vec::new();
    for line in Cells::lines() {
        let seen: Vec<_> = line.iter().map(|cell| signs[cell.index()]).collect();
        let urgency = urgency_net.run(&seen)[0];
        let within =
            zip(line.iter(), move_net.run(&seen)).map(|(cell, value)| CellScore { cell, value });
        let open: Vec<_> = within.filter(|score| board.play(score.cell).is_ok()).collect();
        offers.extend(best(&open, TIE).into_iter().map(|cell| CellScore { cell, value: urgency }));
    }
    offers.sort_by(|a, b| a.cell.cmp(&b.cell).then(b.value.total_cmp(&a.value)));
    offers.dedup_by_key(|offer| offer.cell);
    offers
}

//! What the net sees of a position. Every input is 0 or 1, and a move changes only a few.

use std::iter::zip;

use crate::games::tictactoe::rules::ultimate::position::Position;
use crate::games::tictactoe::rules::{Cell, Cells, Mark};

/// Each side has 9 inputs for its marks, 9 for its winning cells and 4 flags. The board has 3 more.
const PER_SIDE: usize = 22;
const PER_BOARD: usize = 2 * PER_SIDE + 3;
pub const INPUTS: usize = 9 * PER_BOARD;

/// The inputs that are 1, as a word of bits for each small board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inputs([u64; 9]);

impl Inputs {
    /// As the side to move sees the position.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let mut inputs = Self::of_marks(position, position.to_move());
        if let Some(board) = position.sent_to() {
            inputs.0[board.index()] |= 1 << (2 * PER_SIDE + 1);
        }
        for board in position.playable().iter() {
            let small = position.small_board(board);
            let can_win_now = !(small[position.to_move()].completions() & small.free()).is_empty();
            inputs.0[board.index()] |= u64::from(can_win_now) << (2 * PER_SIDE + 2);
        }
        inputs
    }

    /// As `viewer` sees the position, leaving out where the next move must be.
    #[inline]
    pub fn of_marks(position: &Position, viewer: Mark) -> Self {
        let mut words = [0; 9];
        for (word, board) in zip(&mut words, Cell::all()) {
            *word = if position.closed().contains(board) {
                let won = |mark| u64::from(position.won()[mark].contains(board));
                won(viewer) << 18 | won(viewer.other()) << (PER_SIDE + 18) | 1 << (2 * PER_SIDE)
            } else {
                open_board(position, board, viewer)
                    | open_board(position, board, viewer.other()) << PER_SIDE
            };
        }
        Self(words)
    }

    /// Calls `visit` with the number of each input that is 1 here and 0 in `other`.
    #[inline]
    pub fn for_each_not_in(&self, other: &Self, mut visit: impl FnMut(usize)) {
        for (board, (word, other)) in zip(self.0, other.0).enumerate() {
            let mut bits = word & !other;
            while bits != 0 {
                visit(board * PER_BOARD + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

/// One side's inputs for a small board that is still in play.
#[inline]
fn open_board(position: &Position, board: Cell, side: Mark) -> u64 {
    let small = position.small_board(board);
    let winning_cells: Cells = small[side].completions() & small.free();
    let is_out_of_reach = !(!small[side.other()]).has_line();
    let would_win_the_game = position.won()[side].completions().contains(board);
    u64::from(small[side].bits())
        | u64::from(winning_cells.bits()) << 9
        | u64::from(!winning_cells.is_empty()) << 19
        | u64::from(is_out_of_reach) << 20
        | u64::from(would_win_the_game) << 21
}

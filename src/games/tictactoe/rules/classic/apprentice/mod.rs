//! The apprentice: a player that starts knowing nothing, and learns from the games of one server.
//!
//! One net copies the moves of people who won or drew, and another learns from how games ended.
//! It plays by those nets alone: it does not search, and never plays itself.

mod curve;
mod imitation;
mod judgement;
mod mind;
mod small_net;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use self::curve::{Teacher, learning_curve};
use self::imitation::{Imitation, MoveCounts};
use self::judgement::{Judgement, SeenBoards};
use self::mind::Mind;
pub use self::mind::moves;
use super::board::Board;
use super::score::CellScore;
use super::strength::{Odds, odds_against};
use crate::games::tictactoe::rules::{ByMark, Mark, Record};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Apprentice {
    counts: MoveCounts,
    seen: SeenBoards,
    /// The nets as the latest lesson left them.
    studying: Mind,
    /// The nets that it plays each side by. A lesson can mislead, so these are the best so far.
    playing: ByMark<Mind>,
    progress: Progress,
}

/// How much it has learned, and how well it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub games: u32,
    /// How many different boards have come up in those games.
    #[serde(default)]
    pub boards: usize,
    /// Of a thousand games on each side against random moves, how many it loses.
    pub losses: ByMark<u16>,
}

/// A finished game, and the sides whose moves are worth copying.
#[derive(Debug, Serialize, Deserialize)]
pub struct ApprenticeLesson {
    record: Record<Board>,
    teachers: ByMark<bool>,
}

impl Apprentice {
    /// How much it likes each empty cell, from about 0 to about 1.
    pub fn scores(&self, board: Board) -> Vec<CellScore> {
        self.playing[board.to_move()].clone().scores(board)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn study(&mut self, lessons: &[ApprenticeLesson]) {
        if lessons.is_empty() {
            return;
        }
        for lesson in lessons {
            self.remember(lesson);
        }
        let mut rng = Rng::with_seed(self.progress.games.into());
        let Mind { imitation, judgement } = &mut self.studying;
        if !self.counts.is_empty() {
            imitation.get_or_insert_with(|| Imitation::new(&mut rng)).study(&self.counts, &mut rng);
        }
        if !self.seen.is_empty() {
            // Going on from its old weights, it could hold to one bad opening for dozens of games.
            judgement.insert(Judgement::new(&mut rng)).study(&self.seen, &mut rng);
        }

        let odds = odds_against(Board::moves, |board| moves(&self.studying.scores(board)));
        for side in Mark::BOTH {
            let losses = losses_in_a_thousand(odds[side]);
            if losses <= self.progress.losses[side] {
                (self.playing[side], self.progress.losses[side]) = (self.studying.clone(), losses);
            }
        }
    }

    fn remember(&mut self, ApprenticeLesson { record, teachers }: &ApprenticeLesson) {
        for (board, cell) in record.turns() {
            if teachers[board.to_move()] {
                self.counts.add(board, cell);
            }
        }
        if let Some(outcome) = record.position().outcome() {
            let earlier = record.turns().map(|(board, _)| board).skip(1);
            earlier.chain([record.position()]).for_each(|board| self.seen.add(board, outcome));
        }
        self.progress.games = self.progress.games.saturating_add(1);
        self.progress.boards = self.seen.len();
    }
}

impl ApprenticeLesson {
    /// `None` if there is nothing to learn: no teacher moved, and the game was not played out.
    pub fn of(record: &Record<Board>, is_teacher: impl Fn(Mark) -> bool) -> Option<Self> {
        let teachers = ByMark(Mark::BOTH.map(is_teacher));
        let was_taught = record.turns().any(|(board, _)| teachers[board.to_move()]);
        (was_taught || record.position().outcome().is_some())
            .then(|| Self { record: record.clone(), teachers })
    }
}

/// The known odds of random play, which a test works out again.
impl Default for Progress {
    fn default() -> Self {
        Self { games: 0, boards: 0, losses: ByMark([288, 585]) }
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to 1000")]
fn losses_in_a_thousand(odds: Odds) -> u16 {
    (1000.0 * odds.loss).round() as u16
}

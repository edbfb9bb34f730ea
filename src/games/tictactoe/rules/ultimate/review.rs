//! The net's estimate of a finished game, move by move, and the move that turned it.

use serde::{Deserialize, Serialize};

use super::net::ValueNet;
use super::position::{Move, Position};
use super::search::Search;
use crate::games::tictactoe::rules::{ByMark, Mark, Outcome, Record};

/// The positions that are judged for a whole game, shared evenly among its moves.
const BUDGET: usize = 200_000;
/// A short game needs no deeper look than this for each move.
const MOVE_BUDGET: usize = 20_000;
/// A move that costs fewer points of a hundred than this did not turn the game.
const LEAST_TURN: u8 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// X's chances in percent, a draw counting half: at the start, and after each move.
    pub chances: Vec<u8>,
    pub turning_point: Option<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub index: usize,
    pub better: Move,
    /// The chances of the side that made it.
    pub before: u8,
    pub after: u8,
}

impl Review {
    /// Works back from the end. A position is worth the better of what its move led to and what
    /// the search finds among the other moves, so only a mistake changes the estimate.
    pub fn of(record: &Record<Position>, outcome: Option<Outcome>, net: &ValueNet) -> Self {
        let turns: Vec<_> = record.turns().collect();
        let budget = MOVE_BUDGET.min(BUDGET / (turns.len() + 1));
        let mut search = Search::new(net);
        let mut best = |position: &Position, except: Option<Move>| {
            let moves = position.moves().filter(|&other| Some(other) != except);
            let rated = search.rate_some(position, moves, budget).into_iter();
            let best = rated.max_by(|a, b| a.merit.total_cmp(&b.merit))?;
            Some((best.played, percent(best.value)))
        };

        let end = record.position();
        let mut later = match end.outcome() {
            Some(Outcome::Won(_)) => 0,
            _ => best(&end, None).map_or(50, |(_, chances)| chances),
        };
        let mut chances = vec![for_x(later, end.to_move())];
        let (mut best_later, mut turning_point, mut worst) = (ByMark([0; 2]), None, LEAST_TURN - 1);
        for (index, (position, played)) in turns.into_iter().enumerate().rev() {
            let (mover, after) = (position.to_move(), 100 - later);
            best_later[mover] = after.max(best_later[mover]);
            best_later[mover.other()] = later.max(best_later[mover.other()]);

            let better = best(&position, Some(played)).filter(|&(_, before)| before > after);
            later = better.map_or(after, |(_, before)| before);
            chances.push(for_x(later, mover));

            // Only what its side never won back counts against a move.
            let lost_for_good = later.saturating_sub(best_later[mover]);
            if lost_for_good > worst && outcome != Some(Outcome::Won(mover)) {
                turning_point =
                    better.map(|(better, before)| TurningPoint { index, better, before, after });
                worst = lost_for_good;
            }
        }
        chances.reverse();
        Self { chances, turning_point }
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to 100")]
fn percent(value: f32) -> u8 {
    (50.0 + 50.0 * value).round() as u8
}

fn for_x(chances: u8, whose: Mark) -> u8 {
    if whose == Mark::X { chances } else { 100 - chances }
}

//! The four levels. They share one net, and differ in how far they look and how carefully.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::monte_carlo;
use super::net::ValueNet;
use super::position::{Move, Position};
use super::search::{Search, choose};
use crate::games::tictactoe::rules::{Mark, Outcome};

/// The most positions that hard judges for one move, give or take one set of replies.
const HARD_BUDGET: usize = 150_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UltimateLevel {
    Easy,
    #[default]
    Medium,
    Tricky,
    Hard,
}

impl UltimateLevel {
    pub fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Tricky),
            Self::Tricky => Some(Self::Hard),
            Self::Hard => None,
        }
    }
}

/// A level's move, or `None` once the game is over.
pub fn choose_move(
    net: &ValueNet,
    level: UltimateLevel,
    position: &Position,
    rng: &mut Rng,
) -> Option<Move> {
    // However much a level errs, it does not overlook the winning move.
    let win = Some(Outcome::Won(position.to_move()));
    if let Some(winning) = position.moves().find(|&next| position.after(next).outcome() == win) {
        return Some(winning);
    }
    // Only hard looks past its own moves. Noise varies its games, and makes the others err.
    // Medium's is set so that a player who looks one move ahead scores about half.
    let (budget, noise) = match level {
        UltimateLevel::Easy => (0, 5.0),
        UltimateLevel::Medium => (0, 1.2),
        UltimateLevel::Tricky => (0, 0.2),
        UltimateLevel::Hard => (HARD_BUDGET, 0.02),
    };
    choose(&Search::new(net).rate(position, budget), noise, rng).map(|rated| rated.played)
}

/// How one game ends in which a level plays `side` against plain Monte Carlo tree search.
pub fn game_against_monte_carlo(
    net: &ValueNet,
    level: UltimateLevel,
    side: Mark,
    playouts: u32,
    rng: &mut Rng,
) -> Outcome {
    play_game(|position| {
        if position.to_move() == side {
            choose_move(net, level, position, rng)
        } else {
            monte_carlo::choose(position, playouts, rng)
        }
    })
}

/// How a game ends when `next_move` makes the moves of both sides.
pub(super) fn play_game(mut next_move: impl FnMut(&Position) -> Option<Move>) -> Outcome {
    let mut position = Position::default();
    while let Some(next) = next_move(&position) {
        position.advance(next);
    }
    position.outcome().unwrap_or(Outcome::Drawn)
}

//! The look-ahead: best-first minimax over the net's values.
//!
//! Each step walks down the line that looks best, with a bonus for moves that have had little
//! attention, has the net judge every move at its end, and backs the best value up. A line that
//! reaches the end of the game is exact, and is not searched again.

use std::ops::Range;

use fastrand::Rng;

use super::net::{Evaluator, ValueNet};
use super::position::{Move, Position};
use crate::games::tictactoe::rules::Outcome;

/// The value of a won game. It is above all that the net can say.
const WIN: f32 = 2.0;
/// A result loses this share with each move of delay, so wins are taken soon and losses put off.
const DELAY: f32 = 1.0 / 256.0;
/// No win is so far off that it is worth less.
const LEAST_WIN: f32 = 1.25;
/// How strongly moves with few visits are preferred when looking further.
const EXPLORATION: f32 = 0.12;
/// What each doubling of a move's visits adds to its merit.
const TRUST: f32 = 0.02;

pub struct Search<'a> {
    evaluator: Evaluator<'a>,
    /// The replies to a move lie side by side.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    /// What the move is worth to the side that played it.
    value: f32,
    is_exact: bool,
    visits: f32,
    first_reply: u32,
    replies: u8,
}

/// A legal move, and what the search makes of it.
#[derive(Clone, Copy, Debug)]
pub struct RatedMove {
    pub played: Move,
    /// What the side that plays it can expect, from −1 to 1.
    pub value: f32,
    /// What moves are chosen by: the value, and how well it has been checked.
    pub merit: f32,
}

/// The move of highest merit, once each has had up to `noise` added at random.
pub fn choose(rated: &[RatedMove], noise: f32, rng: &mut Rng) -> Option<RatedMove> {
    let blurred = rated.iter().map(|rated| (rated, rated.merit + noise * rng.f32()));
    blurred.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(rated, _)| *rated)
}

impl<'a> Search<'a> {
    pub fn new(net: &'a ValueNet) -> Self {
        Self { evaluator: net.evaluator(), nodes: Vec::new() }
    }

    /// Rates every legal move, and looks further until `budget` positions have been judged.
    pub fn rate(&mut self, position: &Position, budget: usize) -> Vec<RatedMove> {
        self.rate_some(position, position.moves(), budget)
    }

    /// Like [`Search::rate`], but only for `moves`, which must be legal.
    pub fn rate_some(
        &mut self,
        position: &Position,
        moves: impl Iterator<Item = Move>,
        budget: usize,
    ) -> Vec<RatedMove> {
        self.nodes.clear();
        let (moves, mut visits) = (self.expand(position, moves), 1.0);
        while self.nodes.len() < budget && !self.best_of(moves.clone()).1 {
            self.deepen(moves.clone(), visits, &mut position.clone());
            visits += 1.0;
        }
        let rated = self.nodes[moves].iter().map(|node| RatedMove {
            played: node.played,
            value: node.value.clamp(-1.0, 1.0),
            merit: node.value + TRUST * log2(if node.is_exact { visits } else { node.visits }),
        });
        rated.collect()
    }

    /// Judges moves of `position`, and says where their nodes are.
    fn expand(&mut self, position: &Position, moves: impl Iterator<Item = Move>) -> Range<usize> {
        let first = self.nodes.len();
        self.evaluator.look_from(position);
        moves.for_each(|played| {
            let next = position.after(played);
            let (value, is_exact) = match next.outcome() {
                Some(Outcome::Won(_)) => (WIN, true),
                Some(Outcome::Drawn) => (0.0, true),
                None => (-self.evaluator.value(&next), false),
            };
            self.nodes.push(Node {
                played,
                value,
                is_exact,
                visits: 1.0,
                first_reply: 0,
                replies: 0,
            });
        });
        first..self.nodes.len()
    }

    /// Lengthens one line that starts with one of `moves`, not all of which are exact.
    #[expect(clippy::cast_possible_truncation, reason = "budgets are small, and moves at most 81")]
    fn deepen(&mut self, moves: Range<usize>, visits: f32, position: &mut Position) {
        let bonus = EXPLORATION * log2(visits + 1.0).sqrt();
        let (mut chosen, mut highest) = (moves.start, f32::MIN);
        for (index, node) in moves.clone().zip(&self.nodes[moves]) {
            let promise = node.value + bonus / node.visits.sqrt();
            if !node.is_exact && promise > highest {
                (chosen, highest) = (index, promise);
            }
        }
        let mut node = self.nodes[chosen];
        position.advance(node.played);
        if node.replies == 0 {
            let replies = self.expand(position, position.moves());
            (node.first_reply, node.replies) = (replies.start as u32, replies.len() as u8);
        } else {
            self.deepen(node.replies(), node.visits, position);
        }
        let (best_reply, is_exact) = self.best_of(node.replies());
        // An estimate moves only half way, since the net errs anew on each position.
        let value =
            if is_exact { -best_reply * (1.0 - DELAY) } else { 0.5 * (node.value - best_reply) };
        self.nodes[chosen] = Node { value, is_exact, visits: node.visits + 1.0, ..node };
    }

    /// The best value among `moves`, and whether it is exact.
    fn best_of(&self, moves: Range<usize>) -> (f32, bool) {
        let (best, are_all_exact) =
            self.nodes[moves].iter().fold((-WIN, true), |(best, are_all_exact), node| {
                (best.max(node.value), are_all_exact & node.is_exact)
            });
        (best, are_all_exact || best > LEAST_WIN)
    }
}

impl Node {
    fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.replies)
    }
}

/// Within 0.09 of the logarithm, and unlike the system's it is the same on every machine.
#[expect(clippy::cast_precision_loss, reason = "it is an estimate")]
fn log2(x: f32) -> f32 {
    (x.to_bits() - 1.0_f32.to_bits()) as f32 / (1 << 23) as f32
}

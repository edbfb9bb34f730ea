//! Plain Monte Carlo tree search, which knows only the rules. The net is measured against it.

use std::ops::Range;

use fastrand::Rng;

use super::position::{Move, Position};
use crate::games::tictactoe::rules::Outcome;

/// UCT's constant, for results from −1 to 1.
const EXPLORATION: f32 = 1.4;

struct Node {
    played: Move,
    visits: f32,
    /// Wins less losses, for the side that played it.
    balance: f32,
    replies: Range<usize>,
}

/// The move that was tried most in `playouts` random games.
pub fn choose(position: &Position, playouts: u32, rng: &mut Rng) -> Option<Move> {
    let mut nodes = Vec::new();
    let moves = expand(&mut nodes, position, rng);
    let mut visits = 0.0;
    for _ in 0..playouts {
        visits += 1.0;
        descend(&mut nodes, moves.clone(), visits, *position, rng);
    }
    nodes[moves].iter().max_by(|a, b| a.visits.total_cmp(&b.visits)).map(|node| node.played)
}

fn expand(nodes: &mut Vec<Node>, position: &Position, rng: &mut Rng) -> Range<usize> {
    let first = nodes.len();
    let unvisited = |played| Node { played, visits: 0.0, balance: 0.0, replies: 0..0 };
    nodes.extend(position.moves().map(unvisited));
    rng.shuffle(&mut nodes[first..]);
    first..nodes.len()
}

/// Plays one game through one of `moves`, and gives its result for the side to move.
fn descend(
    nodes: &mut Vec<Node>,
    moves: Range<usize>,
    visits: f32,
    position: Position,
    rng: &mut Rng,
) -> f32 {
    let bonus = EXPLORATION * visits.ln().sqrt();
    let promise = |node: &Node| match node.visits {
        0.0 => f32::INFINITY,
        tries => node.balance / tries + bonus / tries.sqrt(),
    };
    let promises = moves.map(|index| (index, promise(&nodes[index])));
    let Some((chosen, _)) = promises.max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return play_out(position, rng);
    };
    let (next, tries) = (position.after(nodes[chosen].played), nodes[chosen].visits);
    if tries > 0.0 && nodes[chosen].replies.is_empty() {
        nodes[chosen].replies = expand(nodes, &next, rng);
    }
    let replies = nodes[chosen].replies.clone();
    let result = -descend(nodes, replies, tries.max(1.0), next, rng);
    nodes[chosen].visits += 1.0;
    nodes[chosen].balance += result;
    result
}

/// The result of random play, for the side to move.
fn play_out(mut position: Position, rng: &mut Rng) -> f32 {
    let side = position.to_move();
    while let Some(next) = position.random_move(rng) {
        position.advance(next);
    }
    match position.outcome() {
        Some(Outcome::Won(winner)) if winner == side => 1.0,
        Some(Outcome::Won(_)) => -1.0,
        _ => 0.0,
    }
}

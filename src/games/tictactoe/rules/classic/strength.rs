//! How well a player plays, worked out over the whole game tree and not from a sample.

use std::collections::BTreeMap;

use serde::Serialize;

use super::board::Board;
use super::minimax;
use crate::games::tictactoe::rules::{ByMark, Cell, Mark, Outcome};

#[derive(Debug, Serialize)]
pub struct Strength {
    /// Its odds as X, against a player who picks evenly among the empty cells.
    pub first: Odds,
    /// Its odds as O, against that player.
    pub second: Odds,
    /// The chance of a move that keeps the best result, averaged over every unfinished position.
    pub optimal: f64,
    pub beatable: bool,
    /// A shortest game that the player can lose.
    pub beaten_by: Option<Defeat>,
}

/// A player's chances in one game.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Odds {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

#[derive(Debug, Serialize)]
pub struct Defeat {
    pub winner: Mark,
    /// Both sides' moves, X's first.
    pub moves: Vec<Cell>,
}

impl Strength {
    /// `moves` gives the cells among which the player draws evenly.
    pub fn of(moves: impl Fn(Board) -> Vec<Cell>) -> Self {
        let [first, second] = odds_against(Board::moves, &moves).0;
        let defeats = Mark::BOTH.into_iter().filter_map(|side| quickest_defeat(side, &moves));
        let beaten_by = defeats.min_by_key(|defeat| defeat.moves.len());
        let unfinished = Board::all().into_iter().filter(|board| board.outcome().is_none());
        let optimal = mean(unfinished.map(|board| {
            let sound = minimax::sound_moves(board);
            mean(moves(board).iter().map(|cell| f64::from(sound.contains(cell))))
        }));
        Self { first, second, optimal, beatable: beaten_by.is_some(), beaten_by }
    }
}

/// A player's odds on each side. Both it and its rival draw evenly among the cells that they give.
pub fn odds_against(
    rival: impl Fn(Board) -> Vec<Cell>,
    mut player: impl FnMut(Board) -> Vec<Cell>,
) -> ByMark<Odds> {
    ByMark(Mark::BOTH).map(|side| {
        let mut moves =
            |board: Board| if board.to_move() == side { player(board) } else { rival(board) };
        odds(side, Board::default(), &mut moves, &mut BTreeMap::new())
    })
}

/// The odds of `side` from this board on, when `moves` gives the choices of both sides.
fn odds(
    side: Mark,
    board: Board,
    moves: &mut impl FnMut(Board) -> Vec<Cell>,
    known: &mut BTreeMap<Board, Odds>,
) -> Odds {
    let found = match (known.get(&board), board.outcome()) {
        (Some(&found), _) => return found,
        (_, Some(Outcome::Drawn)) => Odds { draw: 1.0, ..Odds::default() },
        (_, Some(Outcome::Won(by))) if by == side => Odds { win: 1.0, ..Odds::default() },
        (_, Some(Outcome::Won(_))) => Odds { loss: 1.0, ..Odds::default() },
        (_, None) => {
            let next = moves(board).into_iter().filter_map(|cell| board.play(cell).ok());
            let each: Vec<_> = next.map(|next| odds(side, next, moves, known)).collect();
            let mean_of = |part: fn(&Odds) -> f64| mean(each.iter().map(part));
            Odds { win: mean_of(|o| o.win), draw: mean_of(|o| o.draw), loss: mean_of(|o| o.loss) }
        }
    };
    known.insert(board, found);
    found
}

/// Walks every line of a player who has `side`, a move deeper at a time.
fn quickest_defeat(side: Mark, player: impl Fn(Board) -> Vec<Cell>) -> Option<Defeat> {
    let winner = side.other();
    let mut lines = BTreeMap::from([(Board::default(), Vec::new())]);
    while !lines.is_empty() {
        let mut longer = BTreeMap::new();
        for (board, moves) in lines {
            if board.outcome() == Some(Outcome::Won(winner)) {
                return Some(Defeat { winner, moves });
            }
            let cells = if board.to_move() == side { player(board) } else { board.moves() };
            for (cell, next) in board.successors().filter(|(cell, _)| cells.contains(cell)) {
                longer.entry(next).or_insert_with(|| [&moves[..], &[cell]].concat());
            }
        }
        lines = longer;
    }
    None
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(odds: Odds) -> String {
        format!("{:.2} {:.2} {:.2}", 100.0 * odds.win, 100.0 * odds.draw, 100.0 * odds.loss)
    }

    #[test]
    fn a_random_player_has_the_known_odds_and_can_lose_in_five_moves() {
        let random = Strength::of(Board::moves);
        assert_eq!(percent(random.first), "58.49 12.70 28.81");
        assert_eq!(percent(random.second), "28.81 12.70 58.49");
        let Defeat { winner, moves } = random.beaten_by.unwrap();
        assert_eq!((winner, moves.len()), (Mark::X, 5));
        let end = moves.into_iter().try_fold(Board::default(), Board::play).unwrap();
        assert_eq!(end.outcome(), Some(Outcome::Won(Mark::X)));
    }

    #[test]
    fn minimax_with_random_ties_has_the_known_odds_and_never_loses() {
        let perfect = Strength::of(minimax::sound_moves);
        assert_eq!(percent(perfect.first), "96.78 3.22 0.00");
        assert_eq!(percent(perfect.second), "77.75 22.25 0.00");
        assert!(!perfect.beatable && perfect.optimal >= 1.0);
    }
}

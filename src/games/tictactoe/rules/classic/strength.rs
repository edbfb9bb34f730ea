//! How well a player plays, worked out over the whole game tree and not from a sample.

use std::collections::BTreeMap;

use serde::Serialize;

use super::board::Board;
use super::minimax;
use crate::games::tictactoe::rules::{ByMark, Cell, Mark, Outcome};

#[derive(Debug, Serialize)]
pub struct Strength {
    pub first: Odds,
    pub second: Odds,
    /// The chance of a move that keeps the best result, averaged over every unfinished position.
    pub optimal: f64,
    pub beatable: bool,
    /// A shortest game that the player can lose.
    pub beaten_by: Option<Defeat>,
}

/// A player's chances against one who picks evenly among the empty cells.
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
        let choices = choices(moves);
        let sides = Mark::BOTH.map(|mark| Side { mark, choices: &choices });
        let [first, second] = sides.map(Side::odds_from_the_start);
        let defeats = sides.into_iter().filter_map(Side::quickest_defeat);
        let beaten_by = defeats.min_by_key(|defeat| defeat.moves.len());
        let optimal = mean(choices.iter().map(|(&board, cells)| {
            let sound = minimax::sound_moves(board);
            mean(cells.iter().map(|cell| f64::from(sound.contains(cell))))
        }));
        Self { first, second, optimal, beatable: beaten_by.is_some(), beaten_by }
    }
}

/// A player's odds on each side. `moves` gives the cells among which it draws evenly.
pub fn odds_against_random(moves: impl FnMut(Board) -> Vec<Cell>) -> ByMark<Odds> {
    let choices = choices(moves);
    ByMark(Mark::BOTH.map(|mark| Side { mark, choices: &choices }.odds_from_the_start()))
}

type Choices = BTreeMap<Board, Vec<Cell>>;

fn choices(mut moves: impl FnMut(Board) -> Vec<Cell>) -> Choices {
    let unfinished = Board::all().into_iter().filter(|board| board.outcome().is_none());
    unfinished.map(|board| (board, moves(board))).collect()
}

/// The player, on one side of the board.
#[derive(Clone, Copy)]
struct Side<'a> {
    mark: Mark,
    choices: &'a Choices,
}

impl Side<'_> {
    /// The player's own choices, or anything that the other side may do.
    fn continuations(self, board: Board) -> impl Iterator<Item = (Cell, Board)> {
        board.successors().filter(move |(cell, _)| {
            board.to_move() != self.mark || self.choices[&board].contains(cell)
        })
    }

    fn odds_from_the_start(self) -> Odds {
        self.odds(Board::default(), &mut BTreeMap::new())
    }

    fn odds(self, board: Board, known: &mut BTreeMap<Board, Odds>) -> Odds {
        let odds = match (known.get(&board), board.outcome()) {
            (Some(&odds), _) => return odds,
            (_, Some(Outcome::Drawn)) => Odds { draw: 1.0, ..Odds::default() },
            (_, Some(Outcome::Won(by))) if by == self.mark => Odds { win: 1.0, ..Odds::default() },
            (_, Some(Outcome::Won(_))) => Odds { loss: 1.0, ..Odds::default() },
            (_, None) => {
                let each = self.continuations(board).map(|(_, next)| self.odds(next, known));
                let each: Vec<_> = each.collect();
                let mean_of = |part: fn(&Odds) -> f64| mean(each.iter().map(part));
                Odds {
                    win: mean_of(|o| o.win),
                    draw: mean_of(|o| o.draw),
                    loss: mean_of(|o| o.loss),
                }
            }
        };
        known.insert(board, odds);
        odds
    }

    /// Walks every line, a move deeper at a time.
    fn quickest_defeat(self) -> Option<Defeat> {
        let winner = self.mark.other();
        let mut lines = BTreeMap::from([(Board::default(), Vec::new())]);
        while !lines.is_empty() {
            let mut longer = BTreeMap::new();
            for (board, moves) in lines {
                if board.outcome() == Some(Outcome::Won(winner)) {
                    return Some(Defeat { winner, moves });
                }
                for (cell, next) in self.continuations(board) {
                    longer.entry(next).or_insert_with(|| [&moves[..], &[cell]].concat());
                }
            }
            lines = longer;
        }
        None
    }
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
        let random = Strength::of(|board| board.successors().map(|(cell, _)| cell).collect());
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

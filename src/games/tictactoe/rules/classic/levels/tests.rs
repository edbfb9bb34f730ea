//! What each embedded level promises, checked over every position.

use std::sync::LazyLock;

use super::*;
use crate::games::tictactoe::rules::Outcome;
use crate::games::tictactoe::rules::classic::Strength;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn moves(level: Level, board: Board) -> Vec<Cell> {
    static NETS: LazyLock<Nets> = LazyLock::new(Nets::default);
    super::moves(&NETS, level, board)
}

fn strength(level: Level) -> Strength {
    Strength::of(|board| moves(level, board))
}

fn wins(board: Board) -> Vec<Cell> {
    let won = Some(Outcome::Won(board.to_move()));
    board.successors().filter(|(_, next)| next.outcome() == won).map(|(cell, _)| cell).collect()
}

#[test]
fn hard_never_loses_and_wins_as_often_as_such_a_player_can() {
    let hard = strength(Level::Hard);
    assert!(!hard.beatable, "{:?}", hard.beaten_by);
    assert!(hard.first.win > 0.9947 && hard.second.win > 0.9164, "{hard:?}");
    assert!(hard.optimal >= 1.0, "{hard:?}");
}

#[test]
fn each_level_loses_less_than_the_one_below_from_either_side() {
    for [weaker, stronger] in LEVELS.map(strength).array_windows() {
        assert!(weaker.first.loss > stronger.first.loss, "{weaker:?} {stronger:?}");
        assert!(weaker.second.loss > stronger.second.loss, "{weaker:?} {stronger:?}");
    }
}

#[test]
fn every_level_has_a_legal_move_until_the_game_is_over() {
    for board in Board::all() {
        for cells in LEVELS.map(|level| moves(level, board)) {
            assert_eq!(cells.is_empty(), board.outcome().is_some(), "{board:?}");
            assert!(cells.into_iter().all(|cell| board.play(cell).is_ok()), "{board:?}");
        }
    }
}

#[test]
fn medium_and_hard_take_a_win_at_once() {
    for (board, wins) in Board::all().into_iter().map(|board| (board, wins(board))) {
        for level in [Level::Medium, Level::Hard] {
            let takes_it = moves(level, board).iter().all(|cell| wins.contains(cell));
            assert!(wins.is_empty() || takes_it, "{level:?} {board:?}");
        }
    }
}

#[test]
fn medium_blocks_whenever_one_move_can() {
    let is_safe = |board: Board, cell| wins(board.play(cell).unwrap()).is_empty();
    for board in Board::all() {
        if board.successors().any(|(cell, _)| is_safe(board, cell)) {
            let cells = moves(Level::Medium, board);
            assert!(cells.into_iter().all(|cell| is_safe(board, cell)), "{board:?}");
        }
    }
}

#[test]
fn every_level_has_more_than_one_answer_to_some_opening() {
    for level in LEVELS {
        let mut openings = Board::default().successors();
        assert!(openings.any(|(_, board)| moves(level, board).len() > 1), "{level:?}");
    }
}

use serde_json::json;

use super::*;
use crate::games::tictactoe::rules::classic::{Strength, levels};
use crate::games::tictactoe::rules::{Level, Nets};

fn lesson(moves: &str, teacher: Mark) -> Option<ApprenticeLesson> {
    ApprenticeLesson::of(&serde_json::from_str(moves).unwrap(), |mark| mark == teacher)
}

/// Its progress as `parlor eval` would measure it.
fn measured(apprentice: &Apprentice) -> Progress {
    let strength = Strength::of(|board| moves(&apprentice.scores(board)));
    Progress::new(apprentice.progress().games, ByMark([strength.first, strength.second]))
}

#[test]
fn it_starts_as_a_random_player() {
    let apprentice = Apprentice::default();
    assert_eq!(moves(&apprentice.scores(Board::default())).len(), 9);
    assert_eq!(apprentice.progress(), measured(&apprentice));
}

#[test]
fn it_copies_its_teacher_in_every_symmetry_and_is_the_same_once_stored() {
    let mut apprentice = Apprentice::default();
    apprentice.study(lesson("[0,3,1,4,2]", Mark::X).as_slice());
    let apprentice = serde_json::from_str::<Apprentice>(&json!(apprentice).to_string()).unwrap();
    for (board, win) in [("XX./OO./...", 3), (".OX/.OX/...", 9), (".../.OO/.XX", 7)] {
        let cells = moves(&apprentice.scores(board.parse().unwrap()));
        assert_eq!(cells.iter().map(|cell| cell.number()).collect::<Vec<_>>(), [win], "{board}");
    }
    assert_eq!(apprentice.progress(), Progress { games: 1, ..measured(&apprentice) });
    // The loser's two moves are not among them.
    assert_eq!(apprentice.counts.table().pairs().len(), 3 * 8);
}

#[test]
fn a_teacher_who_never_moved_teaches_nothing() {
    assert!(lesson("[4]", Mark::O).is_none());
}

#[test]
fn a_sound_teacher_makes_it_stronger_in_30_games_and_better_than_easy_in_100() {
    let nets = Nets::default();
    let easy = odds_against_random(|board| levels::moves(&nets, Level::Easy, board)).0;
    let mut rng = Rng::with_seed(1);
    let curves = [(); 3].map(|()| learning_curve(&[0, 30, 100], &mut rng.fork()));
    for side in 0..2 {
        let mean = |stop: usize| curves.iter().map(|at| at[stop][side].loss).sum::<f64>() / 3.0;
        assert!(mean(1) < 0.6 * mean(0), "{curves:?}");
        assert!(curves.iter().all(|curve| curve[2][side].loss < easy[side].loss), "{curves:?}");
    }
}

#[test]
fn its_memory_is_bounded_however_much_it_is_taught() {
    let mut apprentice = Apprentice::default();
    let boards = Board::all();
    let turns = || boards.iter().flat_map(|&b| b.successors().map(move |(cell, _)| (b, cell)));
    (0..40).flat_map(|_| turns()).for_each(|(board, cell)| apprentice.counts.add(board, cell));
    apprentice.study(lesson("[0,3,1,4,2]", Mark::X).as_slice());
    assert_eq!(apprentice.counts.table().pairs().len(), 627 * 8);
    assert!(json!(apprentice).to_string().len() < 40_000);
}

#[test]
fn a_damaged_memory_is_an_error_and_not_a_fresh_start() {
    let progress = r#""progress":{"games":1,"losses":[1,2]}"#;
    let short_net = format!(r#"{{"counts":{{}},"net":{{"weights":[0.5],{progress}}}}}"#);
    for json in [r#"{"counts":{"OOO......":[0,0,0,1,0,0,0,0,0]},"net":null}"#, &short_net] {
        assert!(serde_json::from_str::<Apprentice>(json).is_err(), "{json}");
    }
}

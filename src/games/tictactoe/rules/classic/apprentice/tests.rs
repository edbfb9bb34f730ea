use serde_json::json;

use super::*;
use crate::games::tictactoe::rules::classic::{Strength, levels};
use crate::games::tictactoe::rules::{Level, Nets, Outcome};

fn lesson(moves: &str, teacher: Option<Mark>) -> Option<ApprenticeLesson> {
    ApprenticeLesson::of(&serde_json::from_str(moves).unwrap(), |mark| Some(mark) == teacher)
}

fn choices(apprentice: &Apprentice, board: &str) -> Vec<u8> {
    moves(&apprentice.scores(board.parse().unwrap())).iter().map(|cell| cell.number()).collect()
}

/// Its losses as `parlor eval` would measure them.
fn measured_losses(apprentice: &Apprentice) -> ByMark<u16> {
    let strength = Strength::of(|board| moves(&apprentice.scores(board)));
    ByMark([strength.first, strength.second]).map(losses_in_a_thousand)
}

#[test]
fn it_starts_as_a_random_player() {
    let apprentice = Apprentice::default();
    assert!(
        Board::all().into_iter().all(|board| moves(&apprentice.scores(board)) == board.moves())
    );
    assert_eq!(apprentice.progress().losses, measured_losses(&apprentice));
}

#[test]
fn it_copies_its_teacher_in_every_symmetry_and_is_the_same_once_stored() {
    let mut apprentice = Apprentice::default();
    apprentice.study(lesson("[0,3,1,4,2]", Some(Mark::X)).as_slice());
    let apprentice: Apprentice = serde_json::from_value(json!(apprentice)).unwrap();
    for (board, win) in [("XX./OO./...", 3), (".OX/.OX/...", 9), (".../.OO/.XX", 7)] {
        assert_eq!(choices(&apprentice, board), [win], "{board}");
    }
    let losses = measured_losses(&apprentice);
    assert_eq!(apprentice.progress(), Progress { games: 1, boards: 5, losses });
    // The loser's two moves are not among them.
    assert_eq!(apprentice.counts.table().pairs().len(), 3 * 8);
}

#[test]
fn results_alone_teach_it_to_win_and_to_block() {
    let mut apprentice = Apprentice::default();
    for game in ["[0,3,1,4,2]", "[4,0,8,1,3,2]", "[0,4,8,2,6,3,7]", "[4,0,2,6,3,5,1,7,8]"] {
        apprentice.study(lesson(game, None).as_slice());
    }
    assert!(apprentice.counts.is_empty());
    assert_eq!(choices(&apprentice, "XO./.XO/..."), [9]);
    assert_eq!(choices(&apprentice, "O../XX./..."), [6]);
}

#[test]
fn a_game_with_no_teacher_and_no_end_teaches_nothing() {
    assert!(lesson("[4]", Some(Mark::O)).is_none());
}

#[test]
fn after_30_games_with_a_casual_player_it_loses_under_a_quarter_and_never_reports_a_fall() {
    // The last three leave a net that is never started afresh losing over 30% of its games.
    for seed in [0, 1, 2, 3, 4, 138, 170, 172] {
        let (mut apprentice, mut rng) = (Apprentice::default(), Rng::with_seed(seed));
        for _ in 0..30 {
            let before = apprentice.progress().losses;
            // The player moves first, as by default, which is the harder side for the apprentice.
            Teacher::Casual.teach(&mut apprentice, Mark::X, &mut rng);
            let after = apprentice.progress().losses;
            assert!(Mark::BOTH.into_iter().all(|side| after[side] <= before[side]), "{seed}");
        }
        assert_eq!(apprentice.progress().losses, measured_losses(&apprentice));
        let casual = |board| Teacher::Casual.moves(board);
        let odds = odds_against(casual, |board| moves(&apprentice.scores(board)));
        assert!(odds.0.iter().all(|side| side.loss < 0.25), "{seed}: {odds:?}");
    }
}

#[test]
fn any_teacher_makes_it_lose_less_than_easy_in_20_games() {
    let nets = Nets::default();
    let easy = odds_against(Board::moves, |board| levels::moves(&nets, Level::Easy, board));
    for teacher in [Teacher::Sound, Teacher::Casual, Teacher::Random] {
        let odds = learning_curve(teacher, &[20], &mut Rng::with_seed(1))[0].against_random;
        let is_better = |side| odds[side].loss < easy[side].loss;
        assert!(Mark::BOTH.into_iter().all(is_better), "{teacher:?}: {odds:?}");
    }
}

#[test]
fn its_memory_is_bounded_however_much_it_is_taught() {
    let mut apprentice = Apprentice::default();
    for board in Board::all() {
        for (cell, after) in board.successors() {
            apprentice.seen.add(after, Outcome::Drawn);
            (0..40).for_each(|_| apprentice.counts.add(board, cell));
        }
    }
    apprentice.study(lesson("[0,3,1,4,2]", Some(Mark::X)).as_slice());
    assert_eq!(apprentice.counts.table().pairs().len(), 627 * 8);
    assert_eq!(apprentice.progress().boards, 764);
    let stored = json!(apprentice).to_string().len();
    assert!(stored < 80_000, "{stored}");
}

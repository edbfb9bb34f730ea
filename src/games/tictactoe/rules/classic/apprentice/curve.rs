//! How quickly the apprentice learns from a sound player.

use fastrand::Rng;

use super::{Apprentice, ApprenticeLesson, moves, odds};
use crate::games::tictactoe::rules::classic::board::Board;
use crate::games::tictactoe::rules::classic::minimax::sound_moves;
use crate::games::tictactoe::rules::classic::strength::Odds;
use crate::games::tictactoe::rules::{Mark, Record};

/// A new apprentice's odds against random moves, as X and as O, after each number of games in
/// `stops`, which must rise. Its teacher takes each side in turn, and picks any move that keeps the
/// best result.
pub fn learning_curve(stops: &[u32], rng: &mut Rng) -> Vec<[Odds; 2]> {
    let mut apprentice = Apprentice::default();
    let points = stops.iter().map(|&stop| {
        for game in apprentice.progress().games..stop {
            let teacher = if game.is_multiple_of(2) { Mark::X } else { Mark::O };
            let lesson = game_with_teacher(&apprentice, teacher, rng);
            apprentice.study(lesson.as_slice());
        }
        odds(apprentice.net.as_mut().map(|net| &mut net.weights.0)).0
    });
    points.collect()
}

fn game_with_teacher(
    apprentice: &Apprentice,
    teacher: Mark,
    rng: &mut Rng,
) -> Option<ApprenticeLesson> {
    let mut record = Record::<Board>::default();
    loop {
        let board = record.position();
        let is_teachers = board.to_move() == teacher;
        let cells = if is_teachers { sound_moves(board) } else { moves(&apprentice.scores(board)) };
        match rng.choice(cells) {
            Some(cell) => record.play(cell).ok()?,
            None => return ApprenticeLesson::of(&record, |mark| mark == teacher),
        }
    }
}

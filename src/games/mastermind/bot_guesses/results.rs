//! What a game comes to: points for right answers, and whether a lie paid off.

use super::{BotGuesses, Phase, Turn};
use crate::chat::Player;
use crate::game_api::{Finish, Game, Ranking, Score};
use crate::games::mastermind::board::distinct;
use crate::games::mastermind::rankings::{ANSWERS, OTHER_LIARS};
use crate::games::mastermind::rules::solver::Strategy;
use crate::games::mastermind::variant::Variant;

const POINTS_FOR_THE_FIRST: u64 = 2;
const POINTS_FOR_THE_OTHERS: u64 = 1;

/// Everyone who has given an answer. Joining alone earns nothing.
pub fn answerers<V: Variant>(game: &BotGuesses<V>) -> Vec<&Player> {
    distinct(game.turns.iter().flat_map(|turn| turn.votes.players()))
}

/// Each player's points under the referee, the most first.
pub fn points<V: Variant>(game: &BotGuesses<V>) -> Vec<(&Player, u64)> {
    let of_turn = |turn: &Turn<V>, player: &Player| {
        Some(match turn.votes.backers(turn.answer?).position(|it| it.id == player.id)? {
            0 => POINTS_FOR_THE_FIRST,
            _ => POINTS_FOR_THE_OTHERS,
        })
    };
    let total = |player| (player, game.turns.iter().filter_map(|it| of_turn(it, player)).sum());
    let mut points: Vec<(_, u64)> = answerers(game).into_iter().map(total).collect();
    points.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    points
}

/// The index of each answer that was wrong for this secret, the right one, and the one given.
pub fn false_answers<V: Variant>(
    game: &BotGuesses<V>,
    secret: &V::Guess,
) -> Vec<(usize, V::Reply, V::Reply)> {
    let judged =
        game.answered().map(|(at, guess, given)| (at, game.rules.judge(guess, secret), given));
    judged.filter(|(_, right, given)| right != given).collect()
}

/// How the group did, once the bot has found the secret of a game with a lie.
pub fn finish<V: Variant>(game: &BotGuesses<V>) -> Option<Finish> {
    let (par, Phase::Found(secret)) = (game.par()?, game.phase()) else { return None };
    let kept_the_rules = false_answers(game, secret).len() <= 1;
    Some(if kept_the_rules && game.turns.len() > par { Finish::Win } else { Finish::Loss })
}

/// Answers that people give with no secret to check them against prove nothing. A game with a
/// lie that is dropped is lost.
pub fn scores<V: Variant>(game: &BotGuesses<V>) -> Vec<Score> {
    let is_dropped = game.halt.is_some();
    let dropped_lie = (is_dropped && game.par().is_some()).then_some(Finish::Loss);
    if !game.is_over() || game.held_secret().is_none() {
        Vec::new()
    } else if let Some(finish) = dropped_lie.or_else(|| finish(game)) {
        let is_default = game.rules.is_default_for_the_bot() && game.strategy == Strategy::Best;
        let ranking: &'static Ranking =
            if is_default && !game.is_secret_rare { &V::RANKINGS.liars } else { OTHER_LIARS };
        answerers(game).into_iter().map(|player| ranking.finish(player, finish)).collect()
    } else if is_dropped {
        Vec::new()
    } else if game.referee().is_some() {
        points(game).into_iter().map(|(player, points)| ANSWERS.count(player, points)).collect()
    } else if game.strategy == Strategy::Random {
        // Outlasting it is luck.
        Vec::new()
    } else {
        vec![V::RANKINGS.stumpers.count(&game.starter, game.turns.len() as u64)]
    }
}

use fastrand::Rng;

use super::*;
use crate::games::mastermind::Variant;
use crate::games::mastermind::pegs::{Code, PegPuzzle, Rules};

fn distribution(rules: Rules, strategy: Strategy) -> Vec<u64> {
    play_every_secret(&PegPuzzle::new(rules), strategy, None, &mut Rng::with_seed(1), || {})
}

#[test]
fn knuth_gives_the_published_figures() {
    assert_eq!(distribution(Rules::CLASSIC, Strategy::Knuth), [1, 6, 62, 533, 694]);
    assert_eq!(total_guesses(&distribution(Rules::SUPER, Strategy::Knuth)), 183_775);
}

#[test]
fn every_strategy_finds_every_secret_of_odd_sizes() {
    for (pegs, colors, repeats) in [(3, 2, true), (3, 3, false), (3, 10, false), (6, 2, true)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        for strategy in [Strategy::Random, Strategy::Knuth, Strategy::Best] {
            assert_eq!(distribution(rules, strategy).iter().sum::<u64>(), rules.size() as u64);
        }
    }
}

/// Tries every guess in every position.
fn least_total(puzzle: &PegPuzzle, candidates: &[Code]) -> usize {
    let total = |guess| {
        let parts = split(puzzle, guess, candidates);
        let tells = parts.iter().all(|part| part.len() < candidates.len());
        tells.then(|| parts.iter().map(|part| least_total(puzzle, part)).sum::<usize>())
    };
    match candidates.len() {
        count @ (0 | 1) => count,
        count => count + puzzle.secrets().filter_map(total).min().unwrap(),
    }
}

#[test]
fn the_search_finds_the_optimum_of_small_games() {
    for (pegs, colors, repeats) in [(3, 3, true), (4, 2, true), (3, 4, false)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let optimum = least_total(&PegPuzzle::new(rules), &rules.codes().collect::<Vec<_>>());
        assert_eq!(
            total_guesses(&distribution(rules, Strategy::Best)),
            optimum as u64,
            "{rules:?}"
        );
    }
}

#[test]
fn a_million_codes_are_narrowed_to_the_secret() {
    let rules = Rules::new(6, 10, true).unwrap();
    let secret = rules.read("907713").unwrap();
    for strategy in [Strategy::Knuth, Strategy::Best] {
        let guesses = strategy.play(&PegPuzzle::new(rules), secret, &mut Rng::new());
        assert!(guesses.len() <= 9 && guesses.last() == Some(&secret), "{guesses:?}");
    }
}

#[test]
fn a_seed_makes_random_play_repeat() {
    let play = || distribution(Rules::CLASSIC, Strategy::Random);
    assert_eq!(play(), play());
}

#[test]
fn a_deduction_follows_the_game_in_knuths_paper() {
    let (rules, puzzle) = (Rules::CLASSIC, PegPuzzle::new(Rules::CLASSIC));
    let secret = rules.read("3632").unwrap();
    let clues = ["1122", "1344", "3526", "1462"].map(|typed| {
        let guess = rules.read(typed).unwrap();
        Clue { guess, answer: puzzle.answer(guess, secret) }
    });
    let deduction = Deduction::new(&puzzle, &clues);
    assert_eq!([0, 1, 2, 3, 4].map(|clues| deduction.left_after(clues)), [1296, 256, 44, 7, 1]);
    assert_eq!(candidates(&puzzle, &clues), [secret]);
}

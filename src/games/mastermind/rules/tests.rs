//! The solver's strength, as `parlor eval` measures it.

use fastrand::Rng;

use super::pegs::{Code, PegPuzzle, Rules};
use super::solver::{Candidates, Clue, Lies, Puzzle, Strategy, left_after_each};
use super::tree::Trial;
use super::words::{self, Counting, Vocabulary, WordPool, WordPuzzle};
use crate::language::{Dictionary, Language};

const STRATEGIES: [Strategy; 3] = [Strategy::Random, Strategy::Knuth, Strategy::Best];

fn code(digits: &str) -> Code {
    digits.to_owned().try_into().unwrap()
}

/// The length of every game.
fn play_all(puzzle: &impl Puzzle, strategy: Strategy, lies: Lies) -> Vec<usize> {
    Trial { puzzle, strategy, lies, opening: None }.play_all(&mut Rng::with_seed(1), || {})
}

fn total(rules: Rules, strategy: Strategy) -> usize {
    play_all(&PegPuzzle::new(rules), strategy, Lies::None).into_iter().sum()
}

#[test]
fn knuth_gives_the_published_figures() {
    assert_eq!(total(Rules::CLASSIC, Strategy::Knuth), 5801);
    assert_eq!(total(Rules::SUPER, Strategy::Knuth), 183_775);
}

#[test]
fn every_book_finds_every_secret_within_its_bounds() {
    for (rules, most_in_all, most_in_one) in [
        (Rules::CLASSIC, 5626, 5),
        (Rules::SEVEN_COLORS, 11_228, 6),
        (Rules::BULLS_AND_COWS, 26_274, 7),
        (Rules::SUPER, 178_553, 7),
    ] {
        let games = play_all(&PegPuzzle::new(rules), Strategy::Best, Lies::None);
        assert_eq!(games.len(), rules.size());
        assert!(games.iter().sum::<usize>() <= most_in_all, "{rules:?}");
        assert_eq!(games.into_iter().max(), Some(most_in_one), "{rules:?}");
    }
}

#[test]
fn no_lie_costs_the_classic_game_an_eighth_guess_and_about_one_in_three_costs_a_seventh() {
    let games = play_all(&PegPuzzle::new(Rules::CLASSIC), Strategy::Best, Lies::One);
    assert_eq!(games.iter().max(), Some(&7));
    let wins = games.iter().filter(|&&length| length == 7).count();
    assert!((25..=40).contains(&(100 * wins / games.len())), "{wins} of {}", games.len());
}

#[test]
fn every_strategy_finds_every_secret_of_odd_sizes() {
    for (pegs, colors, repeats) in [(3, 2, true), (3, 3, false), (3, 10, false), (6, 2, true)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        for strategy in STRATEGIES {
            assert_eq!(play_all(&PegPuzzle::new(rules), strategy, Lies::None).len(), rules.size());
        }
    }
}

/// Plays one game at a time, and tries every lie at every miss.
fn count_games(puzzle: &PegPuzzle, clues: &[Clue<Code>], secret: Code, may_lie: bool) -> usize {
    let (candidates, rng) = (Candidates::new(puzzle, Lies::One, clues), &mut Rng::new());
    let guess = Strategy::Best.guess(puzzle, puzzle.plan(), clues, &candidates, rng).unwrap();
    if guess == secret {
        return 1;
    }
    let others = puzzle.secrets().filter(|&other| other != guess && (may_lie || other == secret));
    let answers: std::collections::BTreeSet<_> =
        others.map(|it| puzzle.answer(guess, it)).collect();
    let play_on = |answer| {
        let is_true = answer == puzzle.answer(guess, secret);
        count_games(
            puzzle,
            &[clues, &[Clue { guess, answer }]].concat(),
            secret,
            may_lie && is_true,
        )
    };
    answers.into_iter().map(play_on).sum()
}

#[test]
fn the_tree_plays_every_single_lie() {
    let puzzle = PegPuzzle::new(Rules::new(3, 3, true).unwrap());
    let one_by_one: usize = puzzle.secrets().map(|it| count_games(&puzzle, &[], it, true)).sum();
    assert_eq!(play_all(&puzzle, Strategy::Best, Lies::One).len(), one_by_one);
}

/// Tries every guess in every position.
fn least_total(puzzle: &PegPuzzle, candidates: &Candidates<Code>) -> usize {
    let total = |guess| {
        let parts = candidates.split(puzzle, guess);
        let tells = parts.iter().all(|(_, part)| part.len() < candidates.len());
        tells.then(|| parts.iter().map(|(_, part)| least_total(puzzle, part)).sum::<usize>())
    };
    match candidates.len() {
        count @ (0 | 1) => count,
        count => count + puzzle.secrets().filter_map(total).min().unwrap(),
    }
}

#[test]
fn skipping_codes_by_their_start_loses_no_candidate() {
    let mut rng = Rng::with_seed(1);
    for rules in [Rules::CLASSIC, Rules::BULLS_AND_COWS, Rules::new(6, 3, true).unwrap()] {
        let puzzle = PegPuzzle::new(rules);
        for lies in [Lies::None, Lies::One].repeat(30) {
            let (mut clues, mut left) = (Vec::new(), Candidates::new(&puzzle, lies, &[]));
            while !left.is_empty() && clues.len() < 6 {
                let [guess, secret] = [(); 2].map(|()| rules.code(rng.usize(..rules.size())));
                clues.push(Clue { guess, answer: puzzle.answer(guess, secret) });
                left = left.after(&puzzle, clues[clues.len() - 1]);
                assert_eq!(Candidates::new(&puzzle, lies, &clues), left);
            }
        }
    }
}

#[test]
fn the_search_finds_the_optimum_of_small_games() {
    for (pegs, colors, repeats) in [(3, 3, true), (4, 2, true), (3, 4, false)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let puzzle = PegPuzzle::new(rules);
        let optimum = least_total(&puzzle, &Candidates::new(&puzzle, Lies::None, &[]));
        assert_eq!(total(rules, Strategy::Best), optimum, "{rules:?}");
    }
}

#[test]
fn a_million_codes_are_narrowed_to_the_secret() {
    let rules = Rules::new(6, 10, true).unwrap();
    let (puzzle, secret) = (&PegPuzzle::new(rules), code("907713"));
    for (strategy, lies, most) in [
        (Strategy::Knuth, Lies::None, 9),
        (Strategy::Best, Lies::None, 9),
        (Strategy::Best, Lies::One, 11),
    ] {
        let trial = Trial { puzzle, strategy, lies, opening: None };
        assert!(trial.play_each(&[secret], &mut Rng::with_seed(1), || {})[0] <= most);
    }
}

#[test]
fn a_seed_makes_random_play_repeat() {
    assert_eq!(total(Rules::CLASSIC, Strategy::Random), total(Rules::CLASSIC, Strategy::Random));
}

#[test]
fn elimination_follows_the_game_in_knuths_paper() {
    let puzzle = PegPuzzle::new(Rules::CLASSIC);
    let secret = code("3632");
    let clues = ["1122", "1344", "3526", "1462"].map(|typed| {
        let guess = code(typed);
        Clue { guess, answer: puzzle.answer(guess, secret) }
    });
    assert_eq!(left_after_each(&puzzle, puzzle.secrets(), &clues), [1296, 256, 44, 7, 1]);
    assert_eq!(Candidates::new(&puzzle, Lies::None, &clues).consistent(), [secret]);
}

#[test]
fn with_words_each_strategy_beats_the_one_before() {
    let words = include_str!("../../../../dictionaries/en/common.txt").lines().step_by(40);
    let dictionary = Dictionary::from_sorted(Language::English, words);
    let pool = WordPool::new(Language::English, &dictionary);
    for (counting, length) in [
        (Counting::Multiset, None),
        (Counting::Cartesian, None),
        (Counting::Both, None),
        (Counting::Places, Some(7)),
    ] {
        let rules = words::Rules { language: Language::English, length, counting };
        let puzzle = WordPuzzle::new(pool.clone(), rules, Vocabulary::WIDE);
        let totals = STRATEGIES.map(|strategy| {
            let games = play_all(&puzzle, strategy, Lies::None);
            assert_eq!(games.len(), puzzle.secrets().count());
            games.into_iter().sum::<usize>()
        });
        assert!(totals.is_sorted_by(|a, b| a > b), "{counting:?}: {totals:?}");
    }
}

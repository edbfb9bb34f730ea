use proptest::prelude::*;

use super::*;
use crate::games::mastermind::rules::solver::{Candidates, Clue, Lies, Puzzle};
use crate::language::Dictionary;

fn rules(language: Language, counting: Counting, length: Option<u8>) -> Rules {
    Rules { language, length, counting }
}

fn english<'a>(words: impl IntoIterator<Item = &'a str>) -> Dictionary {
    Dictionary::from_sorted(Language::English, words).with_built_in_tiers()
}

fn puzzle(rules: Rules, list: &Dictionary) -> WordPuzzle<'_> {
    WordPuzzle::new(WordPool::new(rules.language, list), rules, Vocabulary::CHAT)
}

#[test]
fn turkish_letters_score_as_themselves() {
    let scores = |counting| {
        let rules = rules(Language::Turkish, counting, None);
        ["kadir", "yılmaz", "abaküs", "sürat", "demlik"].map(|it| rules.answer("muzaffer", it))
    };
    assert_eq!(scores(Counting::Multiset), [2, 3, 1, 2, 2].map(Answer::Score));
    assert_eq!(scores(Counting::Cartesian), [2, 3, 2, 2, 2].map(Answer::Score));
}

proptest! {
    #[test]
    fn scores_as_a_person_would_in_every_alphabet(
        language in proptest::sample::select(&Language::ALL[..]),
        places in proptest::collection::vec([0..6usize, 0..6], 1..=15),
    ) {
        // The first three letters and the last three.
        let alphabet: Vec<char> = language.descriptor().alphabet.chars().collect();
        let letter = |index: usize| alphabet[(alphabet.len() + index - 3) % alphabet.len()];
        let [guess, secret] = [0, 1].map(|side| places.iter().map(|it| letter(it[side])).collect::<String>());
        prop_assume!(guess != secret);

        let mut unpaired = secret.clone();
        let paired = guess.chars().filter_map(|it| Some(unpaired.remove(unpaired.find(it)?))).count();
        let pairs = guess.chars().flat_map(|letter| secret.matches(letter)).count();
        let black = places.iter().filter(|[ours, theirs]| ours == theirs).count();
        for (counting, numbers) in [
            (Counting::Multiset, vec![paired]),
            (Counting::Cartesian, vec![pairs]),
            (Counting::Both, vec![paired, pairs]),
            (Counting::Places, vec![black, paired - black]),
        ] {
            let rules = rules(language, counting, places.len().try_into().ok());
            let numbers: Vec<u16> = numbers.into_iter().map(|it| it.try_into().unwrap()).collect();
            let score = numbers.get(1).map_or(Some(numbers[0]), |&it| rules.score_of(numbers[0], it));
            prop_assert_eq!(Some(rules.answer(&guess, &secret)), score.map(Answer::Score));
        }
    }
}

#[test]
fn the_bot_keeps_a_common_secret_if_there_is_one() {
    let rules = rules(Language::English, Counting::Multiset, None);
    let likely = |words: [&str; 2]| {
        let list = english(words);
        let puzzle = puzzle(rules, &list);
        puzzle.likely_secrets().map(|word| word.spelling(rules.language)).collect::<Vec<_>>()
    };
    assert_eq!(likely(["house", "xqzt"]), ["house"]);
    assert_eq!(likely(["xqzt", "zzqx"]), ["xqzt", "zzqx"]);
}

#[test]
fn a_pool_lists_and_finds_the_common_words_and_then_the_rare() {
    let too_long = "ab".repeat(15);
    let blocked =
        include_str!("../../../../../dictionaries/en/blocked.txt").lines().next().unwrap();
    let mut list = ["house", "tea", "zebra", "aaq", "teaq", "teaqz", &too_long, blocked];
    list.sort_unstable();
    let list = english(list);
    let pool = WordPool::new(Language::English, &list);
    let listed =
        |length| pool.words(length).map(|it| it.spelling(Language::English)).collect::<Vec<_>>();
    assert_eq!(listed(None), ["house", "tea", "zebra", "aaq", "teaq", "teaqz"]);
    assert_eq!(listed(Some(3)), ["tea", "aaq"]);
    assert_eq!([listed(Some(0)), listed(Some(30))].concat(), [""; 0]);
    assert!(pool.words(None).is_sorted_by(|a, b| a < b));
    assert!(pool.words(None).eq(listed(None).iter().map(|it| pool.word(it))));
    assert_eq!(
        ["teaq", "te", &too_long, blocked].map(|it| pool.holds(it)),
        [true, false, false, false]
    );
}

#[test]
fn sifting_the_rare_words_loses_no_candidate() {
    let list =
        english(include_str!("../../../../../dictionaries/en/words.txt").lines().step_by(60));
    for (counting, length) in [
        (Counting::Multiset, None),
        (Counting::Multiset, Some(7)),
        (Counting::Cartesian, None),
        (Counting::Both, None),
        (Counting::Places, Some(7)),
    ] {
        let rules = rules(Language::English, counting, length);
        let puzzle = puzzle(rules, &list);
        for secret in ["parlors", "sneezes"] {
            let clues = ["eeriest", "monkeys"].map(|guess| Clue {
                guess: puzzle.pool.word(guess),
                answer: rules.answer(guess, secret),
            });
            let misses = |&word: &_| clues.iter().filter(|it| !it.allows(&puzzle, word)).count();
            for lies in [Lies::None, Lies::One] {
                let missing = |count| puzzle.secrets().filter(move |it| misses(it) == count);
                let fitting: Vec<_> = (0..=usize::from(u8::from(lies))).flat_map(missing).collect();
                let candidates = Candidates::new(&puzzle, lies, &clues);
                assert_eq!(candidates.iter().collect::<Vec<_>>(), fitting, "{rules:?}");
                assert_eq!(
                    Candidates::count_and_first(&puzzle, lies, &clues, 20),
                    (fitting.len(), fitting.into_iter().take(20).collect())
                );
            }
        }
    }
}

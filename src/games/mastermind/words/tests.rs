use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::game_api::Resources;
use crate::games::mastermind::Notation;
use crate::games::mastermind::guesser::{Guesser, Verdict};
use crate::games::mastermind::solver::{Answer, Candidates, Lies, Puzzle, Strategy as Method};
use crate::games::mastermind::tests::blocked_word;
use crate::games::mastermind::variant::Variant;
use crate::language::{Dictionary, Tier};

fn rules(language: Language, counting: Counting, length: Option<u8>) -> Rules {
    Rules { language, length, counting }
}

fn with_list<'a>(language: Language, words: impl IntoIterator<Item = &'a str>) -> Resources {
    let mut resources = Resources::default();
    let dictionary = Dictionary::from_sorted(language, words).with_built_in_tiers();
    resources.lexicon.replace(language, dictionary);
    resources
}

fn some_english() -> Resources {
    let words = include_str!("../../../../dictionaries/en/words.txt").lines().step_by(60);
    with_list(Language::English, words)
}

#[test]
fn turkish_letters_score_as_themselves() {
    let scores = |counting| {
        let rules = rules(Language::Turkish, counting, None);
        let word = |typed| rules.read(typed).unwrap();
        assert_ne!(word("KADİR"), word("KADIR"));
        ["Kadir", "Yılmaz", "Abaküs", "Sürat", "Demlik"]
            .map(|it| rules.judge(&word("Muzaffer"), &word(it)))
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
            prop_assert_eq!(Some(rules.judge(&guess, &secret)), rules.reply_from(&numbers));
        }
    }
}

#[test]
fn anagrams_are_named_one_after_another() {
    let words = ["least", "slate", "stale", "steal"];
    let resources = with_list(Language::English, words);
    let bot = Guesser::hurried(rules(Language::English, Counting::Multiset, None));
    assert_eq!(bot.play(&"steal".to_owned(), &resources, &mut Rng::new()), words);
}

#[test]
fn probes_are_common_words_that_are_short_or_as_long_as_the_secret() {
    let (resources, rng) = (some_english(), &mut Rng::with_seed(1));
    let tier = |word: &str| resources.lexicon.dictionary(Language::English).tier(word);
    for (counting, length) in
        [(Counting::Multiset, None), (Counting::Both, None), (Counting::Places, Some(8))]
    {
        let rules = rules(Language::English, counting, length);
        let puzzle = rules.puzzle(&resources);
        let methods = [Method::Random, Method::Knuth, Method::Best].into_iter().cycle();
        for (method, secret) in methods.zip(puzzle.secrets().step_by(puzzle.secrets().count() / 12))
        {
            let (secret, mut history) = (secret.spelling(Language::English), Vec::new());
            let bot = Guesser::new(rules, method, Lies::None, None);
            while history.last().is_none_or(|(guess, _)| *guess != secret) {
                let Verdict::Guess(guess, outlook) = bot.next(&history, &resources, rng) else {
                    panic!("{secret} was not found");
                };
                assert_ne!(tier(&guess), Some(Tier::Blocked));
                if outlook.is_probe {
                    assert_eq!(tier(&guess), Some(Tier::Common), "{guess}");
                    assert!(
                        length.map_or(guess.len() <= 7, |it| guess.len() == usize::from(it)),
                        "{guess}"
                    );
                }
                history.push((guess.clone(), rules.judge(&guess, &secret)));
            }
        }
    }
}

#[test]
fn a_varied_game_opens_with_many_words() {
    let (resources, rules) = (some_english(), rules(Language::English, Counting::Multiset, None));
    let openings = (0..20).map(|seed| {
        let bot = Guesser::new(rules, Method::Best, Lies::One, Some(seed));
        format!("{:?}", bot.next(&[], &resources, &mut Rng::new()))
    });
    assert!(openings.collect::<std::collections::HashSet<_>>().len() >= 8);
}

#[test]
fn the_bot_keeps_a_common_secret_if_there_is_one() {
    let rules = rules(Language::English, Counting::Multiset, None);
    let likely = |words: [&str; 2]| {
        let resources = with_list(Language::English, words);
        let puzzle = rules.puzzle(&resources);
        puzzle.likely_secrets().map(|word| word.spelling(rules.language)).collect::<Vec<_>>()
    };
    assert_eq!(likely(["house", "xqzt"]), ["house"]);
    assert_eq!(likely(["xqzt", "zzqx"]), ["xqzt", "zzqx"]);
}

#[test]
fn a_pool_lists_and_finds_the_common_words_and_then_the_rare() {
    let (too_long, blocked) = ("ab".repeat(15), blocked_word());
    let mut list = ["house", "tea", "zebra", "aaq", "teaq", "teaqz", &too_long, blocked];
    list.sort_unstable();
    let resources = with_list(Language::English, list);
    let pool = rules(Language::English, Counting::Multiset, None).puzzle(&resources).pool;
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
    let resources = some_english();
    for (counting, length) in [
        (Counting::Multiset, None),
        (Counting::Multiset, Some(7)),
        (Counting::Cartesian, None),
        (Counting::Both, None),
        (Counting::Places, Some(7)),
    ] {
        let rules = rules(Language::English, counting, length);
        let puzzle = rules.puzzle(&resources);
        for secret in ["parlors", "sneezes"].map(String::from) {
            let answered =
                |guess: &str| (guess.to_owned(), rules.judge(&guess.to_owned(), &secret));
            let clues = rules.clues(&puzzle, &["eeriest", "monkeys"].map(answered));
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

use super::*;
use crate::chat::Locale;
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::rules::pegs;
use crate::games::mastermind::rules::words::{self, Counting};
use crate::games::mastermind::tests::CLASSIC;
use crate::language::{Dictionary, Language, Tier};

fn english(counting: Counting, length: Option<u8>) -> words::Rules {
    words::Rules { language: Language::English, length, counting }
}

fn with_list<'a>(words: impl IntoIterator<Item = &'a str>) -> Resources {
    let mut resources = Resources::default();
    let dictionary = Dictionary::from_sorted(Language::English, words).with_built_in_tiers();
    resources.lexicon.replace(Language::English, dictionary);
    resources
}

fn some_english() -> Resources {
    with_list(include_str!("../../../../dictionaries/en/words.txt").lines().step_by(60))
}

#[test]
fn anagrams_are_named_one_after_another() {
    let words = ["least", "slate", "stale", "steal"];
    let resources = with_list(words);
    let bot = Guesser::hurried(english(Counting::Multiset, None));
    assert!(bot.play_on(&[], &"steal".to_owned(), &resources, &mut Rng::new()).eq(words));
}

#[test]
fn probes_are_common_words_that_are_short_or_as_long_as_the_secret() {
    let (resources, rng) = (some_english(), &mut Rng::with_seed(1));
    let tier = |word: &str| resources.lexicon.dictionary(Language::English).tier(word);
    for (counting, length) in
        [(Counting::Multiset, None), (Counting::Both, None), (Counting::Places, Some(8))]
    {
        let rules = english(counting, length);
        let puzzle = rules.puzzle(&resources);
        let strategies = [Strategy::Random, Strategy::Knuth, Strategy::Best].into_iter().cycle();
        for (strategy, secret) in
            strategies.zip(puzzle.secrets().step_by(puzzle.secrets().count() / 12))
        {
            let (secret, mut history) = (secret.spelling(Language::English), Vec::new());
            let bot = Guesser::new(rules, strategy, Lies::None, None);
            while history.last().is_none_or(|(guess, _)| *guess != secret) {
                let NextMove::Guess(guess, outlook) = bot.next(&history, &resources, rng) else {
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
    let (resources, rules) = (some_english(), english(Counting::Multiset, None));
    let openings = (0..20).map(|seed| {
        let bot = Guesser::new(rules, Strategy::Best, Lies::One, Some(seed));
        format!("{:?}", bot.next(&[], &resources, &mut Rng::new()))
    });
    assert!(openings.collect::<std::collections::HashSet<_>>().len() >= 8);
}

#[test]
fn a_guess_from_a_book_or_a_remembered_search_is_light_work() {
    let (resources, rng) = (&Resources::default(), &mut Rng::with_seed(1));
    let off_book = pegs::Rules::new(4, 5, true).unwrap();
    for (rules, lies, seed, at_first) in [
        (CLASSIC, Lies::None, None, Effort::Light),
        (CLASSIC, Lies::One, Some(7), Effort::Light),
        (off_book, Lies::None, None, Effort::Search),
    ] {
        let (guesser, mut history) = (Guesser::new(rules, Strategy::Best, lies, seed), Vec::new());
        for _ in 0..3 {
            assert_eq!(guesser.effort(&history, resources), at_first);
            let NextMove::Guess(guess, _) = guesser.next(&history, resources, rng) else {
                panic!()
            };
            assert_eq!(guesser.effort(&history, resources), Effort::Light);
            history.push((guess, rules.judge(&guess, &rules.read("2545", Locale::En).unwrap())));
        }
    }
}

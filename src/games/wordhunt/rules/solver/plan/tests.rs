use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::games::wordhunt::rules::generate::{self, SeedWords};
use crate::games::wordhunt::rules::pace::{GAME_SECONDS, reach};
use crate::games::wordhunt::rules::{Rules, Shape, solve};
use crate::language::{Dictionary, Language};

fn written(board: &Board, words: &[Word]) -> String {
    let family = |it: &Family| it.words().map(|word| &*word.text).collect::<Vec<_>>().join(" ");
    plan(board, words, GAME_SECONDS).iter().map(family).collect::<Vec<_>>().join(" / ")
}

fn words_of(rows: &[&str], list: &[&str]) -> (Board, Vec<Word>) {
    let board = Board::from_rows(Language::English, rows).unwrap();
    let dictionary = Dictionary::from_sorted(Language::English, list.iter().copied());
    let mut words = solve(&board, &dictionary, Rules::WordHunt).unwrap().words;
    for word in &mut words {
        word.tier = Tier::Common;
    }
    (board, words)
}

#[test]
fn words_that_continue_a_path_are_one_family_and_the_richest_is_first() {
    let list = ["mold", "molds", "tear", "teared", "tears"];
    let (board, mut words) = words_of(&["tear", "xxse", "mold"], &list);
    assert_eq!(written(&board, &words), "tear teared tears / mold molds");

    for (text, tier) in [("teared", Tier::Blocked), ("tears", Tier::Rare)] {
        words.iter_mut().find(|word| word.text == text).unwrap().tier = tier;
    }
    assert_eq!(written(&board, &words), "mold molds / tear tears");
}

#[test]
fn a_known_word_is_never_shown_as_a_fragment() {
    let (board, mut words) =
        words_of(&["hors", "atex", "ilxx"], &["hor", "hors", "horse", "horsetail"]);
    for word in words.iter_mut().filter(|word| word.text.len() < 5) {
        word.tier = Tier::Sure;
    }
    assert_eq!(written(&board, &words), "horse horsetail / hor hors");
}

#[test]
fn a_stem_takes_the_path_that_its_endings_need() {
    // TEA can end on either A, and only the second touches the M.
    let (board, words) = words_of(&["atx", "xex", "xam"], &["tea", "team"]);
    let [family] = &plan(&board, &words, GAME_SECONDS)[..] else {
        panic!("{}", written(&board, &words))
    };
    assert_eq!(family.stem.path, family.endings[0].path[..3]);
}

fn boards(shape: Shape, count: usize) -> Vec<(Board, Vec<Word>)> {
    let (seeds, mut rng) = (SeedWords::default(), Rng::with_seed(1));
    let dictionary = &Dictionary::built_in(Language::English);
    let solved = |_| {
        let board = generate::board(
            shape,
            generate::Richness::Rich,
            Language::English,
            dictionary,
            &seeds,
            &mut rng,
        )
        .unwrap();
        let mut words = solve(&board, dictionary, Rules::WordHunt).unwrap().words;
        words.retain(|word| word.tier != Tier::Blocked);
        (board, words)
    };
    (0..count).map(solved).collect()
}

#[test]
fn a_plan_can_be_swiped_in_time() {
    let all = [boards(Shape::Four, 30), boards(Shape::Donut, 10)].concat();
    for ((board, words), seconds) in all.into_iter().zip([80, 35, 5].into_iter().cycle()) {
        let families = plan(&board, &words, seconds);
        for Family { stem, endings } in &families {
            assert!(endings.iter().all(|word| word.path.starts_with(&stem.path)));
        }
        let planned: Vec<_> = families.iter().flat_map(Family::words).collect();
        assert!(planned.len() >= usize::from(seconds) / 4);
        assert_eq!(reach(planned.clone(), seconds).words, planned.len());

        let all = Order::Swipe.arrange(&board, words.clone(), seconds);
        let texts =
            |words: &[Word]| words.iter().map(|it| it.text.clone()).collect::<BTreeSet<_>>();
        assert_eq!((all.len(), texts(&all)), (words.len(), texts(&words)));
        assert!(planned.iter().zip(&all).all(|(a, b)| a.text == b.text));
        for Word { text, path, .. } in &all {
            let spelled: String = path.iter().map(|&tile| board.face(tile)).collect();
            assert_eq!(spelled.to_lowercase(), *text);
            assert!(path.windows(2).all(|step| step[0].touches(step[1])));
            assert_eq!(path.iter().collect::<BTreeSet<_>>().len(), path.len());
        }
    }
}

/// With `--nocapture`, this prints the figures that the docs give.
#[test]
fn the_plan_beats_the_longest_words_over_a_thousand_boards() {
    let (mut planned, mut longest, mut families, mut words_planned) = (0, 0, 0, 0);
    let mut common = 0;
    for (board, words) in boards(Shape::Four, 1000) {
        let plan = plan(&board, &words, GAME_SECONDS);
        let all = || plan.iter().flat_map(Family::words);
        let own = reach(all(), GAME_SECONDS);
        (planned, longest) = (planned + own.points, longest + reach(&words, GAME_SECONDS).points);
        (families, words_planned) = (families + plan.len(), words_planned + own.words);
        common += all().filter(|word| word.tier == Tier::Common).count();
    }
    println!("sums: plan {planned}, longest first {longest}");
    println!("{families} families, {words_planned} words, {common} common");
    assert!(10 * planned > 14 * longest && 3 * common > 2 * words_planned);
    assert!((10_000..16_000).contains(&families));
}

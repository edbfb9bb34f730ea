use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::*;
use crate::language::{Dictionary, Language};

/// Each word's place in the list and its points, in order.
fn words<const PATHS: bool>(found: &Found<PATHS>) -> Vec<(usize, u64)> {
    let mut words: Vec<_> = found.hits.iter().map(|&hit| (hit.word(), found.points(hit))).collect();
    words.sort_unstable();
    words
}

fn paths(found: &Found<true>) -> Vec<Vec<Position>> {
    found.hits.iter().map(|&hit| found.path(hit)).collect()
}

/// Returns how many words they all found.
fn assert_every_path_agrees(dictionary: &Dictionary, boards: &[Board]) -> usize {
    let trie = dictionary.trie();
    let mut with_paths = Search::<true>::new(trie, Rules::Boggle);
    let mut fastest = Search::<false>::new(trie, Rules::Boggle);
    let agree = |board| {
        let mut new = Search::<true>::new(trie, Rules::Boggle);
        let (portable, again) = (new.run(board).unwrap(), with_paths.run(board).unwrap());
        assert_eq!((words(&again), paths(&again)), (words(&portable), paths(&portable)));
        assert_eq!(words(&fastest.run(board).unwrap()), words(&portable));
        #[cfg(target_arch = "x86_64")]
        if let Some(count) = fastest.avx2.search(trie, board, &mut fastest.hits) {
            assert_eq!(words(&fastest.one_hit_a_word(count.unwrap())), words(&portable));
        }
        portable.hits.len()
    };
    boards.iter().map(agree).sum()
}

#[test]
fn every_path_finds_the_same_english_words() {
    let boards =
        ["stare/qui.n/deols", "zzx/xzx/zxz", "star/line/mopd/ecuh", "sqit/rson/laet"].map(|rows| {
            Board::from_rows(Language::English, &rows.split('/').collect::<Vec<_>>())
                .unwrap()
                .with_qu(true)
        });
    assert!(assert_every_path_agrees(&Dictionary::built_in(Language::English), &boards) > 500);
}

fn boards(language: Language, tiles: &str) -> impl Strategy<Value = Vec<Board>> {
    let board = (3..=6, 3..=6usize).prop_flat_map(move |(width, height)| {
        let row = proptest::string::string_regex(&format!("[{tiles}]{{{width}}}")).unwrap();
        vec(row, height).prop_map(move |it| Board::from_rows(language, &it).unwrap().with_qu(true))
    });
    vec(board, 1..4)
}

proptest! {
    #[test]
    fn every_path_finds_the_same_words_with_qu_tiles(
        boards in boards(Language::English, "aquz."),
        list in btree_set("(a|q|u|qu|z){1,7}", 0..300),
    ) {
        let dictionary = Dictionary::from_sorted(Language::English, list.iter().map(String::as_str));
        assert_every_path_agrees(&dictionary, &boards);
    }

    #[test]
    fn every_path_finds_the_same_words_with_the_first_and_last_of_32_letters(
        boards in boards(Language::Russian, "абмюя."),
        list in btree_set("[абюя]{1,8}", 0..300),
    ) {
        let dictionary = Dictionary::from_sorted(Language::Russian, list.iter().map(String::as_str));
        assert_every_path_agrees(&dictionary, &boards);
    }
}

#[test]
fn a_word_is_found_again_after_any_number_of_other_boards() {
    let dictionary = Dictionary::from_sorted(Language::English, ["cat"]);
    let [with, without] =
        [["cat"; 3], ["dog"; 3]].map(|it| Board::from_rows(Language::English, &it));
    let mut search = Search::<false>::new(dictionary.trie(), Rules::WordHunt);
    let mut count = |board: &Option<Board>| search.run(board.as_ref().unwrap()).unwrap().hits.len();
    for others in 0..600 {
        assert_eq!(count(&with), 1);
        assert_eq!((0..others).map(|_| count(&without)).sum::<usize>(), 0);
    }
}

#[test]
fn a_search_for_points_alone_is_bounded_too() {
    let dictionary = Dictionary::from_sorted(Language::English, ["aaaaaaaaaaaaaaaaaaaaaab"]);
    for side in 4..=6 {
        let board = Board::from_rows(Language::English, &vec!["a".repeat(side); side]).unwrap();
        assert!(Search::<false>::new(dictionary.trie(), Rules::WordHunt).run(&board).is_err());
    }
}

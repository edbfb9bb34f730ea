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
    let mut fastest = Search::<true>::new(trie, Rules::Boggle);
    let mut without_paths = Search::<false>::new(trie, Rules::Boggle);
    let agree = |board| {
        let mut new = Search::<true>::new(trie, Rules::Boggle);
        let count = new.depth_first.search_portably::<true>(trie, board, &mut new.hits, |_| ());
        let (portable, fast) = (new.one_hit_a_word(count.unwrap()), fastest.run(board).unwrap());
        assert_eq!((words(&fast), paths(&fast)), (words(&portable), paths(&portable)));
        assert_eq!(words(&without_paths.run(board).unwrap()), words(&portable));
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

/// With the first and the last of 32 letters.
fn boards() -> impl Strategy<Value = Board> {
    (3..=6, 3..=6usize).prop_flat_map(|(width, height)| {
        let row = proptest::string::string_regex(&format!("[абмюя.]{{{width}}}")).unwrap();
        vec(row, height).prop_map(|rows| Board::from_rows(Language::Russian, &rows).unwrap())
    })
}

proptest! {
    #[test]
    fn every_path_finds_the_same_words_on_any_board(
        boards in vec(boards(), 1..4),
        list in btree_set("[абюя]{1,8}", 0..300),
    ) {
        let dictionary = Dictionary::from_sorted(Language::Russian, list.iter().map(String::as_str));
        assert_every_path_agrees(&dictionary, &boards);
    }
}

#[test]
fn a_search_for_points_alone_is_bounded_too() {
    let board = Board::from_rows(Language::English, &["aaaaaa"; 6]).unwrap();
    let dictionary = Dictionary::from_sorted(Language::English, ["aaaaaaaaaaaaaaaaaaaaaab"]);
    assert!(Search::<false>::new(dictionary.trie(), Rules::WordHunt).run(&board).is_err());
}

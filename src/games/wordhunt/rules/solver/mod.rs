//! Every word on a board, spelled out with its points and path.

pub mod family;
pub mod pace;
pub mod plan;
pub mod scoring;
pub mod search;

use std::cmp::Reverse;

use self::scoring::Rules;
use self::search::{Search, TooManyPaths};
use crate::games::wordhunt::rules::board::{Board, Position};
use crate::language::{Dictionary, Tier};

#[derive(Clone, Debug)]
pub struct Solution {
    /// Most points first; among equals the common words, then by alphabet.
    pub words: Vec<Word>,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub points: u64,
    pub tier: Tier,
    pub path: Vec<Position>,
}

impl Word {
    /// Whether the phone game may well refuse it.
    pub fn is_starred(&self) -> bool {
        self.tier == Tier::Rare
    }
}

impl Solution {
    pub fn points(&self) -> u64 {
        self.words.iter().map(|word| word.points).sum()
    }
}

pub fn solve(
    board: &Board,
    dictionary: &Dictionary,
    rules: Rules,
) -> Result<Solution, TooManyPaths> {
    let mut search = Search::<true>::new(dictionary.trie(), rules);
    let found = search.run(board)?;
    let words = found.hits.iter().map(|&hit| {
        let path = found.path(hit);
        let letters = path.iter().filter_map(|&step| board.letter_at(step));
        let text: String = letters.map(|letter| board.language().lower(letter)).collect();
        let text = if board.has_qu() { text.replace('q', "qu") } else { text };
        Word { text, points: found.points(hit), tier: found.tier(hit), path }
    });
    let mut words: Vec<Word> = words.collect();
    words.sort_unstable_by(|a, b| {
        (Reverse(a.points), a.tier, &a.text).cmp(&(Reverse(b.points), b.tier, &b.text))
    });
    Ok(Solution { words })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap, HashSet};

    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::language::Language;

    fn faces(board: &Board) -> HashMap<Position, String> {
        let face = |letter| match board.language().lower(letter) {
            'q' if board.has_qu() => "qu".to_owned(),
            other => other.to_string(),
        };
        board.tiles().map(|(position, letter)| (position, face(letter))).collect()
    }

    /// The brute force: looks for one word at a time, with no trie and no bit sets.
    fn can_trace(rest: &str, faces: &HashMap<Position, String>, path: &[Position]) -> bool {
        rest.is_empty()
            || faces.iter().any(|(&here, face)| {
                let near = |last: &Position| {
                    last.row.abs_diff(here.row) <= 1 && last.column.abs_diff(here.column) <= 1
                };
                rest.starts_with(face)
                    && !path.contains(&here)
                    && path.last().is_none_or(near)
                    && can_trace(&rest[face.len()..], faces, &[path, &[here]].concat())
            })
    }

    fn boards() -> impl Strategy<Value = Board> {
        (3..=6, 3..=6usize).prop_flat_map(|(width, height)| {
            let row = proptest::string::string_regex(&format!("[aequz.]{{{width}}}")).unwrap();
            vec(row, height).prop_map(|rows| Board::from_rows(Language::English, &rows).unwrap())
        })
    }

    proptest! {
        #[test]
        fn agrees_with_a_brute_force(
            board in boards(),
            list in btree_set("(a|e|q|u|qu|z){1,7}", 0..150),
            rules in prop_oneof![Just(Rules::WordHunt), Just(Rules::Boggle)],
        ) {
            let board = board.with_qu(rules == Rules::Boggle);
            let dictionary = Dictionary::from_sorted(Language::English, list.iter().map(String::as_str));
            let solution = solve(&board, &dictionary, rules).unwrap();
            let faces = faces(&board);

            let expected: BTreeSet<_> =
                list.iter().filter(|word| word.len() >= 3 && can_trace(word, &faces, &[])).collect();
            prop_assert_eq!(solution.words.len(), expected.len());
            prop_assert_eq!(solution.words.iter().map(|word| &word.text).collect::<BTreeSet<_>>(), expected);
            prop_assert!(list.iter().all(|word| board.can_spell(word) == can_trace(word, &faces, &[])));
            for Word { text, path, points, .. } in &solution.words {
                prop_assert_eq!(&path.iter().map(|step| faces[step].as_str()).collect::<String>(), text);
                prop_assert!(path.windows(2).all(|pair| pair[0].touches(pair[1])));
                prop_assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
                prop_assert_eq!(*points, rules.points(text.len()));
            }
            prop_assert!(solution.words.is_sorted_by_key(|word| Reverse(word.points)));
        }
    }

    #[test]
    fn a_search_without_end_is_refused() {
        let board = Board::from_rows(Language::English, &["aaaaaa"; 6]).unwrap();
        let dictionary = Dictionary::from_sorted(Language::English, ["aaaaaaaaaaaaaaaaaaaaaab"]);
        assert_eq!(solve(&board, &dictionary, Rules::WordHunt).unwrap_err(), TooManyPaths);
        assert!(!board.can_spell("aaaaaaaaaaaaaaaaaaaaaab"));
    }
}

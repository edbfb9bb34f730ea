//! Finds every word on a board, by a depth-first search that walks the board and a trie together.

use std::cmp::Reverse;

use super::board::{Board, Position};
use super::scoring::{Rules, SHORTEST_WORD};
use crate::chat::{Text, text};
use crate::words::{Dictionary, Letter, Node, Tier, Trie};

/// Real lists stay far below this many steps on any board. A list of "aaaaaaaaaaaaaaaaaaaa" on a
/// board of As would otherwise never finish.
const STEP_BUDGET: u32 = 20_000_000;

#[derive(Debug)]
pub struct Solution {
    /// Most points first; among equals the common words, then by alphabet.
    pub words: Vec<Word>,
}

#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub points: u64,
    pub tier: Tier,
    pub path: Vec<Position>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyPaths;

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
    let (language, trie) = (board.language(), dictionary.trie());
    let tiles = lay_out(board, rules);
    let mut words = Vec::new();
    let on_word = |path: &[usize], tier| {
        let letters = path.iter().flat_map(|&tile| tiles[tile].letters());
        let text: String = letters.map(|letter| language.lower(letter)).collect();
        let length = text.chars().count();
        if length >= SHORTEST_WORD {
            let path = path.iter().map(|&tile| tiles[tile].position).collect();
            words.push(Word { text, points: rules.points(length), tier, path });
        }
    };
    let found = vec![false; trie.node_count()];
    let mut search =
        Search { trie, tiles: &tiles, path: Vec::new(), found, steps_left: STEP_BUDGET, on_word };
    search.extend(Trie::ROOT, (1 << tiles.len()) - 1, 0)?;

    words.sort_by(|a, b| {
        (Reverse(a.points), a.tier, &a.text).cmp(&(Reverse(b.points), b.tier, &b.text))
    });
    Ok(Solution { words })
}

/// A bit for each tile, by its index.
type TileSet = u64;

struct Tile {
    position: Position,
    letter: Letter,
    /// The U of Boggle's QU.
    second_letter: Option<Letter>,
    neighbours: TileSet,
}

impl Tile {
    fn letters(&self) -> impl Iterator<Item = Letter> {
        [self.letter].into_iter().chain(self.second_letter)
    }
}

fn lay_out(board: &Board, rules: Rules) -> Vec<Tile> {
    let letter = |character| board.language().letter(character);
    let tile = |(position, first): (Position, Letter)| {
        let touching = board.tiles().enumerate().filter(|(_, (other, _))| position.touches(*other));
        let is_qu = rules == Rules::Boggle && Some(first) == letter('q');
        Tile {
            position,
            letter: first,
            second_letter: letter('u').filter(|_| is_qu),
            neighbours: touching.map(|(index, _)| 1 << index).sum(),
        }
    };
    board.tiles().map(tile).collect()
}

struct Search<'a, F> {
    trie: &'a Trie,
    tiles: &'a [Tile],
    path: Vec<usize>,
    /// By trie node, so that each word is reported once.
    found: Vec<bool>,
    steps_left: u32,
    on_word: F,
}

impl<F: FnMut(&[usize], Tier)> Search<'_, F> {
    /// Tries each tile of `next` as the continuation of the prefix at `node`.
    fn extend(&mut self, node: Node, mut next: TileSet, used: TileSet) -> Result<(), TooManyPaths> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(TooManyPaths)?;
        while next != 0 {
            let index = next.trailing_zeros() as usize;
            next &= next - 1;
            let tile = &self.tiles[index];
            let step = |node, letter| self.trie.child(node, letter);
            let Some(child) = tile.letters().try_fold(node, step) else { continue };

            self.path.push(index);
            if let Some(tier) = self.trie.tier(child)
                && !std::mem::replace(&mut self.found[child.index()], true)
            {
                (self.on_word)(&self.path, tier);
            }
            let used = used | 1 << index;
            self.extend(child, tile.neighbours & !used, used)?;
            self.path.pop();
        }
        Ok(())
    }
}

impl From<TooManyPaths> for Text {
    fn from(_: TooManyPaths) -> Self {
        text!("wordhunt-too-many-paths")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap, HashSet};

    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::words::Language;

    fn faces(board: &Board, rules: Rules) -> HashMap<Position, String> {
        let face = |letter| match board.language().lower(letter) {
            'q' if rules == Rules::Boggle => "qu".to_owned(),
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
            let dictionary = Dictionary::from_sorted(Language::English, list.iter().map(String::as_str));
            let solution = solve(&board, &dictionary, rules).unwrap();
            let faces = faces(&board, rules);

            let expected: BTreeSet<_> =
                list.iter().filter(|word| word.len() >= 3 && can_trace(word, &faces, &[])).collect();
            prop_assert_eq!(solution.words.len(), expected.len());
            prop_assert_eq!(solution.words.iter().map(|word| &word.text).collect::<BTreeSet<_>>(), expected);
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
    }
}

//! Judges the words that a player enters, typed or swiped.

use serde::Serialize;

use super::solver::scoring::SHORTEST_WORD;
use super::{Board, Position, Rules};
use crate::language::{Dictionary, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WordVerdict {
    Scores,
    AlreadyFound,
    TooShort,
    NotOnBoard,
    NotInList,
}

/// Entered words in small letters, each with its verdict.
pub struct Judged {
    pub language: Language,
    pub words: Vec<(String, WordVerdict)>,
}

pub fn points(word: &str) -> u64 {
    Rules::WordHunt.points(word.chars().count())
}

/// Adds the word to `found` if it scores.
fn judge(word: &str, is_on_board: bool, found: &mut Vec<String>, list: &Dictionary) -> WordVerdict {
    if word.chars().count() < SHORTEST_WORD {
        WordVerdict::TooShort
    } else if !is_on_board {
        WordVerdict::NotOnBoard
    } else if found.iter().any(|earlier| earlier == word) {
        WordVerdict::AlreadyFound
    } else if list.tier(word).is_none() {
        WordVerdict::NotInList
    } else {
        found.push(word.to_owned());
        WordVerdict::Scores
    }
}

/// Adds the path's word to `found` if it scores.
pub fn swiped(
    path: &[Position],
    found: &mut Vec<String>,
    board: &Board,
    list: &Dictionary,
) -> WordVerdict {
    board.spell(path).map_or(WordVerdict::NotOnBoard, |word| judge(&word, true, found, list))
}

impl Judged {
    /// Adds the words that score to `found`.
    pub fn typed(typed: &str, found: &mut Vec<String>, board: &Board, list: &Dictionary) -> Self {
        let typed = board.language().fold(typed);
        // Digits between words are their points, as the game and the bot both list them.
        let words = typed.split(|character: char| !character.is_alphanumeric());
        let words = words.filter(|word| word.contains(char::is_alphabetic));
        let words = words.map(|it| (it.to_owned(), judge(it, board.can_spell(it), found, list)));
        Self { language: board.language(), words: words.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::WordVerdict::{AlreadyFound, NotInList, NotOnBoard, Scores, TooShort};
    use super::*;
    use crate::language::Language::Turkish;

    #[test]
    fn a_path_that_skips_repeats_or_leaves_the_board_scores_nothing() {
        let board = Board::from_rows(Language::English, &["tea", "x.x", "axx"]).unwrap();
        let (list, mut found) =
            (Dictionary::from_sorted(Language::English, ["tea", "tet"]), vec![]);
        let ends = [[2, 0], [0, 0], [1, 1], [0, 3], [usize::MAX, 0], [0, 2], [0, 2], [1, 2]];
        let verdicts = ends.map(|end| {
            swiped(&[[0, 0], [0, 1], end].map(Position::from), &mut found, &board, &list)
        });
        assert_eq!(verdicts[..5], [NotOnBoard; 5]);
        assert_eq!(verdicts[5..], [Scores, AlreadyFound, NotInList]);
        assert_eq!(found, ["tea"]);
    }

    #[test]
    fn each_word_gets_its_verdict() {
        let board = Board::from_rows(Turkish, &["ışık", "deli", "çağü"]).unwrap();
        let dictionary = Dictionary::from_sorted(Turkish, ["deli", "kedi", "ışık"]);
        let (typed, mut found) = ("IŞIK 400, deli\nDELİ el kedi;çağü wow", Vec::new());
        let judged = Judged::typed(typed, &mut found, &board, &dictionary);
        let verdicts: Vec<_> = judged.words.into_iter().map(|(_, verdict)| verdict).collect();
        assert_eq!(
            verdicts,
            [Scores, Scores, AlreadyFound, TooShort, NotOnBoard, NotInList, NotOnBoard]
        );
        assert_eq!(found, ["ışık", "deli"]);
    }
}

//! A word and the words that continue its path, as in `RELATE +R +RS +S`.

use std::iter::once;

use super::Word;
use super::pace::worth;
use crate::games::wordhunt::rules::{Board, Position};

/// Bounds the work on a board where a stem can be traced in many ways.
const MOST_STEM_PATHS: usize = 4;

#[derive(Clone, Debug)]
pub struct Family {
    pub stem: Word,
    /// Whole words in alphabetical order, whose paths start with the stem's.
    pub endings: Vec<Word>,
}

impl Family {
    pub fn alone(stem: Word) -> Self {
        Self { stem, endings: Vec::new() }
    }

    /// The family of a stem along the path that earns most. `longer` are words that start with it.
    pub fn richest(board: &Board, stem: &Word, longer: &[&Word]) -> Self {
        let families = stem_paths(stem, longer).into_iter().map(|path| {
            let endings = longer.iter().filter_map(|&word| {
                Some(Word { path: continued(board, stem, path, word)?, ..word.clone() })
            });
            Self { stem: Word { path: path.to_vec(), ..stem.clone() }, endings: endings.collect() }
        });
        families.max_by_key(Self::worth).unwrap_or_else(|| Self::alone(stem.clone()))
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        once(&self.stem).chain(&self.endings)
    }

    pub fn worth(&self) -> u64 {
        self.words().map(worth).sum()
    }
}

/// The ways to trace a stem that some longer word starts with, or else the stem's own.
pub(super) fn stem_paths<'a>(stem: &'a Word, longer: &[&'a Word]) -> Vec<&'a [Position]> {
    let mut paths = Vec::new();
    for path in longer.iter().chain([&stem]).map(|word| &word.path[..stem.path.len()]) {
        if paths.len() < MOST_STEM_PATHS && !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths
}

/// A path for `word` that goes on from this path of its stem.
pub(super) fn continued(
    board: &Board,
    stem: &Word,
    stem_path: &[Position],
    word: &Word,
) -> Option<Vec<Position>> {
    board.continue_path(stem_path, word.text.strip_prefix(&stem.text)?)
}

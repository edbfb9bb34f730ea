//! What a player has left on a board.

use std::cmp::Reverse;

use super::Word;
use crate::language::Tier;

/// A word that adds more letters than this is a find of its own.
const LONGEST_ENDING: usize = 3;

/// It holds no blocked word. In each list the better known come first, and then the most points.
pub struct Missed {
    /// A word that was found, and one that adds an ending to it.
    pub endings: Vec<(Word, Word)>,
    pub others: Vec<Word>,
}

impl Missed {
    pub fn new(mut words: Vec<Word>, found: &[String]) -> Self {
        words.retain(|word| word.tier != Tier::Blocked);
        words.sort_by_key(|word| (word.tier, Reverse(word.points)));
        let (stems, mut others): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| found.contains(&word.text));
        let mut endings = Vec::new();
        others.retain(|word| {
            let is_stem = |stem: &&Word| {
                let ending = word.text.strip_prefix(&stem.text);
                ending.is_some_and(|ending| ending.chars().count() <= LONGEST_ENDING)
            };
            let stem = stems.iter().filter(is_stem).max_by_key(|stem| stem.text.len());
            endings.extend(stem.map(|stem| (stem.clone(), word.clone())));
            stem.is_none()
        });
        Self { endings, others }
    }
}

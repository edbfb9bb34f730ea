//! Chooses the families that earn the most in one game, for the player of [`pace`](super::pace).
//!
//! It is a knapsack whose items overlap. A [`Draft`] takes the families and endings that beat some
//! rate of points a second, and lowers the rate to fill what time is left. The right rate to start
//! from depends on the board, so several are tried. Then each family in turn is taken out of the
//! best draft, to see whether its time is better spent.

mod draft;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use self::draft::MOST_LINES;
use self::draft::{Candidate, Draft, Member};
use super::Word;
use super::family::{Family, continued, stem_paths};
use super::pace::{Cost, SHARED_START, worth};
use super::scoring::SHORTEST_WORD;
use crate::games::wordhunt::rules::Board;
use crate::language::Tier;

/// In percent of the best rate of any one word.
const FIRST_RATES: [u64; 8] = [30, 40, 50, 60, 70, 80, 90, 100];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Most points first.
    Score,
    /// The plan, and then the other words, each beside those that start as it does.
    #[default]
    Swipe,
}

impl Order {
    /// Takes words with the most points first.
    pub fn arrange(self, board: &Board, mut words: Vec<Word>, seconds: u8) -> Vec<Word> {
        if self == Self::Score {
            return words;
        }
        let families = plan(board, &words, seconds);
        let planned = || families.iter().flat_map(Family::words);
        let texts: HashSet<_> = planned().map(|word| &word.text).collect();
        words.retain(|word| !texts.contains(&word.text));
        words.sort_unstable_by(|a, b| a.text.cmp(&b.text));
        let mut groups: Vec<_> = words.chunk_by(|a, b| b.text.starts_with(&a.text)).collect();
        groups.sort_by_cached_key(|group| Reverse(group.iter().map(worth).sum::<u64>()));
        planned().chain(groups.into_iter().flatten()).cloned().collect()
    }
}

/// The families that fit the time, with no blocked word. The richest comes first, and those that start
/// along the same tiles stand together.
pub fn plan(board: &Board, words: &[Word], seconds: u8) -> Vec<Family> {
    let mut words: Vec<&Word> = words.iter().filter(|word| word.tier != Tier::Blocked).collect();
    words.sort_unstable_by(|a, b| a.text.cmp(&b.text));
    let candidates = candidates(board, &words);

    let rate = |word: &&Word| {
        1000 * worth(word) / Cost::of(&word.path, word.tier, &[], false).mean_millis()
    };
    let best_rate = words.iter().map(rate).max().unwrap_or(0);
    let drafts = FIRST_RATES
        .map(|percent| Draft::new(&candidates, words.len(), best_rate * percent / 100, seconds));
    let Some(best) = drafts.into_iter().max_by_key(Draft::worth) else { return Vec::new() };

    let mut families = best.improved().families(&words);
    families.sort_by_cached_key(|family| Reverse(family.worth()));
    let start = |family: &Family| family.stem.path.iter().take(SHARED_START).copied().collect();
    let starts: Vec<Vec<_>> = families.iter().map(start).collect();
    families.sort_by_cached_key(|family| starts.iter().position(|it| *it == start(family)));
    families
}

/// Whether a reader sees the word in `STEM +ENDING`. Nobody does in HORS +ETAIL or LEA +RNER.
fn shows_as_ending(stem: &Word, word: &Word) -> bool {
    let [shown, whole] = [stem, word].map(|it| it.text.chars().count());
    let is_short = whole - shown <= SHORTEST_WORD.max(shown - 1);
    is_short && (stem.tier == Tier::Common || word.tier != Tier::Common)
}

/// Takes words in alphabetical order.
fn candidates(board: &Board, words: &[&Word]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (first, stem) in words.iter().enumerate() {
        let later = &words[first + 1..];
        let longer =
            &later[..later.iter().take_while(|it| it.text.starts_with(&stem.text)).count()];
        for path in stem_paths(stem, longer) {
            let members = (first..).zip(&words[first..=first + longer.len()]);
            let members = members.filter(|(_, word)| shows_as_ending(stem, word));
            let members = members.filter_map(|(index, &word)| {
                let written = match word.text[stem.text.len()..].chars().count() {
                    0 => stem.text.chars().count(),
                    letters => " +".len() + letters,
                };
                Some(Member {
                    word: index,
                    path: continued(board, stem, path, word)?,
                    tier: word.tier,
                    worth: worth(word),
                    columns: written + usize::from(word.is_starred()),
                })
            });
            candidates.push(Candidate::new(members));
        }
    }
    candidates
}

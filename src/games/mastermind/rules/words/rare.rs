//! Reads the rare words from a dictionary's trie, and skips those that the answers rule out.

use std::ops::RangeInclusive;

use super::Rules;
use super::word::{MAX_LETTERS, Word};
use crate::games::mastermind::rules::solver::{Answer, Clue, Lies};
use crate::language::{Tier, Trie};

/// Rules most words out by the set of their letters. The default one rules nothing out.
#[derive(Default)]
pub struct Sieve {
    guesses: Vec<SievedGuess>,
    lies: usize,
}

struct SievedGuess {
    letters: u32,
    /// How many of its letters repeat an earlier one.
    repeats: u32,
    /// How many letters may have paired off, by its answer.
    paired: RangeInclusive<u16>,
}

impl Sieve {
    pub fn new(rules: Rules, lies: Lies, clues: &[Clue<Word>]) -> Self {
        let of_clue = |clue: &Clue<Word>| {
            let Answer::Score(score) = clue.answer else { return None };
            let letters = clue.guess.letters().fold(0u32, |set, letter| set | 1 << letter);
            let repeats = u32::from(clue.guess.len()) - letters.count_ones();
            Some(SievedGuess { letters, repeats, paired: rules.paired_in(score) })
        };
        Self { guesses: clues.iter().filter_map(of_clue).collect(), lies: u8::from(lies).into() }
    }

    /// Whether a word could fit that has this set of letters and so many repeats, or that starts so
    /// and has up to `to_come` more letters.
    fn passes(&self, letters: u32, repeats: u32, to_come: u32) -> bool {
        let fails = |guess: &&SievedGuess| {
            // Each letter that both words have pairs off, and each repeat in both may do so too.
            let least = (letters & guess.letters).count_ones();
            let most = least + repeats.min(guess.repeats) + to_come;
            least > u32::from(*guess.paired.end()) || most < u32::from(*guess.paired.start())
        };
        self.guesses.iter().filter(fails).nth(self.lies).is_none()
    }
}

/// The rare words, sorted. No branch is entered whose start is too long or fails the sieve.
#[expect(clippy::cast_possible_truncation, reason = "lengths are below 32")]
pub fn rare_words(trie: &Trie, length: Option<u8>, sieve: Sieve) -> impl Iterator<Item = Word> {
    let longest = u32::from(length.unwrap_or(MAX_LETTERS).min(MAX_LETTERS));
    let mut letters = Vec::new();
    // For each place, the letters that are still to be tried there, and the set of those before it.
    let mut open = Vec::from_iter((longest > 0).then(|| (trie.children(Trie::ROOT), 0)));
    std::iter::from_fn(move || {
        loop {
            let depth = open.len();
            let (siblings, earlier) = open.last_mut()?;
            let Some((letter, node)) = siblings.next() else {
                open.pop();
                continue;
            };
            let set: u32 = *earlier | letter.bit();
            let (repeats, to_come) = (depth as u32 - set.count_ones(), longest - depth as u32);
            letters.truncate(depth - 1);
            letters.push(letter);
            if to_come > 0 && sieve.passes(set, repeats, to_come) {
                open.push((trie.children(node), set));
            }
            if matches!(trie.tier(node), Some(Tier::Sure | Tier::Rare))
                && length.is_none_or(|length| usize::from(length) == depth)
                && sieve.passes(set, repeats, 0)
                && let Some(word) = Word::new(Word::RARE, &letters)
            {
                return Some(word);
            }
        }
    })
}

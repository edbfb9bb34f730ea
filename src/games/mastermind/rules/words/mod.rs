//! The game with words, in which an answer counts the letters that two words share.

mod counting;
mod letters;
mod pool;
mod puzzle;
mod rare;
mod vocabulary;
mod word;

use serde::{Deserialize, Serialize};

pub use counting::Counting;
pub use letters::KnownLetters;
pub use pool::{WordPool, WordPools};
pub use puzzle::WordPuzzle;
pub use vocabulary::{Probes, Vocabulary};
pub use word::{MAX_LETTERS, Word};

use super::solver::Answer;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub language: Language,
    /// The secret's length, if it is told. It always is for [`Counting::Places`].
    pub length: Option<u8>,
    pub counting: Counting,
}

impl Rules {
    /// The length of a game that needs one and was given none.
    pub const USUAL_LENGTH: u8 = 5;

    /// The true answer to a guess. Both words are in small letters.
    pub fn answer(self, guess: &str, secret: &str) -> Answer {
        let [ours, theirs] = [guess, secret].map(|spelling| Word::of(self.language, spelling));
        if guess == secret { Answer::Found } else { Answer::Score(self.score(&ours, &theirs)) }
    }
}

#[cfg(test)]
mod tests;

//! The game with words, in which an answer counts the letters that two words share.

mod counting;
mod notation;
mod pool;
mod puzzle;
mod rare;
mod variant;
mod word;

use serde::{Deserialize, Serialize};

pub use counting::Counting;
pub use pool::{WordPool, WordPools};
pub use puzzle::{Probes, Vocabulary, WordPuzzle};
pub use word::MAX_LETTERS;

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
}

#[cfg(test)]
mod tests;

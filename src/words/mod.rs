//! Alphabets, word lists, and the trie that holds them.

mod dictionary;
mod language;
mod lexicon;
mod trie;

pub use dictionary::{Dictionary, ListError};
pub use language::{Language, Letter};
pub use lexicon::Lexicon;
pub use trie::{Branch, Node, Tier, Trie};

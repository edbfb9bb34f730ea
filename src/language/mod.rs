//! Alphabets, word lists, and the trie that holds them.

mod alphabet;
mod built_in;
mod by_language;
mod descriptor;
mod detection;
mod dictionary;
mod lexicon;
mod list_file;
mod spelling;
mod trie;

pub use alphabet::Letter;
pub use by_language::ByLanguage;
pub use descriptor::{Language, Script};
pub use detection::Detection;
pub use dictionary::Dictionary;
pub use lexicon::Lexicon;
pub use list_file::{ListError, ListFile};
pub use spelling::{compose, fold_for_any_keyboard};
pub use trie::{Branch, PackedNode, Tier, Trie};

//! One language's word list: built in, or read from an operator's file.

use super::{Language, Letter, Tier, Trie};

#[derive(Debug)]
pub struct Dictionary {
    language: Language,
    trie: Trie,
    is_built_in: bool,
}

impl Dictionary {
    pub fn built_in(language: Language) -> Self {
        Self { language, trie: language.built_in_trie(), is_built_in: true }
    }

    /// Takes words in small letters, and makes each [`Tier::Rare`].
    pub fn from_sorted<'a>(language: Language, words: impl IntoIterator<Item = &'a str>) -> Self {
        let trie = Trie::from_sorted(words.into_iter().map(|word| letters(language, word)));
        Self { language, trie, is_built_in: false }
    }

    /// Gives each word the tier that it has in the built-in lists, if they know it.
    pub fn with_built_in_tiers(mut self) -> Self {
        let set_tier = |word: &[Letter], tier| self.trie.set_tier(word.iter().copied(), tier);
        self.language.built_in_trie().for_each_word(set_tier);
        for word in self.language.lists().blocked.lines() {
            self.trie.set_tier(letters(self.language, word), Tier::Blocked);
        }
        self
    }

    /// The tier of a word in small letters, if it is in the list.
    pub fn tier(&self, word: &str) -> Option<Tier> {
        let step = |node, character| self.trie.child(node, self.language.letter(character)?);
        self.trie.tier(word.chars().try_fold(Trie::ROOT, step)?)
    }

    /// Visits them in the order of their letters. A walk through the trie would take ten times as long.
    pub fn for_each_common_word(&self, mut visit: impl FnMut(&[Letter])) {
        let mut spelled = Vec::new();
        for word in self.language.lists().common.lines() {
            if self.is_built_in || self.tier(word) == Some(Tier::Common) {
                spelled.clear();
                spelled.extend(letters(self.language, word));
                visit(&spelled);
            }
        }
    }

    /// Visits every word that is not blocked, in the order of its letters.
    pub fn for_each_playable_word(&self, mut visit: impl FnMut(&[Letter])) {
        self.trie.for_each_word(|word, tier| {
            if tier != Tier::Blocked {
                visit(word);
            }
        });
    }

    pub fn trie(&self) -> &Trie {
        &self.trie
    }
}

fn letters(language: Language, word: &str) -> impl Iterator<Item = Letter> {
    word.chars().filter_map(move |character| language.letter(character))
}

//! The word lists of every language.

use super::{ByLanguage, Dictionary, Language};

#[derive(Debug)]
pub struct Lexicon {
    default_language: Language,
    dictionaries: ByLanguage<Dictionary>,
}

impl Default for Lexicon {
    fn default() -> Self {
        Self::new(Language::default())
    }
}

impl Lexicon {
    pub fn new(default_language: Language) -> Self {
        Self { default_language, dictionaries: ByLanguage::from_fn(Dictionary::built_in) }
    }

    pub fn default_language(&self) -> Language {
        self.default_language
    }

    /// Puts a list in the place of the built-in one.
    pub fn replace(&mut self, language: Language, dictionary: Dictionary) {
        self.dictionaries[language] = dictionary;
    }

    pub fn dictionary(&self, language: Language) -> &Dictionary {
        &self.dictionaries[language]
    }
}

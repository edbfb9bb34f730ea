//! What messages call a language.

use super::{Locale, Text, text};
use crate::language::Language;

impl Locale {
    pub fn name(self) -> Text {
        self.word_language().map_or_else(|| Text::data(self.own_name()), Language::name)
    }
}

impl Language {
    /// Messages that have no name for a language show its own, so a new one needs no edit to them.
    pub fn name(self) -> Text {
        let descriptor = self.descriptor();
        text!(
            "language-name",
            code = Text::data(self.code()),
            english = Text::data(descriptor.english_name),
            own = Text::data(descriptor.own_name),
        )
    }

    /// "English, Turkish, Russian, …"
    pub fn all_names() -> Text {
        Text::join(Self::ALL.map(Self::name), ", ")
    }
}

//! The options that several subcommands share: a language, and a word list of one's own.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::setup;
use crate::chat::Locale;
use crate::config::Config;
use crate::language::{Dictionary, Language, ListError, ListFile};
use crate::text_file::Encoding;

#[derive(clap::Args)]
pub struct WordList {
    /// A word list in place of the built-in one: plain text, CSV or JSON
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// The list's encoding, such as windows-1251 [default: UTF-8, or what its byte order mark says]
    #[arg(long, value_name = "LABEL", requires = "dictionary")]
    encoding: Option<Encoding>,
    /// The heading of the list's column of words, or the name of that JSON field [default: word]
    #[arg(long, value_name = "NAME", requires = "dictionary")]
    column: Option<String>,
}

impl WordList {
    /// The list of `--dictionary` as it is, else the one that the bot would play with.
    pub fn load(&self, config: &Config, language: Language) -> Result<Dictionary, ListError> {
        match self.dictionary.clone() {
            Some(path) => ListFile { path, encoding: self.encoding, column: self.column.clone() }
                .read(language),
            None => setup::dictionary(config, language),
        }
    }

    /// In a list from `--dictionary`, every word is rare.
    pub fn has_tiers(&self) -> bool {
        self.dictionary.is_none()
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.code().into())
    }
}

impl ValueEnum for Locale {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.code().into())
    }
}

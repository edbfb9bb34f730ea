//! A word list that an operator or a user brings. It is read whole, or refused with its cause.

mod fault;
mod json;
mod line;
mod other_language;
mod table;
#[cfg(test)]
mod tests;
mod words;

use std::path::PathBuf;

use self::fault::{ListFault, Place};
use self::table::Table;
use self::words::{Tally, Words};
use super::{Dictionary, Language};
use crate::text_file::{self, Encoding, Limit, ReadError};

const LIMIT: Limit = Limit::megabytes(128, "a word list");

#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListFile {
    pub path: PathBuf,
    /// For a file that is not UTF-8, and has no byte order mark.
    pub encoding: Option<Encoding>,
    /// The heading of the column that holds the words, or the name of a JSON field.
    pub column: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Read(ReadError),
    #[error(
        "{error}, or name its encoding: `--encoding {example}` on the command line, or \
         `{{ path = \"…\", encoding = \"{example}\" }}` under [words.lists] in the config"
    )]
    Encoding { error: ReadError, example: &'static str },
    #[error("{} {fault}", path.display())]
    Content { path: PathBuf, fault: ListFault },
}

impl ListFile {
    /// Reads words in any order. The entries that are no words are counted in one warning.
    pub fn read(&self, language: Language) -> Result<Dictionary, ListError> {
        let text =
            text_file::read_in(&self.path, self.encoding, LIMIT).map_err(|error| {
                match error.encoding_to_suggest() {
                    Some(example) => ListError::Encoding { error, example },
                    None => ListError::Read(error),
                }
            })?;
        let refuse = |fault| ListError::Content { path: self.path.clone(), fault };
        let words = self.collect(&text, language).map_err(refuse)?;
        let (words, skipped) = words.finish().map_err(refuse)?;
        if let Tally { count, first: Some(first) } = skipped {
            tracing::warn!(
                "{}: skipped {count} of its lines, each a heading, a name, a phrase or not in {} \
                 letters; the first is {first}",
                self.path.display(),
                language.descriptor().english_name,
            );
        }
        Ok(Dictionary::from_sorted(language, words))
    }

    fn collect(&self, text: &str, language: Language) -> Result<Words, ListFault> {
        let (mut words, column) = (Words::new(language), self.column.as_deref());
        if json::starts_like_json(text) {
            json::read(text, column, &mut words)?;
        } else if let Some(table) = Table::find(text, column)? {
            table.read(&mut words)?;
        } else {
            let mut lines = (1..).map(Place::Line).zip(text.lines());
            // Only the file's name tells the heading of a single column from the word `word`.
            let extension = self.path.extension().unwrap_or_default().to_ascii_lowercase();
            let first = text.lines().next().unwrap_or_default().trim_matches('"');
            if (extension == "csv" || extension == "tsv") && table::names_the_words(first, None) {
                lines.next();
            } else if table::starts_with_headings(text) {
                lines.next().into_iter().for_each(|(place, _)| words.skip(place));
            }
            lines.try_for_each(|(place, line)| words.add(place, line))?;
        }
        Ok(words)
    }
}

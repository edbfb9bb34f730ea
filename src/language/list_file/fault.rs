//! Why a list is refused, and the way out.

use std::fmt;

use crate::language::Language;

/// Twice the inflected forms of Polish, the largest list that word games use.
pub const MOST_ENTRIES: usize = 10_000_000;
const COLUMN: &str = "`--column`, or `column` in the config";

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Line(usize),
    JsonEntry(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::JsonEntry(number) => write!(formatter, "JSON entry {number}"),
        }
    }
}

/// Each ends a sentence that starts with the file's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ListFault {
    #[error("has no {} words; a list has one word to a line, or is CSV or JSON", name(*.0))]
    NoWords(Language),
    #[error("has more phrases and other text than words, from {0} on; put one word to a line")]
    MostlyNoWords(Place),
    #[error(
        "has several words in {0}; put one word to a line. If only one of its columns is the list, \
         head it `word`, or give its heading with {COLUMN}"
    )]
    SeveralWords(Place),
    #[error("has {1:?} in {0}, which is no word, count or definition; mend it, or put # before it")]
    Unknown(Place, String),
    #[error("has source code in {0}; save one word to a line, or JSON with nothing around it")]
    SourceCode(Place),
    #[error(
        "has slashes, as in {0}. If it is a Hunspell dictionary, expand it with `unmunch NAME.dic \
         NAME.aff > words.txt`, from the package hunspell-tools; else put one word to a line"
    )]
    Slashes(Place),
    #[error(
        "seems to be {}, not {}; say `--language {code}`, or put it under `{code}` in [words.lists]",
        name(*found), name(*asked), code = found.code()
    )]
    OtherLanguage { asked: Language, found: Language },
    #[error(
        "is mostly not in {} letters, as in {example:?}; `--language` can be {}",
        name(*asked), Language::CODES.join(", ")
    )]
    UnknownLanguage { asked: Language, example: String },
    #[error("has over {} million entries, the limit for a word list", MOST_ENTRIES / 1_000_000)]
    TooManyEntries,
    #[error("has no column or field {0:?}")]
    NoColumn(String),
    #[error("has a quote in {0} that is not closed, and hides the rows after it")]
    OpenQuote(Place),
    #[error("is not valid {format}: {cause}")]
    Invalid { format: &'static str, cause: String },
    #[error("has words under both {0:?} and {1:?}; join them, or choose one with {COLUMN}")]
    TwoArrays(String, String),
    #[error(
        "has JSON under {0:?} that is no count; save one array of the words or, if \
         {0:?} is that array, name it with {COLUMN}"
    )]
    Nested(String),
    #[error("has JSON arrays within an array; save one array of the words, or one word to a line")]
    ArrayOfArrays,
    #[error("has no field `word` with text in {0}; name the field of the words with {COLUMN}")]
    NoWordField(Place),
}

impl From<serde_json::Error> for ListFault {
    fn from(error: serde_json::Error) -> Self {
        Self::Invalid { format: "JSON", cause: error.to_string() }
    }
}

impl From<csv::Error> for ListFault {
    fn from(error: csv::Error) -> Self {
        Self::Invalid { format: "CSV", cause: error.to_string() }
    }
}

fn name(language: Language) -> &'static str {
    language.descriptor().english_name
}

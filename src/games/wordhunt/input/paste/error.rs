//! Why a paste is not a board. Rows are counted from 1, as players count them.

use crate::chat::{Text, text};
use crate::games::wordhunt::rules::board::SIDES;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong {
        limit: usize,
    },
    NoLetters,
    Link,
    CustomEmoji,
    SeveralBoards,
    /// A line above the grid gives another size than the grid has. Both are rows by columns.
    WrongSize {
        stated: (usize, usize),
        found: (usize, usize),
    },
    LongTile(String),
    /// Spaces stand where tiles are missing, or where a thumb slipped.
    SpacesForHoles,
    /// Words beside the grid could be a title, or more rows.
    TitleOrRows(String),
    /// Letters with nothing to show where the rows end.
    LetterCount(usize),
    UnevenRow {
        row: usize,
        tiles: usize,
        others: usize,
    },
    Size {
        rows: usize,
        columns: usize,
    },
    Digit {
        row: usize,
        digit: char,
        meant: Option<char>,
    },
    NotATile {
        row: usize,
        character: char,
    },
    NotLatin {
        row: usize,
        letter: char,
    },
    NotCyrillic {
        row: usize,
        letter: char,
    },
    NotInAlphabet {
        row: usize,
        letter: char,
        language: Language,
    },
    /// No language has this letter.
    UnknownLetter {
        row: usize,
        letter: char,
    },
    /// Words spell it with two letters, as ß is ss.
    Ligature {
        letter: char,
        letters: String,
    },
    /// No one language has all of these.
    MixedLanguages(Vec<char>),
}

impl From<PasteError> for Text {
    fn from(error: PasteError) -> Self {
        let example = || text!("wordhunt-example").literal();
        let shown = Text::data;
        match error {
            PasteError::TooLong { limit } => text!("paste-too-long", limit = limit),
            PasteError::NoLetters => text!("paste-no-letters", example = example()),
            PasteError::Link => text!("paste-link"),
            PasteError::CustomEmoji => text!("paste-custom-emoji"),
            PasteError::SeveralBoards => text!("paste-several-boards"),
            PasteError::WrongSize { stated, found } => text!(
                "paste-wrong-size",
                stated_rows = stated.0,
                stated_columns = stated.1,
                rows = found.0,
                columns = found.1
            ),
            PasteError::LongTile(tile) => text!("paste-long-tile", tile = Text::Data(tile)),
            PasteError::SpacesForHoles => text!("paste-spaces-for-holes"),
            PasteError::TitleOrRows(words) => {
                text!("paste-title-or-rows", words = Text::Data(words))
            }
            PasteError::LetterCount(count) => {
                // The game's own boards are 4x4 and 5x5, so a tie goes to them.
                let side =
                    [4usize, 5, 3, 6].into_iter().min_by_key(|side| count.abs_diff(side * side));
                let side = side.unwrap_or(4);
                let (needed, example) = (side * side, example());
                text!(
                    "paste-letter-count",
                    count = count,
                    needed = needed,
                    side = side,
                    example = example
                )
            }
            PasteError::UnevenRow { row, tiles, others } => {
                text!("paste-uneven-row", row = row, tiles = tiles, others = others)
            }
            PasteError::Size { rows, columns } => {
                let (min, max) = (*SIDES.start(), *SIDES.end());
                text!("paste-size", rows = rows, columns = columns, min = min, max = max)
            }
            PasteError::Digit { row, digit, meant: Some(letter) } => {
                text!(
                    "paste-digit-for-letter",
                    row = row,
                    digit = shown(digit),
                    letter = shown(letter)
                )
            }
            PasteError::Digit { row, digit, meant: None } => {
                text!("paste-digit", row = row, digit = shown(digit))
            }
            PasteError::NotATile { row, character } => {
                let code = Text::Data(format!("U+{:04X}", u32::from(character)));
                text!("paste-not-a-tile", row = row, character = shown(character), code = code)
            }
            PasteError::NotLatin { row, letter } => {
                text!("paste-not-latin", row = row, letter = shown(letter))
            }
            PasteError::NotCyrillic { row, letter } => {
                text!("paste-not-cyrillic", row = row, letter = shown(letter))
            }
            PasteError::NotInAlphabet { row, letter, language } => {
                text!(
                    "paste-not-in-alphabet",
                    row = row,
                    letter = shown(letter),
                    language = language.name()
                )
            }
            PasteError::UnknownLetter { row, letter } => {
                let languages = Language::all_names();
                text!(
                    "paste-unknown-letter",
                    row = row,
                    letter = shown(letter),
                    languages = languages
                )
            }
            PasteError::Ligature { letter, letters } => {
                text!("paste-ligature", letter = shown(letter), letters = Text::Data(letters))
            }
            PasteError::MixedLanguages(letters) => {
                let letters = Text::join(letters.into_iter().map(shown), ", ");
                text!("paste-mixed-languages", letters = letters)
            }
        }
    }
}

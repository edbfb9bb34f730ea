//! Reads a board however people paste it, and refuses to guess.
//!
//! The text goes through five steps: [`glyphs`] makes its characters plain, [`excerpt`] finds the
//! grid among whatever else was pasted, [`grid`] splits that into rows of tiles, [`doubts`] checks
//! that the text could not mean another board, and [`alphabet`] settles the language.

mod alphabet;
mod doubts;
mod error;
mod excerpt;
mod glyphs;
mod grid;
#[cfg(test)]
mod tests;

pub use error::PasteError;
use serde::{Deserialize, Serialize};

use self::grid::Grid;
use super::screenshot;
use crate::chat::Refusal;
use crate::games::wordhunt::rules::board::SIDES;
use crate::games::wordhunt::rules::pace::{FEWEST_SECONDS, GAME_SECONDS};
use crate::games::wordhunt::{Board, Position, Rules};
use crate::language::{Detection, Language};

/// What a form can hold. No board needs more.
const MAX_CHARACTERS: usize = 4000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    /// The language that the player asked for.
    pub language: Option<Language>,
    /// For when neither the player nor the letters say.
    pub default_language: Language,
    /// What the player speaks, for letters that fit several other languages.
    pub own_language: Option<Language>,
    /// The rules that the player asked for.
    pub rules: Option<Rules>,
}

/// A board as someone gave it, and what is in doubt about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenBoard {
    pub board: Board,
    #[serde(default)]
    pub rules: Rules,
    /// The tiles of a picture that were read with doubt.
    pub unsure: Vec<Position>,
    /// The same letters in another language that they show just as well.
    pub alternative: Option<Board>,
    /// How long is left to play it, if the player or a picture's clock said.
    #[serde(default)]
    pub seconds: Option<u8>,
}

impl GivenBoard {
    pub fn seconds_left(&self) -> u8 {
        self.seconds.unwrap_or(GAME_SECONDS)
    }

    /// What the player says comes before a picture's clock.
    pub fn with_seconds(self, seconds: Option<u8>) -> Self {
        Self { seconds: seconds.or(self.seconds), ..self }
    }
}

impl Reader {
    pub fn read(self, pasted: &str) -> Result<GivenBoard, PasteError> {
        if pasted.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(PasteError::TooLong { limit: MAX_CHARACTERS });
        }
        if let Some(given) = self.read_tidy(pasted) {
            return Ok(given);
        }
        let text = glyphs::make_plain(pasted);
        let given = match excerpt::without_links(&text) {
            Some(rest) => self.read_message(&rest).map_err(|_| PasteError::Link),
            None => self.read_message(&text),
        };
        // A few beside a board are a remark.
        match glyphs::custom_emoji(&text) {
            0 => given,
            1..=3 if given.is_ok() => given,
            _ => Err(PasteError::CustomEmoji),
        }
    }

    /// The game draws only English letters, but the player may want another list for them.
    pub fn picture_language(self) -> Language {
        self.language.unwrap_or(Language::English)
    }

    pub fn read_picture(self, bytes: &[u8]) -> Result<GivenBoard, Refusal> {
        let screenshot::Reading { board, unsure, seconds } = screenshot::read(bytes)?;
        let reader = Self { language: Some(self.picture_language()), ..self };
        let given = reader.finish(&Grid { rows: board.rows(), has_qu: false })?;
        // With less, the game is over before the plan comes.
        Ok(GivenBoard { unsure, seconds: seconds.filter(|&it| it >= FEWEST_SECONDS), ..given })
    }

    /// A short cut for English boards as programs write them. The long way would add a quarter to
    /// the time of a batch. A test holds the two to the same result.
    fn read_tidy(self, text: &str) -> Option<GivenBoard> {
        let is_english = self.language.unwrap_or(self.default_language) == Language::English;
        let starts_with_letter = text.starts_with(|first: char| first.is_ascii_alphabetic());
        if !is_english || !starts_with_letter || !text.is_ascii() {
            return None;
        }
        let side = text.len().isqrt();
        let is_run = text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let rows: Vec<&str> = if is_run && side * side == text.len() {
            (0..side).map(|row| &text[row * side..][..side]).collect()
        } else {
            text.split(if text.contains(['/', '.']) { '/' } else { ' ' }).collect()
        };
        if doubts::has_title_as_row(&rows) {
            return None;
        }
        let rules = self.rules.unwrap_or_default();
        let board = Board::from_rows(Language::English, &rows)?.with_qu(rules == Rules::Boggle);
        Some(GivenBoard { board, rules, unsure: Vec::new(), alternative: None, seconds: None })
    }

    /// A board in a code block comes before one in the text around it.
    fn read_message(self, text: &str) -> Result<GivenBoard, PasteError> {
        if !text.contains('`') {
            return self.read_part(text, &[]);
        }
        let (quoted, around) = excerpt::quotations(text);
        let mut readings: Vec<_> =
            quoted.iter().map(|part| self.read_part(part, &around)).collect();
        let is_doubted = |reading: &_| matches!(reading, Err(PasteError::TitleOrRows(_)));
        if !readings.iter().any(|reading| reading.is_ok() || is_doubted(reading)) {
            // Each row may be quoted apart, or the quotation may be no board at all.
            let whole = self.read_part(&text.replace('`', ""), &[]);
            readings.insert(if whole.is_ok() { 0 } else { readings.len() }, whole);
        }
        let mut boards = readings.iter().flatten();
        match boards.next() {
            Some(board) if boards.all(|other| other == board) => Ok(board.clone()),
            Some(_) => Err(PasteError::SeveralBoards),
            None => readings.swap_remove(0),
        }
    }

    fn read_part(self, text: &str, around: &[&str]) -> Result<GivenBoard, PasteError> {
        let excerpt = excerpt::find(text);
        if let Some((rows, columns)) =
            excerpt.stated_size.filter(|size| size.0.max(size.1) < *SIDES.start())
        {
            return Err(PasteError::Size { rows, columns });
        }
        let grid = grid::read(&excerpt.grid);
        doubts::check_for_several_boards(&excerpt.grid, grid.as_ref().ok())?;
        let grid = grid?;
        doubts::check_what_was_left_out(&excerpt, around, &grid)?;
        doubts::check_for_labels(&excerpt, &grid)?;
        self.finish(&grid)
    }

    fn finish(self, grid: &Grid) -> Result<GivenBoard, PasteError> {
        let Detection { language, alternative } = alphabet::settle(&grid.rows, self)?;
        let rules = self.rules.unwrap_or(if grid.has_qu { Rules::Boggle } else { Rules::WordHunt });
        let board = |language| {
            let board = Board::from_rows(language, &grid.rows)?;
            Some(board.with_qu(grid.has_qu || rules == Rules::Boggle))
        };
        Ok(GivenBoard {
            seconds: None,
            board: board(language).ok_or(PasteError::NoLetters)?,
            rules,
            unsure: Vec::new(),
            alternative: alternative.and_then(board),
        })
    }
}

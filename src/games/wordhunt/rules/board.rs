//! A grid of letters, with holes.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::language::{Language, Letter};

/// How many tiles a side may have.
pub const SIDES: RangeInclusive<usize> = 3..=6;
pub const HOLE: char = '.';

/// Bounds the tracing of one word, which on a board of one letter could take for ever.
const MOST_STEPS: usize = 2000;

/// The game's two shapes with holes.
pub const DONUT: [&str; 5] = [".###.", "#####", "##.##", "#####", ".###."];
pub const CROSS: [&str; 5] = ["##.##", "#####", ".###.", "#####", "##.##"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Board {
    language: Language,
    width: usize,
    /// Row by row. `None` is a hole.
    cells: Vec<Option<Letter>>,
    /// Whether a Q tile spells QU, as in Boggle.
    has_qu: bool,
}

/// Counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

#[derive(Serialize, Deserialize)]
struct Written {
    language: Language,
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    qu: bool,
}

impl Board {
    /// A board, if the rows are equally long, of allowed size, and hold only letters and holes.
    pub fn from_rows(language: Language, rows: &[impl AsRef<str>]) -> Option<Self> {
        let width = rows.first()?.as_ref().chars().count();
        let even = rows.iter().all(|row| row.as_ref().chars().count() == width);
        let cell = |c| if c == HOLE { Some(None) } else { language.letter(c).map(Some) };
        let mut cells = Vec::with_capacity(width * rows.len());
        for character in rows.iter().flat_map(|row| row.as_ref().chars()) {
            cells.push(cell(character)?);
        }
        (even && SIDES.contains(&width) && SIDES.contains(&rows.len())).then_some(Self {
            language,
            width,
            cells,
            has_qu: false,
        })
    }

    /// Sets whether the board's Q tiles, if it has any, spell QU.
    pub fn with_qu(self, qu: bool) -> Self {
        let q = self.language.letter('q');
        Self { has_qu: qu && q.is_some() && self.cells.contains(&q), ..self }
    }

    pub fn has_qu(&self) -> bool {
        self.has_qu
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Position, Letter)> {
        self.cells.iter().enumerate().filter_map(|(index, &cell)| {
            Some((Position { row: index / self.width, column: index % self.width }, cell?))
        })
    }

    /// Row by row. `None` is a hole.
    pub fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    pub fn letter_at(&self, Position { row, column }: Position) -> Option<Letter> {
        *self.cells.chunks(self.width).nth(row)?.get(column)?
    }

    /// Takes one of the board's own tiles.
    pub(super) fn with_letter(
        mut self,
        Position { row, column }: Position,
        letter: Letter,
    ) -> Self {
        self.cells[row * self.width + column] = Some(letter);
        self
    }

    /// What a tile shows: a capital, `Qu`, or [`HOLE`].
    pub fn face(&self, tile: Position) -> String {
        match self.letter_at(tile).map(|letter| self.language.lower(letter)) {
            Some('q') if self.has_qu => "Qu".to_owned(),
            Some(small) => self.language.capital(small).to_string(),
            None => HOLE.to_string(),
        }
    }

    /// The faces of each row's tiles.
    pub fn faces(&self) -> impl Iterator<Item = Vec<String>> {
        let faces =
            move |row| (0..self.width).map(move |column| self.face(Position { row, column }));
        (0..self.height()).map(move |row| faces(row).collect())
    }

    /// The board as it can be typed, with `row_gap` between its rows.
    pub fn typed(&self, row_gap: &str) -> String {
        let tile_gap = if self.has_qu { " " } else { "" };
        self.faces().map(|row| row.join(tile_gap)).collect::<Vec<_>>().join(row_gap)
    }

    /// The small letters along a path, if each tile touches the one before and none comes twice.
    pub fn spell(&self, path: &[Position]) -> Option<String> {
        let mut word = String::new();
        for (index, &tile) in path.iter().enumerate() {
            let earlier = &path[..index];
            if earlier.contains(&tile) || earlier.last().is_some_and(|last| !last.touches(tile)) {
                return None;
            }
            word.push(self.language.lower(self.letter_at(tile)?));
        }
        Some(if self.has_qu { word.replace('q', "qu") } else { word })
    }

    /// Whether some path spells these small letters, be they a word or not.
    pub fn can_spell(&self, word: &str) -> bool {
        self.continue_path(&[], word).is_some()
    }

    /// A path that begins with `start`, and goes on to spell the small letters of `rest`.
    pub fn continue_path(&self, start: &[Position], rest: &str) -> Option<Vec<Position>> {
        let (mut path, mut steps_left) = (start.to_vec(), MOST_STEPS);
        self.walk(&mut path, rest, &mut steps_left).then_some(path)
    }

    fn walk(&self, path: &mut Vec<Position>, rest: &str, steps_left: &mut usize) -> bool {
        let Some(first) = rest.chars().next() else { return true };
        let rest = if first == 'q' && self.has_qu {
            rest.strip_prefix("qu")
        } else {
            rest.strip_prefix(first)
        };
        let (Some(letter), Some(rest)) = (self.language.letter(first), rest) else { return false };
        for index in (0..self.cells.len()).filter(|&index| self.cells[index] == Some(letter)) {
            let tile = Position { row: index / self.width, column: index % self.width };
            let is_next = path.last().is_none_or(|last| last.touches(tile));
            if is_next && !path.contains(&tile) && *steps_left > 0 {
                *steps_left -= 1;
                path.push(tile);
                if self.walk(path, rest, steps_left) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }

    /// In capitals, with [`HOLE`] for a hole.
    pub fn rows(&self) -> Vec<String> {
        let capital = |letter| self.language.capital(self.language.lower(letter));
        let write = |row: &[Option<Letter>]| row.iter().map(|c| c.map_or(HOLE, capital)).collect();
        self.cells.chunks(self.width).map(write).collect()
    }
}

impl Position {
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

impl From<[usize; 2]> for Position {
    fn from([row, column]: [usize; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Position> for [usize; 2] {
    fn from(Position { row, column }: Position) -> Self {
        [row, column]
    }
}

impl From<Board> for Written {
    fn from(board: Board) -> Self {
        Self { language: board.language, rows: board.rows(), qu: board.has_qu }
    }
}

impl TryFrom<Written> for Board {
    type Error = &'static str;

    fn try_from(Written { language, rows, qu }: Written) -> Result<Self, Self::Error> {
        Ok(Self::from_rows(language, &rows).ok_or("the rows are not a board")?.with_qu(qu))
    }
}

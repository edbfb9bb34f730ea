//! Refuses a text that gives a board, but could as well mean another.

use super::PasteError;
use super::excerpt::{Excerpt, is_all_rows, is_title, is_title_word, words};
use super::grid::{self, Grid};
use crate::games::wordhunt::rules::board::HOLE;

/// What people put between two boards.
const BOARD_GAPS: [&str; 9] = ["\n\n", "\n", "  ", " ", "\t", "/", ";", ",", "|"];

/// A line of two words may be a row with a space and this many letters too many.
const MOST_STRAY_LETTERS: usize = 4;

/// `whole` is the text as one grid, if it makes one. A square is taken to be one board.
pub fn check_for_several_boards(text: &str, whole: Option<&Grid>) -> Result<(), PasteError> {
    if whole.map(Grid::size).is_some_and(|(rows, columns)| rows == columns) {
        return Ok(());
    }
    let are_boards =
        |parts: &[&str]| parts.len() > 1 && parts.iter().all(|it| grid::read(it).is_ok());
    let one_after_another = BOARD_GAPS.into_iter().any(|gap| {
        are_boards(&text.split(gap).filter(|part| !part.trim().is_empty()).collect::<Vec<_>>())
    });
    if one_after_another || are_side_by_side(text) {
        Err(PasteError::SeveralBoards)
    } else {
        Ok(())
    }
}

/// Whether each line is a row of two or more square boards.
fn are_side_by_side(text: &str) -> bool {
    let height = text.lines().count();
    let has_rows_of_several = |line: &str| {
        ["  ", " ", "\t", "|"].into_iter().any(|gap| {
            let widths = line.split(gap).map(|part| words(part).flat_map(str::chars).count());
            let widths: Vec<_> = widths.filter(|&width| width > 0).collect();
            widths.len() > 1 && widths.iter().all(|&width| width == height)
        })
    };
    height > 2 && text.lines().all(has_rows_of_several)
}

/// Refuses `A B C D` along an edge of a grid in lines, where it may name the columns or the rows.
pub fn check_for_labels(excerpt: &Excerpt, grid: &Grid) -> Result<(), PasteError> {
    let (height, width) = grid.size();
    // On the smallest board, A B C may well be chance.
    if excerpt.is_numbered || !excerpt.grid.contains('\n') || (height, width) == (3, 3) {
        return Ok(());
    }
    let counts_up =
        |tiles: &str| tiles.to_lowercase().chars().zip('a'..).all(|(tile, name)| tile == name);
    let first_column = grid.rows.iter().filter_map(|row| row.chars().next()).collect();
    // The whole alphabet is a board to try things with.
    let edges = [&grid.rows[0], &grid.rows[height - 1], &first_column];
    match edges.into_iter().find(|edge| {
        counts_up(edge.strip_prefix(HOLE).unwrap_or(edge))
            && length(edge.trim_matches(HOLE)) > 2
            && !counts_up(&grid.rows[..2].concat())
    }) {
        Some(edge) => Err(PasteError::TitleOrRows(
            edge.chars().map(String::from).collect::<Vec<_>>().join(" "),
        )),
        None => Ok(()),
    }
}

/// Whether the first row is a word such as `grid`, above a square.
pub fn has_title_as_row(rows: &[impl AsRef<str>]) -> bool {
    rows.first().is_some_and(|first| {
        length(first.as_ref()) + 1 == rows.len() && is_title_word(first.as_ref())
    })
}

/// Checks the grid against its stated size, and that no line that was left out could be a row.
/// `around` is the text outside the code block that holds the grid.
pub fn check_what_was_left_out(
    excerpt: &Excerpt,
    around: &[&str],
    grid: &Grid,
) -> Result<(), PasteError> {
    let found @ (height, width) = grid.size();
    // Some write the columns first.
    if let Some(stated) = excerpt.stated_size.filter(|&it| it != found && it != (width, height)) {
        return Err(PasteError::WrongSize { stated, found });
    }
    let rows = Rows::of(grid);
    let left_out = || excerpt.prose.iter().chain(&excerpt.labels).copied();
    let mut doubtful = left_out()
        .find(|line| rows.plainly_include(line))
        .or_else(|| excerpt.prose.iter().copied().find(|line| rows.include_damaged(line)));
    // The games' boards are square, so beside a square a sentence has the benefit of the doubt.
    if height != width {
        let around = if excerpt.is_numbered { &[] } else { around };
        doubtful = doubtful
            .or_else(|| left_out().find(|line| rows.may_include(line)))
            .or_else(|| around.iter().copied().find(|line| rows.are_like(line)))
            .or_else(|| title_among(&grid.rows))
            .or_else(|| {
                (!excerpt.is_numbered && has_title_as_row(&grid.rows)).then(|| &*grid.rows[0])
            });
    }
    doubtful.map_or(Ok(()), |line| {
        Err(PasteError::TitleOrRows(line.trim().trim_end_matches(':').to_owned()))
    })
}

/// A first or last row with small letters, where all the others are in capitals.
fn title_among(rows: &[String]) -> Option<&str> {
    let mut small = rows.iter().enumerate().filter(|(_, row)| row.contains(char::is_lowercase));
    let (index, row) = small.next().filter(|_| small.next().is_none())?;
    let is_word = row.chars().skip(1).all(char::is_lowercase);
    (is_word && (index == 0 || index + 1 == rows.len())).then_some(row)
}

/// How a grid's rows are written.
struct Rows {
    width: usize,
    are_capitals: bool,
}

impl Rows {
    fn of(grid: &Grid) -> Self {
        let are_capitals = !grid.rows.iter().any(|row| row.contains(char::is_lowercase));
        Self { width: grid.size().1, are_capitals }
    }

    fn have_case_of(&self, word: &str) -> bool {
        self.are_capitals != word.contains(char::is_lowercase)
    }

    /// Whether all of a line's words could be rows, give or take a letter.
    fn are_like(&self, line: &str) -> bool {
        let is_like = |word| length(word).abs_diff(self.width) <= 1 && self.have_case_of(word);
        words(line).any(|word| length(word) == self.width)
            && words(line).all(is_like)
            && !is_title(line)
    }

    /// Whether a line is spaced tiles, rows, a whole board, or a row with a remark set apart.
    fn plainly_include(&self, line: &str) -> bool {
        let single_letters = words(line).filter(|word| length(word) == 1).count();
        let is_spaced_tiles = single_letters + 1 >= self.width.max(4)
            || words(line).count() >= self.width && words(line).all(|word| length(word) <= 2);
        let is_a_board =
            is_all_rows(line) && words(line).all(|it| length(it) == words(line).count());
        let has_remark = words(line).next().is_some_and(|first| {
            let rest = line.trim_start().strip_prefix(first).unwrap_or_default();
            let is_set_apart = rest.trim_start().starts_with(['(', '[', '<', '←', '#', '-', '/'])
                || self.are_capitals && rest.contains(char::is_lowercase);
            length(first) == self.width && self.have_case_of(first) && is_set_apart
        });
        self.are_like(line) || !is_title(line) && (is_spaced_tiles || is_a_board || has_remark)
    }

    /// Whether a line could be one row with a stray space or colon in it, and a few stray letters.
    fn include_damaged(&self, line: &str) -> bool {
        let letters: usize = words(line).map(length).sum();
        let is_short = (self.width - 1..=self.width + MOST_STRAY_LETTERS).contains(&letters);
        let is_split = words(line).count() == 2 && !line.contains([':', '#']);
        let has_one_case =
            !line.contains(if self.are_capitals { char::is_lowercase } else { char::is_uppercase });
        is_short
            && !words(line).any(is_title_word)
            && (is_split || has_one_case && letters <= self.width)
    }

    /// Whether a line has a word as long as a row, is pieces of one, or is a row of holes.
    fn may_include(&self, line: &str) -> bool {
        let alike = || words(line).filter(|word| self.have_case_of(word));
        let lengths = || alike().filter(|word| !is_title_word(word)).map(length);
        let is_in_pieces = lengths().all(|length| length <= self.width + 1)
            && lengths().sum::<usize>() + 1 >= self.width;
        // A phone puts a capital on the first row, which may spell Line or Game.
        let is_one_word = alike().any(|word| word == line.trim() && length(word) == self.width);
        let is_holes =
            words(line).next().is_none() && line.matches(['_', '*', '-']).count() == self.width;
        lengths().any(|length| length == self.width) || is_in_pieces || is_one_word || is_holes
    }
}

fn length(word: &str) -> usize {
    word.chars().count()
}

//! Splits lines into rows of tiles, and fits them to a shape.
//!
//! No separator has a fixed meaning. The commonest gap between two tiles is how this writer
//! separates tiles, and any other gap ends a row.

use std::collections::{BTreeMap, BTreeSet};

use super::PasteError;
use super::excerpt::is_title_word;
use crate::games::wordhunt::rules::board::{CROSS, DONUT, HOLE, SIDES};

/// Each is a hole, unless the board only makes sense with it as a separator or as emphasis.
const HOLE_MARKS: [char; 7] = [HOLE, '_', '-', '*', '#', '·', '•'];
const SEPARATORS: &str = ",;:/\\|+=~&\"'`()[]{}<>←↑→↓↖↗↘↙";

pub struct Grid {
    /// Equally long, with [`HOLE`] for each hole. The letters are not yet checked.
    pub rows: Vec<String>,
    /// Whether some Q was written as the tile Qu.
    pub has_qu: bool,
}

impl Grid {
    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].chars().count())
    }
}

/// Reads lines that hold nothing but the grid.
pub fn read(text: &str) -> Result<Grid, PasteError> {
    let long_tiles = long_tiles(text);
    let odd_tile = long_tiles.iter().find(|tile| !tile.eq_ignore_ascii_case("qu"));
    let name_odd_tile = |error| odd_tile.map_or(error, |&tile| PasteError::LongTile(tile.into()));
    let with_qu = |rows| Grid { rows, has_qu: true };

    // Letters that touch are one tile if that evens the rows out, and else a space was missed.
    if !long_tiles.is_empty() {
        let shortened = text.split_inclusive(is_gap).map(|piece| {
            let (tile, gap) = piece.split_at(piece.find(is_gap).unwrap_or(piece.len()));
            let kept = if long_tiles.contains(&tile) { 1 } else { usize::MAX };
            tile.chars().take(kept).chain(gap.chars())
        });
        let shortened = rows(&shortened.flatten().collect::<String>());
        if shortened.is_ok() || long_tiles.iter().any(|tile| stands_out(tile, text)) {
            return odd_tile
                .map_or(shortened.map(with_qu), |&it| Err(PasteError::LongTile(it.into())));
        }
    }
    match rows(text) {
        Ok(rows) if has_spaces_for_holes(text, &rows) => Err(PasteError::SpacesForHoles),
        Ok(rows) => Ok(Grid { rows, has_qu: false }),
        Err(literal) => {
            let qu_as_q = text.replace("Qu", "Q").replace("QU", "Q").replace("qu", "q");
            let qu_as_q = ["(Q)", "(q)", "[Q]", "[q]"]
                .iter()
                .fold(qu_as_q, |text, tile| text.replace(tile, "Q"));
            let shortened = rows(&qu_as_q).map(with_qu);
            // A board with a Qu tile has its fault counted without the U.
            shortened
                .map_err(|other| name_odd_tile(if text.contains("Qu") { other } else { literal }))
        }
    }
}

/// The groups of two or three letters in a text whose tiles mostly stand apart.
fn long_tiles(text: &str) -> Vec<&str> {
    let pieces = || text.split(is_gap).filter(|piece| !piece.is_empty());
    if 2 * pieces().filter(|piece| piece.chars().nth(1).is_none()).count() <= pieces().count() {
        return Vec::new();
    }
    let is_long = |piece: &&str| {
        (2..=3).contains(&piece.chars().count()) && piece.chars().all(char::is_alphabetic)
    };
    pieces().filter(is_long).collect()
}

/// Whether it is written as `Th` among capitals, as no slip of the thumb would write it.
fn stands_out(tile: &str, text: &str) -> bool {
    let is_small_letter =
        |piece: &str| piece.chars().count() == 1 && piece.contains(char::is_lowercase);
    tile.starts_with(char::is_uppercase)
        && tile.ends_with(char::is_lowercase)
        && !text.split(is_gap).any(is_small_letter)
}

/// Whether the rows have holes where they were typed, which squeezing them out would shift.
fn has_spaces_for_holes(text: &str, rows: &[String]) -> bool {
    if !text.contains('\n') || rows.iter().any(|row| row.contains(HOLE)) {
        return false;
    }
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(|c| !is_gap(c))).collect();
    let columns = |line: &&str| {
        line.chars().zip(0..).filter(|&(c, _)| !is_gap(c)).map(|(_, at)| at).collect()
    };
    let layouts: Vec<Vec<usize>> = lines.iter().map(columns).collect();
    let steps =
        |layout: &[usize]| layout.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
    let Some(pitch) = layouts.iter().flat_map(|layout| steps(layout)).min() else { return false };
    let all = || layouts.iter().flatten().copied();
    let (left, right) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    let is_a_grid = lines.len() == rows.len()
        && all().all(|column| (column - left) % pitch == 0)
        && (right - left) / pitch < *SIDES.end();

    // One stray space is a slip, and so is a first line that lost its indent.
    let has_inner_gap = |layout: &[usize]| steps(layout).iter().any(|&step| step > pitch);
    let indents = layouts.iter().map(|layout| layout[0]).collect::<BTreeSet<_>>().len();
    let gapped = layouts.iter().filter(|layout| has_inner_gap(layout)).count();
    let is_padded = lines.iter().all(|line| line.chars().count() == lines[0].chars().count());
    let differ = layouts.iter().any(|layout| *layout != layouts[0]);
    is_a_grid && differ && (gapped + indents > 2 || is_padded)
}

fn rows(text: &str) -> Result<Vec<String>, PasteError> {
    let cells = spreadsheet(text);
    let text = cells.as_deref().unwrap_or(text).trim();
    let literal = shape(split(text));

    let others = [without_emphasis, without_full_stop].into_iter().filter_map(|plain| plain(text));
    let others = others.chain(HOLE_MARKS.into_iter().filter_map(|mark| as_separator(text, mark)));
    let mut others = others.filter_map(|text| shape(split(&text)).ok());
    match literal {
        // A whole column of holes at the edge is more likely `*emphasis*` or full stops.
        Ok(rows) if rows.iter().all(|row| row.ends_with(HOLE)) && !text.contains('/') => {
            Ok(others.next().unwrap_or(rows))
        }
        Ok(rows) => Ok(rows),
        Err(error) => others.next().ok_or(error),
    }
}

/// Rewrites lines of delimited cells, in which an empty cell is a hole.
fn spreadsheet(text: &str) -> Option<String> {
    let lines = || text.lines().filter(|line| !line.is_empty());
    let delimiter = ['\t', '|', ';', ','].into_iter().find(|&d| lines().all(|l| l.contains(d)))?;
    let cell = |cell: &str| {
        let mut characters = cell.trim_matches([' ', '"', '*', '`']).chars();
        Some(characters.next().unwrap_or(HOLE)).filter(|_| characters.next().is_none())
    };
    let rows = lines().map(|line| line.split(delimiter).map(cell).collect::<Option<Vec<_>>>());
    let rows: Vec<Vec<char>> = rows.collect::<Option<_>>()?;
    let width = rows.first()?.len();
    if rows.len() < *SIDES.start() || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    // Empty columns at the sides are the table's frame, or padding.
    let is_used = |column: &usize| rows.iter().any(|row| row[*column] != HOLE);
    let used = (0..width).find(is_used)?..=(0..width).rfind(is_used)?;
    let rows = rows.iter().map(|row| row[used.clone()].iter().collect::<String>());
    Some(rows.collect::<Vec<_>>().join("\n"))
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}

fn tiles(text: &str) -> String {
    let tiles = text.chars().filter(|&c| !is_gap(c));
    tiles.map(|c| if HOLE_MARKS.contains(&c) { HOLE } else { c }).collect()
}

/// The rows as written. One row alone is a run of tiles.
fn split(text: &str) -> Vec<String> {
    let lines: Vec<String> = text.lines().map(tiles).filter(|line| !line.is_empty()).collect();
    let lengths = || lines.iter().map(|line| line.chars().count());
    if lines.len() >= *SIDES.start() && commonest(lengths()) > Some(1) {
        return lines;
    }

    // Splitting at every tile leaves the gaps; the first is before the first tile.
    let gaps: Vec<&str> = text.split(|c| !is_gap(c)).collect();
    let tile_gap = commonest(gaps.iter().skip(1).copied()).unwrap_or_default();
    let rows_by = |ends_row: &dyn Fn(&str) -> bool| {
        let mut rows = vec![String::new()];
        for (index, tile) in tiles(text).chars().enumerate() {
            if index > 0 && ends_row(gaps[index]) {
                rows.push(String::new());
            }
            rows.last_mut().into_iter().for_each(|row| row.push(tile));
        }
        rows
    };
    // Among spaced tiles a wider space ends a row only if that gives even rows: thumbs slip.
    let rows = rows_by(&|gap| gap != tile_gap);
    let even = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    if tile_gap.is_empty() || even && rows.len() >= *SIDES.start() {
        return rows;
    }
    rows_by(&|gap| gap != tile_gap && gap.trim_matches(' ') != tile_gap.trim_matches(' '))
}

/// The smallest among equally common values.
fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(value, _)| value)
}

fn shape(rows: Vec<String>) -> Result<Vec<String>, PasteError> {
    if !rows.iter().any(|row| row.contains(char::is_alphabetic)) {
        return Err(PasteError::NoLetters);
    }
    if let Some(shaped) = [DONUT, CROSS].iter().find_map(|pattern| pour(&rows, pattern)) {
        return Ok(shaped);
    }
    let lengths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let total: usize = lengths.iter().sum();
    let side = total.isqrt();
    // Two long lines are a run that wrapped, and a row of twice the length has a space missing.
    let is_wrapped = rows.len() == 2 && lengths[0] == lengths[1] && lengths[0] > *SIDES.end();
    let are_whole_rows = rows.len() > 2
        && lengths.contains(&side)
        && lengths.iter().all(|length| length % side == 0);
    if is_square(total) && (rows.len() == 1 || is_wrapped || are_whole_rows) {
        let run: Vec<char> = rows.concat().chars().collect();
        return Ok(run.chunks(side).map(String::from_iter).collect());
    }
    if rows.len() == 1 {
        super::alphabet::check_tiles(&rows)?;
        return Err(PasteError::LetterCount(total));
    }
    let is_title = rows.len() == 2 && is_square(lengths[1])
        || lengths[0] != lengths[1] && is_title_word(&rows[0]);
    if is_title {
        return Err(PasteError::TitleOrRows(rows[0].clone()));
    }
    let width = commonest(lengths.iter().copied().filter(|length| SIDES.contains(length)));
    let width = width.unwrap_or(lengths[0]);
    if let Some(index) = lengths.iter().position(|&length| length != width) {
        super::alphabet::check_tiles(&rows)?;
        return Err(PasteError::UnevenRow { row: index + 1, tiles: lengths[index], others: width });
    }
    if !SIDES.contains(&width) || !SIDES.contains(&rows.len()) {
        super::alphabet::check_tiles(&rows)?;
        return Err(PasteError::Size { rows: rows.len(), columns: width });
    }
    Ok(rows)
}

fn is_square(tiles: usize) -> bool {
    SIDES.into_iter().any(|side| side * side == tiles)
}

/// Fills a shape with letters written without its holes, as one run or in rows of its lengths.
fn pour(rows: &[String], pattern: &[&str]) -> Option<Vec<String>> {
    let wanted = pattern.iter().map(|row| row.matches('#').count());
    let given = rows.iter().map(|row| row.chars().count());
    let fits = if rows.len() == 1 {
        given.sum::<usize>() == wanted.sum::<usize>()
    } else {
        given.eq(wanted)
    };
    if !fits || rows.iter().any(|row| row.contains(HOLE)) {
        return None;
    }
    let mut letters = rows.iter().flat_map(|row| row.chars());
    let mut fill = |cell| if cell == HOLE { Some(HOLE) } else { letters.next() };
    pattern.iter().map(|row| row.chars().map(&mut fill).collect()).collect()
}

/// The text without markdown's `**bold**` anywhere, or `*italics*` round all of it or every row.
fn without_emphasis(text: &str) -> Option<String> {
    let unwrapped = |part: &str| {
        ['*', '_'].into_iter().find_map(|mark| {
            let inner = part.trim().strip_prefix(mark)?.strip_suffix(mark)?;
            Some(inner.trim_matches(mark).to_owned())
        })
    };
    let each = |parts: Vec<&str>, gap| {
        let parts = parts.into_iter().map(unwrapped).collect::<Option<Vec<_>>>();
        parts.map(|parts| parts.join(gap))
    };
    let bold_marks = text.matches("**").count();
    let paired_bold = bold_marks > 0 && bold_marks.is_multiple_of(2);
    paired_bold
        .then(|| text.replace("**", ""))
        .or_else(|| each(text.split_whitespace().collect(), " ").filter(|_| !text.contains('\n')))
        .or_else(|| each(text.lines().collect(), "\n"))
        .or_else(|| unwrapped(text))
}

/// The text without the punctuation that ends a sentence, on a board with no other dot.
fn without_full_stop(text: &str) -> Option<String> {
    let bare = text.trim_end_matches([HOLE, '!', '?']);
    (bare != text && !bare.contains(HOLE)).then(|| bare.to_owned())
}

/// The text with a mark turned into a gap, if it stands between all the rows or all the tiles.
fn as_separator(text: &str, mark: char) -> Option<String> {
    let lengths: Vec<usize> = text.split(mark).map(|piece| tiles(piece).chars().count()).collect();
    let pieces: Vec<usize> = lengths.into_iter().filter(|&length| length > 0).collect();
    let between_rows = pieces.len() >= *SIDES.start() && pieces.iter().all(|&n| n == pieces[0]);
    let letters_touch = text.split(|c| c == mark || is_gap(c)).any(|part| part.chars().count() > 1);
    let marks = text.matches(mark).count();
    let between_tiles = !letters_touch && 3 * marks >= 2 * pieces.iter().sum::<usize>();
    (between_rows || between_tiles).then(|| text.replace(mark, "+"))
}

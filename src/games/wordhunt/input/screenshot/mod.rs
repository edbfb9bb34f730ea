//! Finds a board in a picture, and reads it. `docs/screenshots.md` describes the method.

mod blobs;
mod clock;
mod container;
mod decode;
mod error;
mod face;
mod geometry;
mod grid;
mod letter;
mod number;
mod patch;
mod picture;
mod seeds;
mod shape;
mod templates;
#[cfg(test)]
mod tests;
mod tile;

pub use error::PictureError;
use face::Face;
use grid::{Cell, FEWEST_TILES, Grid};
use number::real;
use picture::Picture;
pub use templates::{UnusableFont, draw_sheet};
#[cfg(test)]
pub use tests::png_of;

use crate::games::wordhunt::render::font;
use crate::games::wordhunt::rules::board::{Board, HOLE, Position};
use crate::language::Language;

/// Bounds the work on a picture full of grids.
const MOST_GRIDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// The tiles that a player should check, row by row.
    pub unsure: Vec<Position>,
    /// What the game's clock shows.
    pub seconds: Option<u8>,
}

/// Reads the board in a PNG, JPEG or WebP file.
pub fn read(bytes: &[u8]) -> Result<Reading, PictureError> {
    let picture = decode::decode(bytes)?;
    let mut readings = Vec::new();
    let mut refusal = PictureError::NoBoard;
    for grid in grid::find(&picture).into_iter().take(MOST_GRIDS) {
        let grid = upright(&picture, grid);
        let reading = read_grid(&picture, grid.clone());
        match unless_another_game(&picture, &grid, reading) {
            Ok(reading) => readings.push(reading),
            Err(PictureError::NoBoard) => {}
            Err(error) => refusal = error,
        }
    }
    let best = readings.iter().min_by_key(|reading| reading.unsure.len()).ok_or(refusal)?;
    // Nothing tells which of two clear boards was meant.
    if readings.iter().any(|other| other.unsure.is_empty() && other.board != best.board) {
        return Err(PictureError::SeveralBoards);
    }
    Ok(best.clone())
}

/// Turns a grid the way that makes its faces most like letters.
fn upright(picture: &Picture, grid: Grid) -> Grid {
    /// No other way round would do better than this.
    const PLAINLY_UPRIGHT: f32 = 0.93;
    let likeness = |grid: &Grid| {
        let glance = |cell: &Cell| letter::glance(&Face::new(picture, &grid.view, cell.place()));
        grid.tiles.keys().map(glance).sum::<f32>() / real(grid.tiles.len())
    };
    let (mut best, mut turn) = ((likeness(&grid), grid.clone()), grid);
    for _ in 1..4 {
        if best.0 >= PLAINLY_UPRIGHT {
            break;
        }
        turn = turn.turned();
        let likeness = likeness(&turn);
        if likeness > best.0 {
            best = (likeness, turn.clone());
        }
    }
    best.1
}

/// A sharp picture that reads badly is of another game, if its tiles are not wooden or no letter fits.
fn unless_another_game(
    picture: &Picture,
    grid: &Grid,
    reading: Result<Reading, PictureError>,
) -> Result<Reading, PictureError> {
    match &reading {
        Ok(Reading { unsure, .. }) if unsure.len() <= 1 => return reading,
        Err(PictureError::NoBoard) => return reading,
        _ => {}
    }
    let faces = grid.tiles.keys().map(|cell| Face::new(picture, &grid.view, cell.place()));
    let faces: Vec<_> = faces.collect();
    let most_are =
        |test: fn(&Face) -> bool| 4 * faces.iter().filter(|it| test(it)).count() > 3 * faces.len();
    let is_foreign = most_are(|face| !face.is_wooden) || reading == Err(PictureError::TooUnclear);
    if is_foreign && most_are(Face::is_sharp) { Err(PictureError::OtherGame) } else { reading }
}

fn read_grid(picture: &Picture, mut grid: Grid) -> Result<Reading, PictureError> {
    let is_letter = |cell: &Cell| letter::is_legible(&Face::new(picture, &grid.view, cell.place()));
    let letters: Vec<_> = grid.tiles.keys().copied().filter(is_letter).collect();
    if letters.len() < FEWEST_TILES {
        return Err(PictureError::NoBoard);
    }
    let layout = shape::layout(&grid, &letters).ok_or(PictureError::PartOfBoard)?;
    // Squares with no letter lie about: the word being swiped, or the frame around a notch.
    grid.retain(|cell| layout.contains(cell));
    if layout.goes_on(picture, &grid) {
        return Err(PictureError::PartOfBoard);
    }

    let (mut rows, mut unsure) = (vec![String::new(); layout.rows.len()], Vec::new());
    for (row, cells) in layout.rows.into_iter().enumerate() {
        for (column, cell) in cells.into_iter().enumerate() {
            let Some(cell) = cell else {
                rows[row].push(HOLE);
                continue;
            };
            let guess = letter::recognise(&Face::new(picture, &grid.view, cell.place()));
            rows[row].push(guess.letter);
            if !(guess.is_sure && grid.tiles.contains_key(&cell)) {
                unsure.push(Position { row, column });
            }
        }
    }
    if unsure.len() > grid.tiles.len() / 2 {
        return Err(PictureError::TooUnclear);
    }
    let board = Board::from_rows(Language::English, &rows).ok_or(PictureError::NoBoard)?;
    Ok(Reading { board, unsure, seconds: clock::read(picture, grid.view.pitch()) })
}

//! The reader, from bytes to letters, on pictures that are drawn here.

mod boards;
mod clocks;
mod distort;
mod doubts;
mod files;
mod scene;

use image::{ImageFormat, RgbImage};
use proptest::test_runner::{Config, RngSeed};
use scene::Scene;

use super::{PictureError, Reading, read};

/// Between them, these two have every letter.
const SMALL: &[&str] = &["OATR", "IHPS", "HTNR", "ENEI"];
const LARGE: &[&str] = &["BCDFG", "JKLMQ", "UVWXY", "ZOEPR", "ASTIN"];

/// A screenshot of a board, given its rows with `.` for a hole.
pub fn png_of(rows: &[&str]) -> Vec<u8> {
    png(Scene::new(rows).draw())
}

fn png(image: RgbImage) -> Vec<u8> {
    distort::encode(image, ImageFormat::Png)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_reads(bytes: &[u8], rows: &[&str]) {
    let Reading { board, unsure, .. } = read(bytes).unwrap();
    assert_eq!(board.rows(), rows);
    assert_eq!(unsure, []);
}

#[track_caller]
fn assert_refused(bytes: &[u8], error: PictureError) {
    assert_eq!(read(bytes), Err(error));
}

/// A picture may be refused or doubted, but what is given as sure must be right.
#[track_caller]
fn assert_not_misled(bytes: &[u8], rows: &[&str]) {
    let Ok(Reading { board, unsure, .. }) = read(bytes) else { return };
    let mut corrected = board.rows();
    assert_eq!(corrected.len(), rows.len());
    for tile in unsure {
        let column = tile.column..=tile.column;
        corrected[tile.row].replace_range(column.clone(), &rows[tile.row][column]);
    }
    assert_eq!(corrected, rows);
}

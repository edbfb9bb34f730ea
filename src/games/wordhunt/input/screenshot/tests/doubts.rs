//! Pictures that must be refused or doubted.

use image::{Rgb, RgbImage, imageops};
use proptest::prelude::*;

use super::distort::relight;
use super::scene::Scene;
use super::{LARGE, SMALL, assert_not_misled, assert_refused, png, png_of, read, seeded};
use crate::games::wordhunt::rules::board::{DONUT, Position};
use crate::games::wordhunt::screenshot::PictureError;
use crate::games::wordhunt::screenshot::geometry::Point;

fn covered(rows: &[&str], corner: (i64, i64), size: (u32, u32), colour: [u8; 3]) -> Vec<u8> {
    let mut picture = Scene::new(rows).draw();
    let cover = RgbImage::from_pixel(size.0, size.1, Rgb(colour));
    imageops::replace(&mut picture, &cover, corner.0, corner.1);
    png(picture)
}

#[test]
fn a_preview_is_no_board() {
    let rows = DONUT.map(|row| row.replace('#', "?"));
    assert_refused(&png_of(&rows.each_ref().map(String::as_str)), PictureError::NoBoard);
}

#[test]
fn noise_is_no_board() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = RgbImage::from_fn(60, 60, |_, _| Rgb([random.u8(..); 3]));
    let blotches = imageops::resize(&noise, 300, 300, imageops::FilterType::Triangle);
    assert_refused(&png(blotches), PictureError::NoBoard);
}

#[test]
fn a_hidden_tile_is_unsure() {
    let reading = read(&covered(SMALL, (178, 118), (64, 64), [90; 3])).unwrap();
    assert_eq!(reading.unsure, [Position { row: 1, column: 2 }]);
}

#[test]
fn a_hidden_corner_is_not_taken_for_a_hole() {
    let reading = read(&covered(LARGE, (0, 0), (120, 120), [125, 170, 120])).unwrap();
    assert_eq!(reading.unsure, [Position { row: 0, column: 0 }]);
}

#[test]
fn a_hidden_row_is_refused() {
    assert_refused(&covered(LARGE, (0, 300), (420, 120), [30; 3]), PictureError::PartOfBoard);
}

#[test]
fn a_large_board_cropped_to_sixteen_tiles_and_a_sliver_is_refused() {
    let board = Scene::new(LARGE).draw();
    for side in [308, 320] {
        let crop = imageops::crop_imm(&board, 0, 0, side, side).to_image();
        assert_refused(&png(crop), PictureError::PartOfBoard);
    }
}

#[test]
fn an_e_cropped_to_an_f_does_not_mislead() {
    let crop = imageops::crop_imm(&Scene::new(SMALL).draw(), 0, 0, 360, 277).to_image();
    assert_not_misled(&png(crop), SMALL);
}

#[test]
fn a_washed_out_board_is_refused() {
    let mut picture = Scene::new(SMALL).draw();
    relight(&mut picture, |_, _, value| 170.0 + value / 3.0);
    assert_refused(&png(picture), PictureError::TooUnclear);
}

#[test]
fn a_sharp_picture_of_another_game_is_called_so() {
    // A size that Word Hunt lacks, on wood and then on grey tiles.
    let rows = ["SQUARE", "DLETIN", "OMPCHA", "STERBI", "GWOKYL"];
    let mut picture = Scene { framed: false, ..Scene::new(&rows) }.draw();
    assert_refused(&png(picture.clone()), PictureError::PartOfBoard);
    picture.pixels_mut().for_each(|pixel| pixel.0 = [pixel.0[0]; 3]);
    assert_refused(&png(picture), PictureError::OtherGame);
}

#[test]
fn two_boards_are_refused_unless_they_agree() {
    let beside_the_small_one = |rows| {
        let mut picture = RgbImage::new(720, 360);
        imageops::replace(&mut picture, &Scene::new(SMALL).draw(), 0, 0);
        imageops::replace(&mut picture, &Scene::new(rows).draw(), 360, 0);
        png(picture)
    };
    assert_refused(&beside_the_small_one(&["WORD"; 4]), PictureError::SeveralBoards);
    assert_eq!(read(&beside_the_small_one(SMALL)).unwrap().board.rows(), SMALL);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn glare_never_misleads(x in 60f32..360.0, y in 60f32..360.0, radius in 15f32..90.0) {
        let mut picture = Scene::new(LARGE).draw();
        relight(&mut picture, |place, _, value| {
            let distance = (place - Point::new(x, y)).length() / radius;
            value + 300.0 * (-distance * distance).exp()
        });
        assert_not_misled(&png(picture), LARGE);
    }
}

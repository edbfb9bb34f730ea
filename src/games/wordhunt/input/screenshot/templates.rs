//! What letters look like: a sheet with a row of characters for each of a few open fonts.

use std::array::from_fn;
use std::sync::LazyLock;

use image::GrayImage;
use tiny_skia::{FillRule, Mask, Transform};

use super::font;
use super::geometry::Point;
use super::number::real;
use super::patch::{self, CENTRE, LETTER_HEIGHT, Patch, SIDE, SPAN};

/// The game's previews have this on every tile.
pub const PLACEHOLDER: char = '?';
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?0123456789";
const SHEET_WIDTH: usize = CHARACTERS.len() * SIDE;
const SHEET: &[u8] = include_bytes!("../../../../../letters/templates.png");

pub static TEMPLATES: LazyLock<Templates> = LazyLock::new(|| {
    let sheet = image::load_from_memory(SHEET).expect("the built-in sheet is a PNG").into_luma8();
    let all = sheet.chunks_exact(SHEET_WIDTH * SIDE).flat_map(cut_row);
    let (digits, letters) = all.partition(|template| template.character.is_ascii_digit());
    Templates { letters, digits }
});

pub struct Templates {
    /// With the placeholder.
    pub letters: Vec<Template>,
    pub digits: Vec<Template>,
}

pub struct Template {
    pub character: char,
    pub ink: Patch,
    pub middle: Point,
}

/// The font at this index cannot be read, or lacks a character.
#[derive(Debug, PartialEq, Eq)]
pub struct UnusableFont(pub usize);

/// Draws the sheet from TrueType or OpenType files.
pub fn draw_sheet(fonts: &[impl AsRef<[u8]>]) -> Result<GrayImage, UnusableFont> {
    let mut pixels = Vec::new();
    for (index, font) in fonts.iter().enumerate() {
        pixels.extend(draw_row(font.as_ref()).ok_or(UnusableFont(index))?.data());
    }
    let length = |pixels: usize| u32::try_from(pixels).unwrap_or(u32::MAX);
    let mut sheet = GrayImage::new(length(SHEET_WIDTH), length(fonts.len() * SIDE));
    sheet.copy_from_slice(&pixels);
    Ok(sheet)
}

fn draw_row(font: &[u8]) -> Option<Mask> {
    let mut row = Mask::new(SHEET_WIDTH.try_into().ok()?, SIDE.try_into().ok()?)?;
    let height = LETTER_HEIGHT / SPAN * real(SIDE);
    for (column, character) in CHARACTERS.chars().enumerate() {
        let place = Transform::from_scale(height, height)
            .post_translate(real(column * SIDE) + CENTRE.x, CENTRE.y);
        row.fill_path(&font::glyph(font, character)?, FillRule::Winding, true, place);
    }
    Some(row)
}

fn cut_row(row: &[u8]) -> impl Iterator<Item = Template> {
    CHARACTERS.chars().enumerate().map(move |(column, character)| {
        let pixel = |index| row[index / SIDE * SHEET_WIDTH + column * SIDE + index % SIDE];
        let ink = patch::soften(&from_fn(|index| f32::from(pixel(index)) / 255.0));
        Template { character, ink, middle: patch::middle(&ink) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONTS: [&[u8]; 4] = [
        include_bytes!("../../../../../letters/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../../../../letters/fonts/InterDisplay-Bold.otf"),
        include_bytes!("../../../../../letters/fonts/Roboto-Bold.ttf"),
        include_bytes!("../../../../../letters/fonts/Arimo-Bold.ttf"),
    ];

    #[test]
    fn the_built_in_sheet_is_what_the_fonts_give() {
        let built_in = image::load_from_memory(SHEET).unwrap().into_luma8();
        assert!(draw_sheet(&FONTS).unwrap() == built_in, "see letters/README.md");
    }

    #[test]
    fn a_file_that_is_no_font_is_pointed_out() {
        assert_eq!(draw_sheet(&[FONTS[0], SHEET]).unwrap_err(), UnusableFont(1));
    }
}

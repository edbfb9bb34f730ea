//! Draws boards as the game does, in fonts that the templates were not made from.

use image::{DynamicImage, RgbImage, RgbaImage};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::games::wordhunt::rules::board::HOLE;
use crate::games::wordhunt::screenshot::font;
use crate::games::wordhunt::screenshot::number::real;

/// Much like the game's.
const INTER: &[u8] = include_bytes!("../../../../../../letters/fonts/Inter-Bold.otf");
pub const PUBLIC_SANS: &[u8] =
    include_bytes!("../../../../../../letters/fonts/PublicSans-Bold.ttf");
/// Pixels from tile to tile, and around the board.
const PITCH: u16 = 60;

type Rgba = [u8; 4];
const FELT: Rgba = [125, 170, 120, 255];
const FRAME: Rgba = [155, 240, 145, 255];
pub const TRAY: Rgba = [66, 90, 64, 255];
const WOOD: Rgba = [238, 200, 138, 255];
const INK: Rgba = [0, 0, 0, 255];

#[derive(Clone, Copy, Debug)]
pub struct Highlight {
    face: Rgba,
    ink: Rgba,
    line: Rgba,
}

pub const NEW_WORD: Highlight =
    Highlight { face: [165, 250, 150, 255], ink: [40, 90, 25, 255], line: [255, 255, 255, 215] };
pub const OLD_WORD: Highlight =
    Highlight { face: [250, 240, 130, 255], ink: [95, 85, 20, 255], ..NEW_WORD };
pub const NO_WORD: Highlight =
    Highlight { face: [250, 248, 240, 255], ink: INK, line: [255, 50, 50, 180] };

pub struct Scene<'a> {
    pub rows: &'a [&'a str],
    pub font: &'a [u8],
    /// The old skin has no frame.
    pub framed: bool,
    /// Rows and columns.
    pub swipe: &'a [(usize, usize)],
    pub highlight: Highlight,
    /// Such as `01:18`, and the colour behind it.
    pub clock: Option<(&'a str, Rgba)>,
}

impl<'a> Scene<'a> {
    pub fn new(rows: &'a [&'a str]) -> Self {
        Self { rows, font: INTER, framed: true, swipe: &[], highlight: NEW_WORD, clock: None }
    }

    pub fn draw(&self) -> RgbImage {
        let pixels = |tiles: usize| u32::from(PITCH) * (u32::try_from(tiles).unwrap() + 2);
        let (width, height) = (pixels(self.rows[0].len()), pixels(self.rows.len()));
        let mut canvas = Pixmap::new(width, height).unwrap();
        canvas.fill(colour(FELT));
        if self.framed {
            for (half_side, rgba) in [(0.66, FRAME), (0.58, TRAY)] {
                self.tiles().for_each(|(tile, _)| square(&mut canvas, tile, half_side, rgba));
            }
        }
        for (tile, character) in self.tiles() {
            let (half_side, face, ink) = if self.swipe.contains(&tile) {
                (0.46, self.highlight.face, self.highlight.ink)
            } else {
                (0.43, WOOD, INK)
            };
            square(&mut canvas, tile, half_side, face);
            let (glyph, place) = (font::glyph(self.font, character).unwrap(), at(tile));
            let place = place.pre_scale(0.42, 0.42);
            canvas.fill_path(&glyph, &paint(ink), FillRule::Winding, place, None);
        }
        if let Some(line) = self.line() {
            canvas.stroke_path(&line, &paint(self.highlight.line), &pen(0.15), at((0, 0)), None);
        }
        if let Some((time, behind)) = self.clock {
            self.draw_clock(&mut canvas, time, behind);
        }
        DynamicImage::from(RgbaImage::from_raw(width, height, canvas.take()).unwrap()).into_rgb8()
    }

    fn draw_clock(&self, canvas: &mut Pixmap, time: &str, behind: Rgba) {
        let place = at((0, 2)).pre_translate(0.0, -1.1).pre_scale(0.2, 0.2);
        let white = paint([255; 4]);
        canvas.fill_rect(
            Rect::from_ltrb(-1.0, -1.2, 6.0, 1.2).unwrap(),
            &paint(behind),
            place,
            None,
        );
        let mut left = 0.0;
        for character in time.chars() {
            let width = font::width(self.font, character).unwrap_or(0.4);
            let place = place.pre_translate(left + width / 2.0, 0.0);
            if let Some(glyph) = font::glyph(self.font, character) {
                canvas.fill_path(&glyph, &white, FillRule::Winding, place, None);
            } else {
                for top in [-0.3, 0.25] {
                    canvas.fill_rect(
                        Rect::from_xywh(-0.1, top, 0.2, 0.2).unwrap(),
                        &white,
                        place,
                        None,
                    );
                }
            }
            left += width;
        }
    }

    fn tiles(&self) -> impl Iterator<Item = ((usize, usize), char)> {
        let cells = self.rows.iter().enumerate().flat_map(|(row, text)| {
            text.chars().enumerate().map(move |(column, c)| ((row, column), c.to_ascii_uppercase()))
        });
        cells.filter(|&(_, character)| character != HOLE)
    }

    fn line(&self) -> Option<Path> {
        let (&(row, column), rest) = self.swipe.split_first()?;
        let mut line = PathBuilder::new();
        line.move_to(real(column), real(row));
        for &(row, column) in rest {
            line.line_to(real(column), real(row));
        }
        line.finish()
    }
}

/// From pitches around a tile's centre to pixels.
fn at((row, column): (usize, usize)) -> Transform {
    let pitch = f32::from(PITCH);
    Transform::from_translate(real(column) + 1.5, real(row) + 1.5).post_scale(pitch, pitch)
}

fn square(canvas: &mut Pixmap, tile: (usize, usize), half_side: f32, rgba: Rgba) {
    const RADIUS: f32 = 0.08;
    let inner = half_side - RADIUS;
    let path = PathBuilder::from_rect(Rect::from_ltrb(-inner, -inner, inner, inner).unwrap());
    canvas.stroke_path(&path, &paint(rgba), &pen(2.0 * RADIUS), at(tile), None);
    canvas.fill_path(&path, &paint(rgba), FillRule::Winding, at(tile), None);
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn paint(rgba: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgba));
    paint
}

fn colour([red, green, blue, alpha]: Rgba) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

//! A picture with one byte a pixel, which is quick to fill and makes a small PNG.
//!
//! A pixel is a place in a palette that holds a few blends of every two colours, which is enough
//! for smooth edges.

use std::array::from_fn;
use std::sync::LazyLock;

use super::stamp::{STEPS, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Card,
    Faint,
    Bright,
    Start,
    Stem,
    Ending,
}

/// In the order of [`Colour`].
pub const RGB: [[u8; 3]; 7] = [
    [0x16, 0x18, 0x1d],
    [0x2c, 0x31, 0x3a],
    [0x8d, 0x95, 0xa2],
    [0xff, 0xff, 0xff],
    [0x6f, 0xe3, 0x9a],
    [0xff, 0xc8, 0x4a],
    [0x6c, 0xc4, 0xff],
];

#[derive(Clone, Copy)]
struct Blend {
    under: usize,
    over: usize,
    steps: usize,
}

impl Blend {
    const STEPS: usize = STEPS as usize;
    const COUNT: usize = RGB.len() * RGB.len() * Self::STEPS;

    fn solid(colour: usize) -> Self {
        Self { under: colour, over: colour, steps: 0 }
    }

    fn of_pixel(pixel: usize) -> Self {
        let pair = pixel / Self::STEPS;
        Self { under: pair / RGB.len(), over: pair % RGB.len(), steps: pixel % Self::STEPS }
    }

    fn pixel(self) -> u8 {
        let place = (self.under * RGB.len() + self.over) * Self::STEPS + self.steps;
        u8::try_from(place).unwrap_or(u8::MAX)
    }

    fn covered(self, ink: usize, steps: usize) -> Self {
        let under = if 2 * self.steps > Self::STEPS { self.over } else { self.under };
        match steps {
            0 => self,
            _ if steps == Self::STEPS || under == ink => Self::solid(ink),
            _ => Self { under, over: ink, steps },
        }
    }

    fn rgb(self) -> [u8; 3] {
        from_fn(|channel| {
            let share = |colour: usize, steps| usize::from(RGB[colour][channel]) * steps;
            let sum = share(self.under, Self::STEPS - self.steps) + share(self.over, self.steps);
            u8::try_from(sum / Self::STEPS).unwrap_or(u8::MAX)
        })
    }
}

/// What a pixel becomes, by ink, cover and what it was.
static COVERED: LazyLock<[[[u8; 256]; Blend::STEPS + 1]; RGB.len()]> = LazyLock::new(|| {
    from_fn(|ink| from_fn(|steps| from_fn(|old| Blend::of_pixel(old).covered(ink, steps).pixel())))
});

/// Right and down, in pixels.
pub type Point = (usize, usize);

pub struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![Blend::solid(Colour::Paper as usize).pixel(); width * height] }
    }

    pub fn fill(&mut self, (left, top): Point, (width, height): Point, colour: Colour) {
        for line in self.pixels.chunks_mut(self.width).skip(top).take(height) {
            line[left..left + width].fill(Blend::solid(colour as usize).pixel());
        }
    }

    /// Puts the stamp's origin at this point.
    pub fn print(&mut self, stamp: &Stamp, (x, y): Point, ink: Colour) {
        let (left, top) =
            (x.saturating_add_signed(stamp.corner.0), y.saturating_add_signed(stamp.corner.1));
        let covered = &COVERED[ink as usize];
        for (line, covers) in self.pixels.chunks_mut(self.width).skip(top).zip(stamp.lines()) {
            for (pixel, &cover) in line.iter_mut().skip(left).zip(covers) {
                *pixel = covered[usize::from(cover)][usize::from(*pixel)];
            }
        }
    }

    /// The quickest level that finds repeats, since a player is waiting.
    pub fn to_png(&self) -> Option<Vec<u8>> {
        let (mut png, height) = (Vec::new(), self.pixels.len() / self.width);
        let mut encoder =
            png::Encoder::new(&mut png, self.width.try_into().ok()?, height.try_into().ok()?);
        encoder.set_color(png::ColorType::Indexed);
        let palette = (0..Blend::COUNT).flat_map(|pixel| Blend::of_pixel(pixel).rgb());
        encoder.set_palette(palette.collect::<Vec<_>>());
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.pixels).ok()?;
        writer.finish().ok()?;
        Some(png)
    }
}

//! Shapes that are rasterised once and printed many times, since filling an outline is slow.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Transform};

use crate::games::wordhunt::render::font;

static FONT: &[u8] = include_bytes!("../../../../../assets/board.ttf");

/// Room for several alphabets in every size that is used, at a few hundred bytes a stamp.
static STAMPS: LazyLock<Cache<(Shape, usize), Arc<Stamp>>> = LazyLock::new(|| Cache::new(2000));

/// The steps from one colour to another. A stamp covers a pixel by 0 to this many.
pub const STEPS: u8 = 5;

// As shares of the distance from one tile to the next.
const DISC_RADIUS: f32 = 0.33;
const RING_WIDTH: f32 = 0.055;
const HEAD_LENGTH: f32 = 0.25;

/// A character's size is the height of capitals. Any other's is the distance between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Character(char),
    Square,
    Disc,
    Ring,
    /// From a tile to the edge of the disc on its neighbour, which is -1, 0 or 1 steps each way.
    Arrow {
        right: i8,
        down: i8,
        is_bold: bool,
    },
}

#[derive(Default)]
pub struct Stamp {
    /// Line by line, from 0 to [`STEPS`].
    covers: Vec<u8>,
    width: usize,
    /// Its top left corner, from the shape's origin.
    pub corner: (isize, isize),
    /// The room that a character takes in a line.
    pub advance: usize,
}

impl Stamp {
    pub fn of(shape: Shape, size: usize) -> Arc<Self> {
        STAMPS.get(&(shape, size)).unwrap_or_else(|| {
            let stamp = Arc::new(Self::new(shape, u16::try_from(size).unwrap_or(0).into()));
            STAMPS.insert((shape, size), Arc::clone(&stamp));
            stamp
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.covers.chunks(self.width.max(1))
    }

    fn new(shape: Shape, size: f32) -> Self {
        let width = match shape {
            Shape::Character(character) => font::width(FONT, character).unwrap_or(0.0),
            _ => 0.0,
        };
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few pixels")]
        let advance = (width * size).round() as usize;
        let outline =
            shape.outline().and_then(|it| it.transform(Transform::from_scale(size, size)));
        Self { advance, ..outline.as_ref().and_then(Self::filled).unwrap_or_default() }
    }

    fn filled(outline: &Path) -> Option<Self> {
        let bounds = outline.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let into_mask =
            Transform::from_translate(-bounds.to_rect().left(), -bounds.to_rect().top());
        mask.fill_path(outline, FillRule::EvenOdd, true, into_mask);
        let step = u8::MAX / STEPS;
        Some(Self {
            covers: mask.data().iter().map(|cover| cover.saturating_add(step / 2) / step).collect(),
            width: bounds.width() as usize,
            corner: (bounds.left() as isize, bounds.top() as isize),
            advance: 0,
        })
    }
}

impl Shape {
    /// Around the origin, in size 1.
    fn outline(self) -> Option<Path> {
        let mut path = PathBuilder::new();
        match self {
            Self::Character(character) => return font::glyph(FONT, character),
            Self::Square => path.push_rect(Rect::from_ltrb(-0.375, -0.375, 0.375, 0.375)?),
            Self::Disc => path.push_circle(0.0, 0.0, DISC_RADIUS),
            Self::Ring => {
                path.push_circle(0.0, 0.0, DISC_RADIUS);
                path.push_circle(0.0, 0.0, DISC_RADIUS - RING_WIDTH);
            }
            Self::Arrow { right, down, is_bold } => {
                return arrow(right.into(), down.into(), is_bold);
            }
        }
        path.finish()
    }
}

fn arrow(right: f32, down: f32, is_bold: bool) -> Option<Path> {
    let length = right.hypot(down);
    let (tail, tip) = (DISC_RADIUS - RING_WIDTH, length - DISC_RADIUS + RING_WIDTH / 2.0);
    let (shaft, head) = if is_bold { (0.06, 0.2) } else { (0.03, 0.14) };
    let side = [(tail, shaft), (tip - HEAD_LENGTH, shaft), (tip - HEAD_LENGTH, head)];
    let other_side = side.iter().rev().map(|&(x, y)| (x, -y));
    let mut path = PathBuilder::new();
    path.move_to(tip, 0.0);
    other_side.chain(side).for_each(|(x, y)| path.line_to(x, y));
    path.close();
    path.finish()?.transform(Transform::from_rotate(down.atan2(right).to_degrees()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn the_font_has_every_character_of_a_caption() {
        let capitals = Language::ALL.into_iter().flat_map(|language| {
            language.descriptor().alphabet.chars().map(move |small| language.capital(small))
        });
        for character in capitals.chain("ÄÖÜÑu*+".chars()) {
            let stamp = Stamp::of(Shape::Character(character), 16);
            assert!(stamp.covers.contains(&STEPS) && stamp.advance > 0, "{character}");
        }
        assert!(Stamp::of(Shape::Character(' '), 16).advance > 0);
    }
}

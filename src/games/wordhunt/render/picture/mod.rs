//! Families of words as one PNG: for each a small board, with the stem's path and its branches.
//!
//! Colour carries no meaning alone. The start is a square, the rest of the stem is discs joined by
//! bold arrows, and the endings are rings, with thin arrows where those are few.

mod canvas;
mod stamp;

use self::canvas::{Canvas, Colour, Point};
use self::stamp::{Shape, Stamp};
use super::drawing::{endings, marked};
use crate::chat::{Picture, text};
use crate::games::wordhunt::{Board, Family, Position};

// In pixels.
/// At a phone's width, the letters of a wider picture would be too small to read.
const MOST_WIDTH: usize = 530;
const LEAST_CARD_WIDTH: usize = 168;
/// Between two cards, and inside each.
const GAP: usize = 4;
const STEM_SIZE: usize = 17;
const ENDINGS_SIZE: usize = 14;
const LINE_GAP: usize = 7;
/// More thin arrows than this are a tangle in a chat's width.
const MOST_BRANCH_STEPS: usize = 3;

/// For a chat message. `None` if there are no families.
pub fn of_families(board: &Board, families: &[Family]) -> Option<Picture> {
    Some(Picture { png: png(board, families)?.into(), description: text!("wordhunt-picture") })
}

pub fn png(board: &Board, families: &[Family]) -> Option<Vec<u8>> {
    let pitch = if board.width().max(board.height()) <= 4 { 40 } else { 32 };
    let width = (pitch * board.width() + 2 * GAP).max(LEAST_CARD_WIDTH);
    let captions: Vec<_> = families.iter().map(|it| endings_lines(board, it, width)).collect();
    let caption_lines = captions.iter().map(Vec::len).max()?;
    let caption_height = STEM_SIZE + 2 * LINE_GAP + caption_lines * (ENDINGS_SIZE + LINE_GAP);
    let height = caption_height + pitch * board.height() + GAP;

    // A chat shows a square picture largest.
    let columns = ((families.len() - 1).isqrt() + 1).min(MOST_WIDTH / (width + GAP));
    let corner = |column, row| (GAP + column * (width + GAP), GAP + row * (height + GAP));
    let (across, down) = corner(columns, families.len().div_ceil(columns));
    let mut canvas = Canvas::new(across, down);
    for (index, (family, lines)) in families.iter().zip(&captions).enumerate() {
        let (left, top) = corner(index % columns, index / columns);
        canvas.fill((left, top), (width, height), Colour::Card);

        let (middle, mut y) = (left + width / 2, top + LINE_GAP + STEM_SIZE / 2);
        let stem = marked(board.language(), &family.stem);
        write(&mut canvas, &stem, (middle, y), (width - GAP, STEM_SIZE), Colour::Bright);
        for line in lines {
            y += STEM_SIZE.midpoint(ENDINGS_SIZE) + LINE_GAP;
            write(&mut canvas, line, (middle, y), (width - GAP, ENDINGS_SIZE), Colour::Ending);
        }
        let corner = (middle - pitch * board.width() / 2, top + caption_height);
        Diagram { canvas: &mut canvas, corner, pitch }.draw(board, family);
    }
    canvas.to_png()
}

/// A family's endings, on as many lines as they need.
fn endings_lines(board: &Board, family: &Family, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for ending in endings(board.language(), family) {
        let fits =
            |line: &str| text_width(&format!("{line} {ending}"), ENDINGS_SIZE) <= width - GAP;
        match lines.last_mut() {
            Some(line) if fits(line) => line.extend([" ", &ending]),
            _ => lines.push(ending),
        }
    }
    lines
}

fn text_width(text: &str, size: usize) -> usize {
    text.chars().map(|character| Stamp::of(Shape::Character(character), size).advance).sum()
}

/// Writes around a point, as large as fits a box.
fn write(canvas: &mut Canvas, text: &str, (x, y): Point, (width, height): Point, ink: Colour) {
    let mut sizes = (1..=height).rev().map(|size| (size, text_width(text, size)));
    let Some((size, whole)) = sizes.find(|&(_, whole)| whole <= width) else { return };
    let mut left = x - whole / 2;
    for character in text.chars() {
        let stamp = Stamp::of(Shape::Character(character), size);
        canvas.print(&stamp, (left + stamp.advance / 2, y), ink);
        left += stamp.advance;
    }
}

struct Diagram<'a> {
    canvas: &'a mut Canvas,
    corner: Point,
    /// From one tile to the next.
    pitch: usize,
}

impl Diagram<'_> {
    fn draw(mut self, board: &Board, Family { stem, endings }: &Family) {
        let branches = || endings.iter().map(|word| &word.path[stem.path.len() - 1..]);
        let mut steps: Vec<_> = branches().flat_map(|branch| branch.windows(2)).collect();
        steps.sort_unstable();
        steps.dedup();
        for step in steps.iter().filter(|_| steps.len() <= MOST_BRANCH_STEPS) {
            self.arrow(step, Colour::Ending);
        }
        stem.path.windows(2).for_each(|step| self.arrow(step, Colour::Stem));

        for (tile, _) in board.tiles() {
            let (mark, ink) = match stem.path.iter().position(|&step| step == tile) {
                Some(0) => (Some((Shape::Square, Colour::Start)), Colour::Paper),
                Some(_) => (Some((Shape::Disc, Colour::Stem)), Colour::Paper),
                None if branches().any(|branch| branch.contains(&tile)) => {
                    (Some((Shape::Ring, Colour::Ending)), Colour::Bright)
                }
                None => (None, Colour::Faint),
            };
            if let Some((shape, colour)) = mark {
                self.print(shape, tile, colour);
            }
            let (centre, room) = (self.centre(tile), (self.pitch * 6 / 10, self.pitch * 4 / 10));
            write(self.canvas, &board.face(tile), centre, room, ink);
        }
    }

    fn arrow(&mut self, step: &[Position], colour: Colour) {
        let (from, to) = (step[0], step[1]);
        let (right, down) = (to.column.cmp(&from.column) as i8, to.row.cmp(&from.row) as i8);
        self.print(Shape::Arrow { right, down, is_bold: colour == Colour::Stem }, from, colour);
    }

    fn print(&mut self, shape: Shape, tile: Position, colour: Colour) {
        self.canvas.print(&Stamp::of(shape, self.pitch), self.centre(tile), colour);
    }

    fn centre(&self, Position { row, column }: Position) -> Point {
        let along = |steps| self.pitch * steps + self.pitch / 2;
        (self.corner.0 + along(column), self.corner.1 + along(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wordhunt::Word;
    use crate::language::{Language, Tier};

    fn word(board: &Board, start: &[Position], text: &str) -> Word {
        let path = board.continue_path(start, &text[start.len()..]).unwrap();
        Word { text: text.into(), points: 100, tier: Tier::Common, path }
    }

    #[test]
    fn the_stem_and_its_ending_are_drawn_where_they_lie() {
        let board = Board::from_rows(Language::English, &["xxxx", "xtex", "xsax", "xxx."]).unwrap();
        let endings = vec![word(&board, &[], "teas")];
        let family = Family { stem: word(&board, &[], "tea"), endings };
        let picture =
            image::load_from_memory(&png(&board, &[family]).unwrap()).unwrap().into_rgb8();
        // Tiles are 40 pixels apart, and T is around (68, 116).
        for (x, y, expected) in [
            (55, 103, Colour::Start),
            (108, 167, Colour::Stem),
            (68, 167, Colour::Ending),
            // An arrow is wide at its head, which lies towards E, and not at its tail.
            (87, 111, Colour::Stem),
            (84, 111, Colour::Card),
            (148, 196, Colour::Card),
        ] {
            assert_eq!(picture.get_pixel(x, y).0, canvas::RGB[expected as usize], "({x}, {y})");
        }
        assert_eq!(png(&board, &[]), None);
    }

    #[test]
    fn each_family_has_a_card_of_its_own() {
        let board = Board::from_rows(Language::English, &["teax"; 4]).unwrap();
        let families =
            [0, 1, 2].map(|row| Family::alone(word(&board, &[Position { row, column: 0 }], "tea")));
        let draw = |families| image::load_from_memory(&png(&board, families).unwrap()).unwrap();
        let (all, last) = (draw(&families), draw(&families[2..]));
        let (width, height) = (last.width(), last.height());
        assert!(all.crop_imm(0, all.height() - height, width, height) == last);
        assert!(all.crop_imm(all.width() - width, 0, width, height) == draw(&families[1..2]));
        assert!(last != draw(&families[1..2]));
    }
}

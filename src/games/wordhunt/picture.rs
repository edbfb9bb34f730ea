//! A page of words as one PNG: for each a small board, with its start marked and its path drawn.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::board::{Board, Position};
use super::drawing::marked;
use super::font;
use super::solver::Word;

static FONT: &[u8] = include_bytes!("../../../assets/board.ttf");

/// Three boards across are still legible at a phone's width.
const COLUMNS: usize = 3;

// In pixels.
const CARD_WIDTH: u16 = 220;
const MARGIN: f32 = 10.0;
const CAPTION_HEIGHT: u16 = 30;
const CAPTION_SIZE: f32 = 16.0;
const BOARD_TOP: f32 = CAPTION_HEIGHT as f32 + MARGIN / 2.0;

type Rgb = [u8; 3];
const PAPER: Rgb = [0x23, 0x27, 0x2e];
const TILE: Rgb = [0x3a, 0x40, 0x4a];
const FAINT: Rgb = [0xa4, 0xab, 0xb6];
const BRIGHT: Rgb = [0xff, 0xff, 0xff];
const LINE: Rgb = [0xff, 0xc8, 0x4a];
const START: Rgb = [0x6f, 0xe3, 0x9a];
const INK: Rgb = [0x10, 0x12, 0x16];

/// `None` if there are no words. Words outside the common tier are starred if `marks_rare`.
pub fn page(board: &Board, words: &[Word], marks_rare: bool) -> Option<Vec<u8>> {
    // Letters are slow to draw, so the bare board is drawn once.
    let bare = Card::new(board)?;
    let (width, height) = (usize::from(CARD_WIDTH), bare.pixmap.height() as usize);
    let columns = words.len().min(COLUMNS);
    let mut page = paper(width * columns, height * words.len().div_ceil(COLUMNS))?;
    for (index, word) in words.iter().enumerate() {
        let mut card = bare.clone();
        card.trace(&word.path);
        card.caption(&format!("{} {}", marked(board.language(), word, marks_rare), word.points));

        let lines = page.pixels_mut().chunks_mut(width * columns).skip(index / COLUMNS * height);
        for (line, pixels) in lines.zip(card.pixmap.pixels().chunks(width)) {
            line[index % COLUMNS * width..][..width].copy_from_slice(pixels);
        }
    }
    encode(page)
}

fn paper(width: usize, height: usize) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width.try_into().ok()?, height.try_into().ok()?)?;
    pixmap.fill(color(PAPER));
    Some(pixmap)
}

fn length(count: usize) -> f32 {
    u16::try_from(count).unwrap_or(u16::MAX).into()
}

fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(rgb));
    paint
}

/// One word's part of the page.
#[derive(Clone)]
struct Card<'a> {
    pixmap: Pixmap,
    board: &'a Board,
    /// From one tile to the next.
    pitch: f32,
}

impl<'a> Card<'a> {
    fn new(board: &'a Board) -> Option<Self> {
        let (side, width) = (board.width().max(board.height()), usize::from(CARD_WIDTH));
        let height = usize::from(CAPTION_HEIGHT) + width * board.height() / side + 4;
        let pitch = (f32::from(CARD_WIDTH) - 2.0 * MARGIN) / length(side);
        let mut card = Self { pixmap: paper(width, height)?, board, pitch };
        for (tile, _) in board.tiles() {
            card.square(tile, TILE);
            card.letter(tile, FAINT);
        }
        Some(card)
    }

    fn trace(&mut self, path: &[Position]) {
        let mut line = PathBuilder::new();
        for &tile in path {
            self.square(tile, TILE);
            let (x, y) = self.centre(tile);
            if line.is_empty() { line.move_to(x, y) } else { line.line_to(x, y) }
        }
        let stroke = Stroke {
            width: 0.15 * self.pitch,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(line) = line.finish() {
            self.pixmap.stroke_path(&line, &paint(LINE), &stroke, Transform::identity(), None);
        }
        // The start is a full square and the rest are discs, so that it shows without its colour.
        for (index, &tile) in path.iter().enumerate() {
            let (x, y) = self.centre(tile);
            match index {
                0 => self.square(tile, START),
                _ => self.fill(PathBuilder::from_circle(x, y, 0.33 * self.pitch), LINE),
            }
            self.letter(tile, INK);
        }
    }

    fn caption(&mut self, text: &str) {
        let width = self.pitch * length(self.board.width());
        let middle = (MARGIN + width / 2.0, BOARD_TOP - 0.45 * f32::from(CAPTION_HEIGHT));
        self.write(text, middle, CAPTION_SIZE, width, BRIGHT);
    }

    fn centre(&self, Position { row, column }: Position) -> (f32, f32) {
        (MARGIN + self.pitch * (length(column) + 0.5), BOARD_TOP + self.pitch * (length(row) + 0.5))
    }

    fn square(&mut self, tile: Position, ink: Rgb) {
        let ((x, y), half) = (self.centre(tile), 0.46 * self.pitch);
        if let Some(square) = Rect::from_ltrb(x - half, y - half, x + half, y + half) {
            let crisp = Paint { anti_alias: false, ..paint(ink) };
            self.pixmap.fill_rect(square, &crisp, Transform::identity(), None);
        }
    }

    fn letter(&mut self, tile: Position, ink: Rgb) {
        let language = self.board.language();
        if let Some(letter) = self.board.letter_at(tile) {
            let capital = language.capital(language.lower(letter)).to_string();
            self.write(&capital, self.centre(tile), 0.365 * self.pitch, 0.52 * self.pitch, ink);
        }
    }

    /// Centres capitals of this height on a point, and makes them smaller if they would be too wide.
    fn write(&mut self, text: &str, (x, y): (f32, f32), height: f32, max_width: f32, ink: Rgb) {
        let placed = font::line(FONT, text).and_then(|line| {
            let scale = height.min(max_width / line.bounds().width());
            line.transform(Transform::from_scale(scale, scale).post_translate(x, y))
        });
        self.fill(placed, ink);
    }

    fn fill(&mut self, path: Option<Path>, ink: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(ink),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
}

/// Fast rather than small: a player is waiting. Every pixel is opaque, so none is premultiplied.
fn encode(pixmap: Pixmap) -> Option<Vec<u8>> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&pixmap.take()).ok()?;
    writer.finish().ok()?;
    Some(png)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Language, Letter, Tier};

    #[test]
    fn the_font_has_every_capital() {
        for language in Language::ALL {
            let small = Letter::in_set(u32::MAX).map(|letter| language.lower(letter));
            for letter in small.filter(|&letter| language.letter(letter).is_some()) {
                assert!(font::glyph(FONT, language.capital(letter)).is_some(), "{letter}");
            }
        }
    }

    #[test]
    fn a_caption_can_be_written() {
        assert!(font::line(FONT, "TEA* 1234567890").is_some());
    }

    #[test]
    fn the_start_and_the_path_are_drawn_where_they_lie() {
        let board = Board::from_rows(Language::English, &["xxxx", "xtex", "xxax", "xxx."]).unwrap();
        let path = [(1, 1), (1, 2), (2, 2)].map(|(row, column)| Position { row, column }).to_vec();
        let word = Word { text: "tea".into(), points: 100, tier: Tier::Common, path };
        let picture =
            image::load_from_memory(&page(&board, &[word], true).unwrap()).unwrap().into_rgb8();
        // Tiles are 50 pixels apart, and the first starts at (10, 35).
        for (x, y, expected) in
            [(65, 90, START), (135, 135, LINE), (15, 40, TILE), (165, 190, PAPER)]
        {
            assert_eq!(picture.get_pixel(x, y).0, expected, "({x}, {y})");
        }
        assert_eq!(page(&board, &[], true), None);
    }

    #[test]
    fn each_word_has_a_card_of_its_own() {
        let board = Board::from_rows(Language::English, &["teax"; 4]).unwrap();
        let words = [0, 1, 2, 3].map(|row| {
            let path = (0..3).map(|column| Position { row, column }).collect();
            Word { text: "tea".into(), points: 100, tier: Tier::Common, path }
        });
        let draw = |words| image::load_from_memory(&page(&board, words, true).unwrap()).unwrap();
        let (all, last) = (draw(&words), draw(&words[3..]));
        assert_eq!((all.width(), all.height()), (3 * last.width(), 2 * last.height()));
        assert!(all.crop_imm(0, last.height(), last.width(), last.height()) == last);
        assert!(all.crop_imm(last.width(), 0, last.width(), last.height()) == draw(&words[1..2]));
    }
}

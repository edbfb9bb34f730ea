//! Boards, paths and word lists as monospaced lines that fit a phone.

use std::iter::once;

use crate::chat::{PHONE_COLUMNS, Text};
use crate::games::wordhunt::rules::board::HOLE;
use crate::games::wordhunt::{Board, Family, Position, Word};
use crate::language::Language;

/// The board, with its rows and columns numbered and a `?` after each tile that is in doubt.
pub fn board(board: &Board, unsure: &[Position]) -> Vec<Text> {
    let width = if board.has_qu() { 3 } else { 2 };
    let line = |name: String, cells: &mut dyn Iterator<Item = String>| {
        let cells: Vec<_> = cells.map(|cell| format!("{cell:<width$}")).collect();
        Text::Data(format!("{name:<3}{}", cells.concat()))
    };
    let heading = line(String::new(), &mut (1..=board.width()).map(|column| column.to_string()));
    let rows = board.faces().enumerate().map(|(row, faces)| {
        let mark = |column| if unsure.contains(&Position { row, column }) { "?" } else { "" };
        let mut cells = faces.into_iter().enumerate().map(|(column, face)| face + mark(column));
        line((row + 1).to_string(), &mut cells)
    });
    once(heading).chain(rows).collect()
}

/// The board with a path on it: the start in brackets, an arrow for each step, and the tiles that
/// it leaves out in small letters.
pub fn path(board: &Board, path: &[Position]) -> Vec<Text> {
    // A tile every fourth column and every second line leaves room for arrows between them.
    let spot = |tile: Position| (2 * tile.row + 1, 4 * tile.column + 4);
    let mut canvas = vec![vec![' '; 4 * board.width() + 3]; 2 * board.height()];
    let number = |index| ('1'..='9').nth(index).unwrap_or(' ');
    for (row, column) in (0..board.height()).flat_map(|r| (0..board.width()).map(move |c| (r, c))) {
        let (y, x) = spot(Position { row, column });
        (canvas[0][x], canvas[y][0]) = (number(column), number(row));
        canvas[y][x] = HOLE;
    }
    let language = board.language();
    for (tile, letter) in board.tiles() {
        let ((y, x), small) = (spot(tile), language.lower(letter));
        canvas[y][x] = if path.contains(&tile) { language.capital(small) } else { small };
        if board.has_qu() && small == 'q' {
            canvas[y][x + 1] = 'u';
        }
    }
    if let Some((y, x)) = path.first().copied().map(spot) {
        // On a Qu tile there is room for one bracket only.
        canvas[y][x - 1] = '[';
        canvas[y][x + 1] = if canvas[y][x + 1] == ' ' { ']' } else { 'u' };
    }
    for step in path.windows(2) {
        let (from, to) = (spot(step[0]), spot(step[1]));
        let (y, x) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        // Where two diagonals cross, the second stands nearer the tile that it leaves.
        let x = if canvas[y][x] == ' ' { x } else { x.midpoint(from.1) };
        canvas[y][x] = arrow(step[0], step[1]);
    }
    canvas.into_iter().map(|line| Text::Data(line.into_iter().collect())).collect()
}

/// Each word with its points, its start tile and its arrows. A long word takes two lines.
///
/// Arrows come last, because some phones draw the diagonal ones wider than a letter.
pub fn word_list(language: Language, words: &[Word]) -> Vec<Text> {
    let points_width = words.iter().map(|word| word.points.to_string().len()).max().unwrap_or(0);
    let entries: Vec<_> =
        words.iter().map(|word| (marked(language, word), word.points, route(word))).collect();
    let length = |text: &String| text.chars().count();
    let fits = |width: usize, route| width + points_width + length(route) + 2 <= PHONE_COLUMNS;
    let short = entries.iter().filter(|(name, _, route)| fits(length(name), route));
    let width = short.map(|(name, ..)| length(name)).max().unwrap_or(0);

    let lines = entries.iter().flat_map(|(name, points, route)| {
        // Where lining up the columns would push the arrows over the edge, they close ranks.
        match [width, 0].into_iter().find(|&width| fits(width.max(length(name)), route)) {
            Some(width) => vec![format!("{name:<width$} {points:>points_width$} {route}")],
            None => vec![format!("{name} {points}"), format!("  {route}")],
        }
    });
    lines.flat_map(|line| wrap(&line)).collect()
}

/// Each family as `RELATE +R +RS +S`. One that is too long goes on in a second line.
pub fn families(language: Language, families: &[Family]) -> Vec<Text> {
    let mut lines = Vec::new();
    for family in families {
        let mut line = marked(language, &family.stem);
        for ending in endings(language, family) {
            if line.chars().count() + 1 + ending.chars().count() > PHONE_COLUMNS {
                lines.push(Text::Data(std::mem::take(&mut line)));
            }
            line = line + " " + &ending;
        }
        lines.push(Text::Data(line));
    }
    lines
}

/// `+R`, `+RS`, `+S`.
pub fn endings(language: Language, family: &Family) -> impl Iterator<Item = String> {
    let stem_letters = family.stem.text.chars().count();
    let ending =
        move |word| once('+').chain(marked(language, word).chars().skip(stem_letters)).collect();
    family.endings.iter().map(ending)
}

/// In capitals, with its star if it has one.
pub fn marked(language: Language, word: &Word) -> String {
    language.capitals(&word.text) + if word.is_starred() { "*" } else { "" }
}

/// The same in every language, as a chess square is.
pub fn place(Position { row, column }: Position) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

/// Where a word starts, and its arrows.
pub fn route(word: &Word) -> String {
    let arrows: String = word.path.windows(2).map(|step| arrow(step[0], step[1])).collect();
    format!("{} {arrows}", word.path.first().copied().map(place).unwrap_or_default())
}

fn arrow(from: Position, to: Position) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    ARROWS[to.row + 1 - from.row][to.column + 1 - from.column]
}

fn wrap(line: &str) -> Vec<Text> {
    let characters: Vec<char> = line.chars().collect();
    characters.chunks(PHONE_COLUMNS).map(|part| Text::Data(part.iter().collect())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game_api::Resources;
    use crate::games::wordhunt::rules::Richness;
    use crate::games::wordhunt::{Rules, Shape, boards, picture, plan, solve};

    #[test]
    fn a_plan_fits_its_screen_and_its_picture() {
        let (resources, mut rng) = (Resources::default(), fastrand::Rng::with_seed(1));
        let dictionary = resources.lexicon.dictionary(Language::English);
        for shape in [Shape::Four, Shape::Four, Shape::Four, Shape::Donut].repeat(10) {
            let board =
                boards::make(shape, Richness::Rich, Language::English, &resources, &mut rng)
                    .unwrap();
            let plan =
                plan::plan(&board, &solve(&board, dictionary, Rules::WordHunt).unwrap().words, 80);
            assert!(families(Language::English, &plan).len() <= plan::MOST_LINES);
            assert!(picture::png(&board, &plan).unwrap().len() <= 80_000);
        }
    }

    #[test]
    fn crossing_diagonals_are_both_drawn() {
        let board = Board::from_rows(Language::English, &["ta.", "elx", "xxx"]).unwrap();
        let steps = [(0, 0), (1, 1), (1, 0), (0, 1)].map(|(row, column)| Position { row, column });
        let drawn = Text::join(path(&board, &steps), "\n").to_string();
        let drawn: Vec<_> = drawn.lines().map(str::trim_end).collect();
        #[rustfmt::skip]
        assert_eq!(drawn, [
            "    1   2   3",
            "1  [T]  A   .",
            "     ↗↘",
            "2   E ← L   x",
            "",
            "3   x   x   x",
        ]);
    }
}

//! Boards, paths and word lists as monospaced lines that fit a phone.

use std::iter::once;

use super::board::{Board, Position};
use super::solver::Word;
use crate::chat::{PHONE_COLUMNS, Text, text};
use crate::words::Language;

/// The board, with its rows and columns numbered.
pub fn board(board: &Board) -> Vec<Text> {
    let spaced = |cells: String| cells.chars().flat_map(|cell| [' ', cell]).collect::<String>();
    let numbers = (1..=board.width()).map(|column| column.to_string()).collect();
    let rows = (1..).zip(board.rows()).map(|(number, row)| format!("{number} {}", spaced(row)));
    once(format!("  {}", spaced(numbers))).chain(rows).map(Text::Data).collect()
}

/// The board with a path on it: the start in brackets, an arrow for each step, and the tiles that
/// it leaves out in small letters.
pub fn path(board: &Board, path: &[Position]) -> Vec<Text> {
    // A tile every fourth column and every second line leaves room for arrows between them.
    let spot = |tile: Position| (2 * tile.row + 1, 4 * tile.column + 4);
    let mut canvas = vec![vec![' '; 4 * board.width() + 2]; 2 * board.height()];
    let number = |index| ('1'..='9').nth(index).unwrap_or(' ');
    for (row, column) in (0..board.height()).flat_map(|r| (0..board.width()).map(move |c| (r, c))) {
        let (y, x) = spot(Position { row, column });
        (canvas[0][x], canvas[y][0]) = (number(column), number(row));
        canvas[y][x] = super::board::HOLE;
    }
    let language = board.language();
    for (tile, letter) in board.tiles() {
        let ((y, x), small) = (spot(tile), language.lower(letter));
        canvas[y][x] = if path.contains(&tile) { language.capital(small) } else { small };
    }
    if let Some((y, x)) = path.first().copied().map(spot) {
        (canvas[y][x - 1], canvas[y][x + 1]) = ('[', ']');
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
pub fn word_list(language: Language, words: &[&Word]) -> Vec<Text> {
    let length = |word: &Word| word.text.chars().count();
    let points_width = words.iter().map(|word| word.points.to_string().len()).max().unwrap_or(0);
    let line = |word: &Word, width: usize| {
        format!("{:<width$} {:>points_width$}", language.capitals(&word.text), word.points)
    };
    let fits = |word: &Word| {
        line(word, 0).chars().count() + 1 + route(word).chars().count() <= PHONE_COLUMNS
    };
    let widest = |one_line: bool| {
        words
            .iter()
            .filter(|word| fits(word) == one_line)
            .map(|word| length(word))
            .max()
            .unwrap_or(0)
    };
    let (short_width, long_width) = (widest(true), widest(false));

    let lines = words.iter().flat_map(|word| {
        if fits(word) {
            vec![format!("{} {}", line(word, short_width), route(word))]
        } else {
            vec![line(word, long_width), format!("  {}", route(word))]
        }
    });
    lines.flat_map(|line| wrap(&line)).collect()
}

/// Where a word starts, and its arrows.
pub fn route(word: &Word) -> String {
    let start = word.path.first().map(|&Position { row, column }| {
        text!("wordhunt-start-tile", row = row + 1, column = column + 1).to_string()
    });
    let arrows: String = word.path.windows(2).map(|step| arrow(step[0], step[1])).collect();
    format!("{} {arrows}", start.unwrap_or_default())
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

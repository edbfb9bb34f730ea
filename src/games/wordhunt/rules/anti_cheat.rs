//! Recognises a board that is in play, or a part of it: also turned, mirrored, set in a larger grid,
//! or with some tiles changed or made holes.
//!
//! The two boards are laid over each other in every way, and the tiles that agree are counted. To
//! spare most boards in play that comparison, each leaves a note under each of its 2x2 blocks.

use super::Board;
use super::board::{HOLE, SIDES};
use crate::language::fold_for_any_keyboard;

/// Every board in play has a note under this topic too.
const ANY_BOARD: &str = "wordhunt-board";
/// Three changes to a square of this side leave one of its 2x2 blocks whole.
const SIDE_WITH_SPARE_BLOCKS: usize = 4;

/// Fewer tiles than this lie on too many boards by chance, and hold hardly a word.
const SMALLEST_PART: usize = 5;
/// Unrelated boards all but never agree in so many tiles, and one more for every two that differ.
const TELLING_TILES: usize = 8;

/// A bit for each cell of a grid with rows of eight.
type Cells = u64;
/// Blocks of 3x3, 2x4 and 4x2 tiles, which give a board away whatever lies around them.
const TELLING_BLOCKS: [Cells; 3] = [0x07_07_07, 0x0f_0f, 0x03_03_03_03];

/// Where a game leaves the [`note_text`] that keeps its board from being solved.
pub fn topics_of_hidden(board: &Board) -> impl Iterator<Item = String> {
    Grid::of(board).block_topics().into_iter().chain([ANY_BOARD.to_owned()])
}

/// Boards in play are squares, so their rows need no separator.
pub fn note_text(board: &Board) -> String {
    board.rows().concat()
}

/// Where to look for the notes of the boards that this one could give away.
pub fn topics(asked: &Board) -> Vec<String> {
    let is_whole = asked.cells().iter().all(Option::is_some);
    if is_whole && asked.width().min(asked.height()) >= SIDE_WITH_SPARE_BLOCKS {
        Grid::of(asked).block_topics()
    } else {
        vec![ANY_BOARD.to_owned()]
    }
}

/// Whether solving a board would help with any of these, each given as its [`note_text`].
pub fn gives_away(asked: &Board, hidden: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
    let asked = Grid::of(asked);
    let views: Vec<_> = (0..8).map(|orientation| asked.oriented(orientation)).collect();
    hidden.into_iter().any(|text| {
        let hidden = Grid::new(text.as_ref(), text.as_ref().chars().count().isqrt());
        views.iter().any(|view| view.shows(&hidden))
    })
}

/// Each tile's row, column and letter. Accents are dropped, so that no language is a disguise.
struct Grid(Vec<(usize, usize, char)>);

impl Grid {
    const SIDE: usize = *SIDES.end();

    fn of(board: &Board) -> Self {
        Self::new(&note_text(board), board.width())
    }

    fn new(cells: &str, width: usize) -> Self {
        let plain = fold_for_any_keyboard(cells);
        let width = width.min(Self::SIDE);
        let places = (0..Self::SIDE).flat_map(|row| (0..width).map(move |column| (row, column)));
        let tiles = places.zip(plain.chars()).filter(|&(_, letter)| letter != HOLE);
        Self(tiles.map(|((row, column), letter)| (row, column, letter)).collect())
    }

    /// The three bits of an orientation flip the rows, flip the columns, and swap the two.
    fn oriented(&self, orientation: u8) -> Self {
        let flip = |bit: u8, at| if orientation & bit == 0 { at } else { Self::SIDE - 1 - at };
        let tiles = self.0.iter().map(|&(row, column, letter)| {
            let (row, column) = (flip(1, row), flip(2, column));
            if orientation & 4 == 0 { (row, column, letter) } else { (column, row, letter) }
        });
        Self(tiles.collect())
    }

    /// A block's letters are sorted, which makes its topic the same in every orientation.
    fn block_topics(&self) -> Vec<String> {
        let topic = |&(top, left, _): &(usize, usize, char)| {
            let block = self.0.iter().filter(|(row, column, _)| {
                (top..top + 2).contains(row) && (left..left + 2).contains(column)
            });
            let mut letters: Vec<char> = block.map(|&(.., letter)| letter).collect();
            letters.sort_unstable();
            (letters.len() == 4).then(|| format!("{ANY_BOARD}:{}", String::from_iter(letters)))
        };
        let mut topics: Vec<_> = self.0.iter().filter_map(topic).collect();
        topics.sort_unstable();
        topics.dedup();
        topics
    }

    /// Whether it agrees with the hidden grid too well for chance, at some offset.
    fn shows(&self, hidden: &Self) -> bool {
        const OFFSETS: usize = 2 * Grid::SIDE;
        // For each offset, the hidden cells that have an equal tile on them.
        let mut agreeing = [[0 as Cells; OFFSETS]; OFFSETS];
        let offset = |from: usize, to: usize| Self::SIDE + to - from;
        for &(row, column, letter) in &self.0 {
            for &(to_row, to_column, _) in hidden.0.iter().filter(|tile| tile.2 == letter) {
                agreeing[offset(row, to_row)][offset(column, to_column)] |=
                    1 << (8 * to_row + to_column);
            }
        }
        let is_telling = |down: usize, right: usize| {
            let cells = agreeing[down][right];
            let lies_on_a_tile = |&&(row, column, _): &&(usize, usize, char)| {
                let is_under =
                    |&(r, c, _): &_| (offset(row, r), offset(column, c)) == (down, right);
                hidden.0.iter().any(is_under)
            };
            let agree = cells.count_ones() as usize;
            let differ = || self.0.iter().filter(lies_on_a_tile).count() - agree;
            agree >= SMALLEST_PART
                && (agree == self.0.len()
                    || agree >= TELLING_TILES + differ() / 2
                    || has_telling_block(cells))
        };
        (0..OFFSETS).any(|down| (0..OFFSETS).any(|right| is_telling(down, right)))
    }
}

fn has_telling_block(cells: Cells) -> bool {
    let holds = |block: Cells| (0..Cells::BITS).any(|shift| cells >> shift & block == block);
    TELLING_BLOCKS.into_iter().any(holds)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::language::Language;

    fn board(rows: &str) -> Board {
        let language = if rows.is_ascii() { Language::English } else { Language::Turkish };
        Board::from_rows(language, &rows.split('/').collect::<Vec<_>>()).unwrap()
    }

    /// As the engine does it: only the notes under the asked topics are compared.
    fn is_refused(asked: &Board, hidden: &Board) -> bool {
        let topics = topics(asked);
        let found = topics_of_hidden(hidden).filter(|topic| topics.contains(topic));
        gives_away(asked, found.map(|_| note_text(hidden)))
    }

    #[test]
    fn sees_through_every_disguise() {
        for (disguise, rows) in [
            ("none", "abcd/efgh/ijkl/mnop"),
            ("turned", "miea/njfb/okgc/plhd"),
            ("upside down", "ponm/lkji/hgfe/dcba"),
            ("mirrored", "dcba/hgfe/lkji/ponm"),
            ("turned, with two changes", "zzea/njfb/okgc/plhd"),
            ("three changes", "abcd/ezgz/ijkl/mzop"),
            ("padded", "zabcd/zefgh/zijkl/zmnop/....."),
            ("three rows", "efgh/ijkl/mnop"),
            ("three columns, turned", "miea/njfb/okgc"),
            ("a corner", "fgh/jkl/nop"),
            ("a corner with one change", "fgh/jzl/nop"),
            ("a corner among other letters", "abcz/efgz/ijkz/zzzz"),
            ("two rows among other letters", "zzzz/efgh/ijkl/zzzz"),
            ("holes in every block", "abcd/e.g./ijkl/m.o."),
            ("mostly holes", "abc./ef../i.../...."),
            ("another language", "abçd/efğh/ıjkl/mnöp"),
        ] {
            assert!(is_refused(&board(rows), &board("abcd/efgh/ijkl/mnop")), "{disguise}");
        }
        let donut = board(".abc./defgh/ij.kl/mnopr/.stu.");
        assert!(is_refused(&board("zabcz/dezgh/ijzkl/mnzpr/zstuz"), &donut));
        assert!(is_refused(&board("defg/ijzk/mnop/zstu"), &donut));
    }

    #[test]
    fn other_boards_are_let_through() {
        let hidden = board("abcd/efgh/ijkl/mnop");
        for rows in ["abcd/zzzz/zzzz/zzzz", "abz/efz/zzz", "badc/ijkl/hgfe/pnom"] {
            assert!(!is_refused(&board(rows), &hidden), "{rows}");
        }
        // Few letters, so that tiles agree more often than on real boards.
        let mut rng = Rng::with_seed(1);
        let mut random = || {
            let mut row =
                || (0..4).filter_map(|_| rng.choice(*b"etaoinsrld").map(char::from)).collect();
            [(); 4].map(|()| -> String { row() }).join("/")
        };
        let in_play: Vec<_> = (0..100).map(|_| note_text(&board(&random()))).collect();
        assert!((0..30).all(|_| !gives_away(&board(&random()), &in_play)));
    }
}

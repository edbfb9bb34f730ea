//! Decides which of the game's four boards a grid is.

use super::geometry::Point;
use super::grid::{Cell, Grid};
use super::picture::Picture;
use super::tile::{DIRECTIONS, has_sliver_beyond};
use crate::games::wordhunt::rules::board::{CROSS, DONUT, HOLE};

const SHAPES: [&[&str]; 4] = [&["####"; 4], &["#####"; 5], &DONUT, &CROSS];
/// With a fourth, a whole row could be missing.
const MOST_HIDDEN_TILES: usize = 3;

/// A shape, laid on a grid.
pub struct Layout {
    /// `None` is a hole.
    pub rows: Vec<Vec<Option<Cell>>>,
}

/// The one way to lay a shape over every letter with the least left unexplained.
pub fn layout(grid: &Grid, letters: &[Cell]) -> Option<Layout> {
    let first = letters.first()?;
    let corners = (0..25).map(|n| Cell { row: first.row - n / 5, column: first.column - n % 5 });
    let mut layouts: Vec<_> = corners
        .flat_map(|corner| SHAPES.map(|shape| Layout::new(shape, corner)))
        .filter(|layout| letters.iter().all(|&cell| layout.contains(cell)))
        .collect();
    let hidden =
        |layout: &Layout| layout.cells().filter(|cell| !grid.tiles.contains_key(cell)).count();
    let unexplained = |layout: &Layout| layout.cells().count() - letters.len() + hidden(layout);
    let least = layouts.iter().map(unexplained).min()?;
    layouts.retain(|layout| unexplained(layout) == least);
    let [layout] = <[Layout; 1]>::try_from(layouts).ok()?;

    // A side with no letter on it could as well be the opposite side.
    let pinned = DIRECTIONS
        .into_iter()
        .all(|outward| layout.side(outward).any(|cell| letters.contains(&cell)));
    (pinned && hidden(&layout) <= MOST_HIDDEN_TILES).then_some(layout)
}

impl Layout {
    fn new(shape: &[&str], corner: Cell) -> Self {
        let lay_row = |(row, marks): (i8, &&str)| {
            let cell = |(column, mark)| (mark != HOLE).then_some(Cell { row, column });
            (corner.column..).zip(marks.chars()).map(cell).collect()
        };
        Self { rows: (corner.row..).zip(shape).map(lay_row).collect() }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().flatten().flatten().copied()
    }

    fn side(&self, outward: Point) -> impl Iterator<Item = Cell> {
        let depth = move |cell: Cell| cell.place().cross(outward.turned());
        let outermost = self.cells().map(depth).fold(f32::MIN, f32::max);
        self.cells().filter(move |&cell| depth(cell) >= outermost)
    }

    /// Whether more tiles begin past one side, as when a 5x5 is cropped to look like a 4x4.
    pub fn goes_on(&self, picture: &Picture, grid: &Grid) -> bool {
        DIRECTIONS.into_iter().any(|outward| {
            let has_sliver =
                |cell: &Cell| has_sliver_beyond(picture, &grid.view, cell.place(), outward);
            self.side(outward).filter(has_sliver).count() > 2
        })
    }
}

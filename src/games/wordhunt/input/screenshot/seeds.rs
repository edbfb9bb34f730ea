//! Finds bright squares with something dark inside. One true tile is enough to grow a grid from.

use super::blobs::{Run, connected_runs};
use super::geometry::{Perspective, Point};
use super::number::real;
use super::picture::Picture;
use super::tile::HALF_SIDE;

/// Whatever the light, one of these falls between some tile and its surroundings.
const THRESHOLDS: [u8; 8] = [180, 155, 205, 130, 105, 230, 80, 55];
/// In pixels. A smaller tile's letter cannot be read.
const SMALLEST_AREA: usize = 100;

/// For each likely tile, the view of a board that has it at the origin.
pub fn seeds(picture: &Picture) -> impl Iterator<Item = Perspective> {
    THRESHOLDS.into_iter().flat_map(|threshold| {
        let runs = connected_runs(picture, threshold);
        runs.chunk_by(|a, b| a.blob == b.blob).filter_map(as_tile).collect::<Vec<_>>()
    })
}

fn as_tile(blob: &[Run]) -> Option<Perspective> {
    let bright: usize = blob.iter().map(|run| run.end - run.start).sum();
    if bright < SMALLEST_AREA {
        return None;
    }
    let (mut outline, mut moment, mut area) = (Vec::new(), Point::default(), 0.0);
    for row in blob.chunk_by(|a, b| a.row == b.row) {
        let y = real(row[0].row) + 0.5;
        let (left, right) = (real(row[0].start), real(row[row.len() - 1].end));
        outline.extend([Point::new(left, y), Point::new(right, y)]);
        moment = moment + Point::new(left.midpoint(right), y) * (right - left);
        area += right - left;
    }
    let origin = moment * area.recip();
    let (across, down) = sides(&outline, origin)?;
    let between_corners = across.cross(down);

    // From a thin I to a blurred W.
    let lettered = (0.02..0.45).contains(&(1.0 - real(bright) / area));
    // Rounded corners make a tile a little larger than this; a disc is 1.57 times as large.
    let four_cornered = (0.9..1.35).contains(&(area / between_corners));
    // A square seen from up to 50 degrees aside.
    let square = (0.64..1.56).contains(&(across.length() / down.length()))
        && between_corners > 0.85 * across.length() * down.length();

    let to_pitch = (area / between_corners).sqrt() / (2.0 * HALF_SIDE);
    (lettered && four_cornered && square).then(|| Perspective {
        origin,
        across: across * to_pitch,
        down: down * to_pitch,
        recession: Point::default(),
    })
}

/// The sides of the parallelogram whose corners reach furthest, the more level one first.
fn sides(outline: &[Point], centre: Point) -> Option<(Point, Point)> {
    let furthest = |reach: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| reach(a).total_cmp(&reach(b)))
    };
    let diagonal_across = |other: Point| {
        Some(furthest(&|point| other.cross(point))? - furthest(&|point| point.cross(other))?)
    };
    let second = diagonal_across(furthest(&|point| (point - centre).length())? - centre)?;
    let first = diagonal_across(second)? * -1.0;
    let (a, b) = ((first - second) * 0.5, (first + second) * 0.5);
    let turns = [(a, b), (b, a * -1.0), (a * -1.0, b * -1.0), (b * -1.0, a)];
    turns.into_iter().max_by(|one, other| one.0.x.total_cmp(&other.0.x))
}

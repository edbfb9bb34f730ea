//! Reads the game's clock: four white digits on green, as in `01:18`.

use std::array::from_fn;
use std::ops::RangeInclusive;

use super::blobs::{Run, connected_runs};
use super::face::Face;
use super::geometry::Point;
use super::letter;
use super::number::{quantile, real};
use super::patch::{self, AREA, LETTER_HEIGHT, Patch, SIDE, SPAN};
use super::picture::Picture;
use crate::games::wordhunt::rules::pace::GAME_SECONDS;

/// Well over the green, so that small digits do not run together.
const WHITE: u8 = 205;
/// In pitches.
const DIGIT_HEIGHTS: RangeInclusive<f32> = 0.08..=0.3;
/// Bounds the work on a picture full of text.
const MOST_MARKS: usize = 1000;

/// The box around some white pixels.
#[derive(Clone, Copy)]
struct Mark {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

/// The seconds that are left. `None` unless one clock is read with no doubt.
pub fn read(picture: &Picture, pitch: f32) -> Option<u8> {
    let runs = connected_runs(picture, WHITE);
    let marks = runs.chunk_by(|a, b| a.blob == b.blob).map(Mark::around);
    let could_be_digit = |mark: &Mark| {
        DIGIT_HEIGHTS.contains(&(mark.height() / pitch)) && mark.right - mark.left <= mark.height()
    };
    let marks: Vec<_> = marks.filter(could_be_digit).take(MOST_MARKS).collect();
    let after = |mark: Mark| {
        let later = marks.iter().copied().filter(|&other| mark.is_followed_by(other));
        later.min_by(|a, b| a.left.total_cmp(&b.left))
    };
    let four_from = |&first: &Mark| {
        let line = std::iter::successors(Some(first), |&mark| after(mark));
        <[Mark; 4]>::try_from(line.take(5).collect::<Vec<_>>()).ok()
    };
    let starts = marks.iter().filter(|&&mark| !marks.iter().any(|it| it.is_followed_by(mark)));
    let mut clocks = starts.filter_map(four_from).filter_map(|marks| seconds(picture, marks));
    clocks.next().filter(|_| clocks.next().is_none())
}

fn seconds(picture: &Picture, marks: [Mark; 4]) -> Option<u8> {
    let [before, colon, after] = from_fn(|gap| marks[gap + 1].left - marks[gap].right);
    if colon <= before.max(after) || !marks.iter().all(|mark| mark.is_on_felt(picture)) {
        return None;
    }
    let digits = marks.map(|mark| letter::digit(&mark.face(picture)));
    let [Some(0), Some(minutes @ 0..=1), Some(tens @ 0..=5), Some(ones)] = digits else {
        return None;
    };
    Some(60 * minutes + 10 * tens + ones).filter(|&seconds| seconds <= GAME_SECONDS)
}

impl Mark {
    fn around(blob: &[Run]) -> Self {
        let (left, right) = blob
            .iter()
            .fold((usize::MAX, 0), |(left, right), run| (left.min(run.start), right.max(run.end)));
        let (top, bottom) = (blob[0].row, blob[blob.len() - 1].row + 1);
        Self { left: real(left), right: real(right), top: real(top), bottom: real(bottom) }
    }

    fn height(self) -> f32 {
        self.bottom - self.top
    }

    fn centre(self) -> Point {
        Point::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    fn is_followed_by(self, other: Self) -> bool {
        let is_level = |a: f32, b: f32| (a - b).abs() <= 0.2 * self.height();
        is_level(self.top, other.top)
            && is_level(self.bottom, other.bottom)
            && other.centre().x > self.right
            && other.left - self.right < self.height()
    }

    /// The phone's own clock lies on black or, during a call, on a far brighter green.
    fn is_on_felt(self, picture: &Picture) -> bool {
        let above = Point::new(self.centre().x, self.top - 0.35 * self.height());
        let [red, green, blue] = picture.colour(above);
        (12.0..90.0).contains(&(green - red.max(blue)))
    }

    /// The mark alone, as if it were a letter on a tile.
    fn face(self, picture: &Picture) -> Face {
        let pixel = (self.height() + 0.5) / (LETTER_HEIGHT / SPAN * real(SIDE));
        let at = |index| self.centre() + patch::spot(index) * pixel;
        let mut levels: Patch = from_fn(|index| picture.brightness(at(index)));
        let seen = levels;
        let (felt, white) = (quantile(&mut levels, 0.2), quantile(&mut levels, 0.97));
        let ink = from_fn(|index| {
            let is_own = (self.left - 0.75..self.right + 0.75).contains(&at(index).x);
            if is_own {
                ((seen[index] - felt) / (white - felt).max(1.0)).clamp(0.0, 1.0)
            } else {
                0.0
            }
        });
        let (ink, clarity) = (patch::soften(&ink), [1.0; AREA]);
        Face {
            ink,
            clarity,
            contrast: 1.0 - felt / white.max(1.0),
            is_whole: true,
            is_wooden: false,
        }
    }
}

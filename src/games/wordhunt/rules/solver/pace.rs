//! A model of a player who has the game in one app and the words in another.
//!
//! The figures are estimates, not measurements of people. `docs/wordhunt.md` lists them.

use std::ops::Add;

use serde::Serialize;

use super::Word;
use super::scoring::SHORTEST_WORD;
use crate::games::wordhunt::rules::Position;
use crate::language::Tier;

pub const GAME_SECONDS: u8 = 80;
/// Enough for one look and one word.
pub const FEWEST_SECONDS: u8 = 5;
pub const MOST_SECONDS: u8 = 240;

// In milliseconds.
/// To switch to the words, read some, and switch back.
const LOOK: u64 = 2000;
/// To find the tile where a new path starts.
const FIND_START: u64 = 1000;
/// To find one more tile of a path.
const FIND_TILE: u64 = 250;
const SWIPE_TILE: u64 = 120;
/// To lift the thumb and put it down again.
const LIFT: u64 = 200;

/// How many letters are remembered from one look. Of an ending, only the new ones need be.
const MEMORY: u64 = 20;
/// A word that the player does not know is spelled out whole, and each letter takes this much room.
const UNKNOWN_LETTER: usize = 3;
/// A word that starts along this many tiles of the last one needs no search for those.
pub const SHARED_START: usize = 3;

/// How often the phone game accepts a starred word. It accepts nearly every other.
const STARRED_PERCENT: u64 = 75;

/// What words cost the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    millis: u64,
    letters_to_remember: u64,
}

/// How far down a list the player gets before the clock runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Reach {
    pub words: usize,
    /// A starred word counts at its chance of being accepted.
    pub points: u64,
}

impl Cost {
    /// `previous` is the path that was swiped last, and may be empty.
    pub fn of(path: &[Position], tier: Tier, previous: &[Position], is_ending: bool) -> Self {
        let shared = path.iter().zip(previous).take_while(|(a, b)| a == b).count();
        let (start, new_tiles) = if is_ending || shared >= SHARED_START {
            (0, path.len() - shared)
        } else {
            (FIND_START, path.len())
        };
        Self {
            millis: start + FIND_TILE * new_tiles as u64 + SWIPE_TILE * path.len() as u64 + LIFT,
            letters_to_remember: match tier {
                Tier::Common if is_ending => new_tiles,
                Tier::Common => path.len(),
                _ => UNKNOWN_LETTER * path.len(),
            } as u64,
        }
    }

    /// The time, with a fair share of a look.
    pub fn mean_millis(self) -> u64 {
        self.millis + LOOK * self.letters_to_remember / MEMORY
    }

    /// Whether it leaves no time for even one more ending.
    pub fn fills(self, seconds: u8) -> bool {
        let millis = FIND_TILE + SWIPE_TILE * (SHORTEST_WORD as u64 + 1) + LIFT;
        !(self + Self { millis, letters_to_remember: 1 }).fits(seconds)
    }

    pub fn fits(self, seconds: u8) -> bool {
        let looks = self.letters_to_remember.div_ceil(MEMORY);
        self.millis + LOOK * looks <= 1000 * u64::from(seconds)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            millis: self.millis + other.millis,
            letters_to_remember: self.letters_to_remember + other.letters_to_remember,
        }
    }
}

/// What a word can be expected to earn, in hundredths of a point.
pub fn worth(word: &Word) -> u64 {
    word.points * if word.is_starred() { STARRED_PERCENT } else { 100 }
}

/// Plays any list in its order. A word is an ending if it continues the last word that was none.
pub fn reach<'a>(words: impl IntoIterator<Item = &'a Word>, seconds: u8) -> Reach {
    let (mut stem, mut previous): (Option<&Word>, &[Position]) = (None, &[]);
    let (mut cost, mut count, mut earned) = (Cost::default(), 0, 0);
    for word in words {
        let continued = stem.filter(|stem| word.path.starts_with(&stem.path));
        cost = cost + Cost::of(&word.path, word.tier, previous, continued.is_some());
        if !cost.fits(seconds) {
            break;
        }
        (stem, previous) = (continued.or(Some(word)), &word.path);
        (count, earned) = (count + 1, earned + worth(word));
    }
    Reach { words: count, points: earned / 100 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn along_row(row: usize, tiles: usize, tier: Tier) -> Word {
        let path = (0..tiles).map(|column| Position { row, column }).collect();
        Word { text: String::new(), points: 400, tier, path }
    }

    #[test]
    fn an_ending_costs_less_time_and_memory_than_a_new_word() {
        let [tear, tears] = [4, 5].map(|tiles| along_row(0, tiles, Tier::Common).path);
        let cost = |millis, letters_to_remember| Cost { millis, letters_to_remember };
        assert_eq!(Cost::of(&tears, Tier::Common, &[], false), cost(3050, 5));
        assert_eq!(Cost::of(&tears, Tier::Common, &tear, true), cost(1050, 1));
        assert_eq!(Cost::of(&tears, Tier::Sure, &tear, true), cost(1050, 15));
    }

    #[test]
    fn looks_take_time_and_a_star_takes_a_quarter_of_the_points() {
        // 25 new words of 2.68 s need 5 looks, which makes 77 s, and a 26th needs a sixth.
        // With no looks 29 would fit.
        let words = |tier| (0..40).map(|row| along_row(row, 4, tier)).collect::<Vec<_>>();
        assert_eq!(reach(&words(Tier::Common), 80), Reach { words: 25, points: 10_000 });
        assert_eq!(reach(&words(Tier::Common), 35), Reach { words: 10, points: 4_000 });
        assert_eq!(reach(&words(Tier::Sure), 80), Reach { words: 20, points: 8_000 });
        assert_eq!(reach(&words(Tier::Rare), 80), Reach { words: 20, points: 6_000 });
    }
}

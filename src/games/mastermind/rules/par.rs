//! How many guesses a group with one lie must outlast.
//!
//! The figures come from `parlor eval --lies 1 --games N`. Par is the whole number at which a group
//! that lies at random comes nearest to winning one game in three.

use super::words::Counting;
use super::{pegs, words};

/// A row for each number of pegs from 3, and a column for each number of colours from 2.
const WITH_REPEATS: [[u8; 9]; 4] = [
    [3, 4, 5, 5, 5, 6, 6, 7, 7],
    [4, 4, 5, 5, 6, 6, 7, 7, 7],
    [4, 4, 5, 6, 6, 6, 7, 7, 7],
    [5, 5, 5, 6, 6, 7, 7, 8, 8],
];
const WITHOUT_REPEATS: [[u8; 9]; 4] = [
    [0, 4, 4, 5, 5, 5, 6, 6, 6],
    [0, 0, 5, 5, 5, 6, 6, 6, 6],
    [0, 0, 0, 6, 6, 6, 6, 7, 7],
    [0, 0, 0, 0, 7, 7, 7, 7, 7],
];

pub fn of_pegs(rules: pegs::Rules) -> usize {
    let table = if rules.repeats() { WITH_REPEATS } else { WITHOUT_REPEATS };
    let row = table[usize::from(rules.pegs() - pegs::MIN_PEGS)];
    row[usize::from(rules.colors() - pegs::MIN_COLORS)].into()
}

/// Lists differ in size, so this is a fit to the English and Turkish ones.
pub fn of_words(rules: words::Rules, secrets: usize) -> usize {
    // In tenths of a guess, for 1,024 secrets: with the length untold, then from 3 letters to 10.
    let (untold, by_length) = match rules.counting {
        Counting::Multiset => (80, [98, 90, 79, 75, 70, 67, 64, 62]),
        Counting::Cartesian => (63, [94, 80, 70, 63, 56, 53, 50, 48]),
        Counting::Both => (57, [91, 76, 64, 56, 49, 45, 42, 40]),
        Counting::Places => (57, [77, 64, 54, 50, 46, 44, 42, 42]),
    };
    let (tenths, for_each_doubling) = match rules.length {
        Some(length) => (by_length[usize::from(length.clamp(3, 10) - 3)], 4),
        None => (untold, 2),
    };
    let for_size = (secrets.max(1) as u128).saturating_pow(for_each_doubling).ilog2();
    let tenths = tenths + for_size - 10 * for_each_doubling;
    ((tenths + 5) / 10).max(1) as usize
}

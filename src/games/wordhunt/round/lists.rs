//! Two players' words side by side, in a phone's width.

use std::cmp::Reverse;

use crate::chat::{PHONE_COLUMNS, Text, text};
use crate::games::wordhunt::rules::judge::points;
use crate::games::wordhunt::turn::Turn;
use crate::language::{Dictionary, Language, Tier};

const COLUMN: usize = PHONE_COLUMNS / 2;

/// The lines of at most this many words each, and whether that is all of them. A word that only
/// one of the two found has a plus.
pub fn side_by_side(
    turns: [&Turn; 2],
    most: usize,
    language: Language,
    list: &Dictionary,
) -> (Vec<Text>, bool) {
    let [left, right] = [[0, 1], [1, 0]].map(|[own, other]| {
        let mut words: Vec<_> = turns[own].words.iter().collect();
        words.retain(|word| list.tier(word) != Some(Tier::Blocked));
        words.sort_by_key(|word| (Reverse(points(word)), *word));
        let mark = |word| if turns[other].words.contains(word) { ' ' } else { '+' };
        let cells = words.iter().map(|word| format!("{}{}", mark(word), language.capitals(word)));
        [turns[own].player.name.clone()].into_iter().chain(cells).collect::<Vec<_>>()
    });
    let words = left.len().max(right.len()) - 1;
    let cell = |column: &[String], row: usize| {
        Text::clipped(column.get(row).map_or("", String::as_str), COLUMN - 1).to_string()
    };
    let line = |row| Text::Data(format!("{:<COLUMN$}{}", cell(&left, row), cell(&right, row)));
    let more = (words > most).then(|| text!("and-more", count = words - most));
    ((0..=words.min(most)).map(line).chain(more).collect(), words <= most)
}

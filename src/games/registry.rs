//! The list of games.

use super::{mastermind, tictactoe, wordhunt};
use crate::game_api::{Entry, Registry};

const ENTRIES: &[&Entry] = &[&wordhunt::ENTRY, &mastermind::ENTRY, &tictactoe::ENTRY];

pub static REGISTRY: Registry = Registry(ENTRIES);

/// Each game's name, for the choices of an option.
pub const NAMES: [&str; ENTRIES.len()] = names();

/// What a server can switch on and off: each game's name, and then each daily contest's kind.
pub const SWITCHES: [&str; ENTRIES.len() + contest_count()] = names();

const fn contest_count() -> usize {
    let (mut count, mut game) = (0, 0);
    while game < ENTRIES.len() {
        count += ENTRIES[game].contests.len();
        game += 1;
    }
    count
}

/// The first `N` of [`SWITCHES`].
const fn names<const N: usize>() -> [&'static str; N] {
    let (mut names, mut game, mut next) = ([""; N], 0, ENTRIES.len());
    while game < ENTRIES.len() {
        names[game] = ENTRIES[game].name;
        let mut contest = 0;
        while contest < ENTRIES[game].contests.len() && next < N {
            names[next] = ENTRIES[game].contests[contest].kind;
            (contest, next) = (contest + 1, next + 1);
        }
        game += 1;
    }
    names
}

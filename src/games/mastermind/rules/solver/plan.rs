//! The ways to pick a guess, and how hard a search may look.

use serde::{Deserialize, Serialize};

/// Estimates are in 256ths of a guess, so that they add up exactly in any order.
pub const UNIT: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Any secret that still fits.
    Random,
    /// The guess whose worst answer leaves the fewest secrets.
    Knuth,
    /// The fewest guesses on average that a search can find.
    #[default]
    Best,
}

/// How hard to look.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many guesses are played out for this move, for the next, and so on. After these, one.
    pub widths: &'static [usize],
    /// How many guesses are counted exactly, to choose the ones to play out for this move.
    pub shortlist: usize,
    /// How many probes are kept for the moves to come: those that split the present candidates best.
    pub probes: usize,
    /// At most this many candidates stand for the rest in a scan.
    pub sample: usize,
    /// After so many [units of work](super::GuessTable::scan) the search settles for what it has.
    pub work: usize,
    /// No secret may take more guesses than this.
    pub limit: usize,
    /// A guess is not played out if its estimate trails the best by more than so many 256ths of a
    /// guess for each game.
    pub margin: usize,
    /// No guess splits candidates into more parts than this. A low bound drops lines sooner.
    pub most_parts: usize,
    pub duplicates: Duplicates,
}

/// How guesses that are equal by symmetry are recognised, so that only one is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplicates {
    /// By the sizes of their parts. This is free, but now and then drops a better guess.
    PartSizes,
    /// By how the candidates in each part score against each other.
    PartShapes,
}

impl Plan {
    /// The most that one move can afford. Bounding work and not time makes a game repeat exactly.
    pub const THOROUGH: Self = Self {
        widths: &[32, 2],
        shortlist: 96,
        probes: 2048,
        sample: 1024,
        work: 160_000_000,
        limit: usize::MAX,
        margin: UNIT / 8,
        most_parts: usize::MAX,
        duplicates: Duplicates::PartSizes,
    };

    /// A few milliseconds a move, for games whose positions are too many for any book.
    pub const BRISK: Self = Self {
        widths: &[8],
        shortlist: 32,
        probes: 512,
        sample: 512,
        work: 4_000_000,
        ..Self::THOROUGH
    };
}

//! Mastermind's rankings. A table holds only games with the default options, so that like is ranked
//! with like. The rest are for `/stats`.

use crate::game_api::{Best, Measure, Ranking, Unit};

/// The five rankings that each variant, pegs or words, keeps.
pub struct Rankings {
    /// The most guesses that a sealed secret has cost the bot. Anyone can copy that secret from
    /// the finished board, so it leads no table.
    pub stumpers: Ranking,
    /// Wins and losses in `we-guess` games of any options.
    pub breakers: Ranking,
    /// The mean guesses of `we-guess` games.
    pub fewest_guesses: Ranking,
    pub liars: Ranking,
    pub duels: Ranking,
}

pub const PEGS: &Rankings = &Rankings {
    stumpers: Ranking::new("mastermind-pegs-stumpers", Measure::Highest)
        .counting(Unit::Guesses)
        .stats_only(),
    breakers: Ranking::new("mastermind-pegs-breakers", Measure::Record).stats_only(),
    fewest_guesses: Ranking::new("mastermind-classic", Measure::LowestMean { lost: 11 }),
    liars: Ranking::new("mastermind-pegs-liars", Measure::Record),
    duels: Ranking::new("mastermind-pegs-duels", Measure::Record),
};

pub const WORDS: &Rankings = &Rankings {
    stumpers: Ranking::new("mastermind-words-stumpers", Measure::Highest)
        .counting(Unit::Guesses)
        .stats_only(),
    breakers: Ranking::new("mastermind-words-breakers", Measure::Record).stats_only(),
    fewest_guesses: Ranking::new("mastermind-words-places", Measure::LowestMean { lost: 21 }),
    liars: Ranking::new("mastermind-words-liars", Measure::Record),
    duels: Ranking::new("mastermind-words-duels", Measure::Record),
};

/// The mean guesses of `we-guess` games with shared letters and any length, which take far more.
const SHARED_LETTERS: &Ranking =
    &Ranking::new("mastermind-words-guesses", Measure::LowestMean { lost: 21 }).retired();

pub const DAILY: &Ranking =
    &Ranking::new("mastermind-daily", Measure::Daily(Best::Lowest { lost: 11 }));
pub const OTHER_LIARS: &Ranking =
    &Ranking::new("mastermind-other-liars", Measure::Record).stats_only();
pub const OTHER_DUELS: &Ranking =
    &Ranking::new("mastermind-other-duels", Measure::Record).stats_only();
/// The points for right answers. One person alone can pile them up, so they lead no table.
pub const ANSWERS: &Ranking = &Ranking::new("mastermind-answers", Measure::Total).stats_only();

pub const ALL: &[&Ranking] = &[
    DAILY,
    &PEGS.liars,
    &PEGS.duels,
    &PEGS.fewest_guesses,
    &WORDS.liars,
    &WORDS.duels,
    &WORDS.fewest_guesses,
    ANSWERS,
    OTHER_LIARS,
    OTHER_DUELS,
    &PEGS.breakers,
    &WORDS.breakers,
    &PEGS.stumpers,
    &WORDS.stumpers,
    SHARED_LETTERS,
];

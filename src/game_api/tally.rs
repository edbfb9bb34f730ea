//! One player's scores in one ranking, summed up, so that no question needs them all read.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::{Best, Finish, LoadError, Manner, Measure, Score, Versioned};
use crate::chat::{Day, Timestamp};

/// A merit holds two figures, of which the second only breaks ties. This is above any second one.
const FIRST_FIGURE: f64 = 10_000_000.0;

/// A mean over fewer games than this is ranked as if the missing ones had been lost, so that luck
/// leads no table. As it is a week of dailies, each day that is played adds to that week's merit.
pub const PROVEN_GAMES: u64 = 7;
/// The merit of a mean is rounded to this many parts of a point, so that equal results tie.
const MEAN_PARTS: f64 = 100_000.0;

const RECENT_SCORES: usize = 10;
/// The dates in two time zones are never further apart than this.
const DAYS_BETWEEN_ZONES: i64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub total: u64,
    pub highest: u64,
    pub wins: u64,
    pub draws: u64,
    pub rating: f64,
    pub longest_streak: u64,
    streak: u64,
    last_day: Option<Day>,
    /// When the date after `last_day` ends, in the time zone where that was played. Until then the
    /// streak can be kept, whatever date it is in another zone.
    streak_ends: Option<Timestamp>,
    /// Of the best score where only that counts, and else of them all.
    pub manner: Option<Manner>,
    /// For [`Measure::Progress`]. The latest comes last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<u64>,
}

impl Versioned for Tally {
    const VERSION: u32 = 2;

    /// Version 2 only added fields.
    fn upgrade(_: u32, json: serde_json::Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(json)?)
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            games: 0,
            total: 0,
            highest: 0,
            wins: 0,
            draws: 0,
            rating: EloRating::new().rating,
            longest_streak: 0,
            streak: 0,
            last_day: None,
            streak_ends: None,
            manner: None,
            recent: Vec::new(),
        }
    }
}

impl Tally {
    /// `rival` is the other side's tally from before the game.
    pub fn add(&mut self, score: &Score, rival: Option<&Self>) {
        self.manner = match (score.ranking.measure, score.manner) {
            (Measure::Highest, manner) if score.value > self.highest => manner,
            (Measure::Highest, _) | (_, None) => self.manner,
            (_, Some(manner)) => Some(manner.after(self.manner)),
        };
        if score.ranking.measure == Measure::Progress {
            self.recent.push(score.value);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_SCORES));
        }
        self.games = self.games.saturating_add(1);
        let most = score.ranking.measure.lost().unwrap_or(u64::MAX);
        self.total = self.total.saturating_add(score.value.min(most));
        self.highest = self.highest.max(score.value);
        if let Measure::Rating | Measure::Record = score.ranking.measure {
            self.wins += u64::from(score.value == Finish::Win as u64);
            self.draws += u64::from(score.value == Finish::Draw as u64);
        }
        if let Some(rival) = rival {
            let outcome = match score.value {
                0 => Outcomes::LOSS,
                1 => Outcomes::DRAW,
                _ => Outcomes::WIN,
            };
            let (own, rival) =
                (EloRating { rating: self.rating }, EloRating { rating: rival.rating });
            self.rating = elo(&own, &rival, &outcome, &EloConfig::new()).0.rating;
        }
    }

    /// Adds a date to the streak if it follows on. Otherwise it gives `None`, and the streak must be
    /// [counted again](Self::recount_streak). It gives the dates that a change of zone has skipped.
    pub fn extend_streak(&mut self, day: Day, now: Timestamp, ends: Timestamp) -> Option<Vec<Day>> {
        let last = self.last_day.filter(|&last| last < day && self.streak_on(day, now) > 0)?;
        self.set_streak(self.streak + 1);
        (self.last_day, self.streak_ends) = (Some(day), Some(ends));
        Some((last.0 + 1..day.0).map(Day).collect())
    }

    /// Counts the streak from every date that was played, the latest first. `day` was just played,
    /// which around midnight or in a server further west can be after a later one.
    pub fn recount_streak(&mut self, days: &[Day], day: Day, ends: Timestamp) {
        // Any later date was played under a wrong clock.
        let is_real = |other: Day| other <= day + DAYS_BETWEEN_ZONES;
        let days = &days[days.partition_point(|&other| !is_real(other))..];
        let runs =
            days.chunk_by(|&later, &earlier| earlier == later - 1).map(|run| run.len() as u64);
        self.longest_streak = self.longest_streak.max(runs.clone().max().unwrap_or(0));
        let latest = runs.take(1).sum();
        if self.last_day.is_some_and(|last| last > day && is_real(last)) {
            self.set_streak(self.streak.max(latest));
        } else {
            self.set_streak(latest);
            (self.last_day, self.streak_ends) = (days.first().copied(), Some(ends));
        }
    }

    /// Ends the streak, after a try at `day` that found nothing. A later date's streak is not its to end.
    pub fn break_streak(&mut self, day: Day) {
        if self.last_day < Some(day) {
            self.streak = 0;
        }
    }

    fn set_streak(&mut self, streak: u64) {
        (self.streak, self.longest_streak) = (streak, self.longest_streak.max(streak));
    }

    /// A streak lives until a whole day has gone unplayed.
    pub fn streak_on(&self, day: Day, now: Timestamp) -> u64 {
        if self.last_day >= Some(day - 1) || Some(now) < self.streak_ends { self.streak } else { 0 }
    }

    pub fn losses(&self) -> u64 {
        self.games.saturating_sub(self.wins + self.draws)
    }

    /// Whether there is anything in it to head a table with.
    pub fn can_lead(&self, measure: Measure) -> bool {
        match measure {
            Measure::Rating | Measure::Record => self.wins > 0,
            Measure::Highest | Measure::Total | Measure::Progress => self.total > 0,
            Measure::LowestMean { .. } | Measure::Daily(_) => self.merit(measure) > 0.0,
        }
    }

    /// What a table sorts by, highest first. Equal merits share a place.
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    pub fn merit(&self, measure: Measure) -> f64 {
        let mean = self.total as f64 / self.games.max(1) as f64;
        let proven = |gain: f64| (gain * self.games.min(PROVEN_GAMES) as f64 * MEAN_PARTS).round();
        match measure {
            Measure::Rating => self.rating,
            Measure::Record => self.wins as f64 * FIRST_FIGURE + self.draws as f64,
            Measure::Highest => self.highest as f64,
            Measure::Total => self.total as f64,
            Measure::Progress => mean,
            Measure::Daily(Best::Highest) => proven(mean),
            Measure::LowestMean { lost } | Measure::Daily(Best::Lowest { lost }) => {
                proven(f64::from(lost) - mean)
            }
        }
    }
}

/// The length of the run of dates that reaches today or yesterday. The latest date comes first.
pub fn days_in_a_row(days: &[Day], today: Day) -> usize {
    let run = days.chunk_by(|&later, &earlier| earlier == later - 1).next();
    run.filter(|run| run[0] >= today - 1).map_or(0, <[_]>::len)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Player;
    use crate::game_api::Ranking;

    /// At noon in UTC.
    fn played_on(days: &[i64]) -> Tally {
        let (mut tally, mut played) = (Tally::default(), Vec::new());
        for day in days.iter().copied().map(Day) {
            played.push(day);
            played.sort_by(|a, b| b.cmp(a));
            let ends = (day + 2).start_in_utc();
            if tally.extend_streak(day, noon(day), ends).is_none() {
                tally.recount_streak(&played, day, ends);
            }
        }
        tally
    }

    fn noon(day: Day) -> Timestamp {
        day.start_in_utc() + std::time::Duration::from_hours(12)
    }

    #[test]
    fn a_win_between_equals_moves_each_rating_by_16() {
        static PEOPLE: Ranking = Ranking::new("people", Measure::Rating);
        let scores = PEOPLE.duel(&Player::named("a"), &Player::named("b"), Finish::Win);
        let after = scores.iter().map(|score| {
            let mut tally = Tally::default();
            tally.add(score, Some(&Tally::default()));
            (tally.rating.to_string(), tally.wins, tally.losses())
        });
        assert_eq!(after.collect::<Vec<_>>(), [("1016".into(), 1, 0), ("984".into(), 0, 1)]);
    }

    #[test]
    fn a_missed_day_ends_a_streak() {
        let tally = played_on(&[10, 11, 12, 14, 15]);
        assert_eq!(tally.longest_streak, 3);
        assert_eq!([16, 17].map(|day| tally.streak_on(Day(day), noon(Day(day)))), [2, 0]);
        assert_eq!([16, 17].map(|day| days_in_a_row(&[15, 14, 12].map(Day), Day(day))), [2, 0]);
    }

    #[test]
    fn a_day_that_is_finished_late_joins_the_days_around_it() {
        let tally = played_on(&[10, 11, 13, 12]);
        assert_eq!((tally.streak, tally.longest_streak), (4, 4));
    }

    #[test]
    fn a_day_under_a_wrong_clock_does_not_end_a_streak() {
        assert_eq!([40, -20].map(|wrong| played_on(&[10, 11, wrong, 12, 13]).streak), [4, 4]);
    }

    #[test]
    fn a_streak_skips_a_date_only_for_as_long_as_the_old_zone_allowed() {
        let skipped = |now| played_on(&[10, 11]).extend_streak(Day(13), noon(now), Timestamp(0));
        assert_eq!([Day(12), Day(13)].map(skipped), [Some(vec![Day(12)]), None]);
    }

    fn tally_of(ranking: &'static Ranking, values: &[u64]) -> Tally {
        let mut tally = Tally::default();
        for &value in values {
            tally.add(&ranking.count(&Player::named("a"), value), None);
        }
        tally
    }

    #[test]
    fn a_mean_ranks_by_how_well_and_how_surely_someone_plays() {
        static GUESSES: Ranking = Ranking::new("guesses", Measure::LowestMean { lost: 11 });
        let merit = |values: &[u64]| tally_of(&GUESSES, values).merit(GUESSES.measure);
        let best_first: [&[u64]; 7] =
            [&[4; 7], &[5; 100], &[5; 6], &[7; 7], &[2; 2], &[1], &[12; 7]];
        assert!(best_first.map(merit).is_sorted_by(|a, b| a > b));
        // Giving up is no worse than staying away, and equal results tie exactly.
        assert_eq!(merit(&[4, 5, 12]).to_bits(), merit(&[4, 5]).to_bits());
        assert_eq!(merit(&[5; 7]).to_bits(), merit(&[4; 6]).to_bits());
        assert!(!tally_of(&GUESSES, &[11, 12]).can_lead(GUESSES.measure));
    }

    #[test]
    fn days_without_a_point_lead_nothing() {
        static POINTS: Ranking = Ranking::new("points", Measure::Daily(Best::Highest));
        let [idler, player] = [&[0; 7][..], &[100]].map(|values| tally_of(&POINTS, values));
        assert!(player.merit(POINTS.measure) > idler.merit(POINTS.measure));
        assert!(!idler.can_lead(POINTS.measure));
    }

    #[test]
    fn one_win_outranks_any_number_of_draws() {
        let [winner, drawer] = [(1, 0), (0, 600)].map(|(wins, draws)| Tally {
            wins,
            draws,
            games: wins + draws,
            ..Tally::default()
        });
        assert!(winner.merit(Measure::Record) > drawer.merit(Measure::Record));
        assert!(!drawer.can_lead(Measure::Record));
    }
}

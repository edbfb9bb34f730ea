//! Absolute times, which survive a restart, and dates.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

const MILLIS_A_DAY: i64 = 86_400_000;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

/// A date, as days since 1 January 1970. When it begins depends on the time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

/// A week from Monday to Sunday, counted from the one that holds 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week(pub i64);

/// The real time, but for what has been skipped. Its clones agree with it.
#[derive(Clone, Debug, Default)]
pub struct Clock(Arc<AtomicI64>);

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp(Timestamp::now().0.saturating_add(self.0.load(Ordering::Relaxed)))
    }

    /// Only one owner may skip.
    pub fn skip(&self, duration: Duration) {
        let skipped = self.0.load(Ordering::Relaxed).saturating_add(millis(duration));
        self.0.store(skipped, Ordering::Relaxed);
    }
}

impl Day {
    pub fn start_in_utc(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(MILLIS_A_DAY))
    }

    pub fn week(self) -> Week {
        // Day 0 was a Thursday.
        Week((self + 3).0.div_euclid(7))
    }
}

impl Add<i64> for Day {
    type Output = Self;

    fn add(self, days: i64) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Sub<i64> for Day {
    type Output = Self;

    fn sub(self, days: i64) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

impl Timestamp {
    pub fn now() -> Self {
        Self(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    /// The date in UTC.
    pub fn day(self) -> Day {
        Day(self.0.div_euclid(MILLIS_A_DAY))
    }

    pub(super) fn time_of_day(self) -> String {
        let seconds = self.0.rem_euclid(MILLIS_A_DAY) / 1000;
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    /// Zero if the clock has been set back since.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

//! Discord allows about 1,000 sign-ins a day, and then resets the token. This rations the last ones.

use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;

/// With no more than this left, something is wrong, and the rest are spread until the reset.
const RATION_FROM: u32 = 100;
/// Left for other processes of the same bot, which may be signing in at the same moment.
const RESERVE: u32 = 5;

#[derive(Clone, Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: NonZero<u32>,
    pub session_start_limit: SignInLimit,
}

#[derive(Clone, Deserialize)]
pub struct SignInLimit {
    pub remaining: u32,
    /// In milliseconds.
    reset_after: u32,
}

impl SignInLimit {
    /// How long the next sign-in has to wait, if at all.
    pub fn wait(&self) -> Option<Duration> {
        let parts = self.remaining.saturating_sub(RESERVE).saturating_add(1);
        (self.remaining <= RATION_FROM)
            .then(|| Duration::from_millis(self.reset_after.into()) / parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_waits_minutes_at_a_time_and_never_reaches_the_reserve() {
        let mut limit = SignInLimit { remaining: 1000, reset_after: 86_400_000 };
        let mut waits = Vec::new();
        while limit.reset_after > 0 {
            let wait = limit.wait().unwrap_or_default();
            waits.push(wait.as_secs() / 60);
            limit.reset_after -= u32::try_from(wait.as_millis()).unwrap();
            limit.remaining -= u32::from(limit.reset_after > 0);
        }
        assert_eq!((&waits[..900], &waits[900..]), (&[0; 900][..], &[15; 96][..]));
        assert_eq!(limit.remaining, RESERVE);
    }
}

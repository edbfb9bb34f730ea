//! Every timed job, in one table.
//!
//! Deadlines live in the store, so there is nothing to re-arm after a restart, and a run that fails
//! is made good by the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use futures_util::future::BoxFuture;
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Engine, Result};
use crate::chat::Timestamp;
use crate::store::Shards;

struct Job {
    /// As in "cannot …".
    name: &'static str,
    /// Zero for every tick.
    every: Duration,
    run: for<'a> fn(&'a Engine, Tick<'a>) -> BoxFuture<'a, Result<()>>,
}

const JOBS: &[Job] = &[
    Job {
        name: "note what was sent",
        every: Duration::ZERO,
        run: |engine, _| Box::pin(engine.store_sent()),
    },
    // Longer than a front end keeps trying, so that nothing is queued twice.
    Job {
        name: "send again what was cut off",
        every: Duration::from_mins(11),
        run: |engine, tick| Box::pin(engine.resend(tick)),
    },
    Job {
        name: "check deadlines",
        every: Duration::ZERO,
        run: |engine, tick| Box::pin(engine.time_out_due(tick)),
    },
    Job {
        name: "learn what other processes have ended",
        every: Duration::ZERO,
        run: |engine, tick| Box::pin(engine.announce_ended_elsewhere(tick.now)),
    },
    Job {
        name: "edit the morning posts",
        every: Duration::from_secs(5),
        run: |engine, tick| Box::pin(engine.edit_posts(tick.shards)),
    },
    Job {
        name: "teach the memories",
        every: Duration::ZERO,
        run: |engine, tick| Box::pin(engine.learn(tick)),
    },
    Job {
        name: "delete old games",
        every: Duration::ZERO,
        run: |engine, tick| Box::pin(engine.delete_old_games(tick)),
    },
    Job {
        name: "sweep",
        every: Duration::from_mins(1),
        run: |engine, tick| Box::pin(engine.sweep(tick)),
    },
];

/// A machine may sleep for days. A longer leap is more likely a wrong clock.
const LONGEST_BELIEVED_LEAP: Duration = Duration::from_hours(10 * 24);
/// Time enough for a wrong clock to be corrected.
const DOUBT_FOR: Duration = Duration::from_mins(10);

/// One run of a job.
#[derive(Clone, Copy)]
pub struct Tick<'a> {
    pub now: Timestamp,
    pub shards: &'a Shards,
    /// Set while the clock is doubted: where it leapt to. What is older must be left alone.
    pub leapt_to: Option<Timestamp>,
}

/// When [`Engine::run_due`] last ran each job.
#[derive(Default)]
pub struct LastRuns(DashMap<&'static str, Timestamp>);

/// Tells a clock that has just leapt far ahead from one that has stayed there.
struct LeapWatch {
    last_reading: Option<Timestamp>,
    leap: Option<(Timestamp, Instant)>,
}

impl LeapWatch {
    fn leapt_to(&mut self, now: Timestamp, steady_now: Instant) -> Option<Timestamp> {
        if self.last_reading.replace(now).is_some_and(|it| now.since(it) > LONGEST_BELIEVED_LEAP) {
            self.leap = Some((now, steady_now));
        }
        self.leap = self.leap.filter(|&(to, at)| now >= to && steady_now < at + DOUBT_FOR);
        self.leap.map(|(to, _)| to)
    }
}

impl Job {
    async fn run(&self, engine: &Engine, tick: Tick<'_>) {
        if let Err(failure) = (self.run)(engine, tick).await {
            tracing::warn!("cannot {}: {failure}", self.name);
        }
    }
}

impl Engine {
    pub const TICK: Duration = Duration::from_secs(1);

    /// Gives each job a task, so that none holds up another. Start to [listen](Self::listen) first.
    pub async fn keep_time(
        self: &Arc<Self>,
        shards: &Shards,
        tasks: &TaskTracker,
        stop: &CancellationToken,
    ) {
        let last_reading = self.store.last_change().await.unwrap_or_default();
        for job in JOBS {
            let (engine, shards, stop) = (Arc::clone(self), shards.clone(), stop.clone());
            tasks.spawn(async move {
                let mut clock = LeapWatch { last_reading, leap: None };
                let mut ticks = interval(job.every.max(Self::TICK));
                ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
                while stop.run_until_cancelled(ticks.tick()).await.is_some() {
                    let now = Timestamp::now();
                    let leapt_to = clock.leapt_to(now, Instant::now());
                    job.run(&engine, Tick { now, shards: &shards, leapt_to }).await;
                }
            });
        }
    }

    /// Runs the jobs that are due, in order, for a front end that has a clock of its own.
    pub async fn run_due(&self, now: Timestamp, shards: &Shards) {
        for job in JOBS {
            let last = self.last_runs.0.get(job.name).map(|last| *last);
            if last.is_none_or(|last| now < last || now.since(last) >= job.every) {
                self.last_runs.0.insert(job.name, now);
                job.run(self, Tick { now, shards, leapt_to: None }).await;
            }
        }
    }

    async fn delete_old_games(&self, Tick { now, leapt_to, .. }: Tick<'_>) -> Result<()> {
        if leapt_to.is_none() {
            self.store.delete_games_ended_before(now - self.limits.keep).await?;
        }
        Ok(())
    }

    async fn sweep(&self, Tick { now, leapt_to, .. }: Tick<'_>) -> Result<()> {
        self.games.remove_due(now);
        self.post_limit.sweep(now);
        if leapt_to.is_none() {
            self.store.delete_links_expired_by(now).await?;
            self.delete_past_days(now).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Day;

    #[test]
    fn a_leap_of_weeks_is_doubted_until_it_is_undone_or_has_lasted() {
        let (start, day) = (Instant::now(), |number| Day(number).start_in_utc());
        let mut clock = LeapWatch { last_reading: Some(day(0)), leap: None };
        let readings = [(3, 0), (34, 0), (34, 1), (3, 1), (34, 2), (34, 12)];
        let doubted = readings.map(|(number, minutes)| {
            clock.leapt_to(day(number), start + Duration::from_mins(minutes)).is_some()
        });
        assert_eq!(doubted, [false, true, true, false, true, false]);
    }
}

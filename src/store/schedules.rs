//! The servers' time zones, and where each stands with its morning post.

use std::time::Duration;

use super::backend::{Row, values};
use super::games::IN_SHARDS;
use super::{Result, Shards, Store, Transaction};
use crate::chat::{ChannelId, Day, GuildId, MessageId, Timestamp};

/// A time that was stored further ahead than this came from a clock that has since been corrected.
pub const CLOCK_TOLERANCE: Duration = Duration::from_mins(1);

#[derive(Clone, Debug)]
pub struct Schedule {
    pub guild: GuildId,
    /// When to look at the post next. `None` while there is to be none.
    pub due: Option<Timestamp>,
    pub latest: Option<Attempt>,
    /// How many tries in a row Discord has turned down.
    pub failures: u32,
    /// Why the latest post was refused.
    pub fault: Option<String>,
}

/// A post that is, or may be, in its channel.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub day: Day,
    pub channel: ChannelId,
    pub first_try: Timestamp,
    /// The tries that are not known to have failed. With none, the day can still have its post.
    pub tries: u32,
    pub message: Option<MessageId>,
}

impl Store {
    /// Each zone in use, with the first date that it may play.
    pub async fn time_zones(&self) -> Result<Vec<(String, Day)>> {
        let rows = self.fetch("SELECT name, first_day FROM time_zones", &[]).await?;
        rows.iter().map(|row| Ok((row.get("name")?, Day(row.get("first_day")?)))).collect()
    }

    pub async fn schedule(&self, guild: GuildId) -> Result<Option<Schedule>> {
        let rows = self.fetch("SELECT * FROM schedules WHERE guild = $1", values![guild]).await?;
        rows.first().map(schedule).transpose()
    }

    /// Those that are due, and those that a wrong clock has planned.
    pub async fn schedules_due(
        &self,
        now: Timestamp,
        shards: &Shards,
        limit: u32,
    ) -> Result<Vec<Schedule>> {
        // A retry goes first, since its nonce does not last.
        let sql = format!(
            "SELECT * FROM schedules WHERE {IN_SHARDS} AND guild IN
             (SELECT guild FROM schedules WHERE due <= $4 UNION ALL
              SELECT guild FROM schedules WHERE planned_at > $5 AND due IS NOT NULL)
             ORDER BY CASE WHEN attempts > 0 AND message IS NULL THEN 0 ELSE 1 END, due LIMIT $6"
        );
        let values = shards.values(values![now, now + CLOCK_TOLERANCE, limit]);
        self.fetch(&sql, &values).await?.iter().map(schedule).collect()
    }

    /// False if the schedule is no longer as `seen`, so that of two processes only one goes on.
    pub async fn reschedule(
        &self,
        seen: &Schedule,
        due: Option<Timestamp>,
        latest: Option<Attempt>,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "UPDATE schedules
                   SET due = $5, day = $6, channel = $7, attempted_at = $8, attempts = $9,
                       message = $10, planned_at = $11
                   WHERE guild = $1 AND due = $2 AND attempts = $3
                     AND COALESCE(message, 0) = COALESCE($4, 0)";
        let tries = |attempt: Option<Attempt>| attempt.map_or(0, |it| it.tries);
        let values = values![
            seen.guild,
            seen.due,
            tries(seen.latest),
            seen.latest.and_then(|it| it.message),
            due,
            latest.map(|it| it.day.0),
            latest.map(|it| it.channel),
            latest.map(|it| it.first_try),
            tries(latest),
            latest.and_then(|it| it.message),
            now,
        ];
        Ok(self.execute(sql, values).await? == 1)
    }

    pub async fn confirm_post(
        &self,
        guild: GuildId,
        day: Day,
        message: MessageId,
        next: Option<Timestamp>,
    ) -> Result<()> {
        let sql = "UPDATE schedules SET message = $3, due = $4, failures = 0, fault = NULL
                   WHERE guild = $1 AND day = $2";
        self.execute(sql, values![guild, day.0, message, next]).await.map(drop)
    }

    /// Takes back a try that is known to have posted nothing.
    pub async fn retract_try(&self, guild: GuildId, day: Day) -> Result<()> {
        let sql = "UPDATE schedules SET attempts = attempts - 1
                   WHERE guild = $1 AND day = $2 AND attempts > 0 AND message IS NULL";
        self.execute(sql, values![guild, day.0]).await.map(drop)
    }

    /// Counts a failure, and puts the next try off: for good if there is no `due`.
    pub async fn put_off_post(
        &self,
        guild: GuildId,
        due: Option<Timestamp>,
        fault: Option<&str>,
    ) -> Result<()> {
        let sql =
            "UPDATE schedules SET due = $2, fault = $3, failures = failures + 1 WHERE guild = $1";
        self.execute(sql, values![guild, due, fault]).await.map(drop)
    }

    /// Makes an unconfirmed post due again, at the risk of doubling it.
    pub async fn send_post_again(&self, guild: GuildId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE schedules SET due = $2, planned_at = $2, attempts = 0, failures = 0, fault = NULL
                   WHERE guild = $1 AND message IS NULL AND due IS NOT NULL";
        self.execute(sql, values![guild, now]).await.map(drop)
    }

    /// Some of the posts that are out of date, which now count as redrawn.
    pub async fn take_outdated_posts(&self, shards: &Shards, limit: u32) -> Result<Vec<Schedule>> {
        // At random, so that the busiest servers cannot take every turn.
        let sql = format!(
            "UPDATE schedules SET is_outdated = 0 WHERE is_outdated = 1 AND guild IN
             (SELECT guild FROM schedules WHERE is_outdated = 1 AND message IS NOT NULL AND {IN_SHARDS}
              ORDER BY random() LIMIT $4) RETURNING *"
        );
        let mut transaction = self.begin().await?;
        let rows = transaction.fetch(&sql, &shards.values(values![limit])).await?;
        transaction.commit().await?;
        rows.iter().map(schedule).collect()
    }
}

impl Transaction {
    pub async fn time_zone_of(&mut self, guild: GuildId) -> Result<Option<String>> {
        let sql = "SELECT time_zone FROM schedules WHERE guild = $1";
        self.fetch(sql, values![guild]).await?.first().map_or(Ok(None), |row| row.get("time_zone"))
    }

    /// `first_day` is for a zone that no other server keeps.
    pub async fn set_time_zone(
        &mut self,
        guild: GuildId,
        zone: Option<&str>,
        first_day: Day,
    ) -> Result<()> {
        let set = "INSERT INTO schedules (guild, time_zone) VALUES ($1, $2)
                   ON CONFLICT (guild) DO UPDATE SET time_zone = $2";
        self.execute(set, values![guild, zone]).await?;
        if let Some(zone) = zone {
            let add = "INSERT INTO time_zones (name, first_day) VALUES ($1, $2)
                       ON CONFLICT (name) DO UPDATE SET name = $1";
            self.execute(add, values![zone, first_day.0]).await?;
        }
        let drop_unused = "DELETE FROM time_zones
                           WHERE NOT EXISTS (SELECT 1 FROM schedules WHERE time_zone = name)";
        self.execute(drop_unused, &[]).await.map(drop)
    }

    /// Starts or stops a server's posts, and forgets why they had stopped.
    pub async fn set_post_due(&mut self, guild: GuildId, due: Option<Timestamp>) -> Result<()> {
        let sql = "INSERT INTO schedules (guild, due) VALUES ($1, $2) ON CONFLICT (guild)
                   DO UPDATE SET due = $2, planned_at = $2, failures = 0, fault = NULL";
        self.execute(sql, values![guild, due]).await.map(drop)
    }

    /// A post shows its own date and the one before.
    pub async fn outdate_post(&mut self, guild: GuildId, played: Day) -> Result<()> {
        let sql = "UPDATE schedules SET is_outdated = 1
                   WHERE guild = $1 AND day IN ($2, $2 + 1) AND is_outdated = 0";
        self.execute(sql, values![guild, played.0]).await.map(drop)
    }
}

fn schedule(row: &Row) -> Result<Schedule> {
    let attempt = |day| -> Result<Attempt> {
        Ok(Attempt {
            day: Day(day),
            channel: ChannelId(row.id("channel")?),
            first_try: Timestamp(row.get("attempted_at")?),
            tries: row.count("attempts")?,
            message: row.optional_id("message")?.map(MessageId),
        })
    };
    Ok(Schedule {
        guild: GuildId(row.id("guild")?),
        due: row.get::<Option<i64>>("due")?.map(Timestamp),
        latest: row.get::<Option<i64>>("day")?.map(attempt).transpose()?,
        failures: row.count("failures")?,
        fault: row.get("fault")?,
    })
}

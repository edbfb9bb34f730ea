//! The `results` of finished games, and the standings that sum them up.

use std::collections::HashMap;

use super::backend::{Value, placeholders, values};
use super::{Result, Store, Transaction, or_zero};
use crate::chat::{Day, GameId, GuildId, Player, UserId, Week};

/// Stands for all time in `result_counts`.
const ALL_WEEKS: Week = Week(0);

pub struct ResultRow<'a> {
    pub player: UserId,
    pub game: GameId,
    pub ranking: &'a str,
    pub guild: Option<GuildId>,
    pub score: u64,
    pub day: Option<Day>,
    pub manner: Option<&'a str>,
}

/// Which results a standing sums up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Everywhere,
    Server(GuildId),
    ServerWeek(GuildId, Week),
}

impl Span {
    /// Its table, the columns of the key beyond player and ranking, and their values.
    fn key(self) -> (&'static str, &'static str, Vec<Value>) {
        match self {
            Self::Everywhere => ("standings", "guild", vec![or_zero(None).into()]),
            Self::Server(guild) => ("standings", "guild", vec![guild.into()]),
            Self::ServerWeek(guild, week) => {
                ("weekly_standings", "guild, week", vec![guild.into(), week.0.into()])
            }
        }
    }
}

impl Store {
    /// Each ranking with its tally: in one server, or from everywhere.
    pub async fn tallies_of(
        &self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<(String, String)>> {
        let sql = "SELECT ranking, tally FROM standings WHERE player = $1 AND guild = $2";
        let rows = self.fetch(sql, values![user, or_zero(guild)]).await?;
        rows.iter().map(|row| Ok((row.get("ranking")?, row.get("tally")?))).collect()
    }

    /// A player's score at a daily contest, and the server where they played.
    pub async fn result_of_day(
        &self,
        user: UserId,
        ranking: &str,
        day: Day,
    ) -> Result<Option<(u64, Option<GuildId>)>> {
        let sql = "SELECT score, NULLIF(guild, 0) AS guild FROM results
                   WHERE player = $1 AND ranking = $2 AND day = $3";
        let rows = self.fetch(sql, values![user, ranking, day.0]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        Ok(Some((row.count("score")?.into(), row.optional_id("guild")?.map(GuildId))))
    }

    /// The first player's scores in the games that both have a result of, anywhere.
    pub async fn scores_against(
        &self,
        ranking: &str,
        [one, other]: [UserId; 2],
    ) -> Result<Vec<u32>> {
        let sql = "SELECT own.score FROM results AS own JOIN results AS rival USING (game, ranking)
                   WHERE ranking = $1 AND own.player = $2 AND rival.player = $3";
        let rows = self.fetch(sql, values![ranking, one, other]).await?;
        rows.iter().map(|row| row.count("score")).collect()
    }

    /// How many results each ranking has had in a server: in one week, or else in all.
    pub async fn result_counts(
        &self,
        guild: GuildId,
        week: Option<Week>,
    ) -> Result<HashMap<String, i64>> {
        let sql = "SELECT ranking, results FROM result_counts WHERE guild = $1 AND week = $2";
        let rows = self.fetch(sql, values![guild, week.unwrap_or(ALL_WEEKS).0]).await?;
        rows.iter().map(|row| Ok((row.get("ranking")?, row.get("results")?))).collect()
    }

    /// Keeps this week and the last two before it that have results. Counting those, and not the
    /// calendar's, keeps a clock that is far ahead from deleting any table that is still shown.
    pub async fn delete_old_weeks(&self, this_week: Week) -> Result<()> {
        let sql = "DELETE FROM weekly_standings WHERE week <
                   (SELECT MAX(week) FROM weekly_standings WHERE week <
                    (SELECT MAX(week) FROM weekly_standings WHERE week < $1))";
        self.execute(sql, values![this_week.0]).await?;
        let sql = "DELETE FROM result_counts
                   WHERE week > $1 AND week < (SELECT MIN(week) FROM weekly_standings)";
        self.execute(sql, values![ALL_WEEKS.0]).await.map(drop)
    }
}

impl Transaction {
    /// False if the player already has this game's result, or this day's.
    pub async fn add_result(&mut self, result: &ResultRow<'_>) -> Result<bool> {
        let sql = "INSERT INTO results (player, game, ranking, guild, score, day)
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        let ResultRow { player, game, ranking, guild, score, day, manner } = *result;
        let (score, day) = (u32::try_from(score).unwrap_or(u32::MAX), day.map(|day| day.0));
        let guild = or_zero(guild);
        let is_new =
            self.execute(sql, values![player, game, ranking, guild, score, day]).await? == 1;
        if is_new && day.is_some() {
            let count = "INSERT INTO daily_scores (guild, ranking, day, score, players)
                         VALUES ($1, $2, $3, $4, 1) ON CONFLICT (guild, ranking, day, score)
                         DO UPDATE SET players = daily_scores.players + 1";
            self.execute(count, values![guild, ranking, day, score]).await?;
        }
        if is_new && manner.is_some() {
            let sql = "INSERT INTO result_manners (player, game, ranking, manner) VALUES ($1, $2, $3, $4)";
            self.execute(sql, values![player, game, ranking, manner]).await?;
        }
        Ok(is_new)
    }

    /// A player's score on each date of a daily contest, the latest first.
    pub async fn day_scores(&mut self, user: UserId, ranking: &str) -> Result<Vec<(Day, u64)>> {
        let sql = "SELECT day, score FROM results
                   WHERE player = $1 AND ranking = $2 AND day IS NOT NULL ORDER BY day DESC";
        let rows = self.fetch(sql, values![user, ranking]).await?;
        rows.iter().map(|row| Ok((Day(row.get("day")?), row.count("score")?.into()))).collect()
    }

    /// Adds to how much a server has played for a ranking, in this week and in all.
    pub async fn count_results(
        &mut self,
        guild: GuildId,
        ranking: &str,
        week: Week,
        results: usize,
    ) -> Result<()> {
        let sql = "INSERT INTO result_counts (guild, ranking, week, results)
                   VALUES ($1, $2, $3, $5), ($1, $2, $4, $5) ON CONFLICT (guild, week, ranking)
                   DO UPDATE SET results = result_counts.results + $5";
        let results = u32::try_from(results).unwrap_or(u32::MAX);
        self.execute(sql, values![guild, ranking, ALL_WEEKS.0, week.0, results]).await.map(drop)
    }

    /// A player's tally, if they have one. Its row stays locked until the transaction ends.
    pub async fn lock_tally(
        &mut self,
        player: &Player,
        ranking: &str,
        span: Span,
    ) -> Result<Option<String>> {
        let (table, columns, key) = span.key();
        let sql = format!(
            "INSERT INTO {table} (player, ranking, name, merit, {columns}) VALUES ($1, $2, $3, 0, {})
             ON CONFLICT (player, ranking, {columns}) DO UPDATE SET name = $3
             RETURNING tally",
            placeholders(4, &key)
        );
        let values = [values![player.id, ranking, player.name.as_str()], &key[..]].concat();
        self.fetch(&sql, &values).await?.first().map_or(Ok(None), |row| row.get("tally"))
    }

    pub async fn put_tally(
        &mut self,
        user: UserId,
        ranking: &str,
        span: Span,
        tally: &str,
        merit: f64,
    ) -> Result<()> {
        let (table, columns, key) = span.key();
        let sql = format!(
            "UPDATE {table} SET tally = $3, merit = $4
             WHERE player = $1 AND ranking = $2 AND ({columns}) = ({})",
            placeholders(5, &key)
        );
        self.execute(&sql, &[values![user, ranking, tally, merit], &key[..]].concat())
            .await
            .map(drop)
    }
}

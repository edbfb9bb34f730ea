//! The `results` of finished games, and the `standings` that sum them up.
//!
//! A guild of `None` is stored as 0: outside a server for a result, everywhere for a standing.

use super::backend::{Row, values};
use super::{Result, Store, Transaction};
use crate::chat::{GameId, GuildId, Player, UserId};

pub struct ResultRow<'a> {
    pub player: UserId,
    pub game: GameId,
    pub ranking: &'a str,
    pub guild: Option<GuildId>,
    pub score: u64,
    pub day: Option<i64>,
}

pub struct StandingRow {
    pub player: Player,
    pub ranking: String,
    pub tally: String,
}

fn scope(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(GuildId(0))
}

fn player(row: &Row) -> Result<Player> {
    Ok(Player { id: UserId(row.id("player")?), name: row.get("name")? })
}

fn standing(row: &Row) -> Result<StandingRow> {
    Ok(StandingRow { player: player(row)?, ranking: row.get("ranking")?, tally: row.get("tally")? })
}

impl Store {
    pub async fn standings_of(
        &self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<StandingRow>> {
        let sql = "SELECT * FROM standings WHERE player = $1 AND guild = $2";
        self.fetch(sql, values![user, scope(guild)]).await?.iter().map(standing).collect()
    }

    pub async fn leaders(
        &self,
        guild: GuildId,
        ranking: &str,
        limit: u32,
    ) -> Result<Vec<StandingRow>> {
        let sql = "SELECT * FROM standings WHERE guild = $1 AND ranking = $2 ORDER BY merit DESC LIMIT $3";
        self.fetch(sql, values![guild, ranking, limit]).await?.iter().map(standing).collect()
    }

    pub async fn leaders_of_day(
        &self,
        guild: GuildId,
        ranking: &str,
        day: i64,
        limit: u32,
    ) -> Result<Vec<(Player, u64)>> {
        let sql =
            "SELECT player, name, score FROM results JOIN standings USING (player, guild, ranking)
                   WHERE guild = $1 AND ranking = $2 AND day = $3 ORDER BY score DESC LIMIT $4";
        let rows = self.fetch(sql, values![guild, ranking, day, limit]).await?;
        rows.iter().map(|row| Ok((player(row)?, row.count("score")?.into()))).collect()
    }

    pub async fn score_of_day(&self, user: UserId, ranking: &str, day: i64) -> Result<Option<u64>> {
        let sql = "SELECT score FROM results WHERE player = $1 AND ranking = $2 AND day = $3";
        let rows = self.fetch(sql, values![user, ranking, day]).await?;
        rows.first().map(|row| Ok(row.count("score")?.into())).transpose()
    }

    /// Erases a user's results and standings, and the damaged games that match a `LIKE` pattern.
    pub async fn erase_records(&self, user: UserId, pattern: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        transaction.execute("DELETE FROM results WHERE player = $1", values![user]).await?;
        transaction.execute("DELETE FROM standings WHERE player = $1", values![user]).await?;
        let damaged = "DELETE FROM unreadable_games WHERE starter = $1 OR state LIKE $2";
        transaction.execute(damaged, values![user, pattern]).await?;
        transaction.commit().await
    }
}

impl Transaction {
    /// False if the player already has this game's result, or this day's.
    pub async fn add_result(&mut self, result: &ResultRow<'_>) -> Result<bool> {
        let sql = "INSERT INTO results (player, game, ranking, guild, score, day)
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        let ResultRow { player, game, ranking, guild, score, day } = *result;
        let score = u32::try_from(score).unwrap_or(u32::MAX);
        Ok(self.execute(sql, values![player, game, ranking, scope(guild), score, day]).await? == 1)
    }

    /// A player's tally, if they have one. Its row stays locked until the transaction ends.
    pub async fn lock_tally(
        &mut self,
        player: &Player,
        guild: Option<GuildId>,
        ranking: &str,
    ) -> Result<Option<String>> {
        let sql =
            "INSERT INTO standings (player, guild, ranking, name, merit) VALUES ($1, $2, $3, $4, 0)
                   ON CONFLICT (player, guild, ranking) DO UPDATE SET name = $4 RETURNING tally";
        let rows = self
            .fetch(sql, values![player.id, scope(guild), ranking, player.name.as_str()])
            .await?;
        rows.first().map_or(Ok(None), |row| row.get("tally"))
    }

    pub async fn put_tally(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
        ranking: &str,
        tally: &str,
        merit: f64,
    ) -> Result<()> {
        let sql = "UPDATE standings SET tally = $4, merit = $5 WHERE player = $1 AND guild = $2 AND ranking = $3";
        self.execute(sql, values![user, scope(guild), ranking, tally, merit]).await.map(drop)
    }
}

//! Who stands where in a server's tables. Equal merits share a place.

use super::backend::{Row, Value, values};
use super::{Result, Store};
use crate::chat::{Day, GuildId, Player, UserId, Week};

#[derive(Clone, Copy, Debug)]
pub enum Period {
    AllTime,
    Week(Week),
    /// The scores of a daily contest.
    Day {
        day: Day,
        lowest_wins: bool,
    },
}

/// The top of a table, and one reader's line.
#[derive(Debug, Default)]
pub struct Places {
    pub leaders: Vec<Placed>,
    /// How many share the last leader's place without being listed.
    pub unlisted_ties: usize,
    pub own: Option<Placed>,
    pub players: usize,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub place: usize,
    pub player: Player,
    pub tally: String,
    /// The day's, in a table for one day.
    pub score: u64,
    merit: f64,
}

/// Selects all the lines of one table, with the columns of [`Placed`]: its SQL and its parameters.
struct TableQuery(&'static str, Vec<Value>);

impl TableQuery {
    fn of(guild: GuildId, ranking: &str, period: Period) -> Self {
        let (sql, rest) = match period {
            Period::AllTime => (
                "SELECT player, name, tally, merit, CAST(0 AS BIGINT) AS score FROM standings
                 WHERE guild = $1 AND ranking = $2",
                Vec::new(),
            ),
            Period::Week(week) => (
                "SELECT player, name, tally, merit, CAST(0 AS BIGINT) AS score FROM weekly_standings
                 WHERE guild = $1 AND ranking = $2 AND week = $3",
                vec![week.0.into()],
            ),
            Period::Day { day, lowest_wins } => (
                "SELECT player, name, tally, score * $4 AS merit, score
                 FROM results JOIN standings USING (player, guild, ranking)
                 WHERE guild = $1 AND ranking = $2 AND day = $3",
                vec![day.0.into(), Value::Real(if lowest_wins { -1.0 } else { 1.0 })],
            ),
        };
        Self(sql, [values![guild, ranking], &rest[..]].concat())
    }

    /// `clause` ends where one more parameter goes.
    async fn select(
        &self,
        store: &Store,
        what: &str,
        clause: &str,
        last: Value,
    ) -> Result<Vec<Row>> {
        let Self(table, values) = self;
        let sql = format!("SELECT {what} FROM ({table}) AS lines {clause} ${}", values.len() + 1);
        store.fetch(&sql, &[&values[..], &[last]].concat()).await
    }

    async fn count(&self, store: &Store, clause: &str, merit: f64) -> Result<usize> {
        let rows = self.select(store, "COUNT(*) AS players", clause, merit.into()).await?;
        rows.first().map_or(Ok(0), |row| Ok(row.count("players")? as usize))
    }
}

impl Store {
    pub async fn places(
        &self,
        guild: GuildId,
        ranking: &str,
        period: Period,
        limit: u32,
        reader: Option<UserId>,
    ) -> Result<Places> {
        let (table, mut places) = (TableQuery::of(guild, ranking, period), Places::default());
        let top =
            table.select(self, "*", "ORDER BY merit DESC, player LIMIT", limit.into()).await?;
        for row in &top {
            let mut leader = placed(row)?;
            leader.place += places.leaders.partition_point(|other| other.merit > leader.merit);
            places.leaders.push(leader);
        }
        places.players = top.len();
        if let Some(last) = places.leaders.last().filter(|_| top.len() == limit as usize) {
            let level = table.count(self, "WHERE merit >=", last.merit).await?;
            places.unlisted_ties = level.saturating_sub(top.len());
            places.players = level + table.count(self, "WHERE merit <", last.merit).await?;
        }
        if let Some(reader) = reader
            && let Some(row) = table.select(self, "*", "WHERE player =", reader.into()).await?.pop()
        {
            let mut own = placed(&row)?;
            own.place += table.count(self, "WHERE merit >", own.merit).await?;
            places.own = Some(own);
        }
        Ok(places)
    }
}

fn placed(row: &Row) -> Result<Placed> {
    Ok(Placed {
        place: 1,
        player: Player { id: UserId(row.id("player")?), name: row.get("name")? },
        tally: row.get("tally")?,
        score: row.count("score")?.into(),
        merit: row.get("merit")?,
    })
}

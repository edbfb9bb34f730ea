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
    /// How the day's score was played, if its game has more than one way.
    pub manner: Option<String>,
    merit: f64,
}

/// The SQL of one table. Every query takes `values` first.
struct TableQuery {
    /// Its lines, with the columns of [`Placed`].
    lines: &'static str,
    /// Best first, in an order that an index has.
    order: &'static str,
    /// Rows with a `merit`, and how many `players` each stands for.
    counts: &'static str,
    values: Vec<Value>,
}

impl TableQuery {
    fn of(guild: GuildId, ranking: &str, period: Period) -> Self {
        match period {
            Period::AllTime => Self {
                lines: "SELECT player, name, tally, merit, CAST(0 AS BIGINT) AS score,
                               CAST(NULL AS TEXT) AS manner
                        FROM standings WHERE guild = $1 AND ranking = $2",
                order: "merit DESC, player",
                counts: "SELECT merit, 1 AS players FROM standings WHERE guild = $1 AND ranking = $2",
                values: values![guild, ranking].into(),
            },
            Period::Week(week) => Self {
                lines: "SELECT player, name, tally, merit, CAST(0 AS BIGINT) AS score,
                               CAST(NULL AS TEXT) AS manner
                        FROM weekly_standings WHERE guild = $1 AND ranking = $2 AND week = $3",
                order: "merit DESC, player",
                counts: "SELECT merit, 1 AS players FROM weekly_standings
                         WHERE guild = $1 AND ranking = $2 AND week = $3",
                values: values![guild, ranking, week.0].into(),
            },
            Period::Day { day, lowest_wins } => Self {
                lines: "SELECT player, name, tally, score * $4 AS merit, score, manner
                        FROM results JOIN standings USING (player, guild, ranking)
                        LEFT JOIN result_manners USING (player, game, ranking)
                        WHERE guild = $1 AND ranking = $2 AND day = $3",
                order: if lowest_wins { "score, player" } else { "score DESC, player DESC" },
                counts: "SELECT score * $4 AS merit, players FROM daily_scores
                         WHERE guild = $1 AND ranking = $2 AND day = $3",
                values: values![guild, ranking, day.0, if lowest_wins { -1.0 } else { 1.0 }].into(),
            },
        }
    }

    /// `sql` ends where one more parameter goes.
    async fn fetch(&self, store: &Store, sql: &str, last: Value) -> Result<Vec<Row>> {
        let sql = format!("{sql} ${}", self.values.len() + 1);
        store.fetch(&sql, &[&self.values[..], &[last]].concat()).await
    }

    async fn leaders(&self, store: &Store, limit: u32) -> Result<Vec<Row>> {
        let sql = format!("{} ORDER BY {} LIMIT", self.lines, self.order);
        self.fetch(store, &sql, limit.into()).await
    }

    async fn line_of(&self, store: &Store, player: UserId) -> Result<Option<Row>> {
        Ok(self.fetch(store, &format!("{} AND player =", self.lines), player.into()).await?.pop())
    }

    /// How many players have a merit that compares like this.
    async fn count(&self, store: &Store, comparison: &str, merit: f64) -> Result<usize> {
        let sql = format!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) AS players FROM ({}) AS counts
             WHERE merit {comparison}",
            self.counts
        );
        let rows = self.fetch(store, &sql, merit.into()).await?;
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
        let top = table.leaders(self, limit).await?;
        for row in &top {
            let mut leader = placed(row)?;
            leader.place += places.leaders.partition_point(|other| other.merit > leader.merit);
            places.leaders.push(leader);
        }
        places.players = top.len();
        if let Some(last) = places.leaders.last().filter(|_| top.len() == limit as usize) {
            let level = table.count(self, ">=", last.merit).await?;
            places.unlisted_ties = level.saturating_sub(top.len());
            places.players = level + table.count(self, "<", last.merit).await?;
        }
        if let Some(reader) = reader
            && let Some(row) = table.line_of(self, reader).await?
        {
            let mut own = placed(&row)?;
            own.place += table.count(self, ">", own.merit).await?;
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
        manner: row.get("manner")?,
        merit: row.get("merit")?,
    })
}

//! The daily contests: their puzzles, and who has played and shared them.

use super::backend::values;
use super::{Result, Store, Transaction, or_zero};
use crate::chat::{Day, GuildId, Timestamp, UserId};

/// One puzzle of one contest.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleKey<'a> {
    pub contest: &'a str,
    pub day: Day,
    pub edition: &'a str,
}

pub struct DayPlayed {
    pub day: Day,
    pub contest: String,
    /// The lowest and the highest score, if any is known.
    pub scores: Option<[u64; 2]>,
}

impl Store {
    pub async fn puzzle(&self, key: PuzzleKey<'_>) -> Result<Option<String>> {
        let sql =
            "SELECT puzzle FROM daily_puzzles WHERE contest = $1 AND day = $2 AND edition = $3";
        let rows = self.fetch(sql, values![key.contest, key.day.0, key.edition]).await?;
        rows.first().map(|row| row.get("puzzle")).transpose()
    }

    pub async fn puzzles_from(&self, contest: &str, first: Day) -> Result<Vec<String>> {
        let sql = "SELECT puzzle FROM daily_puzzles WHERE contest = $1 AND day >= $2";
        let rows = self.fetch(sql, values![contest, first.0]).await?;
        rows.iter().map(|row| row.get("puzzle")).collect()
    }

    /// The edition that a server's first player of the day was given.
    pub async fn edition(
        &self,
        guild: Option<GuildId>,
        contest: &str,
        day: Day,
    ) -> Result<Option<String>> {
        let sql =
            "SELECT edition FROM daily_servers WHERE guild = $1 AND contest = $2 AND day = $3";
        let rows = self.fetch(sql, values![or_zero(guild), contest, day.0]).await?;
        rows.first().map_or(Ok(None), |row| row.get("edition"))
    }

    /// The dates on which a server played each contest, the latest first.
    pub async fn days_played_in(&self, guild: GuildId, last: Day) -> Result<Vec<DayPlayed>> {
        let scores = "FROM daily_scores AS scores
                      WHERE scores.guild = $1 AND ranking = contest AND scores.day = played.day";
        let sql = format!(
            "SELECT day, contest, (SELECT MIN(score) {scores}) AS lowest,
                    (SELECT MAX(score) {scores}) AS highest
             FROM daily_servers AS played WHERE guild = $1 AND day <= $2 ORDER BY day DESC"
        );
        let rows = self.fetch(&sql, values![guild, last.0]).await?;
        let days = rows.iter().map(|row| {
            let scores = row.get::<Option<i64>>("lowest")?.zip(row.get::<Option<i64>>("highest")?);
            let scores = scores.map(|(low, high)| [low, high].map(i64::unsigned_abs));
            Ok(DayPlayed { day: Day(row.get("day")?), contest: row.get("contest")?, scores })
        });
        days.collect()
    }

    pub async fn has_try(&self, day: Day, hash: &str) -> Result<bool> {
        let sql = "SELECT day FROM daily_tries WHERE day = $1 AND hash = $2";
        Ok(!self.fetch(sql, values![day.0, hash]).await?.is_empty())
    }

    /// The last deadline among the games in play whose seat starts like this.
    pub async fn last_deadline(&self, seat_start: &str) -> Result<Option<Timestamp>> {
        let sql = "SELECT MAX(deadline) AS last FROM games WHERE deadline >= 0 AND seat LIKE $1";
        let rows = self.fetch(sql, values![format!("{seat_start}%").as_str()]).await?;
        rows.first().map_or(Ok(None), |row| Ok(row.get::<Option<i64>>("last")?.map(Timestamp)))
    }

    /// False if the player has shared that day's result already.
    pub async fn add_share(&self, user: UserId, contest: &str, day: Day) -> Result<bool> {
        let sql = "INSERT INTO daily_shares (player, contest, day) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        Ok(self.execute(sql, values![user, contest, day.0]).await? == 1)
    }

    pub async fn delete_tries_before(&self, day: Day) -> Result<()> {
        self.execute("DELETE FROM daily_tries WHERE day < $1", values![day.0]).await.map(drop)
    }

    pub async fn delete_puzzles_before(&self, day: Day) -> Result<()> {
        self.execute("DELETE FROM daily_puzzles WHERE day < $1", values![day.0]).await?;
        self.execute("DELETE FROM daily_shares WHERE day < $1", values![day.0]).await.map(drop)
    }
}

impl Transaction {
    /// Stores the puzzle, and makes its edition the server's. False if either differs from what
    /// was there first.
    pub async fn add_puzzle(
        &mut self,
        guild: Option<GuildId>,
        PuzzleKey { contest, day, edition }: PuzzleKey<'_>,
        puzzle: &str,
    ) -> Result<bool> {
        let add =
            "INSERT INTO daily_puzzles (contest, day, edition, puzzle) VALUES ($1, $2, $3, $4)
                   ON CONFLICT DO NOTHING";
        self.execute(add, values![contest, day.0, edition, puzzle]).await?;
        let choose =
            "INSERT INTO daily_servers (contest, day, edition, guild) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (guild, day, contest) DO UPDATE SET edition = $3
                      WHERE daily_servers.edition IS NULL";
        self.execute(choose, values![contest, day.0, edition, or_zero(guild)]).await?;
        let check = "SELECT day FROM daily_servers JOIN daily_puzzles USING (contest, day, edition)
                     WHERE contest = $1 AND day = $2 AND guild = $3 AND puzzle = $4";
        Ok(!self.fetch(check, values![contest, day.0, or_zero(guild), puzzle]).await?.is_empty())
    }

    /// Counts a date towards a server's streak.
    pub async fn add_day_played(&mut self, guild: GuildId, contest: &str, day: Day) -> Result<()> {
        let sql = "INSERT INTO daily_servers (guild, day, contest) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        self.execute(sql, values![guild, day.0, contest]).await.map(drop)
    }

    /// False if it is there already.
    pub async fn add_try(&mut self, day: Day, hash: &str) -> Result<bool> {
        let sql = "INSERT INTO daily_tries (day, hash) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.execute(sql, values![day.0, hash]).await? == 1)
    }
}

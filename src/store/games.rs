//! The `games` table, and the rows that belong to a game: its parts, players and notes.

use std::ops::RangeInclusive;

use super::backend::{Row, Value, placeholders, values};
use super::{Result, Store, StoreError, Transaction};
use crate::chat::{ChannelId, GameId, GuildId, Locale, MessageId, Timestamp, UserId};

pub(super) const COLUMNS: &str = "id, channel, guild, starter, message, reachable, locale, kind, \
                                  version, state, seat, revision, changed_at, deadline";
/// A game's parts, a line each. One statement reads them with their game, so that the two agree.
pub(super) const PARTS: &str =
    "(SELECT string_agg(part, '\n' ORDER BY place) FROM game_parts WHERE game = games.id)";
/// Takes [`Shards::values`] as its first parameters. Outside a server is shard 0.
pub(super) const IN_SHARDS: &str = "(COALESCE(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";

/// `G` is the game: its stored form here, and its live form in the engine.
#[derive(Clone, Debug)]
pub struct GameRow<G = SavedGame> {
    pub id: GameId,
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
    pub starter: UserId,
    pub message: Option<MessageId>,
    pub reachable: bool,
    pub locale: Locale,
    /// The version of the JSON that the database holds.
    pub version: u32,
    pub revision: u32,
    pub changed_at: Timestamp,
    /// `None` once the game is over.
    pub deadline: Option<Timestamp>,
    pub game: G,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub kind: String,
    pub state: String,
    pub parts: Vec<String>,
    pub seat: Option<String>,
}

/// Each row is decoded apart, so that a damaged one costs no other.
pub type Fetched = Result<GameRow>;

/// A game in play, without its state.
pub struct Listed {
    pub id: GameId,
    pub changed_at: Timestamp,
    pub kind: String,
    pub starter: UserId,
}

/// The part of Discord that one process serves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    pub const ALL: Self = Self { own: 0..=0, total: 1 };

    pub fn count(&self) -> u32 {
        self.own.end() - self.own.start() + 1
    }

    /// The parameters of [`IN_SHARDS`], and then the rest.
    pub(super) fn values(&self, rest: &[Value]) -> Vec<Value> {
        [values![self.total, *self.own.start(), *self.own.end()], rest].concat()
    }
}

impl<G> GameRow<G> {
    pub fn with_game<H>(&self, game: H) -> GameRow<H> {
        GameRow {
            id: self.id,
            channel: self.channel,
            guild: self.guild,
            starter: self.starter,
            message: self.message,
            reachable: self.reachable,
            locale: self.locale,
            version: self.version,
            revision: self.revision,
            changed_at: self.changed_at,
            deadline: self.deadline,
            game,
        }
    }
}

impl Store {
    async fn games(&self, condition: &str, values: &[Value]) -> Result<Vec<Fetched>> {
        let sql = format!("SELECT {COLUMNS}, {PARTS} AS parts FROM games WHERE {condition}");
        Ok(self.fetch(&sql, values).await?.iter().map(decode).collect())
    }

    pub(super) async fn game_ids(&self, sql: &str, values: &[Value]) -> Result<Vec<GameId>> {
        self.fetch(sql, values).await?.iter().map(|row| row.id("id").map(GameId)).collect()
    }

    async fn listed(&self, condition: &str, key: Value) -> Result<Vec<Listed>> {
        let sql = format!(
            "SELECT id, changed_at, kind, starter FROM games
             WHERE {condition} AND deadline IS NOT NULL ORDER BY changed_at DESC"
        );
        let rows = self.fetch(&sql, &[key]).await?;
        let listed = rows.iter().map(|row| {
            // A damaged row must not hide the others. It is set aside when it is loaded.
            let kind = row.get("kind").unwrap_or_default();
            let starter = UserId(row.id("starter").unwrap_or_default());
            let changed_at = Timestamp(row.get("changed_at").unwrap_or_default());
            Ok(Listed { id: GameId(row.id("id")?), changed_at, kind, starter })
        });
        listed.collect()
    }

    /// The latest to change comes first.
    pub async fn games_in_play(&self, channel: ChannelId) -> Result<Vec<Listed>> {
        self.listed("channel = $1", channel.into()).await
    }

    pub async fn games_in_play_started_by(&self, user: UserId) -> Result<Vec<Listed>> {
        self.listed("starter = $1", user.into()).await
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Fetched>> {
        Ok(self.games("id = $1", values![id]).await?.pop())
    }

    pub async fn vacate_seat(&self, id: GameId) -> Result<()> {
        self.execute("UPDATE games SET seat = NULL WHERE id = $1", values![id]).await.map(drop)
    }

    pub async fn game_in_seat(&self, seat: &str) -> Result<Option<GameId>> {
        Ok(self.game_ids("SELECT id FROM games WHERE seat = $1", values![seat]).await?.pop())
    }

    /// Whether the database holds this revision or an earlier one, in this message.
    pub async fn is_up_to_date<G>(&self, row: &GameRow<G>) -> Result<bool> {
        let sql = "SELECT id FROM games
                   WHERE id = $1 AND revision <= $2 AND COALESCE(message, 0) = COALESCE($3, 0)";
        Ok(!self.fetch(sql, values![row.id, row.revision, row.message]).await?.is_empty())
    }

    /// The games that last changed within this span and are due at its end, the longest overdue first.
    pub async fn games_due(
        &self,
        changed: RangeInclusive<Timestamp>,
        shards: &Shards,
        limit: u32,
    ) -> Result<Vec<GameId>> {
        let sql = format!(
            "SELECT id FROM games WHERE changed_at >= $4 AND deadline <= $5 AND {IN_SHARDS}
             ORDER BY deadline LIMIT $6"
        );
        self.game_ids(&sql, &shards.values(values![*changed.start(), *changed.end(), limit])).await
    }

    pub async fn games_ended_since(&self, since: Timestamp) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE deadline IS NULL AND changed_at >= $1";
        self.game_ids(sql, values![since]).await
    }

    pub async fn last_change(&self) -> Result<Option<Timestamp>> {
        let rows = self.fetch("SELECT MAX(changed_at) AS last FROM games", &[]).await?;
        rows.first().map_or(Ok(None), |row| Ok(row.get::<Option<i64>>("last")?.map(Timestamp)))
    }

    /// The games of one kind that the first release stored.
    pub async fn unindexed_games(&self, kind: &str) -> Result<Vec<Fetched>> {
        self.games("id IN (SELECT game FROM unindexed_games) AND kind = $1", values![kind]).await
    }

    pub async fn notes(&self, topics: &[String]) -> Result<Vec<String>> {
        if topics.is_empty() {
            return Ok(Vec::new());
        }
        let values: Vec<Value> = topics.iter().map(|topic| topic.as_str().into()).collect();
        let sql = format!(
            "SELECT DISTINCT note FROM notes WHERE topic IN ({})",
            placeholders(1, &values)
        );
        self.fetch(&sql, &values).await?.iter().map(|row| row.get("note")).collect()
    }

    pub async fn set_message(&self, id: GameId, message: Option<MessageId>) -> Result<()> {
        let sql = "UPDATE games SET message = $2 WHERE id = $1";
        self.execute(sql, values![id, message]).await.map(drop)
    }

    pub async fn delete_game(&self, id: GameId) -> Result<()> {
        self.execute("DELETE FROM games WHERE id = $1", values![id]).await.map(drop)
    }

    /// Deletes a batch, so that a backlog never holds up play.
    pub async fn delete_games_ended_before(&self, limit: Timestamp) -> Result<()> {
        let sql = "DELETE FROM games WHERE id IN
                   (SELECT id FROM games WHERE deadline IS NULL AND changed_at < $1 LIMIT 500)";
        self.execute(sql, values![limit]).await.map(drop)
    }
}

impl Transaction {
    pub async fn insert_game(&mut self, row: &GameRow) -> Result<()> {
        let sql = format!(
            "INSERT INTO games ({COLUMNS})
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
             ON CONFLICT DO NOTHING"
        );
        self.write_game(&sql, row).await?.then_some(()).ok_or(StoreError::SeatTaken)
    }

    /// Replaces the revision before this one. A game that has left its seat does not take it again.
    pub async fn update_game(&mut self, row: &GameRow) -> Result<()> {
        let sql = "UPDATE games
             SET channel = $2, guild = $3, starter = $4, message = $5, reachable = $6, locale = $7,
                 kind = $8, version = $9, state = $10, revision = $12, changed_at = $13,
                 deadline = $14, seat = CASE WHEN seat IS NOT NULL THEN $11 END
             WHERE id = $1 AND revision = $12 - 1";
        match self.write_game(sql, row).await {
            Err(StoreError::Sql(sqlx::Error::Database(error))) if error.is_unique_violation() => {
                Err(StoreError::SeatTaken)
            }
            written => written?.then_some(()).ok_or(StoreError::Conflict),
        }
    }

    /// Like [`Self::update_game`], for a change that lies wholly in the game's parts.
    pub async fn touch_game<G>(&mut self, row: &GameRow<G>) -> Result<()> {
        let sql = "UPDATE games SET revision = $2, changed_at = $3, deadline = $4
                   WHERE id = $1 AND revision = $2 - 1";
        let values = values![row.id, row.revision, row.changed_at, row.deadline];
        (self.execute(sql, values).await? == 1).then_some(()).ok_or(StoreError::Conflict)
    }

    async fn write_game(&mut self, sql: &str, row: &GameRow) -> Result<bool> {
        let SavedGame { kind, state, seat, .. } = &row.game;
        let values = values![
            row.id,
            row.channel,
            row.guild,
            row.starter,
            row.message,
            row.reachable,
            row.locale.code(),
            kind.as_str(),
            row.version,
            state.as_str(),
            seat.as_deref(),
            row.revision,
            row.changed_at,
            row.deadline,
        ];
        Ok(self.execute(sql, values).await? == 1)
    }

    /// Writes the parts that differ from the stored ones. `None` if those are not known.
    pub async fn put_parts(
        &mut self,
        game: GameId,
        stored: Option<&[String]>,
        parts: &[String],
    ) -> Result<()> {
        if stored.is_none_or(|stored| stored.len() > parts.len()) {
            let sql = "DELETE FROM game_parts WHERE game = $1 AND place >= $2";
            let count = u32::try_from(parts.len()).unwrap_or(u32::MAX);
            self.execute(sql, values![game, count]).await?;
        }
        for (place, part) in parts.iter().enumerate() {
            if stored.and_then(|stored| stored.get(place)) != Some(part) {
                self.put_part(game, place, part).await?;
            }
        }
        Ok(())
    }

    pub async fn put_part(&mut self, game: GameId, place: usize, part: &str) -> Result<()> {
        let sql = "INSERT INTO game_parts (game, place, part) VALUES ($1, $2, $3)
                   ON CONFLICT (game, place) DO UPDATE SET part = $3";
        let place = u32::try_from(place).unwrap_or(u32::MAX);
        self.execute(sql, values![game, place, part]).await.map(drop)
    }

    pub async fn add_player(&mut self, game: GameId, player: UserId) -> Result<()> {
        let sql = "INSERT INTO game_players (game, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.execute(sql, values![game, player]).await.map(drop)
    }

    pub async fn remove_player(&mut self, game: GameId, player: UserId) -> Result<()> {
        let sql = "DELETE FROM game_players WHERE game = $1 AND player = $2";
        self.execute(sql, values![game, player]).await.map(drop)
    }

    pub async fn clear_notes(&mut self, game: GameId) -> Result<()> {
        self.execute("DELETE FROM notes WHERE game = $1", values![game]).await.map(drop)
    }

    pub async fn add_note(&mut self, game: GameId, topic: &str, note: &str) -> Result<()> {
        let sql = "INSERT INTO notes (game, topic, note) VALUES ($1, $2, $3)";
        self.execute(sql, values![game, topic, note]).await.map(drop)
    }
}

pub(super) fn decode(row: &Row) -> Result<GameRow> {
    let parts: Option<String> = row.get("parts")?;
    Ok(GameRow {
        id: GameId(row.id("id")?),
        channel: ChannelId(row.id("channel")?),
        guild: row.optional_id("guild")?.map(GuildId),
        starter: UserId(row.id("starter")?),
        message: row.optional_id("message")?.map(MessageId),
        reachable: row.get::<i64>("reachable")? != 0,
        locale: Locale::from_tag(&row.get::<String>("locale")?).unwrap_or_default(),
        version: row.count("version")?,
        revision: row.count("revision")?,
        changed_at: Timestamp(row.get("changed_at")?),
        deadline: row.get::<Option<i64>>("deadline")?.map(Timestamp),
        game: SavedGame {
            kind: row.get("kind")?,
            state: row.get("state")?,
            parts: parts.unwrap_or_default().lines().map(String::from).collect(),
            seat: row.get("seat")?,
        },
    })
}

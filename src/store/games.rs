//! The `games` table, and the rows that were set aside from it.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Result, Store, StoreError};
use crate::chat::{ChannelId, GameId, GuildId, MessageId, Timestamp};

/// `G` is the game: its stored form here, and its live form in the engine.
#[derive(Clone, Debug)]
pub struct GameRow<G = SavedGame> {
    pub id: GameId,
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
    pub message: Option<MessageId>,
    pub revision: u32,
    pub changed_at: Timestamp,
    /// `None` once the game is over.
    pub deadline: Option<Timestamp>,
    pub game: G,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub kind: String,
    pub version: u32,
    pub state: String,
}

/// Each row is decoded apart, so that a damaged one costs no other.
pub struct Fetched {
    pub id: GameId,
    pub row: sqlx::Result<GameRow>,
}

impl<G> GameRow<G> {
    pub fn with_game<H>(&self, game: H) -> GameRow<H> {
        let &Self { id, channel, guild, message, revision, changed_at, deadline, .. } = self;
        GameRow { id, channel, guild, message, revision, changed_at, deadline, game }
    }
}

impl Store {
    /// A channel's games in play, the longest untouched first.
    pub async fn games_in_play(&self, channel: ChannelId) -> Result<Vec<Fetched>> {
        let sql =
            "SELECT * FROM games WHERE channel = $1 AND deadline IS NOT NULL ORDER BY changed_at";
        let rows = sqlx::query(sql).bind(channel.0.cast_signed()).fetch_all(&self.pool).await?;
        rows.iter().map(fetched).collect()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Fetched>> {
        let query = sqlx::query("SELECT * FROM games WHERE id = $1").bind(id.0.cast_signed());
        query.fetch_optional(&self.pool).await?.as_ref().map(fetched).transpose()
    }

    /// The first few games whose deadline has come.
    pub async fn games_due(&self, now: Timestamp, limit: u32) -> Result<Vec<Fetched>> {
        let sql = "SELECT * FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT $2";
        let rows =
            sqlx::query(sql).bind(now.0).bind(i64::from(limit)).fetch_all(&self.pool).await?;
        rows.iter().map(fetched).collect()
    }

    /// Writes all of the rows or none. Each is new at revision 0, or replaces the one before it.
    pub async fn commit(&self, rows: &[GameRow]) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        for row in rows {
            let written = sqlx::query(
                "INSERT INTO games
                     (id, channel, guild, message, kind, version, state, revision, changed_at, deadline)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                 ON CONFLICT (id) DO UPDATE
                 SET message = $4, version = $6, state = $7, revision = $8, changed_at = $9,
                     deadline = $10
                 WHERE games.revision = $8 - 1",
            )
            .bind(row.id.0.cast_signed())
            .bind(row.channel.0.cast_signed())
            .bind(row.guild.map(|guild| guild.0.cast_signed()))
            .bind(row.message.map(|message| message.0.cast_signed()))
            .bind(&row.game.kind)
            .bind(i64::from(row.game.version))
            .bind(&row.game.state)
            .bind(i64::from(row.revision))
            .bind(row.changed_at.0)
            .bind(row.deadline.map(|deadline| deadline.0))
            .execute(&mut *transaction)
            .await?;
            if written.rows_affected() != 1 {
                return Err(StoreError::Conflict);
            }
        }
        Ok(transaction.commit().await?)
    }

    pub async fn set_message(&self, id: GameId, message: MessageId) -> Result<()> {
        let query = sqlx::query("UPDATE games SET message = $2 WHERE id = $1");
        query.bind(id.0.cast_signed()).bind(message.0.cast_signed()).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn delete_games_ended_before(&self, limit: Timestamp) -> Result<()> {
        let sql = "DELETE FROM games WHERE deadline IS NULL AND changed_at < $1";
        sqlx::query(sql).bind(limit.0).execute(&self.pool).await?;
        Ok(())
    }

    /// Moves a row to `unreadable_games`, byte for byte.
    pub async fn set_aside(&self, id: GameId, reason: &str, now: Timestamp) -> Result<()> {
        let id = id.0.cast_signed();
        let mut transaction = self.pool.begin().await?;
        let copy = sqlx::query(
            "INSERT INTO unreadable_games
                 (id, channel, guild, message, kind, version, state, revision, changed_at, deadline,
                  reason, set_aside_at)
             SELECT id, channel, guild, message, kind, version, state, revision, changed_at, deadline,
                 $2, $3
             FROM games WHERE id = $1",
        );
        copy.bind(id).bind(reason).bind(now.0).execute(&mut *transaction).await?;
        sqlx::query("DELETE FROM games WHERE id = $1").bind(id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn was_set_aside(&self, id: GameId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM unreadable_games WHERE id = $1");
        Ok(query.bind(id.0.cast_signed()).fetch_optional(&self.pool).await?.is_some())
    }
}

fn fetched(row: &SqliteRow) -> Result<Fetched> {
    let id = GameId(row.try_get::<i64, _>("id")?.cast_unsigned());
    Ok(Fetched { id, row: decode(id, row) })
}

fn decode(id: GameId, row: &SqliteRow) -> sqlx::Result<GameRow> {
    let optional_id = |column| {
        Ok::<_, sqlx::Error>(row.try_get::<Option<i64>, _>(column)?.map(i64::cast_unsigned))
    };
    let count = |column| {
        u32::try_from(row.try_get::<i64, _>(column)?)
            .map_err(|error| sqlx::Error::Decode(error.into()))
    };
    Ok(GameRow {
        id,
        channel: ChannelId(row.try_get::<i64, _>("channel")?.cast_unsigned()),
        guild: optional_id("guild")?.map(GuildId),
        message: optional_id("message")?.map(MessageId),
        revision: count("revision")?,
        changed_at: Timestamp(row.try_get("changed_at")?),
        deadline: row.try_get::<Option<i64>, _>("deadline")?.map(Timestamp),
        game: SavedGame {
            kind: row.try_get("kind")?,
            version: count("version")?,
            state: row.try_get("state")?,
        },
    })
}

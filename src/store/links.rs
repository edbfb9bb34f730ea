//! The private links to pages, by the hashes of their tokens.

use super::backend::{Row, values};
use super::{Result, Store};
use crate::chat::{
    ChannelId, Day, GameId, GuildId, Locale, Player, Subject, Timestamp, UserId, Visit,
};

impl Store {
    pub async fn add_link(&self, hash: &str, visit: &Visit, expires: Timestamp) -> Result<()> {
        let Visit { subject, player, locale, channel, guild } = visit;
        let (game, contest, day) = match subject {
            Subject::Game(id) => (Some(*id), None, None),
            Subject::Try { contest, day } => (None, Some(contest.as_str()), Some(day.0)),
        };
        let sql = "INSERT INTO links
                   (hash, game, contest, day, player, name, locale, channel, guild, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let (name, locale) = (player.name.as_str(), locale.code());
        let values =
            values![hash, game, contest, day, player.id, name, locale, *channel, *guild, expires];
        self.execute(sql, values).await.map(drop)
    }

    pub async fn link(&self, hash: &str, now: Timestamp) -> Result<Option<Visit>> {
        let sql = "SELECT * FROM links WHERE hash = $1 AND expires_at > $2";
        self.fetch(sql, values![hash, now]).await?.first().map(visit).transpose()
    }

    pub async fn delete_links_expired_by(&self, now: Timestamp) -> Result<()> {
        self.execute("DELETE FROM links WHERE expires_at <= $1", values![now]).await.map(drop)
    }
}

fn visit(row: &Row) -> Result<Visit> {
    Ok(Visit {
        subject: match row.optional_id("game")? {
            Some(id) => Subject::Game(GameId(id)),
            None => Subject::Try { contest: row.get("contest")?, day: Day(row.get("day")?) },
        },
        player: Player { id: UserId(row.id("player")?), name: row.get("name")? },
        locale: Locale::from_tag(&row.get::<String>("locale")?).unwrap_or_default(),
        channel: ChannelId(row.id("channel")?),
        guild: row.optional_id("guild")?.map(GuildId),
    })
}

//! Finds and erases what is stored about one player.

use super::backend::values;
use super::{Result, Store};
use crate::chat::{GameId, UserId};

/// Each has a column `player`.
const TABLES_BY_PLAYER: &[&str] = &[
    "results",
    "result_manners",
    "standings",
    "weekly_standings",
    "daily_shares",
    "memories",
    "lessons",
    "links",
];

/// Matches the JSON of a [`Player`](crate::chat::Player), in rows that have no index of players.
fn pattern(user: UserId) -> String {
    format!(r#"%"id":{},%"#, user.0)
}

impl Store {
    /// The games that this user started, or is named in.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game AS id FROM game_players WHERE player = $1
                   UNION
                   SELECT id FROM games WHERE id IN (SELECT game FROM unindexed_games)
                                          AND (starter = $1 OR state LIKE $2)";
        self.game_ids(sql, values![user, pattern(user).as_str()]).await
    }

    /// Erases everything but the rows of `games`.
    pub async fn erase_records(&self, user: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let own_scores = "(guild, ranking, day, score) IN
                          (SELECT guild, ranking, day, score FROM results WHERE player = $1)";
        for change in [
            "DELETE FROM daily_scores WHERE players = 1 AND",
            "UPDATE daily_scores SET players = players - 1 WHERE",
        ] {
            transaction.execute(&format!("{change} {own_scores}"), values![user]).await?;
        }
        for table in TABLES_BY_PLAYER {
            let sql = format!("DELETE FROM {table} WHERE player = $1");
            transaction.execute(&sql, values![user]).await?;
        }
        let sql =
            "DELETE FROM unreadable_games WHERE starter = $1 OR state LIKE $2 OR parts LIKE $2";
        transaction.execute(sql, values![user, pattern(user).as_str()]).await?;
        transaction.commit().await
    }
}

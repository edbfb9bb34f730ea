//! Each server's settings, and the installation's secret.

use super::backend::values;
use super::{Result, Store};
use crate::chat::GuildId;

impl Store {
    pub async fn settings(&self, guild: GuildId) -> Result<Option<String>> {
        let rows = self
            .fetch("SELECT settings FROM guild_settings WHERE guild = $1", values![guild])
            .await?;
        rows.first().map(|row| row.get("settings")).transpose()
    }

    pub async fn put_settings(&self, guild: GuildId, settings: &str) -> Result<()> {
        let sql = "INSERT INTO guild_settings (guild, settings) VALUES ($1, $2)
                   ON CONFLICT (guild) DO UPDATE SET settings = $2";
        self.execute(sql, values![guild, settings]).await.map(drop)
    }

    /// The stored secret. If there is none yet, `fresh` becomes it.
    pub async fn secret(&self, fresh: &str) -> Result<String> {
        let insert =
            "INSERT INTO secrets (name, secret) VALUES ('seed', $1) ON CONFLICT DO NOTHING";
        self.execute(insert, values![fresh]).await?;
        let rows = self.fetch("SELECT secret FROM secrets WHERE name = 'seed'", &[]).await?;
        rows.first().ok_or(sqlx::Error::RowNotFound)?.get("secret")
    }
}

//! What a game has to say in its channel, until that is known to have been sent.

use super::backend::values;
use super::games::IN_SHARDS;
use super::{Result, Shards, Store, Transaction};
use crate::chat::{GameId, Revision};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Redraw,
    Notice,
}

impl Outgoing {
    fn table(self) -> &'static str {
        match self {
            Self::Redraw => "unsent_redraws",
            Self::Notice => "unsent_notices",
        }
    }
}

impl Store {
    pub async fn unsent(&self, what: Outgoing, shards: &Shards) -> Result<Vec<Revision>> {
        let sql = format!(
            "SELECT game, unsent.revision FROM {} AS unsent JOIN games ON id = game
             WHERE {IN_SHARDS}",
            what.table()
        );
        let rows = self.fetch(&sql, &shards.values(&[])).await?;
        let revisions = rows.iter().map(|row| {
            Ok(Revision { game: GameId(row.id("game")?), number: row.count("revision")? })
        });
        revisions.collect()
    }

    pub async fn remove_unsent(&self, sent: &[(Outgoing, Revision)]) -> Result<()> {
        let mut transaction = self.begin().await?;
        for &(what, Revision { game, number }) in sent {
            let sql = format!("DELETE FROM {} WHERE game = $1 AND revision <= $2", what.table());
            transaction.execute(&sql, values![game, number]).await?;
        }
        transaction.commit().await
    }
}

impl Transaction {
    pub async fn add_unsent(&mut self, what: Outgoing, revision: Revision) -> Result<()> {
        let sql = format!(
            "INSERT INTO {} (game, revision) VALUES ($1, $2)
             ON CONFLICT (game) DO UPDATE SET revision = $2",
            what.table()
        );
        self.execute(&sql, values![revision.game, revision.number]).await.map(drop)
    }
}

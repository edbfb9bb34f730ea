//! The running record between two people.

use super::Engine;
use super::sessions::Drawn;
use crate::chat::text;
use crate::game_api::{Finish, Rivalry, short_name};

impl Engine {
    /// Adds it to the board of a game that is over and stored, if that game asks for it.
    pub(super) async fn with_running_record(&self, mut drawn: Drawn) -> Drawn {
        let rivalry = drawn.session.game.rivalry().filter(|_| !drawn.session.in_play());
        let Some(Rivalry { ranking, players: [one, other] }) = rivalry else { return drawn };
        match self.store.scores_against(ranking.id, [one.id, other.id]).await {
            Ok(scores) if scores.is_empty() => {}
            Ok(scores) => {
                let count = |finish| scores.iter().filter(|&&score| score == finish as u32).count();
                drawn.board = drawn.board.line(text!(
                    "running-record",
                    one = short_name(&one),
                    wins = count(Finish::Win),
                    losses = count(Finish::Loss),
                    other = short_name(&other),
                    draws = count(Finish::Draw),
                ));
            }
            // The game is stored, so this must not tell its players that it did not count.
            Err(error) => tracing::warn!("cannot read a running record: {error}"),
        }
        drawn
    }
}

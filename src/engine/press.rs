//! Takes a press to its game, unless it comes too late.

use std::sync::Arc;

use serde_json::Value;

use super::session::{Drawn, Session};
use super::{Engine, Result};
use crate::chat::{Answer, Audience, GameId, Reply, Request, Source, Text, text};
use crate::games::{AnyOutcome, Context, Halt, Outcome, Status};

impl Engine {
    pub(super) async fn press(
        &self,
        request: &Request,
        source: Source,
        id: GameId,
        revision: Option<u32>,
        action: Value,
    ) -> Result<Reply> {
        let mut table = self.table(request.channel, request.now).await?;
        let mut session = table.find(id).await?;
        // A kill just after the board was posted can leave its message unknown until now.
        session.message = Some(source.message);

        if session.is_due(request.now) {
            return Ok(too_late(table.halt(&session, Halt::Idle).await?));
        }
        if revision.is_some_and(|pressed| pressed != session.revision) {
            return Ok(too_late(self.draw(session).await?));
        }
        Ok(match self.apply(request, source, &session, action).await? {
            Outcome::Moved(game) => {
                let drawn = self.advance(&session, game, request.now).await?;
                table.commit(&[&drawn.session]).await?;
                Answer::Update(drawn.board).into()
            }
            Outcome::Sequel { ended, next } => {
                let ended = self.advance(&session, ended, request.now).await?;
                let next = self.begin(request, next).await?;
                table.commit(&[&ended.session, &next.session]).await?;
                Reply::from(next.into_answer(Audience::Channel)).redrawing(ended.into_redraw())
            }
            Outcome::Browse(message) => Answer::Update(session.address(message)).into(),
            Outcome::Aside(message) => Reply::private(session.address(message)),
        })
    }

    async fn apply(
        &self,
        request: &Request,
        Source { audience, .. }: Source,
        session: &Session,
        action: Value,
    ) -> Result<AnyOutcome> {
        let (game, player, rng) =
            (Arc::clone(&session.game), request.player.clone(), self.fork_rng());
        let outcome = self.workers.run(game.effort(), move |resources| {
            game.apply(&action, &mut Context { player: &player, audience, rng, resources })
        });
        outcome.await
    }
}

/// Says why, and draws the board afresh. If the reply to the last move was lost, the message still
/// shows the position before it, and without this every later press would be stale too.
fn too_late(current: Drawn) -> Reply {
    let reason = match current.session.game.progress() {
        Status::InPlay => text!("press-stale"),
        Status::Finished => text!("game-over"),
        Status::Halted(halt) => Text::join([text!("game-over"), Text::from(&halt)], " "),
    };
    Reply::private_line(reason).redrawing(current.into_redraw())
}

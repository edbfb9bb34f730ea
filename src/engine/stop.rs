//! `/stop`.

use super::session::Session;
use super::table::Table;
use super::{Engine, Result};
use crate::chat::{
    Answer, Command, Control, GameId, Message, Redraw, Reply, Request, Target, Text, text,
};
use crate::games::Halt;

pub static STOP: Command = Command { path: "stop", parameters: &[], example: "" };

impl Engine {
    pub(super) async fn stop(&self, request: &Request) -> Result<Reply> {
        let mut table = self.table(request.channel, request.now).await?;
        let newest_first = table.in_play().iter().rev();
        let mut stoppable: Vec<_> =
            newest_first.filter(|s| may_stop(request, s)).cloned().collect();
        // A menu has room for only so many, and the player's own must be among them.
        stoppable.sort_by_key(|session| !session.game.is_owner(request.player.id));

        match stoppable.as_slice() {
            [] if table.in_play().is_empty() => Err(text!("stop-nothing").into()),
            [] => Err(text!("stop-none-yours").into()),
            [only] => {
                let (line, redraw) = end(&mut table, request, only).await?;
                Ok(Reply::private_line(line).redrawing(redraw))
            }
            several => {
                let entries = several.iter().map(|session| {
                    let minutes = request.now.since(session.changed_at).as_secs() / 60;
                    let label = text!("stop-entry", game = session.game.name(), minutes = minutes);
                    Control::new(label, Target::Stop(session.id).into())
                });
                let question = Message::new(text!("stop-which"));
                Ok(Reply::private(question.menu(text!("stop-menu"), entries)))
            }
        }
    }

    pub(super) async fn stop_chosen(&self, request: &Request, id: GameId) -> Result<Reply> {
        let mut table = self.table(request.channel, request.now).await?;
        let session = table.find(id).await?;
        if !session.in_play() {
            return Err(text!("game-over").into());
        }
        if !may_stop(request, &session) {
            return Err(text!("stop-none-yours").into());
        }
        let (line, redraw) = end(&mut table, request, &session).await?;
        Ok(Reply::from(Answer::Update(Message::new(line))).redrawing(redraw))
    }
}

fn may_stop(request: &Request, session: &Session) -> bool {
    request.moderator || session.game.is_owner(request.player.id)
}

async fn end(
    table: &mut Table<'_>,
    request: &Request,
    session: &Session,
) -> Result<(Text, Option<Redraw>)> {
    let drawn = table.halt(session, Halt::StoppedBy(request.player.clone())).await?;
    Ok((text!("stop-done", game = session.game.name()), drawn.into_redraw()))
}

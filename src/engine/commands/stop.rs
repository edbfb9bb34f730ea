//! `/stop`.

use std::cmp::Reverse;

use crate::chat::{Command, Control, GameId, Message, Rank, Target, text};
use crate::engine::dispatch::{RequestContext, Response};
use crate::engine::sessions::{Session, ShownBy};
use crate::engine::{Failure, Result};
use crate::game_api::Halt;

pub static STOP: Command = Command { path: "stop", parameters: &[], example: "" };

impl RequestContext<'_> {
    pub(super) async fn stop(&self) -> Result<Response> {
        let (engine, user) = (self.engine, self.request.player.id);
        let in_sight = self.games_in_sight().await?;
        let mut stoppable: Vec<_> = in_sight.iter().filter(|it| self.may_stop(it)).collect();
        // A menu has room for only so many, and the player's own must be among them.
        stoppable.sort_by_key(|session| Reverse(session.game.belongs_to(user)));

        match stoppable[..] {
            [] if in_sight.is_empty() => Err(text!("stop-nothing").into()),
            [] => Err(text!("stop-none-yours").into()),
            // Nobody must lose the day's one try unawares.
            [only] if engine.registry.contest(only.game.kind()).is_none() => {
                self.stop_game(only.id).await
            }
            _ => {
                let entries = stoppable.iter().map(|session| {
                    let minutes = self.request.now.since(session.changed_at).as_secs() / 60;
                    let label = text!("stop-entry", game = session.game.title(), minutes = minutes);
                    Control::new(label, Target::Stop(session.id))
                });
                Ok(self.tell(Message::new(text!("stop-which")).menu(text!("stop-menu"), entries)))
            }
        }
    }

    /// The channel's public games in play, and the player's own private ones.
    async fn games_in_sight(&self) -> Result<Vec<Session>> {
        let (engine, channel) = (self.engine, self.request.place.channel);
        let (mut games, mut newer) = (Vec::new(), None);
        for game in engine.store.games_in_play(channel).await? {
            if game.starter == self.request.player.id || !engine.registry.is_private(&game.kind) {
                match engine.read_game(game.id, self.request.now).await {
                    Err(failure @ Failure::Load(_)) => newer = Some(failure),
                    session => games.extend(session?),
                }
            }
        }
        newer.filter(|_| games.is_empty()).map_or(Ok(games), Err)
    }

    pub(in crate::engine) async fn stop_game(&self, id: GameId) -> Result<Response> {
        let (engine, now) = (self.engine, self.request.now);
        let _lock = engine.lock_game(id).await?;
        let session = engine.find_game(self.request.place.channel, id, now).await?;
        if !session.in_play() {
            return Err(text!("game-over").into());
        }
        if !self.may_stop(&session) {
            return Err(text!("stop-none-yours").into());
        }
        let halted = session.game.halted(Halt::StoppedBy(self.request.player.clone()));
        self.redraw(&self.change(&session, halted, ShownBy::Redraw).await?);
        let done = Message::<Target>::new(text!("stop-done", game = session.game.title()));
        Ok(self.tell(done))
    }

    fn may_stop(&self, session: &Session) -> bool {
        session.game.belongs_to(self.request.player.id)
            || (self.request.rank >= Rank::Moderator && !session.is_private())
    }
}

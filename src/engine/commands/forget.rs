//! `/forget-me`.

use serde::Deserialize;

use crate::chat::{
    Audience, Button, Command, GameId, Invocation, Message, Options, Player, Revision, Tone, text,
};
use crate::engine::dispatch::{RequestContext, Response};
use crate::engine::events::{Changed, Event};
use crate::engine::sessions::{Change, Found, Session, ShownBy, replace_player};
use crate::engine::{Failure, Result};
use crate::game_api::{Halt, Loaded};

pub static FORGET_ME: Command = Command { path: "forget-me", parameters: &[], example: "" };

#[derive(Deserialize)]
struct ForgetOptions {
    /// Set only by the two buttons.
    confirmed: Option<bool>,
}

impl RequestContext<'_> {
    pub(super) async fn forget_me(&self, options: &Options) -> Result<Response> {
        let answer = |confirmed| Invocation::of(&FORGET_ME).with("confirmed", confirmed);
        let say = |line| self.tell(Message::<Invocation>::new(line));
        match options.parse::<ForgetOptions>()?.confirmed {
            None => Ok(self.tell(Message::new(text!("forget-question")).buttons([
                Button::new(text!("forget-yes"), answer(true)).tone(Tone::Danger),
                Button::new(text!("forget-no"), answer(false)),
            ]))),
            Some(false) => Ok(say(text!("forget-kept"))),
            Some(true) => {
                (self.on_slow)(Audience::Private);
                let is_whole = self.erase().await?;
                let done = if is_whole { text!("forget-done") } else { text!("forget-partly") };
                Ok(say(done))
            }
        }
    }

    /// Safe to repeat, so a failure half-way is mended by pressing again. It is not whole if a
    /// newer release has stored one of the user's games.
    async fn erase(&self) -> Result<bool> {
        let (store, user) = (&self.engine.store, self.request.player.id);
        let mut is_whole = true;
        for id in store.games_of(user).await? {
            match self.erase_from(id).await {
                Err(Failure::Load(_)) => is_whole = false,
                erased => erased?,
            }
        }
        // After the games, because stopping one can record a result.
        store.erase_records(user).await?;
        store.clear_log().await?;
        Ok(is_whole)
    }

    /// The user's own game is stopped and deleted. In other people's they become "someone".
    async fn erase_from(&self, id: GameId) -> Result<()> {
        let (engine, user, now) = (self.engine, self.request.player.id, self.request.now);
        let _lock = engine.game_locks.lock(id).await;
        let Some(Found::Game(old)) = engine.read(id, now).await? else {
            return Ok(engine.store.delete_game(id).await?);
        };
        let nobody = Player::NOBODY;
        let mut state = old.game.state();
        replace_player(&mut state, user, &nobody);
        let scrubbed =
            engine.registry.kind(old.game.kind()).map(|kind| (kind.load)(kind.version, state));

        if let Some(Ok(Loaded::Game(game))) = scrubbed.filter(|_| !old.game.belongs_to(user)) {
            let starter = if old.starter == user { nobody.id } else { old.starter };
            let revision = old.revision.saturating_add(1);
            let drawn = engine.draw(Session { starter, revision, ..old.with_game(game) }).await?;
            let shown_by = if old.in_play() { ShownBy::Redraw } else { ShownBy::Answer };
            engine.commit(&[Change::new(Some(&old), &drawn.session, shown_by, None)]).await?;
            engine.announce_redraw(drawn.to_redraw().filter(|_| old.in_play()));
            return Ok(());
        }
        let mut last = old.changed(None);
        if old.in_play() {
            let halted = old.game.halted(Halt::StoppedBy(nobody));
            let mut drawn = engine.change(&old, halted, ShownBy::Answer, None, now).await?;
            drawn.board.rows.clear();
            engine.announce_redraw(drawn.to_redraw());
            last = drawn.session.changed(None);
        }
        engine.store.delete_game(id).await?;
        let revision = Revision { number: last.revision.number.saturating_add(1), game: id };
        engine.announce(&Event::Changed(Changed { revision, ..last }));
        Ok(())
    }
}

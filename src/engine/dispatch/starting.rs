//! Starts games, and opens documents.

use std::sync::Arc;
use std::time::Duration;

use super::{Extras, RequestContext, Response};
use crate::chat::{
    Answer, Audience, ChannelId, ControlId, GameId, Message, Place, Refusal, UserId, text,
};
use crate::engine::sessions::{Drawn, Locked, Session, ShownBy, address, channel_seat};
use crate::engine::{Failure, Limits, Result};
use crate::game_api::{AnyDocument, AnyGame, Context, Effort, Halt, Loaded};
use crate::store::{GameRow, Listed};

/// By then a board has been posted, if it ever will be.
const TIME_TO_POST: Duration = Duration::from_secs(5);
/// A game that has not changed for this long takes none of its channel's room.
const IDLE_AFTER: Duration = Duration::from_mins(10);
/// A message this young is most likely still on the screen, so a sequel takes it over.
const STILL_ON_SCREEN: Duration = Duration::from_mins(5);

impl<'a> RequestContext<'a> {
    pub(super) async fn start(&self, game: Arc<dyn AnyGame>) -> Result<Response> {
        if game.audience() == Audience::Channel {
            self.may_post()?;
            if let Some(lost) = self.lost_in_seat_of(&*game).await? {
                return Ok(Response::post_board(self.engine.draw(lost).await?));
            }
        }
        Ok(Response::post_board(self.store_new(game).await?))
    }

    pub(super) async fn store_new(&self, game: Arc<dyn AnyGame>) -> Result<Drawn> {
        self.settings.require_on(game.kind())?;
        let drawn = self.draw_new(game).await?;
        let _room = self.require_room(&drawn.session).await?;
        let change = self.change_of(None, &drawn.session, ShownBy::Answer);
        self.engine.commit(&[change]).await?;
        Ok(drawn)
    }

    /// A game whose board never reached the chat would hold its seat with nothing to press.
    async fn lost_in_seat_of(&self, game: &dyn AnyGame) -> Result<Option<Session>> {
        let (engine, now) = (self.engine, self.request.now);
        let Some(id) = self.game_in_seat_of(game).await? else { return Ok(None) };
        let seated = engine.read_game(id, now).await?;
        Ok(seated.filter(|it| it.message.is_none() && it.changed_at + TIME_TO_POST < now))
    }

    pub(super) async fn sequel(
        &self,
        old: &Session,
        ended: Arc<dyn AnyGame>,
        next: Arc<dyn AnyGame>,
    ) -> Result<Response> {
        let (engine, now, audience) = (self.engine, self.request.now, next.audience());
        self.settings.require_on(next.kind())?;
        let reused = self.source_seen_by(audience).filter(|source| {
            audience == Audience::Private
                || (self.is_on_board(old) && now < source.posted + STILL_ON_SCREEN)
        });
        if audience == Audience::Channel {
            self.require_games_channel()?;
            if reused.is_none() {
                self.require_under_post_limit()?;
            }
        }
        let mut ended = engine.draw(engine.advance(old, ended, now)).await?;
        let mut next = self.draw_new(next).await?;
        next.session.message = reused.map(|source| source.message);
        ended.session.message.take_if(|message| Some(*message) == next.session.message);

        let _room = self.require_room(&next.session).await?;
        let changes = [
            self.change_of(Some(old), &ended.session, ShownBy::Redraw),
            // No press on the old board could mend a message that the new game has taken over.
            self.change_of(None, &next.session, ShownBy::Redraw),
        ];
        engine.commit(&changes).await?;
        self.redraw(&engine.with_standings(ended).await);
        Ok(if reused.is_some() { Response::update_board(next) } else { Response::post_board(next) })
    }

    pub async fn draw_new(&self, game: Arc<dyn AnyGame>) -> Result<Drawn> {
        let deadline = self.engine.deadline(&*game, self.request.now);
        let row = self.new_row(game.version(), game.audience());
        self.engine.draw(Session { deadline, ..row.with_game(game) }).await
    }

    fn new_row(&self, version: u32, audience: Audience) -> GameRow<()> {
        let Place { channel, guild, reachable, .. } = self.request.place;
        GameRow {
            id: GameId::random(),
            channel,
            guild,
            starter: self.request.player.id,
            message: None,
            reachable,
            locale: self.locale_for(audience),
            version,
            revision: 0,
            changed_at: self.request.now,
            deadline: None,
            game: (),
        }
    }

    /// An idle game gives up its seat and goes on. It ends only if its starter is at their limit. Keep
    /// the lock until the new game is stored.
    async fn require_room(&self, new: &Session) -> Result<Option<Locked<'a, ChannelId>>> {
        let (engine, mut lock) = (self.engine, None);
        let Limits { games_per_channel, games_per_user, .. } = engine.limits;
        if !new.is_private() {
            lock = Some(engine.channel_locks.lock(new.channel).await);
            if let Some(seated) = self.game_in_seat_of(&*new.game).await?
                && let Some(_idle) = self.idle_game(seated).await?
            {
                engine.store.vacate_seat(seated).await?;
            }
            let mut here = engine.store.games_in_play(new.channel).await?;
            here.retain(|game| {
                !engine.registry.is_private(&game.kind)
                    && self.request.now.since(game.changed_at) < IDLE_AFTER
            });
            if here.len() >= games_per_channel as usize {
                return Err(text!("too-many-in-channel", limit = games_per_channel).into());
            }
        }
        // All who come by a public link are nobody, so their games are counted for each channel.
        let mut own = match new.starter {
            UserId::FORGOTTEN => engine.store.games_in_play(new.channel).await?,
            starter => engine.store.games_in_play_started_by(starter).await?,
        };
        own.retain(|game| game.starter == new.starter);
        if !self.make_room(&own, games_per_user).await? {
            return Err(text!("too-many-of-yours", limit = games_per_user).into());
        }
        Ok(lock)
    }

    /// Whether one more game fits beside these, once the longest idle have made way if they must.
    async fn make_room(&self, newest_first: &[Listed], limit: u32) -> Result<bool> {
        let mut count = newest_first.len();
        for game in newest_first.iter().rev() {
            if count < limit as usize {
                break;
            }
            if let Some((idle, _lock)) = self.idle_game(game.id).await? {
                let halted = idle.game.halted(Halt::Idle);
                self.redraw(&self.change(&idle, halted, ShownBy::Redraw).await?);
                count -= 1;
            }
        }
        Ok(count < limit as usize)
    }

    async fn idle_game(&self, id: GameId) -> Result<Option<(Session, Locked<'a, GameId>)>> {
        let (engine, now) = (self.engine, self.request.now);
        // Whoever holds the lock is playing.
        let Some(lock) = engine.game_locks.try_lock(id) else { return Ok(None) };
        let is_idle = |it: &Session| {
            it.in_play() && it.game.deadline().is_none() && now.since(it.changed_at) >= IDLE_AFTER
        };
        let session = match engine.read_game(id, now).await {
            // A newer release's game must stay as it is.
            Err(Failure::Load(_)) => None,
            session => session?.filter(is_idle),
        };
        Ok(session.map(|session| (session, lock)))
    }

    async fn game_in_seat_of(&self, game: &dyn AnyGame) -> Result<Option<GameId>> {
        let Some(seat) = game.seat() else { return Ok(None) };
        let seat = channel_seat(&seat.name, self.request.place.channel);
        Ok(self.engine.store.game_in_seat(&seat).await?)
    }

    /// A document is no game, so where it may not be public its reader still gets it in private.
    pub(super) async fn open(
        &self,
        document: Arc<dyn AnyDocument>,
        audience: Audience,
    ) -> Result<Response> {
        let page = self.store_document(document).await?;
        let allowed = if audience == Audience::Channel { self.may_post() } else { Ok(()) };
        Ok(match allowed {
            Ok(()) => Response::post(page, audience),
            Err(Refusal(reason)) => Response::post(page.line(reason), Audience::Private),
        })
    }

    pub(super) async fn replace(&self, document: Arc<dyn AnyDocument>) -> Result<Response> {
        let page = self.store_document(document).await?;
        Ok(match self.request.input.source() {
            Some(_) => Answer::Update(page).into(),
            None => Response::post(page, Audience::Private),
        })
    }

    /// Gives its first page.
    async fn store_document(&self, document: Arc<dyn AnyDocument>) -> Result<Message<ControlId>> {
        let row = self.new_row(document.version(), Audience::Private);
        let row = row.with_game(Loaded::Document(Arc::clone(&document)));
        let draw = move |context: &mut Context| document.first_page(context.resources);
        let page = self.in_context(Effort::Heavy, Extras::default(), draw).await?;
        self.engine.insert_document(&row).await?;
        Ok(address(page, row.at_revision()))
    }
}

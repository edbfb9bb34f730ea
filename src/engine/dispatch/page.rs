//! A view for one player, and an action that comes from no message.

use std::sync::Arc;

use serde_json::Value;

use super::{Extras, RequestContext};
use crate::chat::{
    GameId, Input, Place, Rank, Refusal, Request, Subject, Text, Timestamp, Visit, text,
};
use crate::engine::sessions::{Found, Session, ShownBy};
use crate::engine::{Engine, Failure, Handled, Result, again_after_conflicts};
use crate::game_api::{AnyGame, BEGIN, ContestEntry, Context, Needs, Page, PageEffect, daily_seat};

/// Why a page gets no view.
#[derive(Clone, Debug)]
pub struct Denial {
    pub reason: Text,
    /// Whether the same request may well succeed in a moment.
    pub may_pass: bool,
}

impl From<Failure> for Denial {
    fn from(failure: Failure) -> Self {
        let (reason, handled) = failure.explain();
        let is_busy = [text!("too-busy"), text!("too-many-requests"), text!("being-updated")];
        Self { may_pass: handled == Handled::Failed || is_busy.contains(&reason), reason }
    }
}

pub struct Acted {
    /// The view, or the action's own answer.
    pub view: Value,
    /// The game that the view is of, if the action has started one to go on to.
    pub next: Option<GameId>,
}

impl Engine {
    pub async fn look(&self, visit: &Visit, now: Timestamp) -> Result<Value, Denial> {
        Ok(self.visit(visit, None, now).await?.view)
    }

    pub async fn act(
        &self,
        visit: &Visit,
        action: &Value,
        now: Timestamp,
    ) -> Result<Acted, Denial> {
        Ok(self.visit(visit, Some(action), now).await?)
    }

    async fn visit(&self, visit: &Visit, action: Option<&Value>, now: Timestamp) -> Result<Acted> {
        let Visit { player, locale, channel, guild, .. } = visit.clone();
        let request = Request {
            player,
            rank: Rank::Member,
            locale,
            place: Place { channel, parent: None, guild, guild_locale: None, reachable: false },
            now,
            input: Input::Page,
            upload: None,
            closed_channels: Vec::new(),
        };
        let context = RequestContext::new(self, &request, &|_| {}).await?;
        again_after_conflicts(|| context.visit(visit, action)).await
    }

    /// `None` for a try that has not begun.
    pub async fn game_visited(&self, visit: &Visit) -> Result<Option<GameId>, Denial> {
        Ok(self.game_of(visit).await?)
    }

    async fn game_of(&self, visit: &Visit) -> Result<Option<GameId>> {
        Ok(match &visit.subject {
            Subject::Game(id) => Some(*id),
            Subject::Try { contest, day } => {
                self.store.game_in_seat(&daily_seat(contest, *day, visit.player.id).name).await?
            }
        })
    }
}

pub(super) fn page_of(found: Option<Arc<dyn Page>>) -> Result<Arc<dyn Page>> {
    Ok(found.ok_or_else(|| text!("unknown-control"))?)
}

impl RequestContext<'_> {
    async fn visit(&self, visit: &Visit, action: Option<&Value>) -> Result<Acted> {
        let (engine, channel, now) = (self.engine, visit.channel, self.request.now);
        let Some(id) = engine.game_of(visit).await? else {
            return self.visit_before_try(&visit.subject, action).await;
        };
        let (page, session, lock) = match engine.find(channel, id, now).await? {
            Found::Document(row) => (row.game.page(), None, None),
            Found::Game(session) if action.is_none() && !session.is_due(now) => {
                (session.game.page(), None, None)
            }
            Found::Game(_) => {
                let lock = engine.lock_game(id).await?;
                let session = engine.find_in_time(channel, id, &lock, now).await?;
                (Arc::clone(&session.game).page(), Some(session), Some(lock))
            }
        };
        let (page, mut next) = (page_of(page)?, None);
        let effect = match action.cloned() {
            Some(action) => {
                let (page, needs) = (Arc::clone(&page), page.needs(Some(&action)));
                self.with_facts(&needs, move |context| page.act(&action, context)).await?
            }
            None => PageEffect::Stay,
        };
        let page = match (effect, session) {
            (PageEffect::Answer(view), _) => return Ok(Acted { view, next }),
            (PageEffect::Move(game), Some(old)) => self.move_from_page(&old, game).await?,
            (PageEffect::Stay | PageEffect::Move(_), _) => page,
            (PageEffect::Start(game), _) => {
                let session = self.store_new(game).await?.session;
                next = Some(session.id);
                page_of(session.game.page())?
            }
        };
        drop(lock);
        Ok(Acted { view: self.view(page).await?, next })
    }

    async fn visit_before_try(&self, subject: &Subject, action: Option<&Value>) -> Result<Acted> {
        let unknown = || Failure::from(text!("unknown-control"));
        let Subject::Try { contest, day } = subject else { return Err(unknown()) };
        let entry: &ContestEntry = self.engine.registry.contest(contest).ok_or_else(unknown)?;
        self.require_open_day(entry, *day).await?;
        let view = match action {
            None => (entry.page_before_try)(self.request.locale).ok_or_else(unknown)?.1,
            Some(action) if action == BEGIN => {
                self.view(page_of(self.begin_try(entry).await?.session.game.page())?).await?
            }
            Some(_) => return Err(unknown()),
        };
        Ok(Acted { view, next: None })
    }

    /// The board keeps its message and its language.
    async fn move_from_page(&self, old: &Session, game: Arc<dyn AnyGame>) -> Result<Arc<dyn Page>> {
        if !old.is_private() {
            return page_of(self.move_where_it_stands(old, game).await?.game.page());
        }
        let drawn = self.change(old, game, ShownBy::Redraw).await?;
        // Until then the panel refreshes itself.
        if !drawn.session.in_play() {
            self.redraw(&drawn);
        }
        page_of(drawn.session.game.page())
    }

    async fn view(&self, page: Arc<dyn Page>) -> Result<Value> {
        self.with_facts(&page.needs(None), move |context| page.view(context)).await
    }

    async fn with_facts<T: Send + 'static>(
        &self,
        needs: &Needs,
        job: impl FnOnce(&mut Context) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T> {
        let facts = self.facts(needs, self.request.player.id).await?;
        self.in_context(needs.effort, Extras { facts, ..Extras::default() }, job).await
    }
}

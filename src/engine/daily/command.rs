//! The command of any daily contest: how the day stands, the way into a try, Share, and the review.

use std::sync::Arc;

use serde::Deserialize;

use super::Calendar;
use super::puzzles::{DAYS_KEPT, DayPuzzle};
use super::result::DayResult;
use super::step::Step;
use crate::chat::{
    Audience, Button, Day, Invocation, Message, Options, PageLink, Subject, Text, Tone, text,
};
use crate::engine::Result;
use crate::engine::dispatch::{Extras, RequestContext, Response};
use crate::engine::sessions::{Drawn, Session, ShownBy};
use crate::engine::tables::day_lines;
use crate::game_api::{ContestEntry, Effort};
use crate::store::{PuzzleKey, StoreError};

/// Puzzle 1 was that of 1 January 2026.
const DAY_BEFORE_THE_FIRST: i64 = 20_453;
const PLACES: u32 = 10;
const PLACES_IN_REVIEW: u32 = 3;

#[derive(Deserialize)]
struct DailyOptions {
    /// Set only by buttons.
    step: Option<Step>,
}

pub fn number(day: Day) -> Text {
    Text::data((day - DAY_BEFORE_THE_FIRST).0)
}

/// One use of a contest's command.
struct Daily<'a> {
    context: &'a RequestContext<'a>,
    entry: &'static ContestEntry,
    calendar: Calendar,
    today: Day,
}

impl RequestContext<'_> {
    async fn daily_of(&self, entry: &'static ContestEntry) -> Result<Daily<'_>> {
        self.settings.require_on(entry.kind)?;
        let calendar = self.engine.calendars().await?.of_zone(self.settings.time_zone.as_deref());
        let today = calendar.today(self.request.now);
        Ok(Daily { context: self, entry, calendar, today })
    }

    /// Refuses unless the player could begin a try at this date.
    pub(in crate::engine) async fn require_open_day(
        &self,
        entry: &'static ContestEntry,
        day: Day,
    ) -> Result<()> {
        if self.daily_of(entry).await?.today != day {
            return Err(text!("daily-gone", command = Text::Command(entry.command.path)).into());
        }
        let hash = self.engine.try_hash(entry.kind, day, self.request.player.id);
        if self.engine.store.has_try(day, &hash).await? {
            return Err(text!("daily-one-try").into());
        }
        Ok(())
    }

    pub(in crate::engine) async fn begin_try(&self, entry: &'static ContestEntry) -> Result<Drawn> {
        self.daily_of(entry).await?.start().await
    }

    pub(in crate::engine) async fn daily(
        &self,
        entry: &'static ContestEntry,
        options: &Options,
    ) -> Result<Response> {
        let daily = self.daily_of(entry).await?;
        let today = daily.today;
        match options.parse::<DailyOptions>()?.step {
            None => daily.today(false).await,
            Some(Step::Start) => daily.today(true).await,
            Some(Step::Follow) => match daily.own_try(today).await? {
                Some(own) => Ok(Response::update_board(self.engine.draw_again(own).await?)),
                None => daily.today(false).await,
            },
            Some(Step::Yesterday) => daily.review(today - 1).await,
            Some(Step::Review(day) | Step::Share(day)) if day < today - DAYS_KEPT => {
                Err(text!("daily-too-old", days = DAYS_KEPT.unsigned_abs()).into())
            }
            Some(Step::Review(day)) if day >= today => daily.today(false).await,
            Some(Step::Review(day)) => daily.review(day).await,
            Some(Step::Share(day)) => daily.share(day).await,
        }
    }
}

impl Daily<'_> {
    fn heading(&self, day: Day) -> Message<Invocation> {
        Message::new(
            text!("daily-heading", contest = (self.entry.name)(), number = number(day)).strong(),
        )
    }

    fn button(&self, label: Text, step: Step) -> Button<Invocation> {
        Button::new(label, step.of(self.entry))
    }

    /// The player's try. If its time is up, it is ended first.
    async fn own_try(&self, day: Day) -> Result<Option<Session>> {
        let RequestContext { engine, request, .. } = *self.context;
        match engine.try_of(self.entry, day, request.player.id, request.now).await? {
            Some(due) if due.is_due(request.now) => {
                let lock = engine.lock_game(due.id).await?;
                Ok(Some(engine.find_in_time(due.channel, due.id, &lock, request.now).await?))
            }
            other => Ok(other),
        }
    }

    async fn ranking_lines(&self, day: Day, limit: u32) -> Result<Vec<Text>> {
        let RequestContext { engine, request, .. } = *self.context;
        let (guild, reader) = (request.place.guild, Some(request.player.id));
        let places = engine.day_places(self.entry, guild, day, limit, reader).await?;
        let heading =
            (places.players > 0).then(|| text!("daily-leaders", players = places.players));
        let lines = day_lines(self.entry, &places);
        Ok(heading.into_iter().chain(lines).collect())
    }

    /// A result from another server has its place there.
    fn result_lines(&self, result: &DayResult) -> Vec<Text> {
        if result.guild == self.context.request.place.guild {
            result.lines()
        } else {
            vec![text!("daily-played-elsewhere"), result.summary.line.clone()]
        }
    }

    async fn today(&self, wants_to_start: bool) -> Result<Response> {
        let (engine, user) = (self.context.engine, self.context.request.player.id);
        let Self { entry, today, .. } = *self;
        let own_try = self.own_try(today).await?;
        if let Some(session) = own_try.clone().filter(Session::in_play) {
            return Ok(Response::post_board(engine.draw(session).await?));
        }
        let hash = engine.try_hash(entry.kind, today, user);
        let mut heading = self.heading(today);
        let next = text!("daily-next", when = Text::Moment(self.calendar.end_of(today)));
        let (lines, main) = match engine.day_result(entry, today, user, own_try.as_ref()).await? {
            Some(result) => {
                let share = self.button(text!("daily-share"), Step::Share(today));
                let own = own_try.map(|own| (entry.own_lines)(&*own.game)).unwrap_or_default();
                ([self.result_lines(&result), own, vec![next]].concat(), Some(share))
            }
            None if engine.store.has_try(today, &hash).await? => {
                (vec![text!("daily-one-try"), next], None)
            }
            None if wants_to_start => {
                let drawn = self.start().await?;
                return Ok(match drawn.session.message {
                    Some(_) => Response::update_board(drawn),
                    None => Response::post_board(drawn),
                });
            }
            None => {
                heading = self.with_page_link(heading);
                (vec![(entry.invitation)()], Some(self.button(text!("daily-start"), Step::Start)))
            }
        };
        let yesterday = self.button(text!("daily-yesterday"), Step::Yesterday);
        let others = engine.other_dailies(entry, &self.context.settings);
        let message = heading
            .lines(lines)
            .lines(engine.streak_line(entry, today, user, self.context.request.now).await?)
            .lines(self.ranking_lines(today, PLACES).await?)
            .buttons(
                main.map(|button| button.tone(Tone::Success))
                    .into_iter()
                    .chain(others)
                    .chain([yesterday]),
            );
        Ok(self.context.tell(message))
    }

    /// The message then follows the try, since the page's Start leaves no press to answer.
    fn with_page_link(&self, mut message: Message<Invocation>) -> Message<Invocation> {
        let Self { context, entry, today: day, .. } = *self;
        let has_pages = context.engine.workers.resources().page_address.is_some();
        let page = (entry.page_before_try)(context.request.locale).filter(|_| has_pages);
        let Some((label, _)) = page else { return message };
        let subject = Some(Subject::Try { contest: entry.kind.to_owned(), day });
        message.page = Some(PageLink { label, subject, url: None });
        message.refreshing(entry.kind, None, Step::Follow.of(entry))
    }

    async fn start(&self) -> Result<Drawn> {
        let Self { context, entry, today: day, .. } = *self;
        let (engine, guild) = (context.engine, context.request.place.guild);
        let DayPuzzle { edition, json } =
            engine.puzzle(entry, guild, day, context.word_language()).await?;
        let (puzzle, day_ends) = (json.clone(), self.calendar.end_of(day));
        let game = context.in_context(Effort::Heavy, Extras::default(), move |context| {
            (entry.begin)(&puzzle, day, day_ends, context)
        });
        let mut drawn: Drawn = context.draw_new(game.await?).await?;
        // The board takes the place of the invitation.
        drawn.session.message = context.source_seen_by(Audience::Private).map(|it| it.message);

        let mut transaction = engine.store.begin().await?;
        let key = PuzzleKey { contest: entry.kind, day, edition: &edition };
        // Another request was first, so this one starts again from what that has stored.
        if !transaction.add_puzzle(guild, key, &json).await?
            || !transaction
                .add_try(day, &engine.try_hash(entry.kind, day, drawn.session.starter))
                .await?
        {
            return Err(StoreError::Conflict.into());
        }
        let change = context.change_of(None, &drawn.session, ShownBy::Answer);
        engine.commit_in(transaction, &[change]).await?;
        Ok(drawn)
    }

    async fn share(&self, day: Day) -> Result<Response> {
        let RequestContext { engine, request, ref settings, .. } = *self.context;
        let (entry, user) = (self.entry, request.player.id);
        let result = engine.day_result(entry, day, user, self.own_try(day).await?.as_ref()).await?;
        let DayResult { guild, place, summary } =
            result.ok_or_else(|| text!("daily-nothing-to-share"))?;
        if settings.daily_channel != Some(request.place.channel) {
            self.context.require_games_channel()?;
        }
        let place = place.filter(|_| guild == request.place.guild);
        let place =
            place.map(|(place, players)| text!("daily-place", place = place, players = players));
        let message = self
            .heading(day)
            .line(Text::join([Text::from(&request.player)].into_iter().chain(place), " · "))
            .lines(summary.grid)
            .line(summary.line)
            .lines(engine.streak_line(entry, day, user, request.now).await?)
            .buttons([Button::new(text!("daily-play"), Invocation::of(entry.command))]);
        if !engine.store.add_share(user, entry.kind, day).await? {
            return Err(text!("daily-shared-already").into());
        }
        Ok(Response::post(message.map(Into::into), Audience::Channel))
    }

    async fn review(&self, day: Day) -> Result<Response> {
        let Self { context, entry, .. } = *self;
        let RequestContext { engine, request, .. } = *context;
        let own_try = self.own_try(day).await?;
        if let Some(session) = own_try.clone().filter(Session::in_play) {
            return Ok(Response::post_board(engine.draw(session).await?));
        }
        let result = engine.day_result(entry, day, request.player.id, own_try.as_ref()).await?;
        let mut message = self.heading(day).lines(self.ranking_lines(day, PLACES_IN_REVIEW).await?);

        let closes = engine.closing_time(entry.kind, day).await?;
        if request.now < closes {
            message = message.line(text!("daily-answer-later", when = Text::Moment(closes)));
        } else {
            // The player's own puzzle, which may not be this server's.
            let guild = result.map_or(request.place.guild, |result| result.guild);
            let puzzle = engine.puzzle(entry, guild, day, context.word_language()).await?.json;
            message.page = own_try.as_ref().and_then(|own| {
                let (_, subject) = (Arc::clone(&own.game).page()?, Some(Subject::Game(own.id)));
                Some(PageLink { label: text!("page-replay"), subject, url: None })
            });
            let own = own_try.map(|session| Arc::clone(&session.game));
            let review = context.in_context(Effort::Heavy, Extras::default(), move |context| {
                (entry.review)(message, &puzzle, own.as_deref(), context)
            });
            message = review.await?;
        }
        let earlier = self.button(text!("daily-earlier"), Step::Review(day - 1));
        let today = Button::new(text!("daily-today"), Invocation::of(entry.command));
        let earlier = (day > self.today - DAYS_KEPT).then_some(earlier);
        Ok(context.tell(message.buttons(earlier.into_iter().chain([today.tone(Tone::Primary)]))))
    }
}

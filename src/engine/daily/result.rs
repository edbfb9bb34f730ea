//! How one player's try at a daily contest went.

use std::sync::Arc;

use super::step::Step;
use crate::chat::{Button, Day, GuildId, Invocation, Text, Timestamp, Tone, UserId, text};
use crate::engine::sessions::{Drawn, Session};
use crate::engine::settings::Settings;
use crate::engine::{Engine, Result};
use crate::game_api::{
    AnyGame, ContestEntry, ContestSummary, Effort, Tally, Versioned, daily_seat,
};
use crate::store::{Period, Places};

pub struct DayResult {
    /// Where it is ranked.
    pub guild: Option<GuildId>,
    /// The place so far, and how many have played.
    pub place: Option<(usize, usize)>,
    pub summary: ContestSummary,
}

impl DayResult {
    pub fn lines(&self) -> Vec<Text> {
        let place = self.place.map(|(place, players)| {
            text!("daily-place", place = place, players = players).strong()
        });
        place.into_iter().chain([self.summary.line.clone()]).collect()
    }
}

impl Engine {
    /// A player's try at a date, for as long as games are kept.
    pub(super) async fn try_of(
        &self,
        contest: &ContestEntry,
        day: Day,
        user: UserId,
        now: Timestamp,
    ) -> Result<Option<Session>> {
        match self.store.game_in_seat(&daily_seat(contest.kind, day, user).name).await? {
            Some(id) => self.read_game(id, now).await,
            None => Ok(None),
        }
    }

    pub(in crate::engine) async fn leading_tries(
        &self,
        contest: &str,
        guild: Option<GuildId>,
        day: Day,
        now: Timestamp,
    ) -> Result<Vec<Arc<dyn AnyGame>>> {
        const PODIUM: u32 = 3;
        let Some(contest) = self.registry.contest(contest) else { return Ok(Vec::new()) };
        let mut tries = Vec::new();
        for leader in self.day_places(contest, guild, day, PODIUM, None).await?.leaders {
            tries.extend(self.try_of(contest, day, leader.player.id, now).await?.map(|it| it.game));
        }
        Ok(tries)
    }

    /// `None` until the player has finished that date's try.
    pub(super) async fn day_result(
        &self,
        contest: &'static ContestEntry,
        day: Day,
        user: UserId,
        own_try: Option<&Session>,
    ) -> Result<Option<DayResult>> {
        let Some((score, guild)) = self.store.result_of_day(user, contest.kind, day).await? else {
            return Ok(None);
        };
        let summary = match own_try.map(|session| Arc::clone(&session.game)) {
            Some(game) => {
                self.workers
                    .run(Effort::Light, move |resources| (contest.summary)(&*game, resources))
                    .await?
            }
            None => ContestSummary { line: (contest.describe_score)(score), grid: Vec::new() },
        };
        let Places { own, players, .. } =
            self.day_places(contest, guild, day, 1, Some(user)).await?;
        let own = own.filter(|_| !contest.ranking.measure.is_blank(score));
        Ok(Some(DayResult { guild, place: own.map(|own| (own.place, players)), summary }))
    }

    /// Empty outside a server.
    pub(super) async fn day_places(
        &self,
        contest: &ContestEntry,
        guild: Option<GuildId>,
        day: Day,
        limit: u32,
        reader: Option<UserId>,
    ) -> Result<Places> {
        let Some(guild) = guild else { return Ok(Places::default()) };
        let lowest_wins = contest.ranking.measure.lost().is_some();
        Ok(self
            .store
            .places(guild, contest.kind, Period::Day { day, lowest_wins }, limit, reader)
            .await?)
    }

    /// `None` for a player who has no streak.
    pub(super) async fn streak_line(
        &self,
        contest: &ContestEntry,
        day: Day,
        user: UserId,
        now: Timestamp,
    ) -> Result<Option<Text>> {
        let tallies = self.store.tallies_of(user, None).await?;
        let tally = tallies.iter().find(|(ranking, _)| ranking == contest.kind);
        Ok(match tally.map(|(_, json)| Tally::from_json(json).map(|it| it.streak_on(day, now))) {
            None | Some(Ok(0)) => None,
            Some(Ok(days)) => Some(text!("daily-streak", days = days)),
            Some(Err(error)) => Some(error.into()),
        })
    }

    /// A button for each other daily that is switched on.
    pub(super) fn other_dailies<A: From<Invocation>>(
        &self,
        contest: &ContestEntry,
        settings: &Settings,
    ) -> Vec<Button<A>> {
        let others = self.registry.contests().filter(|it| it.kind != contest.kind);
        others.filter(|it| settings.is_on(it.kind)).map(ContestEntry::play_button).collect()
    }

    /// Adds the place, the streak and the ways on to the board of a try that is over and stored.
    pub(in crate::engine) async fn with_daily_result(&self, mut drawn: Drawn) -> Drawn {
        let session = &drawn.session;
        let contest = self.registry.contest(session.game.kind()).filter(|_| !session.in_play());
        let Some((contest, day)) =
            contest.and_then(|it| Some((it, session.game.scores().first()?.day?)))
        else {
            return drawn;
        };
        let lines = async {
            let result = self.day_result(contest, day, session.starter, Some(session)).await?;
            let mut lines = result.as_ref().map(DayResult::lines).unwrap_or_default();
            lines
                .extend(self.streak_line(contest, day, session.starter, session.changed_at).await?);
            let closes = Text::Moment(self.closing_time(contest.kind, day).await?);
            lines.push(text!("daily-answer-later", when = closes));
            let settings = Settings::read_or_default(&self.store, session.guild).await?;
            Result::<_>::Ok((lines, self.other_dailies(contest, &settings)))
        };
        // The try is stored, so a failure here must not tell its player that it did not count.
        let lines = lines.await.inspect_err(|error| tracing::warn!("cannot rank a try: {error}"));
        let (lines, others) = lines.unwrap_or_default();
        let own = [
            Button::new(text!("daily-share"), Step::Share(day).of(contest).into())
                .tone(Tone::Success),
            Button::new(text!("daily-ranking"), Step::Review(day).of(contest).into()),
        ];
        let buttons = own.into_iter().chain(others);
        drawn.board = drawn.board.lines(lines).buttons(buttons);
        drawn
    }
}

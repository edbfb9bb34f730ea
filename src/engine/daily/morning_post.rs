//! What a server's post of the day says: names and scores, and nothing that spoils a puzzle.

use super::command::number;
use crate::chat::{ControlId, Day, GuildId, Message, Text, Tone, text};
use crate::engine::settings::Settings;
use crate::engine::tables::day_lines;
use crate::engine::{Engine, Result};
use crate::game_api::{ContestEntry, Visibility, days_in_a_row, short_name};
use crate::store::{DayPlayed, Period, Placed, Places};

const PODIUM: u32 = 3;
const NAMES_IN_A_LINE: u32 = 3;
const WEEKLY_TABLES: usize = 5;

impl Engine {
    /// `None` if the server has switched every daily off.
    pub(super) async fn morning_post(
        &self,
        guild: GuildId,
        settings: &Settings,
        day: Day,
    ) -> Result<Option<Message<ControlId>>> {
        let contests: Vec<_> =
            self.registry.contests().filter(|it| settings.is_on(it.kind)).collect();
        if contests.is_empty() {
            return Ok(None);
        }
        let streak = self.server_streak(guild, day).await?;
        let mut message = Message::new(text!("post-heading", number = number(day)).strong())
            .lines((streak > 0).then(|| text!("post-streak", days = streak)));
        for contest in &contests {
            message = message.lines(self.contest_lines(contest, guild, day).await?);
        }
        if day.week() != (day - 1).week() {
            message = message.lines(self.last_weeks_winners(guild, day).await?);
        }
        let buttons = contests.iter().map(|contest| contest.play_button().tone(Tone::Success));
        Ok(Some(message.buttons(buttons)))
    }

    /// The dates in a row on which a server played, short of one on which no try found anything.
    pub(in crate::engine) async fn server_streak(
        &self,
        guild: GuildId,
        today: Day,
    ) -> Result<usize> {
        let is_blank = |DayPlayed { contest, scores, .. }: &DayPlayed| {
            self.registry.contest(contest).zip(*scores).is_some_and(|(contest, scores)| {
                scores.into_iter().all(|score| contest.ranking.measure.is_blank(score))
            })
        };
        let played = self.store.days_played_in(guild, today).await?;
        let mut days: Vec<_> = played.iter().filter(|it| !is_blank(it)).map(|it| it.day).collect();
        days.dedup();
        Ok(days_in_a_row(&days, today))
    }

    async fn contest_lines(
        &self,
        contest: &ContestEntry,
        guild: GuildId,
        day: Day,
    ) -> Result<Vec<Text>> {
        let mut lines = vec![(contest.name)().strong()];
        let mut yesterday = self.day_places(contest, Some(guild), day - 1, PODIUM, None).await?;
        // Giving up earns no place on a podium.
        let has_found = |it: &Placed| !contest.ranking.measure.is_blank(it.score);
        if yesterday.leaders.first().is_some_and(has_found)
            && !yesterday.leaders.iter().all(has_found)
        {
            yesterday.leaders.retain(has_found);
            yesterday.unlisted_ties = 0;
        }
        if yesterday.players > 0 {
            lines.push(text!("post-yesterday", players = yesterday.players));
            lines.extend(day_lines(contest, &yesterday));
        }
        let today = self.day_places(contest, Some(guild), day, NAMES_IN_A_LINE, None).await?;
        lines.push(match today.players {
            0 => text!("post-nobody-yet"),
            players => text!("post-today", names = names(&today, today.leaders.len(), players)),
        });
        Ok(lines)
    }

    async fn last_weeks_winners(&self, guild: GuildId, monday: Day) -> Result<Vec<Text>> {
        let rankings = self.registry.rankings().filter(|it| it.visibility == Visibility::Table);
        let last_week = Period::Week((monday - 1).week());
        let tables =
            self.tables(guild, rankings.collect(), last_week, NAMES_IN_A_LINE, None).await?;
        let heading = (!tables.is_empty()).then(|| text!("post-last-week").strong());
        let lines = tables.iter().take(WEEKLY_TABLES).map(|table| {
            let places = &table.places;
            let listed = places.leaders.partition_point(|leader| leader.place == 1);
            let unlisted = if listed == places.leaders.len() { places.unlisted_ties } else { 0 };
            // Those who tie on a mean can have different figures.
            let figures =
                places.leaders.first().filter(|_| listed == 1).map(|it| table.figures(it));
            let winners = [names(places, listed, listed + unlisted)].into_iter().chain(figures);
            Text::join([table.ranking.title(), Text::join(winners, " · ")], ": ")
        });
        Ok(heading.into_iter().chain(lines).collect())
    }
}

/// The first `listed` names, and how many more make `count`.
fn names(places: &Places, listed: usize, count: usize) -> Text {
    let names =
        Text::join(places.leaders.iter().take(listed).map(|it| short_name(&it.player)), ", ");
    let more = (count > listed).then(|| text!("and-more", count = count - listed));
    Text::join([names].into_iter().chain(more), " ")
}

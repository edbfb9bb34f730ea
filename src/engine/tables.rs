//! A server's rankings as tables of places, and their figures in words.

use std::cmp::Reverse;

use super::{Engine, Result};
use crate::chat::{Day, GuildId, Text, Timestamp, UserId, text};
use crate::game_api::{Best, Manner, Measure, Ranking, Tally, Versioned, place_line};
use crate::store::{Period, Placed, Places};

pub struct RankingTable {
    pub ranking: &'static Ranking,
    pub period: Period,
    pub places: Places,
}

impl Engine {
    /// The tables that have a leader, the one with the most players first.
    pub(super) async fn tables(
        &self,
        guild: GuildId,
        rankings: Vec<&'static Ranking>,
        period: Period,
        limit: u32,
        reader: Option<UserId>,
    ) -> Result<Vec<RankingTable>> {
        let mut tables = Vec::new();
        for ranking in rankings {
            let places = self.store.places(guild, ranking.id, period, limit, reader).await?;
            let can_lead = |leader: &Placed| {
                Tally::from_json(&leader.tally)
                    .map_or(true, |tally| tally.can_lead(ranking.measure))
            };
            if places.leaders.first().is_some_and(can_lead) {
                tables.push(RankingTable { ranking, period, places });
            }
        }
        tables.sort_by_key(|table| Reverse(table.places.players));
        Ok(tables)
    }
}

impl RankingTable {
    pub fn lines(&self) -> Vec<Text> {
        let mut lines = vec![self.ranking.title().strong()];
        lines.extend(place_lines(&self.places, |placed| match Tally::from_json(&placed.tally) {
            Ok(tally) => Manner::beside(tally.manner, self.figures(&tally)),
            Err(_) => text!("figures-unreadable"),
        }));
        lines
    }

    /// What the table sorts by, short enough for one line of a phone.
    fn figures(&self, tally: &Tally) -> Text {
        let Tally { games, total, wins, draws, highest, .. } = *tally;
        let days = tally.longest_streak;
        match (self.ranking.measure, self.period) {
            (Measure::Rating, _) => rating(tally),
            (Measure::Record, _) => text!("brief-record", wins = wins, draws = draws),
            (Measure::Highest | Measure::Progress, _) => highest.into(),
            (Measure::Total, _) | (Measure::Daily(Best::Highest), Period::Week(_)) => total.into(),
            (Measure::LowestMean, _) => text!("brief-mean", mean = mean(tally), games = games),
            (Measure::Daily(Best::Highest), _) => text!("brief-days", days = days, score = highest),
            (Measure::Daily(Best::Lowest), Period::Week(_)) => {
                text!("brief-days", days = games, score = mean(tally))
            }
            (Measure::Daily(Best::Lowest), _) => {
                text!("brief-days", days = days, score = mean(tally))
            }
        }
    }
}

/// The leaders, and the reader's own line if it is not among them.
pub fn place_lines(places: &Places, figures: impl Fn(&Placed) -> Text) -> Vec<Text> {
    let Places { leaders, unlisted_ties, own, .. } = places;
    let own = own.as_ref().filter(|own| leaders.iter().all(|it| it.player.id != own.player.id));
    let line = |placed: &Placed| {
        let manner = placed.manner.as_deref().and_then(Manner::from_code);
        place_line(placed.place, &placed.player, Manner::beside(manner, figures(placed)))
    };
    let shares_last = own.is_some_and(|own| Some(own.place) == leaders.last().map(|it| it.place));
    let ties = unlisted_ties.saturating_sub(shares_last.into());
    let mut lines: Vec<_> = leaders.iter().chain(own.filter(|_| shares_last)).map(line).collect();
    lines.extend((ties > 0).then(|| text!("places-more-tied", count = ties)));
    lines.extend(own.filter(|_| !shares_last).map(line));
    lines
}

/// All that a tally says.
pub fn figures(measure: Measure, tally: &Tally, today: Day, now: Timestamp) -> Text {
    let Tally { games, total, wins, draws, highest, .. } = *tally;
    let record = text!("figures-record", wins = wins, draws = draws, losses = tally.losses());
    let mean = text!("figures-mean", mean = mean(tally), games = games);
    let streak = |score: Text| {
        let (longest, streak) = (tally.longest_streak, tally.streak_on(today, now));
        text!("figures-streak", longest = longest, streak = streak, score = score)
    };
    let highest = text!("figures-highest", highest = highest, games = games);
    match measure {
        Measure::Record => record,
        Measure::Rating => text!("figures-rating", rating = rating(tally), record = record),
        Measure::Highest => highest,
        Measure::Total => text!("figures-total", total = total, games = games),
        Measure::Progress => progress(tally),
        Measure::LowestMean => mean,
        Measure::Daily(Best::Highest) => streak(highest),
        Measure::Daily(Best::Lowest) => streak(mean),
    }
}

/// With a bar for each of the latest scores, once there are some to compare.
fn progress(Tally { games, total, highest, recent, .. }: &Tally) -> Text {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

    let mean = total / games.max(&1);
    let figures = text!("figures-progress", games = *games, mean = mean, highest = *highest);
    let Some(&top) = recent.iter().max().filter(|_| recent.len() > 1) else { return figures };
    let bar = |score: u64| (0..).zip(BARS).find(|(step, _)| 8 * score <= top * (step + 1));
    let bars: String = recent.iter().filter_map(|&score| Some(bar(score)?.1)).collect();
    let (count, mean) = (recent.len(), recent.iter().sum::<u64>() / recent.len() as u64);
    let trend = text!("figures-trend", count = count, bars = Text::Data(bars), mean = mean);
    Text::join([figures, trend], "\n")
}

fn rating(tally: &Tally) -> Text {
    Text::Data(format!("{:.0}", tally.rating))
}

fn mean(tally: &Tally) -> Text {
    let tenths =
        tally.total.saturating_mul(10).saturating_add(tally.games / 2) / tally.games.max(1);
    text!("decimal", whole = tenths / 10, tenth = tenths % 10)
}

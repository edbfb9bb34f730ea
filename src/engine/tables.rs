//! A server's rankings as tables of places, and their figures in words.

use std::cmp::Reverse;

use super::{Engine, Result};
use crate::chat::{Day, GuildId, Text, Timestamp, UserId, text};
use crate::game_api::{
    Best, ContestEntry, Manner, Measure, PROVEN_GAMES, Ranking, Tally, Unit, Versioned, place_line,
};
use crate::store::{Period, Placed, Places};

pub struct RankingTable {
    pub ranking: &'static Ranking,
    pub period: Period,
    pub places: Places,
}

impl Engine {
    /// The tables that have a leader, the most played first.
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
        let week = if let Period::Week(week) = period { Some(week) } else { None };
        let results = self.store.result_counts(guild, week).await?;
        tables.sort_by_key(|it| Reverse((results.get(it.ranking.id), it.places.players)));
        Ok(tables)
    }
}

impl RankingTable {
    pub fn lines(&self) -> Vec<Text> {
        let places = place_lines(&self.places, |placed| self.figures(placed));
        [self.ranking.title().strong()].into_iter().chain(places).collect()
    }

    /// How the table is sorted, where its figures alone would not tell.
    pub fn rule(&self) -> Option<Text> {
        match (self.ranking.measure, self.period) {
            (Measure::Daily(Best::Highest), Period::Week(_)) => None,
            (Measure::Daily(_), _) => Some(text!("table-rule-days", days = PROVEN_GAMES)),
            (Measure::LowestMean { .. }, _) => {
                Some(text!("table-rule-games", games = PROVEN_GAMES))
            }
            _ => None,
        }
    }

    /// What the table sorts by, short enough for one line of a phone.
    pub fn figures(&self, placed: &Placed) -> Text {
        let Ok(tally) = Tally::from_json(&placed.tally) else { return text!("figures-unreadable") };
        let (Tally { games, total, wins, draws, highest, .. }, unit) = (&tally, self.ranking.unit);
        let average_over = |span| Text::join([average(unit, &tally), span], ", ");
        let figures = match (self.ranking.measure, self.period) {
            (Measure::Rating, _) => text!("brief-rating", rating = rating(&tally)),
            (Measure::Record, _) => text!("brief-record", wins = *wins, draws = *draws),
            (Measure::Highest | Measure::Progress, _) => unit.amount(*highest),
            (Measure::Total, _) | (Measure::Daily(Best::Highest), Period::Week(_)) => {
                unit.amount(*total)
            }
            (measure, _) if !tally.can_lead(measure) => text!("brief-nothing-found"),
            (Measure::LowestMean { .. }, _) => average_over(text!("amount-games", count = *games)),
            (Measure::Daily(_), _) => average_over(text!("amount-days", count = *games)),
        };
        Manner::beside(tally.manner, figures)
    }
}

/// The places of one date at a contest. There are none until someone has found something.
pub fn day_lines(contest: &ContestEntry, places: &Places) -> Vec<Text> {
    match places.leaders.first() {
        Some(leader) if contest.ranking.measure.is_blank(leader.score) => {
            vec![text!("daily-nothing-found")]
        }
        _ => place_lines(places, |placed| (contest.describe_score)(placed.score)),
    }
}

/// The leaders, and the reader's own line if it is not among them.
fn place_lines(places: &Places, figures: impl Fn(&Placed) -> Text) -> Vec<Text> {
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
pub fn figures(ranking: &Ranking, tally: &Tally, today: Day, now: Timestamp) -> Text {
    let (&Tally { games, total, wins, draws, highest, .. }, unit) = (tally, ranking.unit);
    let record = text!("figures-record", wins = wins, draws = draws, losses = tally.losses());
    let mean = text!("figures-mean", mean = mean(unit, tally), games = games);
    let streak = |score: Text| {
        let (longest, streak) = (tally.longest_streak, tally.streak_on(today, now));
        text!("figures-streak", longest = longest, streak = streak, score = score)
    };
    let highest = text!("figures-highest", highest = unit.amount(highest), games = games);
    match ranking.measure {
        Measure::Record => record,
        Measure::Rating => text!("figures-rating", rating = rating(tally), record = record),
        Measure::Highest => highest,
        Measure::Total => text!("figures-total", total = unit.amount(total), games = games),
        Measure::Progress => progress(unit, tally),
        Measure::LowestMean { .. } => mean,
        Measure::Daily(Best::Highest) => streak(Text::join([highest, average(unit, tally)], ", ")),
        Measure::Daily(Best::Lowest { .. }) => streak(mean),
    }
}

/// With a bar for each of the latest scores, once there are some to compare.
fn progress(unit: Unit, Tally { games, total, highest, recent, .. }: &Tally) -> Text {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

    let (mean, highest) = (unit.amount(total / games.max(&1)), unit.amount(*highest));
    let figures = text!("figures-progress", games = *games, mean = mean, highest = highest);
    let Some(&top) = recent.iter().max().filter(|_| recent.len() > 1) else { return figures };
    let bar = |score: u64| (0..).zip(BARS).find(|(step, _)| 8 * score <= top * (step + 1));
    let bars: String = recent.iter().filter_map(|&score| Some(bar(score)?.1)).collect();
    let (count, mean) = (recent.len(), recent.iter().sum::<u64>() / recent.len() as u64);
    let trend =
        text!("figures-trend", count = count, bars = Text::Data(bars), mean = unit.amount(mean));
    Text::join([figures, trend], "\n")
}

fn rating(tally: &Tally) -> Text {
    Text::Data(format!("{:.0}", tally.rating))
}

fn average(unit: Unit, tally: &Tally) -> Text {
    text!("brief-average", amount = mean(unit, tally))
}

/// In whole points, or in guesses to a tenth.
fn mean(unit: Unit, Tally { total, games, .. }: &Tally) -> Text {
    let rounded =
        |parts: u64| total.saturating_mul(parts).saturating_add(games / 2) / games.max(&1);
    match unit {
        Unit::Points => unit.amount(rounded(1)),
        Unit::Guesses => {
            let mean = text!("decimal", whole = rounded(10) / 10, tenth = rounded(10) % 10);
            text!("amount-mean-guesses", mean = mean)
        }
    }
}

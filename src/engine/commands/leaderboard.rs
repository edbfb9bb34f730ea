//! `/leaderboard`.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::stats::STATS;
use crate::chat::{
    Audience, Button, Command, Control, GuildId, Invocation, Message, Options, Parameter, Text,
    ValueKind, Week, text,
};
use crate::engine::Result;
use crate::engine::dispatch::{RequestContext, Response};
use crate::engine::tables::RankingTable;
use crate::game_api::{Ranking, Visibility};
use crate::games;
use crate::store::Period;

pub static LEADERBOARD: Command = Command {
    path: "leaderboard",
    parameters: &[
        Parameter { name: "game", kind: ValueKind::Choice(&games::NAMES) },
        Parameter { name: "period", kind: ValueKind::Choice(&["week", "last-week", "all"]) },
    ],
    example: "period:week",
};

/// With their readers' own lines, this many short tables fill a phone's screen.
const TABLES_IN_OVERVIEW: usize = 3;
const PLACES_IN_SHORT_TABLE: u32 = 3;
const PLACES: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Selection {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    /// Set only by the menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<String>,
    period: Since,
    /// Whether last week is shown because this one has no leader yet.
    #[serde(skip)]
    is_week_empty: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Since {
    Week,
    LastWeek,
    #[default]
    All,
}

impl RequestContext<'_> {
    pub(super) async fn leaderboard(&self, options: &Options) -> Result<Response> {
        let guild = self.request.place.guild.ok_or_else(|| text!("servers-only"))?;
        let (engine, reader) = (self.engine, Some(self.request.player.id));
        let mut selection: Selection = options.parse()?;
        let this_week = self.settings.calendar().today(self.request.now).week();
        let mut all = self.rankings_led(guild, selection.period.as_of(this_week)).await?;
        // A week that has only begun has less to show than the one that has just ended.
        if selection.period == Since::Week && selection.choose(&all).is_empty() {
            let earlier = self.rankings_led(guild, Since::LastWeek.as_of(this_week)).await?;
            if !selection.choose(&earlier).is_empty() {
                (selection.period, selection.is_week_empty, all) = (Since::LastWeek, true, earlier);
            }
        }
        if all.is_empty() && selection.period == Since::All {
            return Err(no_leaders().into());
        }

        let chosen = selection.choose(&all);
        let is_short = chosen.len() > 2 || (selection.game.is_none() && chosen.len() > 1);
        let places = if is_short { PLACES_IN_SHORT_TABLE } else { PLACES };
        let tables =
            engine.tables(guild, chosen, selection.period.as_of(this_week), places, reader).await?;
        // A press gets a copy of its own, with that reader's place in it.
        if self.request.input.source().is_none() && self.may_post().is_ok() {
            let page = selection.page(&tables, &all, Audience::Channel);
            return Ok(Response::post(page.map(Into::into), Audience::Channel));
        }
        Ok(self.tell(selection.page(&tables, &all, Audience::Private)))
    }

    /// The rankings whose table has a leader, the most played first.
    async fn rankings_led(&self, guild: GuildId, period: Period) -> Result<Vec<&'static Ranking>> {
        let rankings = self.engine.registry.rankings();
        let with_table = rankings.filter(|it| it.visibility != Visibility::StatsOnly);
        let tables = self.engine.tables(guild, with_table.collect(), period, 1, None).await?;
        Ok(tables.into_iter().map(|table| table.ranking).collect())
    }
}

impl Since {
    const ALL: [Self; 3] = [Self::Week, Self::LastWeek, Self::All];

    fn as_of(self, this_week: Week) -> Period {
        match self {
            Self::Week => Period::Week(this_week),
            Self::LastWeek => Period::Week(Week(this_week.0 - 1)),
            Self::All => Period::AllTime,
        }
    }

    fn heading(self) -> Text {
        match self {
            Self::Week => text!("leaderboard-heading-week"),
            Self::LastWeek => text!("leaderboard-heading-last-week"),
            Self::All => text!("leaderboard-heading"),
        }
    }

    fn label(self) -> Text {
        match self {
            Self::Week => text!("leaderboard-this-week"),
            Self::LastWeek => text!("leaderboard-last-week"),
            Self::All => text!("leaderboard-all-time"),
        }
    }
}

/// Most games against the bot have no table, so someone who has just won one may be reading this.
fn no_leaders() -> Text {
    text!("leaderboard-empty", command = Text::Command(STATS.path))
}

impl Selection {
    fn choose(&self, all: &[&'static Ranking]) -> Vec<&'static Ranking> {
        let all = all.iter().copied();
        match (&self.table, &self.game) {
            (Some(table), _) => all.filter(|ranking| ranking.id == table).collect(),
            (None, Some(game)) => all.filter(|ranking| ranking.id.starts_with(game)).collect(),
            (None, None) => {
                // A server that has only results of the past still sees them.
                let (mut current, retired): (Vec<_>, Vec<_>) =
                    all.partition(|it| it.visibility == Visibility::Table);
                current.extend(retired);
                current.into_iter().take(TABLES_IN_OVERVIEW).collect()
            }
        }
    }

    fn page(
        &self,
        tables: &[RankingTable],
        all: &[&Ranking],
        audience: Audience,
    ) -> Message<Invocation> {
        let entries = all.iter().map(|ranking| {
            let one = Self { game: None, table: Some(ranking.id.into()), ..*self };
            Control::new(ranking.title(), one.invocation())
        });
        let is_empty = |period| self.is_week_empty && period == Since::Week;
        let others = Since::ALL.into_iter().filter(|&it| it != self.period && !is_empty(it));
        let switches = others.map(|period| {
            Button::new(period.label(), Self { period, ..self.clone() }.invocation())
        });
        let own_place = Button::new(text!("leaderboard-my-place"), self.invocation());
        let rule = if let [only] = tables { only.rule() } else { None };
        Message::new(self.period.heading())
            .lines(self.is_week_empty.then(|| text!("leaderboard-week-empty")))
            .lines(tables.iter().flat_map(RankingTable::lines))
            .lines(rule)
            .lines(tables.is_empty().then(no_leaders))
            .buttons(switches.chain((audience == Audience::Channel).then_some(own_place)))
            .menu(text!("leaderboard-menu"), entries)
    }

    fn invocation(&self) -> Invocation {
        let options = Options::deserialize(json!(self)).unwrap_or_default();
        Invocation { options, ..Invocation::of(&LEADERBOARD) }
    }
}

//! `/leaderboard`.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::stats::STATS;
use crate::chat::{
    Audience, Button, Command, Control, Invocation, Message, Options, Parameter, Text, ValueKind,
    text,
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
        Parameter { name: "period", kind: ValueKind::Choice(&["week", "all"]) },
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
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Since {
    Week,
    #[default]
    All,
}

impl RequestContext<'_> {
    pub(super) async fn leaderboard(&self, options: &Options) -> Result<Response> {
        let guild = self.request.place.guild.ok_or_else(|| text!("servers-only"))?;
        let (engine, reader) = (self.engine, Some(self.request.player.id));
        let selection: Selection = options.parse()?;
        let today = self.settings.calendar().today(self.request.now);
        let period = match selection.period {
            Since::Week => Period::Week(today.week()),
            Since::All => Period::AllTime,
        };
        let with_table =
            engine.registry.rankings().filter(|it| it.visibility != Visibility::StatsOnly);
        let all = engine.tables(guild, with_table.collect(), period, 1, None).await?;
        let all: Vec<_> = all.into_iter().map(|table| table.ranking).collect();
        if all.is_empty() && selection.period == Since::All {
            return Err(no_leaders().into());
        }

        let chosen = selection.choose(&all);
        let is_short = chosen.len() > 2 || (selection.game.is_none() && chosen.len() > 1);
        let places = if is_short { PLACES_IN_SHORT_TABLE } else { PLACES };
        let tables = engine.tables(guild, chosen, period, places, reader).await?;
        // A press gets a copy of its own, with that reader's place in it.
        if self.request.input.source().is_none() && self.may_post().is_ok() {
            let page = selection.page(&tables, &all, Audience::Channel);
            return Ok(Response::post(page.map(Into::into), Audience::Channel));
        }
        Ok(self.tell(selection.page(&tables, &all, Audience::Private)))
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
        let (heading, other, other_label) = match self.period {
            Since::Week => {
                (text!("leaderboard-heading-week"), Since::All, text!("leaderboard-all-time"))
            }
            Since::All => {
                (text!("leaderboard-heading"), Since::Week, text!("leaderboard-this-week"))
            }
        };
        let entries = all.iter().map(|ranking| {
            let one = Self { game: None, table: Some(ranking.id.into()), period: self.period };
            Control::new(ranking.title(), one.invocation())
        });
        let switch = Button::new(other_label, Self { period: other, ..self.clone() }.invocation());
        let own_place = Button::new(text!("leaderboard-my-place"), self.invocation());
        Message::new(heading)
            .lines(tables.iter().flat_map(RankingTable::lines))
            .lines(tables.is_empty().then(no_leaders))
            .buttons(
                [switch].into_iter().chain((audience == Audience::Channel).then_some(own_place)),
            )
            .menu(text!("leaderboard-menu"), entries)
    }

    fn invocation(&self) -> Invocation {
        let options = Options::deserialize(json!(self)).unwrap_or_default();
        Invocation { options, ..Invocation::of(&LEADERBOARD) }
    }
}

//! `/stats`.

use serde::Deserialize;

use crate::chat::{
    Account, Command, Invocation, Message, Options, Parameter, Text, ValueKind, text,
};
use crate::engine::Result;
use crate::engine::dispatch::{RequestContext, Response};
use crate::engine::tables::figures;
use crate::game_api::{Tally, Versioned};

pub static STATS: Command = Command {
    path: "stats",
    parameters: &[Parameter { name: "user", kind: ValueKind::User }],
    example: "",
};

#[derive(Deserialize)]
struct StatsOptions {
    user: Option<Account>,
}

impl RequestContext<'_> {
    pub(super) async fn stats(&self, options: &Options) -> Result<Response> {
        let player = match options.parse::<StatsOptions>()?.user {
            None => self.request.player.clone(),
            Some(Account::Person(player)) => player,
            Some(_) => return Err(text!("stats-bot").into()),
        };
        // Outside a server the figures are those from everywhere, which are for their owner alone.
        let guild = self.request.place.guild;
        if guild.is_none() && player.id != self.request.player.id {
            return Err(text!("stats-others-in-servers").into());
        }
        let tallies = self.engine.store.tallies_of(player.id, guild).await?;
        if tallies.is_empty() {
            return Err(text!("stats-none", player = &player).into());
        }
        let now = self.request.now;
        let today = self.settings.calendar().today(now);
        let lines = self.engine.registry.rankings().filter_map(|ranking| {
            let (_, json) = tallies.iter().find(|(id, _)| id == ranking.id)?;
            let tally = Tally::from_json(json);
            let figures = tally.map_or_else(Text::from, |it| figures(ranking, &it, today, now));
            Some(Text::join([ranking.title().strong(), figures], " · "))
        });
        let heading = match guild {
            Some(_) => text!("stats-heading", player = &player),
            None => text!("stats-heading-everywhere", player = &player),
        };
        Ok(self.tell(Message::<Invocation>::new(heading).lines(lines)))
    }
}

//! Runs a game's command or action: reads it, loads the facts that it needs, and does its work.

use std::time::Duration;

use super::RequestContext;
use crate::chat::{Audience, Input, Refusal, Request, UserId, text};
use crate::engine::Result;
use crate::engine::sessions::{Locked, Session};
use crate::game_api::{AnyEffect, Context, Effort, Facts, Needs, Tally, Task, Versioned};
use crate::store::MemoryKey;

/// The most heavy jobs that one user may have waiting. Far above normal use.
pub const JOBS_WAITING_PER_USER: usize = 32;

/// What a [`Context`] holds beyond what the request says.
#[derive(Default)]
pub struct Extras {
    pub quiet_for: Duration,
    pub upload: Option<Vec<u8>>,
    pub facts: Facts,
}

impl<'a> RequestContext<'a> {
    /// `game` is the one that an action is for.
    pub(super) async fn perform(
        &self,
        game: Option<&Session>,
        read: impl FnOnce(&Context) -> Result<Box<dyn Task>, Refusal> + Send + 'static,
    ) -> Result<AnyEffect> {
        let quiet_for = game.map_or(Duration::ZERO, |game| self.request.now.since(game.changed_at));
        let read = move |context: &mut Context| {
            let task = read(context)?;
            Ok((task.needs(context), task))
        };
        let (needs, task) = match self.request.upload.as_ref().filter(|_| game.is_none()) {
            Some(upload) => {
                (self.on_slow)(Audience::Private);
                // Before the download, so that one user cannot take all the room for uploads.
                let _turn = self.wait_for_own_jobs(Effort::Picture).await?;
                let (bytes, _permit) = self.engine.workers.fetch(&**upload).await?;
                let extras = Extras { upload: Some(bytes), ..Extras::default() };
                self.in_context(Effort::Picture, extras, read).await?
            }
            None => {
                self.in_context(Effort::Light, Extras { quiet_for, ..Extras::default() }, read)
                    .await?
            }
        };
        if needs.effort != Effort::Light {
            let audience = needs.audience.or(game.map(|session| session.game.audience()));
            let is_public =
                audience == Some(Audience::Channel) && (game.is_some() || self.may_post().is_ok());
            (self.on_slow)(if is_public { Audience::Channel } else { Audience::Private });
        }
        let owner = game.map_or(self.request.player.id, |game| game.starter);
        let extras = Extras { quiet_for, upload: None, facts: self.facts(&needs, owner).await? };
        self.in_context(needs.effort, extras, |context| task.run(context)).await
    }

    /// `owner` is whose memory it is, outside a server.
    pub(super) async fn facts(&self, needs: &Needs, owner: UserId) -> Result<Facts> {
        let (engine, Request { player, place, now, .. }) = (self.engine, self.request);
        let mut facts =
            Facts { notes: engine.store.notes(&needs.notes).await?, ..Facts::default() };
        if let Some(contest) = needs.open_puzzles {
            let first = engine.calendars().await?.first_open_day(*now);
            facts.open_puzzles_json = engine.store.puzzles_from(contest, first).await?;
        }
        if let Some(contest) = needs.open_try {
            let own = engine.store.games_in_play_started_by(player.id).await?;
            facts.has_open_try = own.iter().any(|game| game.kind == contest);
        }
        if let Some(kind) = needs.memory {
            facts.memory_json =
                engine.store.memory(&MemoryKey::new(kind, place.guild, owner)).await?;
        }
        if let Some(ranking) = needs.tally {
            let tallies = engine.store.tallies_of(player.id, None).await?;
            let own = tallies.iter().find(|(id, _)| id == ranking.id);
            facts.tally = own.and_then(|(_, json)| Tally::from_json(json).ok());
        }
        if let Some((contest, day)) = needs.contest_day {
            let closes = *facts.closes.insert(engine.closing_time(contest, day).await?);
            if closes <= *now {
                facts.leading_games = engine.leading_tries(contest, place.guild, day, *now).await?;
            }
        }
        Ok(facts)
    }

    async fn wait_for_own_jobs(&self, effort: Effort) -> Result<Locked<'a, (UserId, Effort)>> {
        let key = (self.request.player.id, effort);
        let reason = text!("too-many-requests");
        Ok(self.engine.user_locks.queue(key, JOBS_WAITING_PER_USER, reason).await?)
    }

    /// Runs game code with this request's [`Context`].
    pub async fn in_context<T: Send + 'static>(
        &self,
        effort: Effort,
        Extras { quiet_for, upload, facts }: Extras,
        job: impl FnOnce(&mut Context) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T> {
        let _turn = match effort {
            Effort::Light | Effort::Picture => None,
            Effort::Heavy | Effort::Search => Some(self.wait_for_own_jobs(effort).await?),
        };
        let Request { player, rank, locale, place, now, input, .. } = self.request.clone();
        let audience = input.source().map_or(Audience::Private, |source| source.audience);
        let fields = if let Input::Submit { fields, .. } = input { fields } else { Vec::new() };
        let (language, rng) = (self.word_language(), self.rng.clone());
        let work = self.engine.workers.run(effort, move |resources| {
            job(&mut Context {
                player: &player,
                rank,
                locale,
                in_server: place.guild.is_some(),
                audience,
                now,
                quiet_for,
                language,
                fields: &fields,
                upload: upload.as_deref(),
                rng,
                resources,
                facts,
            })
        });
        work.await
    }
}

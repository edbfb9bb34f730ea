//! Makes, stores and finds the puzzle of a date, and marks who has had a try at it.

use fastrand::Rng;
use sha2::{Digest, Sha256};

use crate::chat::{Day, GuildId, Timestamp, UserId};
use crate::engine::sessions::load;
use crate::engine::{Engine, Result};
use crate::game_api::{ContestEntry, Effort, Loaded, daily_seat_start};
use crate::language::Language;
use crate::store::{GameRow, PuzzleKey};

/// How many days back a puzzle can be reviewed, and its result shared.
pub const DAYS_KEPT: i64 = 7;

pub struct DayPuzzle {
    pub edition: String,
    pub json: String,
}

impl Engine {
    /// The server's puzzle of a date. If nobody there has played it, it is the one for `language`.
    pub(super) async fn puzzle(
        &self,
        contest: &'static ContestEntry,
        guild: Option<GuildId>,
        day: Day,
        language: Language,
    ) -> Result<DayPuzzle> {
        let chosen = self.store.edition(guild, contest.kind, day).await?;
        let edition = chosen.unwrap_or_else(|| (contest.edition)(language).to_owned());
        let key = PuzzleKey { contest: contest.kind, day, edition: &edition };
        if let Some(json) = self.store.puzzle(key).await? {
            return Ok(DayPuzzle { edition, json });
        }
        // The hash keeps one puzzle from telling anything about the secret, and so about the next.
        let hash =
            self.keyed_hash().chain_update(day.0.to_le_bytes()).chain_update(&edition).finalize();
        let seed = hash.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let json = self.workers.run(Effort::Heavy, move |resources| {
            (contest.make_puzzle)(language, &mut Rng::with_seed(seed), resources)
        });
        Ok(DayPuzzle { edition, json: json.await? })
    }

    /// It outlives `/forget-me`, so it must tell nothing to anyone without the secret.
    pub(super) fn try_hash(&self, contest: &str, day: Day, user: UserId) -> String {
        let hash = self.keyed_hash().chain_update(format!("try:{contest}:{}:{}", day.0, user.0));
        let first_half =
            hash.finalize().into_iter().take(16).fold(0, |all, byte| all << 8 | u128::from(byte));
        format!("{first_half:032x}")
    }

    fn keyed_hash(&self) -> Sha256 {
        Sha256::new().chain_update(self.secret)
    }

    /// When nobody can play a date any more, so that its answers may be shown.
    pub(in crate::engine) async fn closing_time(
        &self,
        contest: &str,
        day: Day,
    ) -> Result<Timestamp> {
        let last_start = self.calendars().await?.closing_time(day);
        let last_try = self.store.last_deadline(&daily_seat_start(contest, day)).await?;
        Ok(last_try.map_or(last_start, |last_try| last_try.max(last_start)))
    }

    /// The first release stored no puzzles. Those of the day of the upgrade are taken from the
    /// tries at them, since a new word list would make others.
    pub(in crate::engine) async fn recover_puzzles(&self) -> Result<()> {
        for contest in self.registry.contests() {
            let stored = self.store.unindexed_games(contest.kind).await?;
            let mut tries: Vec<_> = stored.into_iter().flatten().collect();
            tries.sort_by_key(|row| row.changed_at);
            let mut transaction = self.store.begin().await?;
            for row in tries {
                if let Ok(GameRow { game: Loaded::Game(game), .. }) = load(&row, self.registry)
                    && let Some((day, language, puzzle)) = (contest.recover_puzzle)(&*game)
                {
                    let key = PuzzleKey {
                        contest: contest.kind,
                        day,
                        edition: (contest.edition)(language),
                    };
                    transaction.add_puzzle(row.guild, key, &puzzle).await?;
                    transaction
                        .add_try(day, &self.try_hash(contest.kind, day, row.starter))
                        .await?;
                }
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    pub(in crate::engine) async fn delete_past_days(&self, now: Timestamp) -> Result<()> {
        let first_open = self.calendars().await?.first_open_day(now);
        self.store.delete_tries_before(first_open).await?;
        self.store.delete_puzzles_before(first_open - DAYS_KEPT).await?;
        Ok(self.store.delete_old_weeks(first_open.week()).await?)
    }
}

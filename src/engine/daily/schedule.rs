//! When a server's morning post goes out: once a day, and never twice.
//!
//! A try is recorded before it is sent, and every try at one post has the same nonce, of which
//! Discord keeps one message. Once Discord may have forgotten the nonce, a post whose fate is
//! unknown is left to the server's managers, who can see whether it came.

use std::time::Duration;

use super::Calendar;
use super::calendar::Calendars;
use crate::chat::{Announcement, ChannelId, Delivery, Locale, Redraw, RedrawCause, Timestamp};
use crate::engine::settings::Settings;
use crate::engine::{Engine, Result};
use crate::store::{Attempt, CLOCK_TOLERANCE, Schedule, Shards};

const RETRY_AFTER: Duration = Duration::from_secs(10);
/// The wait doubles up to this, since Discord blocks an address that is refused too often.
const LONGEST_RETRY: Duration = Duration::from_mins(15);
/// Discord says only that it keeps a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(90);
/// For a server whose settings or results do not load.
const LOOK_AGAIN_AFTER: Duration = Duration::from_mins(5);
const EDITS_AT_ONCE: u32 = 50;

/// Why a server does not have its post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostTrouble {
    ChannelGone,
    ChannelClosed,
    /// Discord will not take this post, most likely because of the server's own filter.
    Refused,
    /// Discord is turning it down for now.
    Delayed,
    /// Discord never said whether it arrived.
    Unconfirmed,
}

impl PostTrouble {
    /// Those that are stored, by their codes. The others follow from the tries.
    const STORED: [(Self, &str); 3] =
        [(Self::ChannelGone, "gone"), (Self::ChannelClosed, "closed"), (Self::Refused, "refused")];

    fn code(self) -> Option<&'static str> {
        Self::STORED.into_iter().find_map(|(trouble, code)| (trouble == self).then_some(code))
    }

    pub fn of(schedule: &Schedule, settings: &Settings, now: Timestamp) -> Option<Self> {
        let stored = Self::STORED.iter().find(|(_, code)| schedule.fault.as_deref() == Some(code));
        if let Some(&(trouble, _)) = stored {
            return Some(trouble);
        }
        let today = settings.calendar().today(now);
        let missing = schedule.latest.filter(|it| it.day == today && it.message.is_none())?;
        if missing.tries > 0 && now >= missing.first_try + NONCE_LIFE {
            Some(Self::Unconfirmed)
        } else {
            (schedule.failures > 0).then_some(Self::Delayed)
        }
    }
}

enum Next {
    Try(Attempt),
    WaitUntil(Timestamp),
}

fn next(
    schedule: &Schedule,
    channel: ChannelId,
    calendar: &Calendar,
    hour: u8,
    now: Timestamp,
) -> Next {
    let day = calendar.today(now);
    let latest = schedule.latest.filter(|it| it.first_try <= now + CLOCK_TOLERANCE);
    let was_overwritten = latest.is_none() && schedule.latest.is_some();
    if was_overwritten && schedule.due > Some(now) && now >= calendar.at(day, hour) {
        // A try under a wrong clock has taken the place of today's, which most likely went out.
        return Next::WaitUntil(calendar.at(day + 1, hour));
    }
    // A date whose every try is known to have failed can still have its post.
    match latest.filter(|it| it.day > day || (it.day == day && it.tries > 0)) {
        Some(it)
            if it.message.is_none()
                && it.tries > 0
                && it.channel == channel
                && now < it.first_try + NONCE_LIFE =>
        {
            Next::Try(Attempt { tries: it.tries + 1, ..it })
        }
        Some(it) => Next::WaitUntil(calendar.at(it.day + 1, hour)),
        None if now < calendar.at(day, hour) => Next::WaitUntil(calendar.at(day, hour)),
        None => Next::Try(Attempt { day, channel, first_try: now, tries: 1, message: None }),
    }
}

impl Settings {
    fn post_locale(&self) -> Locale {
        self.language.or(self.discord_locale).unwrap_or_default()
    }
}

impl Engine {
    /// Records a try at each post that it gives, so ask only for as many as can be sent at once.
    pub async fn announcements_due(
        &self,
        now: Timestamp,
        shards: &Shards,
        limit: u32,
    ) -> Vec<Announcement> {
        let claimed = self.claim_due(now, shards, limit).await;
        claimed
            .inspect_err(|error| tracing::warn!("cannot list the morning posts: {error}"))
            .unwrap_or_default()
    }

    async fn claim_due(
        &self,
        now: Timestamp,
        shards: &Shards,
        limit: u32,
    ) -> Result<Vec<Announcement>> {
        let (due, mut announcements) =
            (self.store.schedules_due(now, shards, limit).await?, Vec::new());
        if due.is_empty() {
            return Ok(announcements);
        }
        let calendars = self.calendars().await?;
        for schedule in due {
            match self.claim(&schedule, &calendars, now).await {
                Ok(announcement) => announcements.extend(announcement),
                Err(failure) => {
                    tracing::warn!(
                        guild = schedule.guild.0,
                        "cannot make a morning post: {failure}"
                    );
                    // If this fails too, the next call finds the post still due.
                    let later = Some(now + LOOK_AGAIN_AFTER);
                    let _ = self.store.reschedule(&schedule, later, schedule.latest, now).await;
                }
            }
        }
        Ok(announcements)
    }

    async fn claim(
        &self,
        schedule: &Schedule,
        calendars: &Calendars,
        now: Timestamp,
    ) -> Result<Option<Announcement>> {
        let &Schedule { guild, latest, .. } = schedule;
        let settings = Settings::read(&self.store, guild).await?;
        let calendar = calendars.of_zone(settings.time_zone.as_deref());
        let hour = settings.daily_hour();
        let put_off = |until| async move {
            self.store.reschedule(schedule, until, latest, now).await?;
            Ok(None)
        };
        let Some(channel) = settings.daily_channel else { return put_off(None).await };
        let attempt = match next(schedule, channel, &calendar, hour, now) {
            Next::Try(attempt) => attempt,
            Next::WaitUntil(due) => return put_off(Some(due)).await,
        };
        let day = attempt.day;
        let Some(message) = self.morning_post(guild, &settings, day).await? else {
            return put_off(Some(calendar.at(day + 1, hour))).await;
        };
        let is_ours = self.store.reschedule(schedule, Some(now + RETRY_AFTER), Some(attempt), now);
        Ok(is_ours.await?.then(|| Announcement {
            guild,
            day,
            channel,
            message,
            locale: settings.post_locale(),
            nonce: format!("{:x}-{:x}", guild.0, day.0),
            send_by: attempt.first_try + NONCE_LIFE,
        }))
    }

    pub async fn announced(&self, announcement: &Announcement, delivery: Delivery, now: Timestamp) {
        if let Err(failure) = self.note_delivery(announcement, delivery, now).await {
            tracing::warn!(guild = announcement.guild.0, "cannot note a morning post: {failure}");
        }
    }

    async fn note_delivery(
        &self,
        announcement: &Announcement,
        delivery: Delivery,
        now: Timestamp,
    ) -> Result<()> {
        let &Announcement { guild, day, channel, .. } = announcement;
        let settings = Settings::read_or_default(&self.store, Some(guild)).await?;
        let tomorrow = settings.calendar().at(day + 1, settings.daily_hour());
        let (trouble, due) = match delivery {
            Delivery::Posted(message) => {
                let due = settings.daily_channel.map(|_| tomorrow);
                return Ok(self.store.confirm_post(guild, day, message, due).await?);
            }
            Delivery::Unknown => return Ok(()),
            Delivery::NotSent { wait } => {
                let failures = self.store.schedule(guild).await?.map_or(0, |it| it.failures);
                let doubled = RETRY_AFTER.saturating_mul(2u32.saturating_pow(failures));
                (PostTrouble::Delayed, Some(now + doubled.min(LONGEST_RETRY).max(wait)))
            }
            Delivery::Refused => (PostTrouble::Refused, Some(tomorrow)),
            Delivery::ChannelGone => (PostTrouble::ChannelGone, None),
            Delivery::ChannelClosed => (PostTrouble::ChannelClosed, None),
        };
        self.store.retract_try(guild, day).await?;
        if settings.daily_channel == Some(channel) {
            self.store.put_off_post(guild, due, trouble.code()).await?;
        }
        Ok(())
    }

    /// Redraws some of the posts of servers where someone has played since.
    pub(in crate::engine) async fn edit_posts(&self, shards: &Shards) -> Result<()> {
        for Schedule { guild, latest, .. } in
            self.store.take_outdated_posts(shards, EDITS_AT_ONCE).await?
        {
            if let Some(Attempt { day, channel, message: Some(id), .. }) = latest
                && let Ok(settings) = Settings::read_or_default(&self.store, Some(guild)).await
                && let Some(message) = self.morning_post(guild, &settings, day).await?
            {
                let (locale, cause) = (settings.post_locale(), RedrawCause::Announcement);
                let redraw = Redraw { channel, id, reachable: true, message, locale, cause };
                self.announce_redraw(Some(redraw));
            }
        }
        Ok(())
    }
}

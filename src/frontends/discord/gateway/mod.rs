//! Keeps every shard connected to the gateway.

mod session;
mod sign_ins;

use std::time::Duration;

use futures_util::future::try_join_all;
use serde_json::Value;
use serenity::all::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use self::session::{GatewaySession, Lost};
use self::sign_ins::GatewayInfo;
use super::rest::Rest;
use super::startup::{self, IfLimited, TokenRefused};
use crate::config::Token;
use crate::monitor::Metrics;
use crate::store::Shards;

/// Discord admits one sign-in in this time.
const SIGN_IN_GAP: Duration = Duration::from_secs(5);
/// The pause after a sign-in that comes to nothing doubles up to this.
const LONGEST_PAUSE: Duration = Duration::from_mins(2);

pub struct Gateway<'a> {
    pub rest: &'a Rest,
    pub token: &'a Token,
    /// `None` for as many as Discord advises.
    pub shards: Option<Shards>,
    pub metrics: &'a Metrics,
    pub on_interaction: &'a (dyn Fn(Value) + Sync),
    pub stop: &'a CancellationToken,
}

#[derive(Clone, Copy)]
struct Shard {
    id: u32,
    total: u32,
}

/// The shards take turns at this.
struct SignIns {
    next: Instant,
    /// Discord's last answer. It can refuse to give another for hours.
    info: GatewayInfo,
}

/// Why all the shards are closed at once.
enum Shutdown {
    MoreShards(u32),
    Fatal(anyhow::Error),
}

impl Gateway<'_> {
    /// Returns when `stop` is cancelled, or when Discord refuses the bot for good.
    pub async fn run(&self) -> anyhow::Result<()> {
        let Some(info) = self.stop.run_until_cancelled(self.info(IfLimited::Wait)).await else {
            return Ok(());
        };
        let info = info?;
        let mut advised = info.shards.get();
        let sign_ins = Mutex::new(SignIns { next: Instant::now(), info });
        loop {
            let Shards { own, total } =
                self.shards.clone().unwrap_or(Shards { own: 0..=advised - 1, total: advised });
            if total < advised {
                tracing::warn!("Discord advises {advised} shards, and the config has {total}");
            }
            own.clone().for_each(|id| self.metrics.set_shard(id, Some("starting".to_owned())));
            let shards = own.map(|id| Shard { id, total });
            match try_join_all(shards.map(|shard| self.keep_connected(shard, &sign_ins))).await {
                Ok(_) => return Ok(()),
                Err(Shutdown::Fatal(error)) => return Err(error),
                Err(Shutdown::MoreShards(count)) => advised = count,
            }
            tracing::info!("starting again with {advised} shards");
        }
    }

    async fn keep_connected(
        &self,
        shard: Shard,
        sign_ins: &Mutex<SignIns>,
    ) -> Result<(), Shutdown> {
        let mut pause = Duration::ZERO;
        loop {
            let opening = async {
                sleep(pause).await;
                self.sign_in(shard, sign_ins).await
            };
            let Some(opened) = self.stop.run_until_cancelled(opening).await else { return Ok(()) };
            let mut session = opened?;
            let Some(lost) = self.stop.run_until_cancelled(session.serve()).await else {
                session.close().await;
                return Ok(());
            };
            let doubled = (2 * pause).clamp(SIGN_IN_GAP, LONGEST_PAUSE);
            let had_worked = session.was_ready() && !matches!(lost, Lost::NotConfirmed);
            pause = if had_worked { Duration::ZERO } else { doubled };
            drop(session);
            match lost {
                Lost::Token => return Err(Shutdown::Fatal(TokenRefused.into())),
                Lost::Refused(_) => return Err(Shutdown::Fatal(lost.into())),
                _ => self.report(shard, lost.to_string()),
            }
            if matches!(lost, Lost::Shards)
                && self.shards.is_none()
                && let Ok(info) = self.info(IfLimited::Fail).await
                && info.shards.get() > shard.total
            {
                return Err(Shutdown::MoreShards(info.shards.get()));
            }
        }
    }

    /// Tries until it is connected. The shards take turns, and each asks how many sign-ins are left.
    async fn sign_in(
        &self,
        shard: Shard,
        sign_ins: &Mutex<SignIns>,
    ) -> Result<GatewaySession<'_>, Shutdown> {
        loop {
            let mut sign_ins = sign_ins.lock().await;
            sleep_until(sign_ins.next).await;
            let opened = self.try_to_sign_in(shard, &mut sign_ins.info).await;
            sign_ins.next = Instant::now() + SIGN_IN_GAP;
            match opened {
                Ok(session) => return Ok(session),
                Err(error) if error.is::<TokenRefused>() => return Err(Shutdown::Fatal(error)),
                Err(error) => self.report(shard, format!("{error:#}")),
            }
        }
    }

    async fn try_to_sign_in(
        &self,
        shard: Shard,
        info: &mut GatewayInfo,
    ) -> anyhow::Result<GatewaySession<'_>> {
        match self.info(IfLimited::Fail).await {
            Ok(fresh) => *info = fresh,
            Err(error) if error.is::<TokenRefused>() => return Err(error),
            Err(error) => tracing::warn!("using the gateway's last address: {error:#}"),
        }
        let limit = &mut info.session_start_limit;
        if let Some(wait) = limit.wait() {
            let (left, seconds) = (limit.remaining, wait.as_secs());
            let fault = format!(
                "only {left} of today's sign-ins are left, so the next is in {seconds} s. \
                 Discord resets the token of a bot that uses them up"
            );
            self.report(shard, fault);
            sleep(wait).await;
        }
        let session = GatewaySession::open(self, shard, &info.url).await?;
        limit.remaining = limit.remaining.saturating_sub(1);
        Ok(session)
    }

    async fn info(&self, if_limited: IfLimited) -> anyhow::Result<GatewayInfo> {
        startup::ask(self.rest, Route::GatewayBot, if_limited).await.map_err(startup::explain)
    }

    fn report(&self, shard: Shard, fault: String) {
        tracing::warn!(shard = shard.id, "{fault}");
        self.metrics.set_shard(shard.id, Some(fault));
    }
}

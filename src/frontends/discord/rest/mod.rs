//! Sends requests to Discord: within its rate limits, and again after a fault that may pass.
//!
//! serenity builds each request and keeps each route's limit. Its own client is not used, since it
//! hides what a 429 says, never retries a 5xx, and ignores a proxy while its limiter is on.

mod call;
mod pace;

use std::error::Error;
use std::future::ready;
use std::iter::successors;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use dashmap::DashMap;
use reqwest::{Client, Response, StatusCode};
use serde_json::Value;
use serenity::all::{Ratelimit, RatelimitingBucket};
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore};
use tokio::time::{Instant, sleep, timeout_at};

pub use self::call::{Body, Call, snowflake};
pub use self::pace::Pace;
use crate::config::Token;
use crate::system;

/// Discord allows a bot 50 requests a second, those that answer interactions aside.
const REQUESTS_A_SECOND: f64 = 45.0;
/// Short at first, since a first answer has 3 seconds in all.
const PAUSES_IN_MILLISECONDS: [u64; 5] = [100, 400, 900, 3_000, 10_000];

/// More are closed once they fall idle, so that a slow spell leaves no files in use behind it.
const IDLE_CONNECTIONS: usize = 64;

pub struct Rest {
    client: Client,
    authorization: String,
    api_url: Option<String>,
    routes: DashMap<RatelimitingBucket, Arc<Mutex<RouteLimit>>>,
    pace: Pace,
    /// Each request on its way takes a connection, and so one of the process's open files.
    connections: Semaphore,
}

#[derive(Default)]
struct RouteLimit {
    from_headers: Ratelimit,
    /// When the wait of the last 429 ends. It binds every later request, whoever makes it.
    held_until: Option<Instant>,
}

impl RouteLimit {
    fn hold(&self) -> Option<Duration> {
        self.held_until?.checked_duration_since(Instant::now())
    }

    fn is_binding(&self) -> bool {
        self.hold().is_some() || self.from_headers.reset().is_some_and(|at| at > SystemTime::now())
    }
}

/// Never holds a request's address, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status}: {message}")]
    Refused { status: StatusCode, code: Option<u64>, message: String },
    #[error("Discord asks for a wait of {:.1} s", .0.as_secs_f64())]
    RateLimited(Duration),
    #[error("its turn did not come in time")]
    NoTurn,
    #[error("{}", with_causes(.0))]
    Network(reqwest::Error),
    #[error("the request cannot be made: {0}")]
    Malformed(Box<serenity::Error>),
    #[error("its answer is not as expected: {0}")]
    Unreadable(serde_json::Error),
}

impl Rest {
    /// `share` is the part of the bot's rate limit that this process may use, from 0 to 1.
    pub fn new(token: &Token, api_url: Option<&str>, share: f64) -> reqwest::Result<Self> {
        Ok(Self {
            client: Client::builder().pool_max_idle_per_host(IDLE_CONNECTIONS).build()?,
            connections: Semaphore::new(system::open_files() / 2),
            authorization: format!("Bot {}", token.reveal()),
            api_url: api_url.map(str::to_owned),
            routes: DashMap::new(),
            pace: Pace::new(share * REQUESTS_A_SECOND),
        })
    }

    pub fn api_url(&self) -> Option<&str> {
        self.api_url.as_deref()
    }

    /// The pace of the requests that count towards the bot's limit.
    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    /// Returns the JSON of Discord's answer, which is null if there is none.
    pub async fn send(&self, call: &Call<'_>, body: Option<&Body>) -> Result<Value, Failure> {
        let sent = self.send_latest(call, || ready((body.cloned(), ()))).await;
        sent.map(|(answer, ())| answer)
    }

    /// Asks for the body anew just before each try, and keeps the guard that comes with it for as
    /// long as that try takes.
    pub async fn send_latest<Guard, Prepared: Future<Output = (Option<Body>, Guard)>>(
        &self,
        call: &Call<'_>,
        prepare: impl Fn() -> Prepared,
    ) -> Result<(Value, Guard), Failure> {
        let mut route = self.lock_route(call).await?;
        let mut pauses = PAUSES_IN_MILLISECONDS.into_iter().map(Duration::from_millis);
        loop {
            if let Some(route) = &mut route {
                if let Some(wait) = route.hold().filter(|&wait| !call.has_time_for(wait)) {
                    return Err(Failure::RateLimited(wait));
                }
                let turn = async {
                    if let Some(wait) = route.hold() {
                        sleep(wait).await;
                    }
                    route.from_headers.pre_hook(&call.request(None), &|_| {}).await;
                    self.pace.wait().await;
                };
                timeout_at(call.last_try, turn).await.map_err(|_| Failure::NoTurn)?;
            }
            let connection = timeout_at(call.last_try, self.connections.acquire()).await;
            let connection = connection.map_err(|_| Failure::NoTurn)?;
            let (body, guard) = prepare().await;
            let failure = match self.try_once(call, body, route.as_deref_mut()).await {
                Ok(answer) => return Ok((answer, guard)),
                Err(failure) => failure,
            };
            drop((guard, connection));
            let pause = match failure {
                Failure::RateLimited(wait) => Some(wait),
                _ if failure.is_final() => None,
                _ if call.may_repeat || failure.had_no_effect() => pauses.next(),
                _ => None,
            };
            match pause.filter(|&pause| call.has_time_for(pause)) {
                Some(pause) => {
                    tracing::debug!("trying a request again: {failure}");
                    sleep(pause).await;
                }
                None => return Err(failure),
            }
        }
    }

    /// One request at a time on each route, so that none overtakes a wait that Discord has set.
    async fn lock_route(
        &self,
        call: &Call<'_>,
    ) -> Result<Option<OwnedMutexGuard<RouteLimit>>, Failure> {
        let Some(bucket) = call.bucket() else { return Ok(None) };
        let route = Arc::clone(&self.routes.entry(bucket).or_default());
        timeout_at(call.last_try, route.lock_owned()).await.map(Some).map_err(|_| Failure::NoTurn)
    }

    async fn try_once(
        &self,
        call: &Call<'_>,
        body: Option<Body>,
        route: Option<&mut RouteLimit>,
    ) -> Result<Value, Failure> {
        let built = call.request(body).build(&self.client, &self.authorization, self.api_url());
        let built = built.map_err(|error| Failure::Malformed(error.into()))?;
        let sent = built.timeout(call.time_for_one_try).send().await;
        let response = sent.map_err(|error| Failure::Network(error.without_url()))?;
        let status = response.status();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = self.wait_asked_for(response).await;
            if let Some(route) = route {
                route.held_until = Some(Instant::now() + wait);
            }
            return Err(Failure::RateLimited(wait));
        }
        if let Some(route) = route {
            // Headers that do not read leave the limit unknown, until a 429 tells it.
            let _ =
                route.from_headers.post_hook(&response, &call.request(None), &|_| {}, false).await;
        }
        let answer = json_of(response).await;
        if status.is_success() { Ok(answer) } else { Err(Failure::refused(status, &answer)) }
    }

    async fn wait_asked_for(&self, response: Response) -> Duration {
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let rounded = header("retry-after").and_then(|whole| whole.parse::<u32>().ok());
        let is_global = header("x-ratelimit-global").is_some();
        let seconds = json_of(response).await["retry_after"].as_f64().or(rounded.map(f64::from));
        let wait = Duration::from_secs_f64(seconds.unwrap_or(1.0).clamp(0.05, 86_400.0));
        if is_global {
            self.pace.hold_for(wait);
        }
        wait
    }

    /// Each channel has limits of its own, which would pile up.
    pub fn forget_lapsed_limits(&self) {
        self.routes.retain(|_, route| {
            Arc::strong_count(route) > 1 || route.try_lock().is_ok_and(|limit| limit.is_binding())
        });
    }
}

async fn json_of(response: Response) -> Value {
    serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default()
}

impl Failure {
    fn refused(status: StatusCode, answer: &Value) -> Self {
        let mut message = answer["message"].as_str().unwrap_or("no reason given").to_owned();
        if let Some(details) = answer.get("errors") {
            message = format!("{message} {details}");
        }
        Self::Refused { status, code: answer["code"].as_u64(), message }
    }

    /// The HTTP status, if Discord refused.
    pub fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = self { Some(status.as_u16()) } else { None }
    }

    /// Whether the same request would fail again.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Malformed(_)) || self.status().is_some_and(|status| status < 500)
    }

    /// After any other failure, Discord may have acted all the same.
    pub fn had_no_effect(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_client_error() || *status == 503,
            Self::Network(error) => error.is_connect(),
            Self::RateLimited(_) | Self::NoTurn | Self::Malformed(_) => true,
            Self::Unreadable(_) => false,
        }
    }

    /// Discord's own number for its refusal.
    pub fn code(&self) -> Option<u64> {
        if let Self::Refused { code, .. } = self { *code } else { None }
    }

    pub fn is_already_answered(&self) -> bool {
        self.code() == Some(40_060)
    }
}

fn with_causes(error: &(dyn Error + 'static)) -> String {
    let chain = successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

pub fn log_failure<T>(attempt: &str, result: Result<T, Failure>) {
    if let Err(failure) = result {
        tracing::warn!("cannot {attempt}: {failure}");
    }
}

//! What the page asks. Every request is a POST that carries its link's token.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use governor::{DefaultKeyedRateLimiter, Quota};
use serde_json::{Value, json};
use tokio::sync::broadcast;
use tokio::time::{interval, timeout};
use tokio_util::task::TaskTracker;

use super::labels::labels;
use crate::chat::{ChannelId, Clock, GameId, Locale, Subject, Text, UserId, Visit, text};
use crate::engine::{Changed, Denial, Engine, Event, Events};

const fn number(number: u32) -> NonZero<u32> {
    NonZero::new(number).expect("a quota is not zero")
}

/// For each token. A quick thumb makes three a second.
const REQUESTS: Quota = Quota::per_second(number(20)).allow_burst(number(60));
/// For each player in a channel. An action can give a new token, which has a rate of its own.
const ACTIONS: Quota = Quota::per_second(number(2)).allow_burst(number(60));
/// A wait for a game's end is then asked for again. It is within the time for a request.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
const SWEEP_EVERY: Duration = Duration::from_mins(1);

struct Api {
    engine: Arc<Engine>,
    clock: Clock,
    tasks: TaskTracker,
    requests: DefaultKeyedRateLimiter<String>,
    actions: DefaultKeyedRateLimiter<(UserId, ChannelId)>,
    /// The games that have just ended.
    ends: broadcast::Sender<GameId>,
}

/// The page tries again after any status but 401 and 409.
struct Refused(StatusCode, Text, Locale);

type Answer = Result<Json<Value>, Refused>;

pub fn routes(engine: Arc<Engine>, clock: Clock, tasks: TaskTracker) -> Router {
    let events = engine.listen();
    let api = Arc::new(Api {
        engine,
        clock,
        tasks,
        requests: DefaultKeyedRateLimiter::keyed(REQUESTS),
        actions: DefaultKeyedRateLimiter::keyed(ACTIONS),
        ends: broadcast::Sender::new(1024),
    });
    tokio::spawn(Arc::clone(&api).listen(events));
    Router::new()
        .route("/api/look", post(look))
        .route("/api/act", post(act))
        .route("/api/words", post(words))
        .route("/api/wait", post(wait))
        .with_state(api)
}

impl Api {
    async fn listen(self: Arc<Self>, mut events: Events) {
        let mut sweeps = interval(SWEEP_EVERY);
        loop {
            tokio::select! {
                Some(event) = events.recv() => {
                    if let Event::Changed(Changed { revision, in_play: false, .. }) = event {
                        // It fails when no page is waiting.
                        _ = self.ends.send(revision.game);
                    }
                }
                _ = sweeps.tick() => {
                    self.requests.retain_recent();
                    self.actions.retain_recent();
                }
            }
        }
    }

    /// Runs it in a task of its own, so that a client that hangs up cannot cut a commit in two.
    async fn to_the_end(
        &self,
        locale: Locale,
        work: impl Future<Output = Result<Value, Denial>> + Send + 'static,
    ) -> Answer {
        let failed = Refused(StatusCode::INTERNAL_SERVER_ERROR, text!("internal-error"), locale);
        let done = self.tasks.spawn(work).await.map_err(|_| failed)?;
        done.map(Json).map_err(|denial| Refused::by_engine(denial, locale))
    }
}

async fn look(State(api): State<Arc<Api>>, visit: Visit) -> Answer {
    let (engine, now, locale) = (Arc::clone(&api.engine), api.clock.now(), visit.locale);
    let work = async move {
        let view = Box::pin(engine.look(&visit, now)).await?;
        Ok(json!({"view": view, "locale": locale, "labels": labels(locale)}))
    };
    api.to_the_end(locale, work).await
}

async fn act(State(api): State<Arc<Api>>, visit: Visit, Json(action): Json<Value>) -> Answer {
    let (engine, now, locale) = (Arc::clone(&api.engine), api.clock.now(), visit.locale);
    api.actions
        .check_key(&(visit.player.id, visit.channel))
        .map_err(|_| Refused::too_many(locale))?;
    let work = async move {
        let acted = Box::pin(engine.act(&visit, &action, now)).await?;
        let token = match acted.next.map(Subject::Game) {
            Some(subject) => Some(engine.new_link(&Visit { subject, ..visit }, now).await?),
            None => None,
        };
        Ok(json!({"view": acted.view, "token": token}))
    };
    api.to_the_end(locale, work).await
}

async fn words(State(api): State<Arc<Api>>, visit: Visit, Json(paths): Json<Value>) -> Answer {
    let (engine, now) = (Arc::clone(&api.engine), api.clock.now());
    api.to_the_end(visit.locale, async move { Box::pin(engine.record(&visit, paths, now)).await })
        .await
}

/// Answers when the game ends, or after a while.
async fn wait(State(api): State<Arc<Api>>, visit: Visit) -> Answer {
    let mut ends = api.ends.subscribe();
    let game = api.engine.game_visited(&visit).await;
    let game = game.map_err(|denial| Refused::by_engine(denial, visit.locale))?;
    let end = async { while ends.recv().await.is_ok_and(|ended| Some(ended) != game) {} };
    Ok(Json(timeout(LONGEST_WAIT, end).await.is_ok().into()))
}

impl FromRequestParts<Arc<Api>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Response> {
        let header =
            |name| parts.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let token = header(header::AUTHORIZATION).trim_start_matches("Bearer ").to_owned();
        let browsers = header(header::ACCEPT_LANGUAGE).get(..2).and_then(Locale::from_tag);
        let locale = browsers.unwrap_or_default();
        let refused = match api.engine.follow_link(&token, api.clock.now()).await {
            Ok(Some(visit)) if api.requests.check_key(&token).is_ok() => return Ok(visit),
            Ok(Some(visit)) => Refused::too_many(visit.locale),
            Ok(None) => Refused(StatusCode::UNAUTHORIZED, text!("page-link-gone"), locale),
            Err(denial) => Refused::by_engine(denial, locale),
        };
        Err(refused.into_response())
    }
}

impl Refused {
    fn by_engine(Denial { reason, may_pass }: Denial, locale: Locale) -> Self {
        let status = if may_pass { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::CONFLICT };
        Self(status, reason, locale)
    }

    fn too_many(locale: Locale) -> Self {
        Self(StatusCode::TOO_MANY_REQUESTS, text!("too-many-requests"), locale)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(status, reason, locale) = self;
        // Messages mark commands for Discord with backticks.
        (status, Json(json!({"reason": reason.plain(locale).replace('`', "")}))).into_response()
    }
}

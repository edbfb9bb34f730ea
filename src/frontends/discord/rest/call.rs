//! A request to Discord, with how long it is worth trying and whether a repeat is harmless.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::{
    CreateAttachment, LightMethod, Multipart, MultipartUpload, RatelimitingBucket, Request, Route,
};
use tokio::time::Instant;

/// Long enough to outwait a channel's rate limit, or a queue of thousands of boards.
const USUAL_PATIENCE: Duration = Duration::from_mins(10);
const TIME_FOR_ONE_TRY: Duration = Duration::from_secs(10);

pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    switch: Option<&'static str>,
    pub(super) last_try: Instant,
    pub(super) time_for_one_try: Duration,
    pub(super) may_repeat: bool,
}

#[derive(Clone)]
pub struct Body {
    pub json: Value,
    pub png: Option<Arc<[u8]>>,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        let (last_try, may_repeat) = (Instant::now() + USUAL_PATIENCE, method != LightMethod::Post);
        Self {
            method,
            route,
            switch: None,
            last_try,
            time_for_one_try: TIME_FOR_ONE_TRY,
            may_repeat,
        }
    }

    /// No try begins later than this.
    pub fn within(self, patience: Duration) -> Self {
        Self { last_try: Instant::now() + patience, ..self }
    }

    pub fn each_try_within(self, time_for_one_try: Duration) -> Self {
        Self { time_for_one_try, ..self }
    }

    /// For a POST that Discord carries out only once, however often it is sent.
    pub fn repeatable(self) -> Self {
        Self { may_repeat: true, ..self }
    }

    /// Sets a query parameter to true.
    pub fn with(self, switch: &'static str) -> Self {
        Self { switch: Some(switch), ..self }
    }

    pub(super) fn has_time_for(&self, pause: Duration) -> bool {
        Instant::now() + pause <= self.last_try
    }

    /// `None` for the routes of an interaction's token, whose limits are that token's alone.
    pub(super) fn bucket(&self) -> Option<RatelimitingBucket> {
        match self.route {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. } => None,
            route => Some(route.ratelimiting_bucket()),
        }
    }

    pub(super) fn request(&self, body: Option<Body>) -> Request<'a> {
        let query = self.switch.map(|name| vec![(name, true.to_string())]);
        let request = Request::new(self.route, self.method).params(query);
        match body {
            None => request,
            Some(Body { json, png: None }) => request.body(Some(json.to_string().into_bytes())),
            Some(Body { json, png: Some(png) }) => {
                let file = CreateAttachment::bytes(&*png, Body::FILE_NAME);
                request.multipart(Some(Multipart {
                    upload: MultipartUpload::Attachments(vec![file]),
                    fields: Vec::new(),
                    payload_json: Some(json.to_string()),
                }))
            }
        }
    }
}

impl Body {
    pub const FILE_NAME: &str = "board.png";

    /// Discord keeps one post of all that have this nonce.
    pub fn once(mut self, nonce: &str) -> Self {
        (self.json["nonce"], self.json["enforce_nonce"]) = (nonce.into(), true.into());
        self
    }
}

impl From<Value> for Body {
    fn from(json: Value) -> Self {
        Self { json, png: None }
    }
}

/// One of serenity's ids, which cannot be 0. A 0 from a damaged row becomes 1, which Discord will
/// not find either.
pub fn snowflake<Id: From<NonZero<u64>>>(id: u64) -> Id {
    NonZero::new(id).unwrap_or(NonZero::<u64>::MIN).into()
}

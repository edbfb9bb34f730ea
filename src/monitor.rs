//! `/healthz` and Prometheus's `/metrics`, for operators.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::chat::{Delivery, Input};
use crate::engine::{Engine, Handled};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, &'static str); 2], Counter>,
    seconds: Histogram,
    reply_seconds: Histogram,
    undelivered: Counter,
    unreadable: Counter,
    announcements: Family<[(&'static str, &'static str); 1], Counter>,
    channels: Gauge,
    connected: Gauge,
    /// Each shard that is expected, and why it is not connected if it is not.
    shards: Mutex<BTreeMap<u32, Option<String>>>,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("parlor"),
            requests: Family::default(),
            seconds: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            reply_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 15)),
            undelivered: Counter::default(),
            unreadable: Counter::default(),
            announcements: Family::default(),
            channels: Gauge::default(),
            connected: Gauge::default(),
            shards: Mutex::default(),
        };
        let registry = &mut metrics.registry;
        macro_rules! register {
            ($($field:ident as $name:literal: $help:literal,)*) => {
                $(registry.register($name, $help, metrics.$field.clone());)*
            };
        }
        register! {
            requests as "requests": "Interactions, by kind and outcome",
            seconds as "request_seconds": "Time to work out a reply",
            reply_seconds as "reply_seconds": "Time until Discord has taken the final reply",
            undelivered as "replies_undelivered": "Replies that Discord did not take",
            unreadable as "interactions_unreadable": "Interactions that could not be read",
            announcements as "morning_posts": "Tries at a morning post, by outcome",
            channels as "channels_in_memory": "Channels with games in memory",
            connected as "shards_connected": "Shards with a gateway session",
        }
        metrics
    }
}

impl Metrics {
    pub fn count_request(&self, input: &Input, handled: Handled, took: Duration) {
        let kind = match input {
            Input::Command(_) => "command",
            Input::Page => "page",
            Input::Press { .. } => "press",
            Input::Submit { .. } => "form",
        };
        let outcome = match handled {
            Handled::Done => "done",
            Handled::Refused => "refused",
            Handled::Failed => "failed",
        };
        tracing::debug!(kind, outcome, ?took, "handled a request");
        self.requests.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn count_undelivered(&self) {
        self.undelivered.inc();
    }

    pub fn count_delivered(&self, took: Duration) {
        tracing::debug!(?took, "sent a final reply");
        self.reply_seconds.observe(took.as_secs_f64());
    }

    pub fn count_unreadable(&self) {
        self.unreadable.inc();
    }

    pub fn count_announcement(&self, delivery: Delivery) {
        let outcome = match delivery {
            Delivery::Posted(_) => "posted",
            Delivery::ChannelGone => "channel_gone",
            Delivery::ChannelClosed => "channel_closed",
            Delivery::Refused => "refused",
            Delivery::NotSent { .. } => "not_sent",
            Delivery::Unknown => "unknown",
        };
        self.announcements.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn set_shard(&self, shard: u32, fault: Option<String>) {
        let mut shards = self.shards();
        shards.insert(shard, fault);
        self.connected.set(shards.values().map(|fault| i64::from(fault.is_none())).sum());
    }

    fn gateway_fault(&self) -> Option<String> {
        let shards = self.shards();
        let down =
            shards.iter().find_map(|(id, fault)| Some(format!("shard {id}: {}", fault.as_ref()?)));
        down.or_else(|| shards.is_empty().then(|| "starting".to_owned()))
    }

    fn shards(&self) -> MutexGuard<'_, BTreeMap<u32, Option<String>>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Watched = (Arc<Engine>, Arc<Metrics>);

/// Starts to serve, for as long as the runtime lives.
pub async fn start(
    address: SocketAddr,
    engine: Arc<Engine>,
    metrics: Arc<Metrics>,
) -> anyhow::Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    tokio::spawn(axum::serve(listener, routes.with_state((engine, metrics))).into_future());
    Ok(())
}

async fn health(State((engine, metrics)): State<Watched>) -> (StatusCode, String) {
    let gateway_fault = metrics.gateway_fault();
    if let Some(fault) = gateway_fault {
        (StatusCode::SERVICE_UNAVAILABLE, format!("not connected to Discord: {fault}\n"))
    } else if let Err(error) = engine.store().check().await {
        (StatusCode::SERVICE_UNAVAILABLE, format!("the database fails: {error}\n"))
    } else {
        (StatusCode::OK, "ok\n".to_owned())
    }
}

async fn report(State((engine, metrics)): State<Watched>) -> impl IntoResponse {
    metrics.channels.set(engine.channels_in_memory().try_into().unwrap_or(i64::MAX));
    let mut text = String::new();
    let encoded =
        encode(&mut text, &metrics.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    encoded.map(|()| ([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}

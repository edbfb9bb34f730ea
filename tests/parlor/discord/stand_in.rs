//! A small Discord on loopback: enough REST and gateway to start the bot and play with it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::payloads;

pub const TOKEN: &str = "a-token.for-the.stand-in";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_mins(1);

/// A request that changes something, or an `IDENTIFY` or `RESUME` on the gateway.
#[derive(Debug)]
pub struct Call {
    pub route: String,
    pub body: Value,
}

#[derive(Clone, Copy)]
pub enum Fault {
    Status(StatusCode),
    /// The request is never answered. It is reported as a call to `HUNG`.
    Hang,
}

pub struct StandIn {
    pub url: String,
    calls: mpsc::UnboundedReceiver<Call>,
    shared: Arc<Shared>,
}

struct Shared {
    gateway_url: String,
    calls: mpsc::UnboundedSender<Call>,
    /// To the gateway connection. Dropping it drops the connection.
    events: Mutex<Option<mpsc::UnboundedSender<Value>>>,
    /// For the next requests whose route starts so.
    faults: Mutex<VecDeque<(&'static str, Fault)>>,
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (sender, calls) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            gateway_url: format!("ws://{address}"),
            calls: sender,
            events: Mutex::default(),
            faults: Mutex::default(),
        });
        let upgrade = async |State(shared), socket: WebSocketUpgrade| {
            socket.on_upgrade(|ws| gateway(shared, ws))
        };
        let router = Router::new()
            .route("/", get(upgrade))
            .route("/api/v10/{*path}", any(rest))
            .route("/files/board.png", get(include_bytes!("../pictures/board.png")))
            .route("/files/huge.png", get(async || vec![0u8; 20_000_001]));
        tokio::spawn(axum::serve(listener, router.with_state(Arc::clone(&shared))).into_future());
        Self { url: format!("http://{address}"), calls, shared }
    }

    pub async fn next_call(&mut self) -> Call {
        tokio::time::timeout(PATIENCE, self.calls.recv())
            .await
            .expect("the bot went quiet")
            .unwrap()
    }

    /// The body of the next call, which must be to this route.
    pub async fn expect(&mut self, route: &str) -> Value {
        let call = self.next_call().await;
        assert!(call.route.starts_with(route), "expected {route}, got {call:?}");
        call.body
    }

    /// The body of the next call to this route, whatever comes before it.
    pub async fn skip_to(&mut self, route: &str) -> Value {
        loop {
            let call = self.next_call().await;
            if call.route.starts_with(route) {
                return call.body;
            }
        }
    }

    pub fn dispatch(&self, interaction: Value) {
        self.shared.events.lock().unwrap().as_ref().unwrap().send(interaction).unwrap();
    }

    pub fn drop_gateway(&self) {
        self.shared.events.lock().unwrap().take();
    }

    pub fn inject(&self, route: &'static str, fault: Fault) {
        self.shared.faults.lock().unwrap().push_back((route, fault));
    }
}

async fn rest(
    State(shared): State<Arc<Shared>>,
    method: Method,
    Path(path): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let refusal = |status| (status, Json(json!({"code": 0, "message": "refused"}))).into_response();
    if headers.get("authorization").is_some_and(|given| *given != format!("Bot {TOKEN}")) {
        return refusal(StatusCode::UNAUTHORIZED);
    }
    let route = format!("{method} {path}");
    let report = |route, body| drop(shared.calls.send(Call { route, body }));
    let fault = shared.faults.lock().unwrap().pop_front_if(|(start, _)| route.starts_with(*start));
    match fault {
        Some((_, Fault::Status(status))) => {
            report("REFUSED".into(), Value::Null);
            return refusal(status);
        }
        Some((_, Fault::Hang)) => {
            report("HUNG".into(), Value::Null);
            return std::future::pending().await;
        }
        None if method == Method::GET => {}
        None => report(route, json_in(&body)),
    }
    Json(match path.rsplit('/').next().unwrap() {
        "callback" => return StatusCode::NO_CONTENT.into_response(),
        "gateway" | "bot" => payloads::gateway(&shared.gateway_url),
        "@me" => payloads::application(),
        "commands" => json!([]),
        _ => payloads::message(),
    })
    .into_response()
}

/// A request with files has its JSON as one part of a form.
fn json_in(body: &[u8]) -> Value {
    let text = String::from_utf8_lossy(body);
    let part = text.split_once("name=\"payload_json\"").and_then(|(_, rest)| rest.lines().nth(2));
    part.unwrap_or(&text).parse().unwrap_or_default()
}

async fn gateway(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sender = Some(sender);
    let mut outgoing = json!({"op": 10, "d": {"heartbeat_interval": 40_000}});
    for sequence in 1.. {
        if socket.send(Message::text(outgoing.to_string())).await.is_err() {
            return;
        }
        let dispatch = |name, data| json!({"op": 0, "s": sequence, "t": name, "d": data});
        outgoing = tokio::select! {
            event = events.recv() => {
                let Some(event) = event else { return };
                dispatch("INTERACTION_CREATE", event)
            }
            frame = socket.recv() => {
                let Some(Ok(Message::Text(frame))) = frame else { return };
                let frame: Value = frame.parse().unwrap();
                let mut join = |route: &str| {
                    *shared.events.lock().unwrap() = sender.take();
                    drop(shared.calls.send(Call { route: route.into(), body: frame["d"].clone() }));
                };
                if frame["op"] == 2 {
                    join("IDENTIFY");
                    dispatch("READY", payloads::ready(&shared.gateway_url))
                } else if frame["op"] == 6 {
                    join("RESUME");
                    dispatch("RESUMED", json!({}))
                } else {
                    json!({"op": 11})
                }
            }
        };
    }
}

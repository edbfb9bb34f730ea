//! A small Discord on loopback: enough REST and gateway to start the bot and play with it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{Mutex as AsyncMutex, mpsc};

use super::payloads;

pub const TOKEN: &str = "a-token.for-the.stand-in";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_mins(1);

/// A request that changes something, or an `IDENTIFY` on the gateway.
#[derive(Debug)]
pub struct Call {
    pub route: String,
    pub body: Value,
}

pub struct StandIn {
    pub url: String,
    calls: mpsc::UnboundedReceiver<Call>,
    shared: Arc<Shared>,
}

struct Shared {
    gateway_url: String,
    calls: mpsc::UnboundedSender<Call>,
    /// To the newest gateway connection.
    events: AsyncMutex<Option<mpsc::UnboundedSender<Value>>>,
    /// Statuses for the next requests, in place of their answers.
    faults: Mutex<Vec<StatusCode>>,
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (sender, calls) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            gateway_url: format!("ws://{address}"),
            calls: sender,
            events: AsyncMutex::default(),
            faults: Mutex::default(),
        });
        let upgrade = async |State(shared), socket: WebSocketUpgrade| {
            socket.on_upgrade(|ws| gateway(shared, ws))
        };
        let router = Router::new().route("/", get(upgrade)).route("/api/v10/{*path}", any(rest));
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

    pub async fn dispatch(&self, interaction: Value) {
        self.shared.events.lock().await.as_ref().unwrap().send(interaction).unwrap();
    }

    pub fn fail_next(&self, statuses: &[StatusCode]) {
        self.shared.faults.lock().unwrap().extend(statuses);
    }
}

async fn rest(
    State(shared): State<Arc<Shared>>,
    method: Method,
    Path(path): Path<String>,
    headers: HeaderMap,
    body: String,
) -> Response {
    let refusal = |status| (status, Json(json!({"code": 0, "message": "refused"}))).into_response();
    if headers.get("authorization").is_some_and(|given| *given != format!("Bot {TOKEN}")) {
        return refusal(StatusCode::UNAUTHORIZED);
    }
    if method != Method::GET {
        if let Some(status) = shared.faults.lock().unwrap().pop() {
            return refusal(status);
        }
        let body = serde_json::from_str(&body).unwrap_or_default();
        let _ = shared.calls.send(Call { route: format!("{method} {path}"), body });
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

async fn gateway(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut outgoing = json!({"op": 10, "d": {"heartbeat_interval": 40_000}});
    for sequence in 1.. {
        if socket.send(Message::text(outgoing.to_string())).await.is_err() {
            return;
        }
        let dispatch = |name, data| json!({"op": 0, "s": sequence, "t": name, "d": data});
        outgoing = tokio::select! {
            Some(event) = events.recv() => dispatch("INTERACTION_CREATE", event),
            frame = socket.recv() => {
                let Some(Ok(Message::Text(frame))) = frame else { return };
                let frame: Value = serde_json::from_str(&frame).unwrap();
                if frame["op"] == 2 {
                    *shared.events.lock().await = Some(sender.clone());
                    let _ = shared.calls.send(Call { route: "IDENTIFY".into(), body: frame["d"].clone() });
                    dispatch("READY", payloads::ready(&shared.gateway_url))
                } else {
                    json!({"op": 11})
                }
            }
        };
    }
}

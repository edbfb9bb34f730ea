//! A small Discord on loopback: enough REST and gateway to start the bot and play with it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::payloads::{self, PRIVATE};

pub const TOKEN: &str = "a-token.for-the.stand-in";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_mins(1);

/// A request that changes something, or an `IDENTIFY` or `RESUME` on the gateway.
#[derive(Debug)]
pub struct Call {
    pub route: String,
    pub body: Value,
    pub arrived: Instant,
}

#[derive(Clone, Copy)]
pub enum Fault {
    Status(StatusCode),
    /// The request is never answered. It is reported as a call to `HUNG`.
    Hang,
    /// A 429 that asks for a wait of so many seconds.
    Wait(f64),
    /// The connection is cut without an answer.
    Reset,
    /// A refusal with one of Discord's codes.
    Code(StatusCode, u32),
    /// The request succeeds, and is the last that its route allows for so many seconds.
    LastAllowed(f64),
}

/// What the developer portal and the gateway's address say.
pub struct Settings {
    pub application: Value,
    pub commands: Value,
    pub sign_ins_left: u32,
    pub shards: u32,
    /// It asks for frequent heartbeats, and answers none.
    pub next_link_is_deaf: bool,
    pub closes_resumes: bool,
    /// The id of whatever is posted in a channel.
    pub post_id: &'static str,
}

enum Frame {
    Interaction(Value),
    Close(u16),
}

pub struct StandIn {
    pub url: String,
    calls: mpsc::UnboundedReceiver<Call>,
    /// Edits that have overtaken the reply to their own cause.
    early_edits: VecDeque<Call>,
    shared: Arc<Shared>,
}

struct Shared {
    gateway_url: String,
    calls: mpsc::UnboundedSender<Call>,
    /// To the gateway connection. Dropping it drops the connection.
    events: Mutex<Option<mpsc::UnboundedSender<Frame>>>,
    /// For the next requests whose route starts so.
    faults: Mutex<VecDeque<(&'static str, Fault)>>,
    settings: Mutex<Settings>,
    stalls_next_handshake: AtomicBool,
    handshakes: AtomicU32,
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
            settings: Mutex::new(Settings {
                application: payloads::application(),
                commands: json!([]),
                sign_ins_left: 1000,
                shards: 1,
                next_link_is_deaf: false,
                closes_resumes: false,
                post_id: payloads::MESSAGE,
            }),
            stalls_next_handshake: false.into(),
            handshakes: 0.into(),
        });
        let upgrade = async |State::<Arc<Shared>>(shared), socket: WebSocketUpgrade| {
            shared.handshakes.fetch_add(1, Ordering::Relaxed);
            if shared.stalls_next_handshake.swap(false, Ordering::Relaxed) {
                std::future::pending::<()>().await;
            }
            socket.on_upgrade(|ws| gateway(shared, ws))
        };
        let router = Router::new()
            .route("/", get(upgrade))
            .route("/api/v10/{*path}", any(rest))
            .route("/files/board.png", get(include_bytes!("../pictures/board.png")))
            .route("/files/huge.png", get(async || vec![0u8; 20_000_001]));
        // Or an event waits up to 40 ms for the last one to be acknowledged, on the bot's account.
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, router.with_state(Arc::clone(&shared))).into_future());
        Self { url: format!("http://{address}"), calls, early_edits: VecDeque::new(), shared }
    }

    /// A board's edit and a reply are sent side by side, so an edit that comes first waits its turn.
    /// That may be a refused one, or its second try by another route.
    pub async fn next_reply(&mut self, routes: &[&str]) -> Call {
        loop {
            let call = self.receive().await;
            if routes.iter().any(|route| call.route.starts_with(route)) {
                return call;
            }
            self.early_edits.push_back(call);
        }
    }

    pub async fn next_call(&mut self) -> Call {
        match self.early_edits.pop_front() {
            Some(edit) => edit,
            None => self.receive().await,
        }
    }

    async fn receive(&mut self) -> Call {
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
        self.send(Frame::Interaction(interaction));
    }

    pub fn close_gateway(&self, code: u16) {
        self.send(Frame::Close(code));
    }

    fn send(&self, frame: Frame) {
        assert!(self.shared.events.lock().unwrap().as_ref().unwrap().send(frame).is_ok());
    }

    pub fn stall_next_handshake(&self) {
        self.shared.stalls_next_handshake.store(true, Ordering::Relaxed);
    }

    pub fn handshakes(&self) -> u32 {
        self.shared.handshakes.load(Ordering::Relaxed)
    }

    pub fn settings(&self) -> MutexGuard<'_, Settings> {
        self.shared.settings.lock().unwrap()
    }

    pub fn drop_gateway(&self) {
        self.shared.events.lock().unwrap().take();
    }

    pub fn inject(&self, route: &'static str, fault: Fault) {
        self.shared.faults.lock().unwrap().push_back((route, fault));
    }
}

impl Shared {
    fn report(&self, route: &str, body: Value) {
        drop(self.calls.send(Call { route: route.to_owned(), body, arrived: Instant::now() }));
    }
}

async fn rest(
    State(shared): State<Arc<Shared>>,
    method: Method,
    Path(path): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let refusal =
        |status, code| (status, Json(json!({"code": code, "message": "refused"}))).into_response();
    if headers.get("authorization").is_some_and(|given| *given != format!("Bot {TOKEN}")) {
        return refusal(StatusCode::UNAUTHORIZED, 0);
    }
    let (route, body) = (format!("{method} {path}"), json_in(&body));
    let fault = shared.faults.lock().unwrap().pop_front_if(|(start, _)| route.starts_with(*start));
    let fault = fault.map(|(_, fault)| fault);
    match fault {
        None if method == Method::GET => {}
        None | Some(Fault::LastAllowed(_)) => shared.report(&route, body.clone()),
        Some(Fault::Hang) => shared.report("HUNG", body.clone()),
        Some(_) => shared.report("REFUSED", body.clone()),
    }
    match fault {
        Some(Fault::Status(status)) => refusal(status, 0),
        Some(Fault::Code(status, code)) => refusal(status, code),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Wait(seconds)) => {
            (StatusCode::TOO_MANY_REQUESTS, Json(json!({"retry_after": seconds}))).into_response()
        }
        // This ends the connection's task, and so drops its socket.
        Some(Fault::Reset) => std::panic::resume_unwind(Box::new(())),
        Some(Fault::LastAllowed(seconds)) => {
            let limit = [
                ("x-ratelimit-limit", "5".to_owned()),
                ("x-ratelimit-remaining", "0".to_owned()),
                ("x-ratelimit-reset-after", seconds.to_string()),
            ];
            (limit, Json(payloads::message())).into_response()
        }
        None => answer(&shared, &path, query.is_some(), body),
    }
}

fn answer(shared: &Shared, path: &str, has_query: bool, body: Value) -> Response {
    let mut settings = shared.settings.lock().unwrap();
    // A token that is a number is also the id of its reply.
    let own_id = path.split('/').nth(2).filter(|token| token.parse::<u64>().is_ok());
    Json(match path.rsplit('/').next().unwrap() {
        "callback" if has_query => {
            let is_private = body["data"]["flags"] == PRIVATE;
            let id = if is_private { payloads::PRIVATE_MESSAGE } else { payloads::MESSAGE };
            json!({"interaction": {"response_message_id": own_id.unwrap_or(id)}})
        }
        "callback" => return StatusCode::NO_CONTENT.into_response(),
        "bot" => payloads::gateway(&shared.gateway_url, settings.shards, settings.sign_ins_left),
        "@me" => settings.application.clone(),
        "messages" => json!({"id": settings.post_id}),
        "commands" => {
            if let Value::Array(mut commands) = body {
                commands.iter_mut().for_each(payloads::register);
                settings.commands = commands.into();
            }
            settings.commands.clone()
        }
        _ => json!({"id": own_id.unwrap_or(payloads::MESSAGE)}),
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
    let is_deaf = std::mem::take(&mut shared.settings.lock().unwrap().next_link_is_deaf);
    let interval = if is_deaf { 500 } else { 40_000 };
    let mut outgoing = json!({"op": 10, "d": {"heartbeat_interval": interval}});
    let mut sequence = 1..;
    let mut dispatch = |name, data| json!({"op": 0, "s": sequence.next(), "t": name, "d": data});
    loop {
        if socket.send(Message::text(outgoing.to_string())).await.is_err() {
            return;
        }
        outgoing = tokio::select! {
            event = events.recv() => {
                match event {
                    Some(Frame::Interaction(event)) => dispatch("INTERACTION_CREATE", event),
                    Some(Frame::Close(code)) => {
                        let frame = CloseFrame { code, reason: "".into() };
                        return drop(socket.send(Message::Close(Some(frame))).await);
                    }
                    None => return,
                }
            }
            frame = socket.recv() => {
                let Some(Ok(Message::Text(frame))) = frame else { return };
                let frame: Value = frame.parse().unwrap();
                let mut join = |route: &str| {
                    *shared.events.lock().unwrap() = sender.take();
                    shared.report(route, frame["d"].clone());
                };
                if frame["op"] == 2 {
                    join("IDENTIFY");
                    dispatch("READY", payloads::ready(&shared.gateway_url))
                } else if frame["op"] == 6 && shared.settings.lock().unwrap().closes_resumes {
                    return;
                } else if frame["op"] == 6 {
                    join("RESUME");
                    dispatch("RESUMED", json!({}))
                } else if is_deaf {
                    return std::future::pending().await;
                } else {
                    json!({"op": 11})
                }
            }
        };
    }
}

//! One session of one shard, from its sign-in until it is lost.
//!
//! It reads the socket itself. serenity's runner resumes without pause and after any close code, and
//! its events leave out a server's features and the bot's permissions in a channel that was picked.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::{Gateway, Shard};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// Waiting longer for a resume would save nothing: what it replays must be answered in 3 seconds.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(2);
const TIME_TO_GET_READY: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);
/// Before a resume, by how many connections in a row have been brief. The last one repeats.
const PAUSES_IN_MILLISECONDS: [u64; 6] = [0, 0, 250, 500, 1000, 2000];
const BRIEF: Duration = Duration::from_secs(5);
const UNCONFIRMED_RESUMES: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("cannot connect to the gateway: {0}")]
    CannotConnect(String),
    #[error("Discord has ended the session, or no longer answers")]
    Ended,
    #[error("Discord did not confirm the session")]
    NotConfirmed,
    #[error("Discord closed the connection over the number of shards")]
    Shards,
    #[error("Discord refused the token")]
    Token,
    #[error("Discord refused the session with close code {0}")]
    Refused(u16),
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct GatewaySession<'a> {
    gateway: &'a Gateway<'a>,
    shard: Shard,
    socket: Socket,
    /// `None` until Discord has confirmed the sign-in.
    ready: Option<Ready>,
    /// Of the last event.
    sequence: Option<u64>,
    /// How many connections Discord has not confirmed, since the last one that it did.
    unconfirmed: u32,
}

#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: String,
}

#[derive(Deserialize)]
struct Frame {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<String>,
    #[serde(rename = "d", default)]
    data: Value,
}

impl<'a> GatewaySession<'a> {
    pub async fn open(gateway: &'a Gateway<'a>, shard: Shard, url: &str) -> Result<Self, Lost> {
        let socket = connect(url, TIME_TO_CONNECT).await?;
        Ok(Self { gateway, shard, socket, ready: None, sequence: None, unconfirmed: 0 })
    }

    pub fn was_ready(&self) -> bool {
        self.ready.is_some()
    }

    /// Passes interactions on, and resumes whenever the connection breaks.
    pub async fn serve(&mut self) -> Lost {
        let mut brief = 0;
        loop {
            let connected = Instant::now();
            if let Err(lost) = self.listen().await {
                return lost;
            }
            let ready = self.ready.as_ref().filter(|_| self.unconfirmed < UNCONFIRMED_RESUMES);
            let Some(ready) = ready else { return Lost::NotConfirmed };
            self.gateway.metrics.set_shard(self.shard.id, Some("reconnecting".to_owned()));
            brief = if connected.elapsed() < BRIEF { brief + 1 } else { 0 };
            let pause = PAUSES_IN_MILLISECONDS[brief.min(PAUSES_IN_MILLISECONDS.len() - 1)];
            sleep(Duration::from_millis(pause)).await;
            match connect(&ready.resume_gateway_url, TIME_TO_RECONNECT).await {
                Ok(socket) => self.socket = socket,
                Err(_) => return Lost::Ended,
            }
        }
    }

    /// Serves one connection. It is no error if the session can be resumed on another.
    async fn listen(&mut self) -> Result<(), Lost> {
        self.unconfirmed += 1;
        let ready_by = Instant::now() + TIME_TO_GET_READY;
        let (mut interval, mut next_beat, mut is_acknowledged) = (Duration::ZERO, None, true);
        loop {
            let message = tokio::select! {
                // After a pause of the whole process, the acknowledgement is waiting to be read.
                biased;
                message = self.socket.next() => message,
                () = sleep_until(ready_by), if self.unconfirmed > 0 => return Err(Lost::NotConfirmed),
                () = sleep_until(next_beat.unwrap_or(ready_by)), if next_beat.is_some() => {
                    if !std::mem::take(&mut is_acknowledged) {
                        return Err(Lost::Ended);
                    }
                    next_beat = Some(Instant::now() + interval);
                    self.send(Opcode::Heartbeat, json!(self.sequence)).await;
                    continue;
                }
            };
            let frame = match message {
                Some(Ok(Message::Text(text))) => serde_json::from_str::<Frame>(&text),
                Some(Ok(Message::Close(Some(frame)))) => return after_close(frame.code.into()),
                None | Some(Err(_) | Ok(Message::Close(None))) => return Ok(()),
                Some(Ok(_)) => continue,
            };
            let Ok(frame) = frame else {
                tracing::warn!(shard = self.shard.id, "cannot read a frame from the gateway");
                continue;
            };
            match frame.op {
                Opcode::Hello => {
                    let millis =
                        frame.data["heartbeat_interval"].as_u64().ok_or(Lost::NotConfirmed)?;
                    interval = Duration::from_millis(millis.clamp(100, 600_000));
                    // Discord asks for a random start, so that its clients do not beat together.
                    next_beat = Some(Instant::now() + interval.mul_f64(fastrand::f64()));
                    self.introduce().await;
                }
                Opcode::Heartbeat => self.send(Opcode::Heartbeat, json!(self.sequence)).await,
                Opcode::HeartbeatAck => is_acknowledged = true,
                Opcode::Dispatch => self.dispatch(frame)?,
                Opcode::InvalidSession if frame.data != true => return Err(Lost::Ended),
                Opcode::InvalidSession | Opcode::Reconnect => return Ok(()),
                _ => {}
            }
        }
    }

    async fn introduce(&mut self) {
        let token = self.gateway.token.reveal();
        if let Some(Ready { session_id, .. }) = &self.ready {
            let resume = json!({"token": token, "session_id": session_id, "seq": self.sequence});
            return self.send(Opcode::Resume, resume).await;
        }
        let identity = json!({
            "token": token,
            // Interactions need none.
            "intents": 0,
            "shard": [self.shard.id, self.shard.total],
            "properties": {"os": std::env::consts::OS, "browser": "parlor", "device": "parlor"},
        });
        self.send(Opcode::Identify, identity).await;
    }

    fn dispatch(&mut self, Frame { sequence, event, data, .. }: Frame) -> Result<(), Lost> {
        let shard = self.shard.id;
        self.sequence = sequence.or(self.sequence);
        match event.as_deref() {
            Some("READY") => {
                self.ready = Some(Ready::deserialize(&data).map_err(|_| Lost::NotConfirmed)?);
                let name = data["user"]["username"].as_str().unwrap_or_default();
                tracing::info!(shard, "connected as {name}");
            }
            Some("RESUMED") => tracing::info!(shard, "resumed"),
            Some("INTERACTION_CREATE") => {
                (self.gateway.on_interaction)(data);
                return Ok(());
            }
            _ => return Ok(()),
        }
        self.unconfirmed = 0;
        self.gateway.metrics.set_shard(shard, None);
        Ok(())
    }

    /// A socket that fails here fails the next read too, which deals with it.
    async fn send(&mut self, op: Opcode, data: Value) {
        let _ = self.socket.send(Message::text(json!({"op": op, "d": data}).to_string())).await;
    }

    /// Tells Discord that the bot is going offline.
    pub async fn close(&mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = timeout(TIME_TO_CLOSE, self.socket.close(Some(frame))).await;
    }
}

async fn connect(url: &str, patience: Duration) -> Result<Socket, Lost> {
    let url = format!("{}/?v={GATEWAY_VERSION}&encoding=json", url.trim_end_matches('/'));
    match timeout(patience, Box::pin(connect_async_with_config(url, None, true))).await {
        Ok(Ok((socket, _))) => Ok(socket),
        Ok(Err(error)) => Err(Lost::CannotConnect(error.to_string())),
        Err(_) => Err(Lost::CannotConnect("the handshake has stalled".to_owned())),
    }
}

/// It is no error if the session can be resumed.
fn after_close(code: u16) -> Result<(), Lost> {
    use close_codes::{
        AUTHENTICATION_FAILED, DISALLOWED_GATEWAY_INTENTS, INVALID_SEQUENCE, INVALID_SHARD,
        NOT_AUTHENTICATED, SESSION_TIMEOUT, SHARDING_REQUIRED,
    };
    const INVALID_VERSION: u16 = 4012;

    match code {
        AUTHENTICATION_FAILED => Err(Lost::Token),
        INVALID_SHARD | SHARDING_REQUIRED => Err(Lost::Shards),
        INVALID_VERSION..=DISALLOWED_GATEWAY_INTENTS => Err(Lost::Refused(code)),
        NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT => Err(Lost::Ended),
        _ => Ok(()),
    }
}

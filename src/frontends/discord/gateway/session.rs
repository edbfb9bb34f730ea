//! One session of one shard, from its sign-in until it is lost.
//!
//! serenity's runner sends the heartbeats and resumes by itself. It wakes at least twice a second,
//! unless it hangs in a handshake, spins on a closed socket, or has given the session up and is about
//! to sign in again unasked. In each case it is dropped.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerOptions,
};
use tokio::runtime::Runtime;
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinHandle;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use super::Gateway;

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const TIME_TO_GET_READY: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);
/// The time since the runner last woke is counted in checks and not by the clock, so that a pause
/// of the whole process does not look like a hang.
const CHECK_EVERY: Duration = Duration::from_millis(250);
/// The runner is then given a heartbeat to send. If it spins on a closed socket, that ends it.
const CHECKS_UNTIL_NUDGE: u32 = 3;
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
/// Waiting longer for a resume would save nothing: what it replays must be answered in 3 seconds.
const CHECKS_UNTIL_LOST: u32 = 8;

#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("cannot connect to the gateway: {0}")]
    CannotConnect(String),
    #[error("Discord has ended the session, or no longer answers")]
    Ended,
    #[error("Discord did not confirm the session")]
    NotConfirmed,
    /// Close code 4010 or 4011, most likely.
    #[error("Discord closed the connection, perhaps over the number of shards")]
    Closed,
    #[error("Discord refused the session: {0}")]
    Refused(GatewayError),
}

pub struct Session<'a> {
    gateway: &'a Gateway<'a>,
    shard: ShardInfo,
    manager: Arc<ShardManager>,
    messenger: ShardMessenger,
    runner: JoinHandle<serenity::Result<()>>,
    checks_since_wake: Arc<AtomicU32>,
    /// `None` for any other event, after which the stage may have changed.
    interactions: mpsc::UnboundedReceiver<Option<Value>>,
    pub was_ready: bool,
    _thread: OwnThread,
}

impl<'a> Session<'a> {
    pub async fn open(
        gateway: &'a Gateway<'a>,
        shard: ShardInfo,
        url: String,
    ) -> Result<Self, Lost> {
        let cannot = |cause: &dyn std::fmt::Display| Lost::CannotConnect(cause.to_string());
        let thread = OwnThread::new().map_err(|error| cannot(&error))?;
        let (sender, interactions) = mpsc::unbounded_channel();
        let http = Arc::new(Http::new(gateway.token.reveal()));
        let connected =
            timeout(TIME_TO_CONNECT, thread.spawn(connect(http, shard, url, sender))).await;
        let (mut runner, manager) = connected
            .map_err(|_| cannot(&"the handshake has stalled"))?
            .map_err(|error| cannot(&error))?
            .map_err(|error| cannot(&error))?;

        let messenger = ShardMessenger::new(&runner);
        let (runner_tx, stage) = (messenger.clone(), ConnectionStage::Handshake);
        let shown = ShardRunnerInfo { latency: None, runner_tx, stage };
        manager.runners.lock().await.insert(shard.id, shown);

        let checks_since_wake = Arc::new(AtomicU32::new(0));
        let checks = Arc::clone(&checks_since_wake);
        let runner = thread.spawn(async move {
            let mut run = pin!(runner.run());
            poll_fn(|context| {
                checks.store(0, Ordering::Relaxed);
                run.as_mut().poll(context)
            })
            .await
        });
        Ok(Self {
            gateway,
            shard,
            manager,
            messenger,
            runner,
            checks_since_wake,
            interactions,
            was_ready: false,
            _thread: thread,
        })
    }

    /// Passes interactions on, and keeps the health check up to date.
    pub async fn serve(&mut self) -> Lost {
        let mut checks = interval(CHECK_EVERY);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_connected = Instant::now();
        loop {
            tokio::select! {
                ended = &mut self.runner => return match ended {
                    Ok(Err(serenity::Error::Gateway(error))) => Lost::Refused(error),
                    _ => Lost::Closed,
                },
                Some(event) = self.interactions.recv() => if let Some(interaction) = event {
                    (self.gateway.on_interaction)(interaction);
                    continue;
                },
                _ = checks.tick() => match self.checks_since_wake.fetch_add(1, Ordering::Relaxed) {
                    CHECKS_UNTIL_NUDGE => self.messenger.websocket_message(HEARTBEAT.into()),
                    CHECKS_UNTIL_LOST.. => return Lost::Ended,
                    _ => {}
                },
            }
            let stage = self.manager.runners.lock().await.get(&self.shard.id).map(|own| own.stage);
            if stage == Some(ConnectionStage::Connected) {
                (last_connected, self.was_ready) = (Instant::now(), true);
                self.gateway.metrics.set_shard(self.shard.id.0, None);
            } else if last_connected.elapsed() > TIME_TO_GET_READY {
                return Lost::NotConfirmed;
            } else if self.was_ready {
                self.gateway.metrics.set_shard(self.shard.id.0, Some("reconnecting".to_owned()));
            }
        }
    }

    /// Tells Discord that the bot is going offline.
    pub async fn close(&mut self) {
        let _ = timeout(TIME_TO_CLOSE, self.manager.shutdown(self.shard.id, 1000)).await;
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        while let Ok(event) = self.interactions.try_recv() {
            event.into_iter().for_each(self.gateway.on_interaction);
        }
    }
}

/// A runner must have a manager, but this one is never asked to start a shard.
async fn connect(
    http: Arc<Http>,
    info: ShardInfo,
    url: String,
    interactions: mpsc::UnboundedSender<Option<Value>>,
) -> serenity::Result<(ShardRunner, Arc<ShardManager>)> {
    let (url, intents) = (Arc::new(Mutex::new(url)), GatewayIntents::empty());
    let shard = Shard::new(Arc::clone(&url), http.token(), info, intents, None).await?;
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(Handler { url, interactions })],
        manager: Arc::clone(&manager),
        shard,
        http,
    });
    Ok((runner, manager))
}

struct Handler {
    /// Where the shard connects next.
    url: Arc<Mutex<String>>,
    interactions: mpsc::UnboundedSender<Option<Value>>,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id.0;
        let interaction = match event {
            // Back to JSON, so that one reader serves what serenity can parse and what it cannot.
            Event::InteractionCreate(event) => {
                let mut json = json!(event.interaction);
                json["type"] = json!(event.interaction.kind());
                Some(json)
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Some(event.value),
            Event::Unknown(event) if event.kind == "READY" => {
                return tracing::error!(shard, "serenity cannot read Discord's READY event");
            }
            Event::Ready(event) => {
                tracing::info!(shard, "connected as {}", event.ready.user.name);
                *self.url.lock().await = event.ready.resume_gateway_url;
                None
            }
            Event::Resumed(_) => {
                tracing::info!(shard, "resumed");
                None
            }
            _ => return,
        };
        // Nobody listens once the session is lost.
        let _ = self.interactions.send(interaction);
    }
}

/// Here a spinning runner holds up nothing else, and the tasks that serenity spawns can be ended.
struct OwnThread(Option<Runtime>);

impl OwnThread {
    fn new() -> std::io::Result<Self> {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        builder.worker_threads(1).thread_name("shard").enable_all().build().map(Some).map(Self)
    }

    fn spawn<T: Send + 'static>(
        &self,
        task: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        let _inside = self.0.as_ref().map(Runtime::enter);
        tokio::spawn(Box::pin(task))
    }
}

impl Drop for OwnThread {
    /// A runtime's own `drop` blocks, which async code may not.
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

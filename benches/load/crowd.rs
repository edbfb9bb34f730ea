//! A bot, and people who use it at a steady rate, each in a channel of their own.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::net::TcpListener;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use fastrand::Rng;
use serde_json::Value;
use tempfile::TempDir;
use tokio::time::{sleep, timeout_at};

use crate::payloads::PRIVATE;
use crate::stand_in::{Call, StandIn, TOKEN};

/// After the last action. What has no reply by then counts as never answered.
const WAIT_FOR_REPLIES: Duration = Duration::from_secs(15);
const CHANNELS_IN_A_SERVER: u64 = 10;
/// View Channel, Send Messages, Embed Links and Attach Files.
const BOT_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15;

/// Decides what people do.
pub trait Player {
    /// The next interaction of the person in this seat.
    fn act(&mut self, seat: u64, shown: &Shown, rng: &mut Rng) -> Value;

    /// Whether a final reply did what was asked, and was no refusal.
    fn is_served(&self, _reply: &Value) -> bool {
        true
    }
}

/// What someone has on their screen.
#[derive(Default)]
pub struct Shown {
    /// The newest message with controls.
    pub message: Value,
    pub form: Option<Value>,
    message_id: u64,
}

pub struct Crowd {
    pub discord: StandIn,
    pub folder: TempDir,
    bot: Option<Child>,
    rng: Rng,
    /// When each morning post came, and its channel.
    pub posts: Vec<(Instant, String)>,
}

/// An action that has no final reply yet.
struct Pending {
    seat: u64,
    due: Instant,
    pressed: Option<u64>,
    deferred_flags: Value,
}

/// The times to the final replies, with `Duration::MAX` for each that was refused or never came.
pub struct Times(Vec<Duration>);

impl Crowd {
    pub async fn gather(seed: u64) -> Self {
        Self::with_config(seed, "").await
    }

    pub async fn gather_with_page(seed: u64) -> Self {
        let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let web = format!("[web]\npublic_url = 'http://{free}'\naddress = '{free}'\n");
        Self::with_config(seed, &web).await
    }

    async fn with_config(seed: u64, config: &str) -> Self {
        let config = format!("{config}[log]\nlevel = 'warn'");
        let (discord, folder) = (StandIn::start().await, TempDir::new().unwrap());
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        let mut crowd =
            Self { discord, folder, bot: None, rng: Rng::with_seed(seed), posts: Vec::new() };
        crowd.start_bot().await;
        sleep(Duration::from_millis(500)).await;
        crowd
    }

    pub async fn start_bot(&mut self) {
        let mut command = Command::new(binary());
        command.current_dir(self.folder.path()).env_clear();
        command.env("DISCORD_TOKEN", TOKEN).env("DISCORD_API_URL", &self.discord.url);
        self.bot = Some(command.spawn().unwrap());
        while self.next_call().await.route != "IDENTIFY" {}
    }

    pub fn stop_bot(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    async fn next_call(&mut self) -> Call {
        let call = self.discord.next_call().await;
        if call.route.starts_with("POST channels/") {
            self.posts.push((call.arrived, call.route.clone()));
        }
        call
    }

    /// A line of the bot's `/proc` status, which only Linux has.
    pub fn memory(&self, name: &str) -> String {
        let path = format!("/proc/{}/status", self.bot.as_ref().unwrap().id());
        let status = std::fs::read_to_string(path).unwrap_or_default();
        let line = status.lines().find(|line| line.starts_with(name));
        let kib = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
        kib.map_or("unknown".to_owned(), |kib| format!("{:.0} MiB", kib / 1024.0))
    }

    /// Linux counts it in hundredths of a second.
    pub fn cpu_time(&self) -> Duration {
        let stat =
            std::fs::read_to_string(format!("/proc/{}/stat", self.bot.as_ref().unwrap().id()));
        let ticks = |field: &str| field.parse::<u64>().unwrap();
        Duration::from_millis(
            10 * stat.unwrap().split(' ').skip(13).take(2).map(ticks).sum::<u64>(),
        )
    }

    /// One action in one seat's channel by another seat's person, and its final reply.
    pub async fn ask(&mut self, action: Value, seat: u64, person: u64) -> Value {
        let mut shown = Shown { message_id: seat, ..Shown::default() };
        let (id, pressed) = self.send(action, seat, person, &mut shown);
        let action = Pending { seat, due: Instant::now(), pressed, deferred_flags: Value::Null };
        let mut pending = HashMap::from([(id, action)]);
        loop {
            let call = self.next_call().await;
            if settle(&call, &mut pending).is_some() {
                return call.body.get("data").unwrap_or(&call.body).clone();
            }
        }
    }

    /// Whoever is still waiting for a reply does not act. If all are, someone new comes.
    pub async fn play(
        &mut self,
        player: &mut impl Player,
        seats: u32,
        rate: u32,
        run: Duration,
    ) -> Times {
        let mut screens = HashMap::<u64, Shown>::new();
        let (mut idle, mut next_seat) =
            ((0..u64::from(seats)).collect::<Vec<_>>(), u64::from(seats));
        let (mut pending, mut times) = (HashMap::<u64, Pending>::new(), Vec::new());
        let start = Instant::now();
        let mut due = start;
        while due < start + run || !pending.is_empty() {
            let is_over = due >= start + run;
            let until = if is_over { due + WAIT_FOR_REPLIES } else { due };
            if let Ok(call) = timeout_at(until.into(), self.next_call()).await {
                let Some((id, action)) = settle(&call, &mut pending) else { continue };
                let is_served = show(&call, id, &action, screens.entry(action.seat).or_default())
                    .is_none_or(|reply| player.is_served(&reply));
                times.push(if is_served { call.arrived - action.due } else { Duration::MAX });
                idle.push(action.seat);
            } else if is_over {
                break;
            } else {
                if idle.is_empty() {
                    idle.push(next_seat);
                    next_seat += 1;
                }
                let seat = idle.swap_remove(self.rng.usize(..idle.len()));
                let shown = screens.entry(seat).or_default();
                let action = player.act(seat, shown, &mut self.rng);
                let (id, pressed) = self.send(action, seat, seat, shown);
                pending.insert(id, Pending { seat, due, pressed, deferred_flags: Value::Null });
                due += Duration::from_secs(1) / rate;
            }
        }
        times.extend(pending.values().map(|_| Duration::MAX));
        Times::new(times)
    }

    /// Returns the interaction's id, which is its token too, and the message that it presses.
    fn send(
        &self,
        mut action: Value,
        seat: u64,
        person: u64,
        shown: &mut Shown,
    ) -> (u64, Option<u64>) {
        let id = snowflake_of_now();
        (action["id"], action["token"]) = (id.to_string().into(), id.to_string().into());
        action["channel_id"] = (1000 + seat).to_string().into();
        action["member"]["user"]["id"] = (1000 + person).to_string().into();
        action["guild_id"] = (1000 + seat / CHANNELS_IN_A_SERVER).to_string().into();
        action["app_permissions"] = BOT_PERMISSIONS.to_string().into();
        let pressed = action.get_mut("message").map(|message| {
            message["id"] = shown.message_id.to_string().into();
            shown.message_id
        });
        shown.form = None;
        self.discord.dispatch(action);
        (id, pressed)
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        self.stop_bot();
    }
}

pub fn binary() -> OsString {
    std::env::var_os("PARLOR").unwrap_or(env!("CARGO_BIN_EXE_parlor").into())
}

/// A new id. Discord's ids hold the time at which they were made.
fn snowflake_of_now() -> u64 {
    const DISCORD_EPOCH: u64 = 1_420_070_400;
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() - DISCORD_EPOCH;
    ((1000 * seconds) << 22) + COUNT.fetch_add(1, Ordering::Relaxed)
}

/// The action whose final reply this call is, if it is one.
fn settle(call: &Call, pending: &mut HashMap<u64, Pending>) -> Option<(u64, Pending)> {
    const THINKING: u8 = 5;
    const ACKNOWLEDGE: u8 = 6;
    // Both `interactions/ID/TOKEN/…` and `webhooks/APPLICATION/TOKEN/…`.
    let id = call.route.split('/').nth(2)?.parse().ok()?;
    if call.body["type"] == THINKING || call.body["type"] == ACKNOWLEDGE {
        pending.get_mut(&id)?.deferred_flags = call.body["data"]["flags"].clone();
        return None;
    }
    // A deferral for the wrong audience is filled in with a pointer, and the reply follows.
    if call.body["content"].as_str().is_some_and(|text| text.starts_with("That took a moment")) {
        return None;
    }
    pending.remove_entry(&id)
}

/// Puts a reply on the screen, and returns it unless it is a form.
fn show(call: &Call, id: u64, action: &Pending, shown: &mut Shown) -> Option<Value> {
    const UPDATE: u8 = 7;
    const FORM: u8 = 9;
    let mut reply = call.body.get("data").unwrap_or(&call.body).clone();
    if call.body["type"] == FORM {
        shown.form = Some(reply);
        return None;
    }
    let is_update = call.body["type"] == UPDATE || call.route.starts_with("PATCH");
    let updated = action.pressed.filter(|_| is_update);
    if updated.is_some() {
        reply["flags"] = shown.message["flags"].clone();
    } else if is_update && action.deferred_flags == PRIVATE {
        reply["flags"] = PRIVATE.into();
    }
    if updated.is_some() || reply["components"].as_array().is_some_and(|rows| !rows.is_empty()) {
        (shown.message, shown.message_id) = (reply.clone(), updated.unwrap_or(id));
    }
    Some(reply)
}

impl Times {
    pub fn new(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        Self(times)
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort_unstable();
    }
}

impl fmt::Display for Times {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [median, tail] = [50, 99].map(|percent| match self.percentile(percent) {
            Duration::MAX => "never".to_owned(),
            time => format!("{:.1} ms", time.as_secs_f64() * 1000.0),
        });
        let unserved = self.0.iter().filter(|&&time| time == Duration::MAX).count();
        write!(formatter, "median {median}, 99% {tail}, {unserved} of {} unserved", self.0.len())
    }
}

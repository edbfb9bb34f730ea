//! Logs to standard error, and never a token or a password.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogLevel, Token};

/// How many lines wait for a reader that has stalled. Later ones are dropped.
const MOST_WAITING: usize = 4096;
const WAIT_AT_EXIT: Duration = Duration::from_millis(500);

static QUEUE: OnceLock<SyncSender<String>> = OnceLock::new();
static WAITING: AtomicUsize = AtomicUsize::new(0);
static DROPPED: AtomicUsize = AtomicUsize::new(0);

pub fn init(config: &Config) {
    let level = match config.log.level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    // Below warnings, the libraries' spans hold whole requests, with their interaction tokens.
    let targets = Targets::new().with_default(level.min(Level::WARN)).with_target("parlor", level);
    let token = config.discord.token.clone();
    let writer = move || Redacting { token: token.clone(), write };
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(writer);
    let layer = if config.log.json { layer.json().boxed() } else { layer.boxed() };
    let keeps_secrets = filter_fn(|event| !quotes_password_file(event));
    tracing_subscriber::registry().with(layer).with(targets).with(keeps_secrets).init();
}

/// The driver warns of a malformed line in `.pgpass` by quoting it.
fn quotes_password_file(event: &Metadata) -> bool {
    event.target().ends_with("pgpass") && event.fields().field("line").is_some()
}

/// From now on a thread of its own writes the log, so that a reader that stalls holds up nothing.
pub fn never_block() {
    let (sender, lines) = mpsc::sync_channel::<String>(MOST_WAITING);
    QUEUE.get_or_init(|| sender);
    thread::spawn(move || {
        for line in lines {
            let _ = io::stderr().write_all(line.as_bytes());
            let has_caught_up = WAITING.fetch_sub(1, Ordering::Relaxed) == 1;
            if has_caught_up && let dropped @ 1.. = DROPPED.swap(0, Ordering::Relaxed) {
                tracing::error!(dropped, "lines of the log were dropped while nothing read it");
            }
        }
    });
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}

/// Writes to standard error, after the lines that are waiting.
pub fn write(line: String) {
    let Some(queue) = QUEUE.get() else {
        let _ = io::stderr().write_all(line.as_bytes());
        return;
    };
    WAITING.fetch_add(1, Ordering::Relaxed);
    if queue.try_send(line).is_err() {
        DROPPED.fetch_add(1, Ordering::Relaxed);
        WAITING.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Gives the lines that are waiting a moment to be written, before the process ends.
pub fn finish() {
    let start = Instant::now();
    while WAITING.load(Ordering::Relaxed) > 0 && start.elapsed() < WAIT_AT_EXIT {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Relies on the subscriber writing each event whole, so that no token is split between writes.
struct Redacting<F> {
    token: Option<Token>,
    write: F,
}

impl<F: FnMut(String)> Write for Redacting<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(bytes).into_owned();
        let line =
            self.token.iter().fold(line, |line, token| line.replace(token.reveal(), "[token]"));
        (self.write)(line);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_is_taken_out_of_a_line() {
        let mut lines = Vec::new();
        let token = Some("Bot a.b.c\n".to_owned().into());
        let mut log = Redacting { token, write: |line| lines.push(line) };
        log.write_all(b"sent Bot a.b.c twice: a.b.c\n").unwrap();
        assert_eq!(lines, ["sent Bot [token] twice: [token]\n"]);
    }
}

//! Logs to standard error, and never the token.

use std::io::{self, Write};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogLevel, Token};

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
    let writer = move || Redacting { token: token.clone(), inner: io::stderr() };
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(writer);
    let layer = if config.log.json { layer.json().boxed() } else { layer.boxed() };
    tracing_subscriber::registry().with(layer).with(targets).init();
}

/// Relies on the subscriber writing each event whole, so that no token is split between writes.
struct Redacting<W> {
    token: Option<Token>,
    inner: W,
}

impl<W: Write> Write for Redacting<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(bytes).into_owned();
        let line =
            self.token.iter().fold(line, |line, token| line.replace(token.reveal(), "[token]"));
        self.inner.write_all(line.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_is_taken_out_of_a_line() {
        let mut log = Redacting { token: Some("Bot a.b.c\n".to_owned().into()), inner: Vec::new() };
        log.write_all(b"sent Bot a.b.c twice: a.b.c\n").unwrap();
        assert_eq!(log.inner, b"sent Bot [token] twice: [token]\n");
    }
}

//! `cargo bench --bench load`, optionally with `-- mixed`, `words`, `solves`, `swipes` or `morning`.
//!
//! It runs the real binary on SQLite, against the tests' stand-in for Discord. Actions are sent on
//! schedule whether or not the bot keeps up, and timed from that moment to the final reply. `PARLOR`
//! names another binary to measure.
#![expect(clippy::unwrap_used, reason = "in a benchmark, a panic is the failure")]

mod crowd;
mod morning;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/parlor/discord/payloads.rs"]
mod payloads;
mod players;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/parlor/discord/stand_in.rs"]
mod stand_in;
mod swipes;

use std::time::Duration;

use self::crowd::{Crowd, Player};
use self::players::{Anything, TypedSolves, WordGames};

const RUN: Duration = Duration::from_secs(10);
const RATES: [u32; 10] = [25, 50, 100, 150, 200, 300, 400, 600, 800, 1200];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |name: &str| filters.is_empty() || filters.iter().any(|filter| filter == name);
    if wants("mixed") {
        mixed("mixed", None).await;
        mixed("mixed, without ultimate", Some("tictactoe ultimate")).await;
    }
    if wants("words") {
        highest_rate("English word moves", WordGames::new).await;
    }
    if wants("solves") {
        highest_rate("typed solves", || TypedSolves).await;
    }
    if wants("swipes") {
        swipes::run().await;
    }
    if wants("morning") {
        morning::run().await;
    }
}

async fn mixed(name: &str, skipped: Option<&str>) {
    for seed in 1..=3 {
        let mut crowd = Crowd::gather(seed).await;
        let idle = crowd.memory("VmRSS");
        let mut player = Anything::new(&crowd.discord.settings().commands, skipped);
        let times = crowd.play(&mut player, 200, 100, RUN).await;
        let peak = crowd.memory("VmHWM");
        println!("{name}, seed {seed}: {times}; memory {idle} idle, {peak} at the peak");
    }
}

/// Raises the rate, with a fresh bot each time, until the 99th percentile passes a second.
async fn highest_rate<P: Player>(name: &str, new_player: impl Fn() -> P) {
    let mut highest = 0;
    for rate in RATES {
        let mut crowd = Crowd::gather(1).await;
        // Each acts about every two seconds, as a quick person would.
        let times = crowd.play(&mut new_player(), 2 * rate, rate, RUN).await;
        println!(
            "{name} at {rate} a second: {times}; memory {} at the peak",
            crowd.memory("VmHWM")
        );
        if times.percentile(99) > Duration::from_secs(1) {
            break;
        }
        highest = rate;
    }
    println!("{name}: {highest} a second");
}

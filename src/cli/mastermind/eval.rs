//! `parlor eval`.

use indicatif::ProgressBar;
use serde::Serialize;

use super::options::PegGame;
use crate::chat::{Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::play_every_secret;

#[derive(clap::Subcommand)]
pub enum Eval {
    /// Play Mastermind with pegs against every secret
    Pegs {
        #[command(flatten)]
        game: PegGame,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Serialize)]
struct Report {
    games: u64,
    total: u64,
    mean: f64,
    max: usize,
    distribution: Vec<u64>,
}

pub fn eval(game: &Eval, _: &Config) -> anyhow::Result<()> {
    let Eval::Pegs { game, output } = game;
    let rules = game.rules()?;
    let progress = ProgressBar::new(rules.codes_where(|_| true).len() as u64);
    let distribution = play_every_secret(rules, game.strategy, &mut game.rng(), || progress.inc(1));
    progress.finish_and_clear();

    let report = Report::new(distribution);
    output.print(&report, report.lines())
}

impl Report {
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn new(distribution: Vec<u64>) -> Self {
        let games: u64 = distribution.iter().sum();
        let total: u64 = (1..).zip(&distribution).map(|(guesses, games)| guesses * games).sum();
        let mean = (1000.0 * total as f64 / games as f64).round() / 1000.0;
        Self { games, total, mean, max: distribution.len(), distribution }
    }

    fn lines(&self) -> Vec<Text> {
        let Self { games, total, max, .. } = *self;
        let mean = Text::Data(format!("{:.3}", self.mean));
        let summary =
            text!("mastermind-eval-summary", games = games, total = total, mean = mean, max = max);
        let rows = (1u32..).zip(&self.distribution);
        let rows = rows.map(|(guesses, &games)| {
            text!("mastermind-eval-row", guesses = guesses, games = games)
        });
        [summary].into_iter().chain(rows).collect()
    }
}

//! `parlor eval`.

use std::collections::BTreeSet;

use indicatif::ProgressBar;
use serde::Serialize;

use super::options::{Guesser, PegGame, WordGame};
use crate::chat::{Refusal, Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::Variant;
use crate::games::mastermind::pegs::PegPuzzle;
use crate::games::mastermind::solver::{Puzzle, play_every_secret, total_guesses};
use crate::games::mastermind::words::WordPuzzle;

#[derive(clap::Subcommand)]
pub enum Eval {
    /// Play Mastermind with pegs against every secret
    Pegs {
        #[command(flatten)]
        game: PegGame,
        #[command(flatten)]
        guesser: Guesser,
        /// Start every game with this guess
        #[arg(long, value_name = "CODE")]
        opening: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Play Mastermind with words against every secret
    Words {
        #[command(flatten)]
        game: WordGame,
        /// Tell the guesser how many letters the secret has
        #[arg(long)]
        length_told: bool,
        #[command(flatten)]
        guesser: Guesser,
        /// Start every game with this guess
        #[arg(long, value_name = "WORD")]
        opening: Option<String>,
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

pub fn eval(game: &Eval, config: &Config) -> anyhow::Result<()> {
    let (report, output) = match game {
        Eval::Pegs { game, guesser, opening, output } => {
            let rules = game.rules()?;
            let opening = opening.as_deref().map(|typed| rules.read(typed)).transpose()?;
            (play(&[PegPuzzle::new(rules)], guesser, opening)?, output)
        }
        Eval::Words { game, length_told, guesser, opening, output } => {
            let (rules, pool) = game.load(config)?;
            let opening = opening.as_deref().map(|typed| rules.read(typed)).transpose()?;
            let told = pool.words().iter().map(|word| length_told.then(|| word.letters()));
            let puzzle = |length| WordPuzzle::new(&pool, rules.counting, length);
            let puzzles: Vec<_> = told.collect::<BTreeSet<_>>().into_iter().map(puzzle).collect();
            (play(&puzzles, guesser, opening.map(|spelling| pool.word(&spelling)))?, output)
        }
    };
    output.print(&report, report.lines())
}

fn play<P: Puzzle>(
    puzzles: &[P],
    guesser: &Guesser,
    opening: Option<P::Item>,
) -> Result<Report, Refusal> {
    let games: usize = puzzles.iter().map(|puzzle| puzzle.secrets().count()).sum();
    if games == 0 {
        return Err(text!("mastermind-no-secrets").into());
    }
    let (progress, mut rng) = (ProgressBar::new(games as u64), guesser.rng());
    let mut distribution = Vec::new();
    for puzzle in puzzles {
        let more =
            play_every_secret(puzzle, guesser.strategy, opening, &mut rng, || progress.inc(1));
        distribution.resize(distribution.len().max(more.len()), 0);
        distribution.iter_mut().zip(more).for_each(|(games, more)| *games += more);
    }
    progress.finish_and_clear();
    Ok(Report::new(distribution))
}

impl Report {
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn new(distribution: Vec<u64>) -> Self {
        let games: u64 = distribution.iter().sum();
        let total = total_guesses(&distribution);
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

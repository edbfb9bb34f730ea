//! `parlor eval`.

use std::collections::BTreeSet;

use indicatif::ProgressBar;
use serde::Serialize;

use super::options::{GuesserOptions, PegGame, WordGame};
use crate::chat::{Locale, Refusal, Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::Notation;
use crate::games::mastermind::rules::pegs::PegPuzzle;
use crate::games::mastermind::rules::solver::Puzzle;
use crate::games::mastermind::rules::tree::Trial;
use crate::games::mastermind::rules::words::{self, Counting, WordPool, WordPuzzle};

/// The most games that `--games` may ask for.
const MOST_GAMES: i64 = 1_000_000;

#[derive(clap::Subcommand)]
pub enum Eval {
    /// Play Mastermind with pegs against every secret
    Pegs {
        #[command(flatten)]
        game: PegGame,
        #[command(flatten)]
        guesser: GuesserOptions,
        /// Start every game with this guess
        #[arg(long, value_name = "CODE")]
        opening: Option<String>,
        #[command(flatten)]
        sample: Sample,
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
        /// Play only secrets of so many letters, and tell the guesser so
        #[arg(long, value_name = "N")]
        length: Option<u8>,
        /// Play only common secrets, and tell the guesser so
        #[arg(long)]
        common_secrets: bool,
        #[command(flatten)]
        guesser: GuesserOptions,
        /// Start every game with this guess
        #[arg(long, value_name = "WORD")]
        opening: Option<String>,
        #[command(flatten)]
        sample: Sample,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
pub struct Sample {
    /// Play so many random secrets in place of all; with `--lies 1`, each gets one random lie
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: Option<u32>,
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
        Eval::Pegs { game, guesser, opening, sample, output } => {
            let rules = game.rules()?;
            let opening =
                opening.as_deref().map(|typed| rules.read(typed, Locale::En)).transpose()?;
            (play(&[PegPuzzle::new(rules)], guesser, opening, sample)?, output)
        }
        Eval::Words {
            game,
            length_told,
            length,
            common_secrets,
            guesser,
            opening,
            sample,
            output,
        } => {
            let (rules, dictionary) = game.load(config)?;
            let pool = WordPool::new(rules.language, &dictionary);
            let is_told = *length_told || length.is_some();
            if rules.counting == Counting::Places && !is_told {
                return Err(Refusal(text!("mastermind-places-needs-length")).into());
            }
            let opening =
                opening.as_deref().map(|typed| rules.read(typed, Locale::En)).transpose()?;
            let secrets = pool.words(*length).filter(|it| !common_secrets || it.is_common());
            let lengths: BTreeSet<_> = secrets.map(|word| is_told.then(|| word.len())).collect();
            let puzzle = |length| {
                let rules = words::Rules { length, ..rules };
                let puzzle = WordPuzzle::new(pool.clone(), rules, game.vocabulary());
                if *common_secrets { puzzle.with_common_secrets() } else { puzzle }
            };
            let puzzles: Vec<_> = lengths.into_iter().map(puzzle).collect();
            (play(&puzzles, guesser, opening.map(|spelling| pool.word(&spelling)), sample)?, output)
        }
    };
    output.print(&report, report.lines())
}

fn play<P: Puzzle>(
    puzzles: &[P],
    guesser: &GuesserOptions,
    opening: Option<P::Item>,
    sample: &Sample,
) -> Result<Report, Refusal> {
    let count: usize = puzzles.iter().map(|puzzle| puzzle.secrets().count()).sum();
    if count == 0 {
        return Err(text!("mastermind-no-secrets").into());
    }
    let mut rng = guesser.rng();
    let progress = ProgressBar::new(sample.games.map_or(count as u64, u64::from));
    let drawn: Option<Vec<_>> =
        sample.games.map(|games| (0..games).map(|_| rng.usize(..count)).collect());
    let (mut lengths, mut skipped) = (Vec::new(), 0);
    for puzzle in puzzles {
        let trial = Trial { puzzle, strategy: guesser.strategy, lies: guesser.lies, opening };
        let Some(drawn) = &drawn else {
            lengths.extend(trial.play_all(&mut rng, || progress.inc(1)));
            continue;
        };
        let secrets: Vec<_> = puzzle.secrets().collect();
        let own =
            drawn.iter().filter_map(|index| secrets.get(index.checked_sub(skipped)?).copied());
        lengths.extend(trial.play_each(&own.collect::<Vec<_>>(), &mut rng, || progress.inc(1)));
        skipped += secrets.len();
    }
    progress.finish_and_clear();
    Ok(Report::new(&lengths))
}

impl Report {
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn new(lengths: &[usize]) -> Self {
        let max = lengths.iter().copied().max().unwrap_or(0);
        let mut distribution = vec![0; max];
        for length in lengths {
            distribution[length - 1] += 1;
        }
        let (games, total) = (lengths.len() as u64, lengths.iter().sum::<usize>() as u64);
        let mean = (1000.0 * total as f64 / games as f64).round() / 1000.0;
        Self { games, total, mean, max, distribution }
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

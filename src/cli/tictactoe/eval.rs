//! `parlor eval tictactoe`, `parlor eval apprentice` and `parlor eval ultimate`.

use clap::value_parser;
use fastrand::Rng;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::{LevelName, UltimateLevelName, files};
use crate::chat::{Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::tictactoe::rules::classic::apprentice::{Teacher, learning_curve};
use crate::games::tictactoe::rules::classic::{self, Defeat, Odds, Strength};
use crate::games::tictactoe::rules::ultimate::levels::game_against_monte_carlo;
use crate::games::tictactoe::rules::ultimate::{UltimateLevel, ValueNet};
use crate::games::tictactoe::rules::{ByMark, Level, Mark};

/// The numbers of games after which the apprentice is measured.
const CURVE_STOPS: [u32; 8] = [0, 1, 3, 10, 20, 30, 50, 100];

#[derive(clap::Subcommand)]
pub enum Eval {
    /// Work out a tic-tac-toe level's exact odds against a random player
    Tictactoe {
        /// Which opponent to measure
        #[arg(long, value_enum, default_value = "medium")]
        level: LevelName,
        #[command(flatten)]
        output: Output,
    },
    /// Teach new apprentices by a scripted player, and show how their odds improve
    Apprentice {
        /// Who plays them
        #[arg(long, value_enum, default_value = "sound")]
        teacher: TeacherName,
        /// How many apprentices to teach
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(1..=1000))]
        runs: u16,
        /// The same seed gives the same games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        output: Output,
    },
    /// Play a level of ultimate tic-tac-toe against plain Monte Carlo tree search
    Ultimate {
        /// Which opponent to measure
        #[arg(long, value_enum, default_value = "hard")]
        level: UltimateLevelName,
        #[command(flatten)]
        trial: Trial,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TeacherName {
    /// Never makes a mistake
    Sound,
    /// Wins or blocks where it can, and otherwise moves at random
    Casual,
    /// Moves at random
    Random,
}

/// A series of games against plain Monte Carlo tree search.
#[derive(clap::Args)]
pub struct Trial {
    /// How many random games the Monte Carlo search plays for each move, up to 1,000,000
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) playouts: u32,
    /// How many games to play, with the sides alternating, up to 100,000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(super) games: u32,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
}

/// The share of games that several apprentices lose.
#[derive(Serialize)]
struct Losses {
    mean_loss: f64,
    worst_loss: f64,
}

#[derive(Serialize)]
struct TrialResult {
    games: u32,
    win: usize,
    draw: usize,
    loss: usize,
}

pub fn eval(game: &Eval, config: &Config) -> anyhow::Result<()> {
    match game {
        Eval::Tictactoe { level, output } => {
            let (nets, level) = (files::nets(config)?, Level::from(*level));
            let strength = Strength::of(|board| classic::levels::moves(&nets, level, board));
            output.print(&strength, report(level, &strength))
        }
        Eval::Apprentice { teacher, runs, seed, output } => {
            let teacher = match teacher {
                TeacherName::Sound => Teacher::Sound,
                TeacherName::Casual => Teacher::Casual,
                TeacherName::Random => Teacher::Random,
            };
            eval_apprentice(teacher, *runs, *seed, output)
        }
        Eval::Ultimate { level, trial, output } => {
            let (result, line) = trial.run(files::nets(config)?.ultimate(), (*level).into());
            output.print(&result, [line])
        }
    }
}

pub(super) fn report(level: Level, strength: &Strength) -> [Text; 5] {
    [
        text!("tictactoe-eval-heading", level = level),
        text!("tictactoe-eval-first", odds = odds(strength.first)),
        text!("tictactoe-eval-second", odds = odds(strength.second)),
        text!("tictactoe-eval-optimal", share = percent(strength.optimal)),
        strength.beaten_by.as_ref().map_or_else(|| text!("tictactoe-eval-unbeatable"), defeat),
    ]
}

fn odds(Odds { win, draw, loss }: Odds) -> Text {
    text!("tictactoe-eval-odds", win = percent(win), draw = percent(draw), loss = percent(loss))
}

fn defeat(Defeat { winner, moves }: &Defeat) -> Text {
    text!("tictactoe-eval-beaten", mark = *winner, cells = Text::join(moves.iter().copied(), " "))
}

fn percent(share: f64) -> Text {
    Text::Data(format!("{:.2}", 100.0 * share))
}

/// Each job gets its random numbers beforehand, so the number of cores changes nothing.
fn forks(seed: u64, count: u32) -> Vec<Rng> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| rng.fork()).collect()
}

fn eval_apprentice(teacher: Teacher, runs: u16, seed: u64, output: &Output) -> anyhow::Result<()> {
    let jobs = forks(seed, runs.into()).into_par_iter();
    let curves: Vec<_> =
        jobs.map(|mut rng| learning_curve(teacher, &CURVE_STOPS, &mut rng)).collect();
    let (mut points, mut lines) =
        (Vec::new(), vec![text!("apprentice-eval-heading", runs = u32::from(runs))]);
    for (stop, games) in CURVE_STOPS.into_iter().enumerate() {
        let at_stop = || curves.iter().map(|curve| curve[stop]);
        let [first, second] = Mark::BOTH
            .map(|side| Losses::of(at_stop().map(|point| point.against_random[side].loss), runs));
        let both_sides = |odds: ByMark<Odds>| odds[Mark::X].loss.midpoint(odds[Mark::O].loss);
        let teacher = Losses::of(at_stop().map(|point| both_sides(point.against_teacher)), runs);
        points.push(
            json!({ "games": games, "first": first, "second": second, "against_teacher": teacher }),
        );
        let to_random = [first.mean_loss, second.mean_loss, first.worst_loss, second.worst_loss];
        let figures = to_random.into_iter().chain([teacher.mean_loss, teacher.worst_loss]);
        let figures = figures.map(|loss| percent(loss).right_aligned(12));
        lines.push(Text::join([Text::from(games).right_aligned(5)].into_iter().chain(figures), ""));
    }
    output.print(&json!({ "runs": runs, "curve": points }), lines)
}

impl Losses {
    fn of(losses: impl Iterator<Item = f64> + Clone, runs: u16) -> Self {
        let mean_loss = losses.clone().sum::<f64>() / f64::from(runs);
        Self { mean_loss, worst_loss: losses.fold(0.0, f64::max) }
    }
}

impl Trial {
    /// The result, for `--json` and as a line.
    pub(super) fn run(
        &self,
        net: &ValueNet,
        level: UltimateLevel,
    ) -> (impl Serialize + use<>, Text) {
        let Self { playouts, games, seed } = *self;
        let progress = ProgressBar::new(games.into());
        let half_points = forks(seed, games).into_par_iter().enumerate().map(|(game, mut rng)| {
            let side = Mark::BOTH[game % 2];
            let outcome = game_against_monte_carlo(net, level, side, playouts, &mut rng);
            progress.inc(1);
            u32::from(outcome.half_points(side))
        });
        let half_points: Vec<_> = half_points.collect();
        progress.finish_and_clear();

        let count = |kind| half_points.iter().filter(|&&halves| halves == kind).count();
        let [win, draw, loss] = [2, 1, 0].map(count);
        let halves: f64 = half_points.iter().copied().map(f64::from).sum();
        let line = text!(
            "ultimate-eval",
            level = level,
            playouts = playouts,
            games = games,
            win = win,
            draw = draw,
            loss = loss,
            score = percent(halves / f64::from(2 * games)),
        );
        (TrialResult { games, win, draw, loss }, line)
    }
}

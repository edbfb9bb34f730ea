//! `parlor train`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::eval::{Trial, report};
use super::files::{TABLE_LIMIT, read_table};
use crate::chat::{Refusal, Text, text};
use crate::cli::output::Output;
use crate::games::tictactoe::rules::NetRole;
use crate::games::tictactoe::rules::classic::Strength;
use crate::games::tictactoe::rules::classic::levels::{self, Diverged, Method, Trained};
use crate::games::tictactoe::rules::ultimate::training::{ROUNDS, Trainer};
use crate::games::tictactoe::rules::ultimate::{UltimateLevel, ValueNet};
use crate::text_file;

/// A quick measure of a new net for ultimate, which the tricky level plays by with no look-ahead.
const QUICK_TRIAL: Trial = Trial { playouts: 100, games: 100, seed: 1 };
/// A net that misses a table by more than this may play otherwise than the table says.
const CLOSE_ENOUGH: f32 = 0.05;

#[derive(clap::Args)]
pub struct Arguments {
    /// How to teach it
    #[arg(value_enum)]
    method: MethodName,
    /// The folder to write to, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A folder of tables to learn from, in place of the method's own
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// For ultimate: how many rounds of 100 games to learn from [default: 8000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    rounds: Option<u16>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum MethodName {
    /// The easy level, from the winner's moves in random games (oxo.dat)
    Random,
    /// The medium level, from two tables that you can edit (value.dat and move.dat)
    Divide,
    /// The hard level, by temporal-difference learning in games against itself
    Td,
    /// Every level of ultimate, by temporal-difference learning too. It takes minutes
    Ultimate,
}

pub fn execute(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { method, data, rounds, .. } = arguments;
    if data.is_some() && matches!(method, MethodName::Td | MethodName::Ultimate) {
        return Err(Refusal(text!("tictactoe-train-takes-no-data")).into());
    }
    match method {
        MethodName::Ultimate => train_ultimate(arguments),
        _ if rounds.is_some() => Err(Refusal(text!("tictactoe-train-takes-no-rounds")).into()),
        MethodName::Random => train_classic(Method::Random, arguments),
        MethodName::Divide => train_classic(Method::Divide, arguments),
        MethodName::Td => train_classic(Method::Td, arguments),
    }
}

fn train_ultimate(Arguments { out, seed, rounds, output, .. }: &Arguments) -> anyhow::Result<()> {
    // A folder that cannot be made is better found now than after the training.
    make_folder(out)?;
    let rounds = rounds.unwrap_or(ROUNDS);
    let (mut trainer, progress) = (Trainer::new(*seed, rounds), ProgressBar::new(rounds.into()));
    while let Some(games) = trainer.next_round() {
        trainer.learn(games.into_par_iter().map(|rng| trainer.play(rng)).collect());
        progress.inc(1);
    }
    progress.finish_and_clear();

    let net = trainer.net();
    let wrote = write([&(NetRole::Ultimate.net_file(), net.to_string())], out)?;
    let (result, line) = QUICK_TRIAL.run(&ValueNet::try_from(&net)?, UltimateLevel::Tricky);
    output.print(&result, [wrote, line])
}

fn train_classic(method: Method, arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { out, data, seed, output, .. } = arguments;
    let read = |folder| method.table_roles().iter().map(|&role| read_table(folder, role)).collect();
    let tables = data.as_deref().map::<Result<_, _>, _>(read).transpose()?;
    let progress = ProgressBar::no_length();
    let trained = method.train(tables, *seed, |step, steps| {
        progress.set_length(steps as u64);
        progress.set_position(step as u64);
    });
    progress.finish_and_clear();
    let trained = trained.map_err(|Diverged(role)| {
        Refusal(text!("tictactoe-train-diverged", file = Text::Data(role.table_file())))
    })?;

    // Only this method's tables are meant to be edited, and to be learnt exactly.
    if method == Method::Divide {
        if data.is_none() {
            spare_edits(&trained, out)?;
        }
        misses(&trained).try_for_each(|miss| writeln!(io::stderr(), "parlor: {miss}"))?;
    }
    make_folder(out)?;
    let wrote = write(trained.table_files.iter().chain(&trained.net_files), out)?;

    let strength = Strength::of(|board| levels::moves(&trained.nets, method.level(), board));
    output.print(&strength, [wrote].into_iter().chain(report(method.level(), &strength)))
}

/// Forgetting `--data` must not cost anyone the tables that they edited.
fn spare_edits(trained: &Trained, out: &Path) -> Result<(), Refusal> {
    for (name, text) in &trained.table_files {
        let path = out.join(name);
        if path.exists() && !text_file::read(&path, TABLE_LIMIT).is_ok_and(|found| found == *text) {
            let [file, folder] = [&path, out].map(|path| Text::data(path.display()));
            return Err(text!("tictactoe-train-edited", file = file, folder = folder).into());
        }
    }
    Ok(())
}

fn misses(trained: &Trained) -> impl Iterator<Item = Text> {
    let missed = trained.worst_errors.iter().filter(|(_, error)| *error > CLOSE_ENOUGH);
    missed.map(|(file, error)| {
        let error = Text::Data(format!("{error:.2}"));
        text!("tictactoe-train-missed", file = Text::data(file), error = error)
    })
}

fn make_folder(out: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))
}

/// Writes each name's text, and gives the line that says so.
fn write<'a>(
    files: impl IntoIterator<Item = &'a (String, String)>,
    out: &Path,
) -> anyhow::Result<Text> {
    let mut paths = Vec::new();
    for (name, text) in files {
        let path = out.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        paths.push(Text::data(path.display()));
    }
    Ok(text!("tictactoe-train-wrote", files = Text::join(paths, ", ")))
}

//! Tic-tac-toe's subcommands.

mod assist;
mod eval;
mod files;
mod net;
mod train;

pub use assist::{Assist, assist};
pub use eval::{Eval, eval};
pub use files::nets;

use crate::config::Config;
use crate::games::tictactoe::rules::Level;
use crate::games::tictactoe::rules::ultimate::UltimateLevel;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train a tic-tac-toe opponent, and write its data and nets as FANN files
    Train(train::Arguments),
    /// Run a FANN net: a line of inputs in, a line of outputs out
    #[command(hide = true)]
    Net(net::Arguments),
}

pub fn execute(command: &Command, _: &Config) -> anyhow::Result<()> {
    match command {
        Command::Train(arguments) => train::execute(arguments),
        Command::Net(arguments) => net::execute(arguments),
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Medium => Self::Medium,
            LevelName::Hard => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum UltimateLevelName {
    Easy,
    Medium,
    Tricky,
    Hard,
}

impl From<UltimateLevelName> for UltimateLevel {
    fn from(name: UltimateLevelName) -> Self {
        match name {
            UltimateLevelName::Easy => Self::Easy,
            UltimateLevelName::Medium => Self::Medium,
            UltimateLevelName::Tricky => Self::Tricky,
            UltimateLevelName::Hard => Self::Hard,
        }
    }
}

//! Mastermind's subcommands.

mod assist;
mod eval;
mod options;

pub use assist::{Assist, assist};
pub use eval::{Eval, eval};

use crate::config::Config;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn execute(command: &Command, _: &Config) -> anyhow::Result<()> {
    match *command {}
}

//! Tic-tac-toe's subcommands.

mod assist;
mod eval;
mod net;
mod train;

pub use assist::{Assist, assist};
pub use eval::{Eval, eval};

use crate::config::Config;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train a tic-tac-toe opponent, and write its data and nets as FANN files
    Train(train::Arguments),
    /// Run a FANN net: a line of inputs in, a line of outputs out
    Net(net::Arguments),
}

pub fn execute(command: &Command, _: &Config) -> anyhow::Result<()> {
    match command {
        Command::Train(arguments) => train::execute(arguments),
        Command::Net(arguments) => net::execute(arguments),
    }
}

//! Mastermind's subcommands.

mod assist;
mod book;
mod eval;
mod options;

pub use assist::{Assist, assist};
pub use eval::{Eval, eval};

use crate::config::Config;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Search for the guesses that Mastermind's books hold
    #[command(hide = true)]
    Book(book::Arguments),
}

pub fn execute(command: &Command, _: &Config) -> anyhow::Result<()> {
    let Command::Book(arguments) = command;
    book::execute(arguments)
}

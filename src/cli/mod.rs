//! The command line: one file for each subcommand.

mod chat;
mod check;
mod db;
mod language;
mod letters;
mod mastermind;
mod output;
mod run;
mod setup;
mod solve;
mod tictactoe;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::chat::Refusal;
use crate::config::{Config, ConfigError};
use crate::frontends::discord::TokenRefused;
use crate::language::ListError;
use crate::logging;
use crate::text_file::ReadError;

/// A Discord bot for Word Hunt, tic-tac-toe and Mastermind
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot on Discord, as `parlor` alone does
    Run,
    /// Play in this terminal, with no Discord account
    Chat(chat::Arguments),
    /// Find every word on a Word Hunt board
    Solve(solve::Arguments),
    /// Suggest the next move in a game played elsewhere
    #[command(subcommand)]
    Assist(Assist),
    /// Measure how well the bot plays
    #[command(subcommand)]
    Eval(Eval),
    #[command(flatten)]
    TicTacToe(tictactoe::Command),
    #[command(flatten)]
    Mastermind(mastermind::Command),
    #[command(flatten)]
    Letters(letters::Command),
    /// Test the config, word lists, nets, database and token, and print the invite link
    Check,
    /// Work on the database
    #[command(subcommand)]
    Db(db::Command),
}

#[derive(Subcommand)]
enum Assist {
    #[command(flatten)]
    Mastermind(mastermind::Assist),
    #[command(flatten)]
    TicTacToe(tictactoe::Assist),
}

#[derive(Subcommand)]
enum Eval {
    #[command(flatten)]
    Mastermind(mastermind::Eval),
    #[command(flatten)]
    TicTacToe(tictactoe::Eval),
}

/// Runs the `parlor` command with this process's arguments.
///
/// The status is 0 when done, 2 for bad input or usage, and 1 for anything else.
#[must_use]
pub fn main() -> ExitCode {
    let status = execute(Arguments::parse()).map_or_else(|error| report(&error), |()| 0);
    logging::finish();
    status.into()
}

/// Says what went wrong, and returns the status.
fn report(error: &anyhow::Error) -> u8 {
    // Whoever reads the output, such as `head`, has had enough.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    logging::write(format!("parlor: {error:#}\n"));
    if is_bad_input(error) { 2 } else { 1 }
}

fn execute(arguments: Arguments) -> anyhow::Result<()> {
    let config = Config::load(arguments.config.as_deref())?;
    logging::init(&config);
    match arguments.command.unwrap_or(Command::Run) {
        Command::Run => {
            logging::never_block();
            run::execute(&config)
        }
        Command::Check => check::execute(&config),
        Command::Db(command) => db::execute(&command, &config),
        Command::Chat(arguments) => chat::execute(&arguments, &config),
        Command::Solve(arguments) => solve::execute(&arguments, &config),
        Command::Assist(Assist::Mastermind(game)) => mastermind::assist(&game, &config),
        Command::Assist(Assist::TicTacToe(game)) => tictactoe::assist(&game, &config),
        Command::Eval(Eval::Mastermind(game)) => mastermind::eval(&game, &config),
        Command::Eval(Eval::TicTacToe(game)) => tictactoe::eval(&game, &config),
        Command::TicTacToe(command) => tictactoe::execute(&command, &config),
        Command::Mastermind(command) => mastermind::execute(&command, &config),
        Command::Letters(command) => letters::execute(&command),
    }
}

fn is_bad_input(error: &anyhow::Error) -> bool {
    error.is::<Refusal>()
        || error.is::<ConfigError>()
        || error.is::<ListError>()
        || error.is::<ReadError>()
        || error.is::<run::NoToken>()
        || error.is::<TokenRefused>()
}

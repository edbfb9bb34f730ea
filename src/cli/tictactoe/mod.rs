//! Tic-tac-toe's subcommands.

use crate::config::Config;

#[derive(clap::Subcommand)]
pub enum Assist {}

pub fn assist(command: &Assist, _: &Config) -> anyhow::Result<()> {
    match *command {}
}

#[derive(clap::Subcommand)]
pub enum Eval {}

pub fn eval(command: &Eval, _: &Config) -> anyhow::Result<()> {
    match *command {}
}

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn execute(command: &Command, _: &Config) -> anyhow::Result<()> {
    match *command {}
}

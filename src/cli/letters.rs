//! The command that makes what the screenshot reader knows of letters.

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn execute(command: &Command) -> anyhow::Result<()> {
    match *command {}
}

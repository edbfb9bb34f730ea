//! `/help`, made from the command declarations.

use super::settings::Settings;
use super::{Limits, commands};
use crate::chat::{Command, ControlId, Message, Text, text};

pub static HELP: Command = Command { path: "help", parameters: &[], example: "" };

pub fn overview(limits: Limits, settings: &Settings) -> Message<ControlId> {
    let entry = |command: &Command| {
        let example = Text::Data(command.example_line()).literal();
        text!("help-entry", example = example, description = Command::describe_path(command.path))
    };
    let minutes = limits.idle.as_secs() / 60;
    Message::new(text!("help-heading").strong())
        .lines(commands().filter(|command| settings.is_on(command.path)).map(entry))
        .line(text!("help-lifetimes", minutes = minutes, days = limits.keep_days()))
}

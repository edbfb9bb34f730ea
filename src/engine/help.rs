//! `/help`, made from the command declarations.

use super::{Lifetimes, commands};
use crate::chat::{Command, ControlId, Message, Text, text};

pub static HELP: Command = Command { path: "help", parameters: &[], example: "" };

pub fn overview(lifetimes: Lifetimes) -> Message<ControlId> {
    let (minutes, days) = (lifetimes.idle.as_secs() / 60, lifetimes.keep.as_secs() / 86_400);
    Message::new(text!("help-heading").strong()).lines(commands().map(entry)).line(text!(
        "help-lifetimes",
        minutes = minutes,
        days = days
    ))
}

fn entry(command: &Command) -> Text {
    let options = command.parameters.iter().map(|parameter| Text::data(parameter.name));
    text!(
        "help-entry",
        example = Text::Data(command.example_line()).literal(),
        description = Command::describe_path(command.path),
        count = command.parameters.len(),
        options = Text::join(options, ", "),
    )
}

//! Turns the command declarations into Discord's tree of commands, groups and subcommands.

use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use crate::chat::{Command, Parameter, ValueKind};
use crate::engine;

pub fn commands() -> Vec<CreateCommand> {
    let root = |name: &str| {
        let description = Command::describe_path(name).to_string();
        CreateCommand::new(name).description(description).set_options(options_of(name))
    };
    words_after("").into_iter().map(root).collect()
}

/// The distinct words that follow a prefix in some command's path.
fn words_after(prefix: &str) -> Vec<&'static str> {
    let mut words = Vec::new();
    for rest in engine::commands().filter_map(|command| command.path.strip_prefix(prefix)) {
        words.extend(rest.split(' ').next().filter(|word| !words.contains(word)));
    }
    words
}

fn command_at(path: &str) -> Option<&'static Command> {
    engine::commands().find(|command| command.path == path)
}

/// A command's parameters, or what lies under a group.
fn options_of(path: &str) -> Vec<CreateCommandOption> {
    if let Some(command) = command_at(path) {
        return command.parameters.iter().map(|parameter| option(command, parameter)).collect();
    }
    let branch = |name: &str| {
        let path = format!("{path} {name}");
        let kind = match command_at(&path) {
            Some(_) => CommandOptionType::SubCommand,
            None => CommandOptionType::SubCommandGroup,
        };
        let description = Command::describe_path(&path).to_string();
        CreateCommandOption::new(kind, name, description).set_sub_options(options_of(&path))
    };
    words_after(&format!("{path} ")).into_iter().map(branch).collect()
}

fn option(command: &Command, parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind| {
        CreateCommandOption::new(kind, parameter.name, command.describe(parameter).to_string())
    };
    match parameter.kind {
        ValueKind::Text => of_type(CommandOptionType::String),
        ValueKind::Flag => of_type(CommandOptionType::Boolean),
        ValueKind::Integer { min, max } => {
            of_type(CommandOptionType::Integer).min_int_value(min.into()).max_int_value(max.into())
        }
        ValueKind::Choice(choices) => {
            choices.iter().fold(of_type(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(parameter.describe_choice(choice).to_string(), choice)
            })
        }
    }
}

//! Registers the command declarations, as Discord's tree of commands, groups and subcommands.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, LightMethod, Permissions, Route,
};
use tokio::time::sleep;

use super::outgoing::TEXT_CHANNELS;
use super::rest::{Call, Failure};
use super::{Bot, startup};
use crate::chat::{Command, Locale, Parameter, Text, ValueKind};
use crate::engine;

const ENTRY_POINT: u8 = 4;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(10);

/// Fails only if Discord turns the commands down. A few quick restarts can earn a wait of minutes,
/// and meanwhile the commands from the last start still work.
pub async fn publish(bot: &Arc<Bot>, installs: Vec<InstallationContext>) -> Result<(), Failure> {
    let mut failure = match overwrite(bot, &installs).await {
        Err(failure) if !failure.is_final() => failure,
        done => return done,
    };
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        let mut pause = FIRST_PAUSE;
        while !failure.is_final() {
            tracing::warn!("cannot register the commands yet: {failure}");
            sleep(if let Failure::RateLimited(wait) = failure { wait } else { pause }).await;
            pause = LONGEST_PAUSE.min(4 * pause);
            failure = match overwrite(&bot, &installs).await {
                Ok(()) => return tracing::info!("registered the commands"),
                Err(failure) => failure,
            };
        }
        tracing::error!("cannot register the commands: {failure}");
    });
    Ok(())
}

async fn overwrite(bot: &Bot, installs: &[InstallationContext]) -> Result<(), Failure> {
    let route = Route::Commands { application_id: bot.application };
    let call = |method| Call::new(method, route).within(startup::PATIENCE);
    let present = bot.rest.send(&call(LightMethod::Get).with("with_localizations"), None).await?;
    bot.command_ids.learn(&present);
    // Discord makes this command for an application with an Activity, and refuses to drop it.
    let kept = present.as_array().into_iter().flatten().filter(|c| c["type"] == ENTRY_POINT);
    let wanted: Value =
        commands(installs).iter().map(|own| json!(own)).chain(kept.cloned()).collect();
    bot.command_ids.learn(&bot.rest.send(&call(LightMethod::Put), Some(&wanted.into())).await?);
    Ok(())
}

fn commands(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let slash = words_after("").into_iter().filter_map(|name| {
        let description = Command::describe_path(name);
        let command = CreateCommand::new(name).description(description.to_string());
        let command = translations(&description)
            .fold(command, |c, (code, text)| c.description_localized(code, text))
            .set_options(options_of(name));
        if name == engine::SETTINGS.path {
            installs.contains(&InstallationContext::Guild).then(|| for_managers(command))
        } else {
            Some(anywhere(command, installs))
        }
    });
    let on_messages = engine::message_commands().map(|command| {
        let name = command.menu_name();
        let command = CreateCommand::new(name.to_string()).kind(CommandType::Message);
        let command =
            translations(&name).fold(command, |c, (code, text)| c.name_localized(code, text));
        anywhere(command, installs)
    });
    slash.chain(on_messages).collect()
}

fn anywhere(command: CreateCommand, installs: &[InstallationContext]) -> CreateCommand {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs.into()).contexts(contexts)
}

fn for_managers(command: CreateCommand) -> CreateCommand {
    command
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

/// Discord takes English as the default.
fn translations(text: &Text) -> impl Iterator<Item = (&'static str, String)> {
    let others = Locale::ALL.into_iter().filter(|&locale| locale != Locale::En);
    others.flat_map(move |locale| {
        locale.discord_codes().iter().map(move |&code| (code, text.plain(locale)))
    })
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
        described(kind, name, &Command::describe_path(&path)).set_sub_options(options_of(&path))
    };
    words_after(&format!("{path} ")).into_iter().map(branch).collect()
}

fn described(kind: CommandOptionType, name: &str, description: &Text) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, description.to_string());
    translations(description)
        .fold(option, |option, (code, text)| option.description_localized(code, text))
}

fn option(command: &Command, parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind| described(kind, parameter.name, &command.describe(parameter));
    match parameter.kind {
        ValueKind::Text => of_type(CommandOptionType::String),
        ValueKind::Suggested(_) => of_type(CommandOptionType::String).set_autocomplete(true),
        ValueKind::RequiredText => of_type(CommandOptionType::String).required(true),
        ValueKind::Flag => of_type(CommandOptionType::Boolean),
        ValueKind::User => of_type(CommandOptionType::User),
        ValueKind::Channel => {
            of_type(CommandOptionType::Channel).channel_types(TEXT_CHANNELS.into())
        }
        ValueKind::Picture => of_type(CommandOptionType::Attachment),
        ValueKind::Integer { min, max } => {
            of_type(CommandOptionType::Integer).min_int_value(min.into()).max_int_value(max.into())
        }
        ValueKind::Choice(choices) => {
            choices.iter().fold(of_type(CommandOptionType::String), |option, &choice| {
                let name = parameter.describe_choice(choice);
                option.add_string_choice_localized(name.to_string(), choice, translations(&name))
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters that count toward Discord's limit on a command: of each name and
    /// description, its longest translation.
    fn checked_length(node: &Value, longest_name: usize) -> usize {
        let longest = |field: &str, limit: usize| {
            let translated = node[format!("{field}_localizations")].as_object();
            let texts = translated.into_iter().flat_map(|it| it.values()).chain([&node[field]]);
            let lengths = texts.filter_map(Value::as_str).map(|text| {
                let length = text.chars().count();
                assert!((1..=limit).contains(&length) && !text.contains('\n'), "{length}: {text}");
                length
            });
            lengths.max().unwrap_or_default()
        };
        let below = |field: &str, longest_name| -> usize {
            let nodes = node[field].as_array().map_or(&[][..], Vec::as_slice);
            assert!(nodes.len() <= 25, "{}", node["name"]);
            nodes.iter().map(|node| checked_length(node, longest_name)).sum()
        };
        longest("name", longest_name)
            + longest("description", 100)
            + longest("value", 100)
            + below("options", 32)
            + below("choices", 100)
    }

    #[test]
    fn the_commands_keep_to_discords_limits_in_every_language() {
        let commands = json!(commands(&[InstallationContext::Guild]));
        for command in commands.as_array().unwrap() {
            let length = checked_length(command, 32);
            assert!(length <= 8000, "{}: {length}", command["name"]);
        }
        let translated = commands[0]["description_localizations"].as_object().unwrap();
        let codes = Locale::ALL[1..].iter().flat_map(|locale| locale.discord_codes());
        assert_eq!(translated.len(), codes.count());
    }
}

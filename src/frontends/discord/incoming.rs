//! Reads an interaction into a [`Request`].

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, bail};
use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, ComponentType, InteractionContext, InteractionType,
    MessageFlags, Permissions,
};

use super::download::Downloader;
use super::payload::{
    Attachment, CommandOption, Data, Interaction, Member, PressedMessage, Resolved, TargetMessage,
    User,
};
use crate::chat::{
    Account, Audience, ChannelId, ChannelMenu, ControlId, GuildId, Input, Invocation, Locale,
    MessageId, Options, Place, Player, Rank, Request, Source, Timestamp, Upload, UserId, ValueKind,
};
use crate::engine;

pub enum Incoming {
    Request(Box<Asked>),
    /// What to suggest for an option that is being typed.
    Suggestions(Vec<String>),
}

pub struct Asked {
    pub request: Request,
    pub may_attach: bool,
}

pub fn read(json: &Value, downloader: &Downloader) -> anyhow::Result<Incoming> {
    let event: Interaction = serde_path_to_error::deserialize(json)
        // The error itself would quote what somebody wrote.
        .map_err(|error| anyhow::anyhow!("`{}` is not as expected", error.path()))?;
    let (data, source) = (&event.data, event.message.as_ref().map(source));
    let (input, file) = match event.kind {
        InteractionType::Autocomplete => return Ok(Incoming::Suggestions(suggestions(data))),
        InteractionType::Command => {
            let (invocation, file) = match data.target_id {
                Some(id) => on_message(data, &id.to_string())?,
                None => slash_command(data, event.application_id.get()),
            };
            (Input::Command(invocation), file)
        }
        InteractionType::Component => {
            (press(data, source.context("a press has no message")?), None)
        }
        InteractionType::Modal => (submission(data, source), None),
        other => bail!("it is of the kind {other:?}"),
    };

    let member = event.member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(event.user.as_ref());
    let place = place(&event).context("it has no channel")?;
    let own_locale = event.locale.as_deref().and_then(Locale::from_tag);
    let request = Request {
        player: player(user.context("it has no user")?, member),
        rank: rank(member.and_then(|member| member.permissions).unwrap_or_default()),
        locale: own_locale.or(place.guild_locale).unwrap_or_default(),
        place,
        now: Timestamp::now(),
        input,
        upload: file.map(|file| Arc::new(downloader.prepare(file)) as Arc<dyn Upload>),
        closed_channels: closed_channels(data),
    };
    let may_attach = event.app_permissions.is_some_and(Permissions::attach_files);
    Ok(Incoming::Request(Box::new(Asked { request, may_attach })))
}

fn place(event: &Interaction) -> Option<Place> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};

    let channel = event.channel.as_ref();
    let thread =
        channel.filter(|c| matches!(c.kind, Some(PublicThread | PrivateThread | NewsThread)));
    // Only a Community server can choose. Every other one reports en-US.
    let mut features = event.guild.iter().flat_map(|guild| guild.features.iter().flatten());
    let can_choose = features.any(|feature| feature == "COMMUNITY");
    let chosen_locale = event.guild_locale.as_deref().filter(|&it| can_choose || it != "en-US");
    Some(Place {
        channel: ChannelId(event.channel_id.or(channel.map(|channel| channel.id))?.get()),
        parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
        guild: event.guild_id.map(|guild| GuildId(guild.get())),
        guild_locale: chosen_locale.and_then(Locale::from_tag),
        reachable: is_reachable(event),
    })
}

fn closed_channels(data: &Data) -> Vec<ChannelId> {
    let needed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let is_closed = |held: Permissions| !held.administrator() && !held.contains(needed);
    let named = data.resolved.iter().flat_map(|all| all.channels.iter().flat_map(HashMap::values));
    let closed = named.filter(|channel| channel.app_permissions.is_some_and(is_closed));
    closed.map(|channel| ChannelId(channel.id.get())).collect()
}

fn is_reachable(event: &Interaction) -> bool {
    // The permissions that come with a user's app may be that user's own.
    let installs = event.authorizing_integration_owners.as_ref();
    let is_only_a_users = installs.is_some_and(|kinds| kinds.len() == 1 && kinds.contains_key("1"));
    let may_view = event.app_permissions.is_some_and(Permissions::view_channel);
    event.context == Some(InteractionContext::BotDm)
        || (event.guild_id.is_some() && may_view && !is_only_a_users)
}

fn player(user: &User, member: Option<&Member>) -> Player {
    let nickname = member.and_then(|member| member.nick.as_ref());
    let name = nickname.or(user.global_name.as_ref()).unwrap_or(&user.username);
    Player { id: UserId(user.id.get()), name: name.clone() }
}

fn rank(held: Permissions) -> Rank {
    if held.administrator() || held.manage_guild() {
        Rank::Manager
    } else if held.manage_messages() {
        Rank::Moderator
    } else {
        Rank::Member
    }
}

/// A command's whole path, and the options at its end.
fn path_and_options(data: &Data) -> (String, &[CommandOption]) {
    use CommandOptionType::{SubCommand, SubCommandGroup};

    let (mut path, mut given) = (data.name.clone(), data.options.as_deref().unwrap_or_default());
    while let [only @ CommandOption { kind: SubCommand | SubCommandGroup, .. }] = given {
        path = format!("{path} {}", only.name);
        given = only.options.as_deref().unwrap_or_default();
    }
    (path, given)
}

fn resolve<'a, T>(
    data: &'a Data,
    kind: fn(&Resolved) -> &Option<HashMap<String, T>>,
    id: &str,
) -> Option<&'a T> {
    kind(data.resolved.as_ref()?).as_ref()?.get(id)
}

fn slash_command(data: &Data, own_id: u64) -> (Invocation, Option<&Attachment>) {
    let (path, given) = path_and_options(data);
    let (mut options, mut file) = (Options::default(), None);
    for CommandOption { name, kind, value, .. } in given {
        let id = value.as_str().unwrap_or_default();
        match kind {
            CommandOptionType::Attachment => file = resolve(data, |all| &all.attachments, id),
            CommandOptionType::User => {
                let account = match resolve(data, |all| &all.users, id) {
                    _ if id == own_id.to_string() => Account::Parlor,
                    Some(user) if user.bot != Some(true) => {
                        Account::Person(player(user, resolve(data, |all| &all.members, id)))
                    }
                    _ => Account::OtherBot,
                };
                options.set(name, json!(account));
            }
            _ => options.set(name, value.clone()),
        }
    }
    (Invocation { path, options }, file)
}

fn suggestions(data: &Data) -> Vec<String> {
    let (path, given) = path_and_options(data);
    let suggested = || {
        let typed = given.iter().find(|option| option.focused == Some(true))?;
        let command = engine::commands().find(|command| command.path == path)?;
        let ValueKind::Suggested(suggest) = command.parameter(&typed.name)?.kind else {
            return None;
        };
        Some(suggest(typed.value.as_str()?))
    };
    suggested().unwrap_or_default()
}

/// A command from a message's menu takes the message's text, and its first picture.
fn on_message<'a>(
    data: &'a Data,
    target: &str,
) -> anyhow::Result<(Invocation, Option<&'a Attachment>)> {
    let message = resolve(data, |all| &all.messages, target).context("it has no message")?;
    let command = engine::message_commands().find(|c| c.menu_name().to_string() == data.name);
    let Some(command) = command else {
        let unknown = Invocation { path: data.name.clone(), options: Options::default() };
        return Ok((unknown, None));
    };
    let mut files = message.with_forwarded().flat_map(|message| &message.attachments);
    let picture =
        files.find(|file| file.content_type.as_ref().is_none_or(|kind| kind.starts_with("image/")));
    let mut invocation = Invocation::of(command);
    if let Some(first) = command.parameters.first() {
        invocation.options.set(first.name, text_of(message));
    }
    Ok((invocation, picture))
}

fn text_of(message: &TargetMessage) -> String {
    let parts = message.with_forwarded().flat_map(|message| {
        let own = message.embeds.iter().filter(|e| e.kind.as_ref().is_none_or(|k| k == "rich"));
        std::iter::once(&*message.content).chain(own.filter_map(|e| e.description.as_deref()))
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn source(message: &PressedMessage) -> Source {
    let private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let audience = if private { Audience::Private } else { Audience::Channel };
    let posted = Timestamp(1000 * message.id.created_at().unix_timestamp());
    Source { message: MessageId(message.id.get()), audience, posted }
}

fn press(data: &Data, source: Source) -> Input {
    let chosen = data.values.iter().flatten().next().cloned();
    if data.component_type == Some(ComponentType::ChannelSelect) {
        let fields = chosen.map(|channel| (ChannelMenu::FIELD.to_owned(), channel));
        let form = ControlId(data.custom_id.clone());
        return Input::Submit { form, fields: Vec::from_iter(fields), source: Some(source) };
    }
    // The value of a menu's entry is a whole control id.
    Input::Press { control: ControlId(chosen.unwrap_or_else(|| data.custom_id.clone())), source }
}

fn submission(data: &Data, source: Option<Source>) -> Input {
    let fields = data.components.iter().flat_map(|row| &row.components);
    let fields =
        fields.map(|field| (field.custom_id.clone(), field.value.clone().unwrap_or_default()));
    Input::Submit { form: ControlId(data.custom_id.clone()), fields: fields.collect(), source }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(changes: &Value) -> Request {
        let mut json = json!({
            "type": 3, "application_id": "1", "channel_id": "2", "guild_id": "3",
            "member": {"user": {"id": "4", "username": "al"}}, "data": {"custom_id": "c"},
            // The example in Discord's reference, which was made at 1462015105796 ms.
            "message": {"id": "175928847299117063"},
        });
        json.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        match read(&json, &Downloader::new(None).unwrap()).unwrap() {
            Incoming::Request(asked) => asked.request,
            Incoming::Suggestions(_) => panic!("not a request"),
        }
    }

    #[test]
    fn a_thread_has_its_channel_as_parent_and_a_channel_has_not_its_category() {
        let parent = |kind| {
            request(&json!({"channel": {"id": "2", "type": kind, "parent_id": "9"}})).place.parent
        };
        assert_eq!([parent(11), parent(0)], [Some(ChannelId(9)), None]);
    }

    #[test]
    fn only_a_community_server_has_chosen_its_locale() {
        let chosen = |features: &[&str]| {
            let changes = json!({"guild_locale": "en-US", "guild": {"features": features}});
            request(&changes).place.guild_locale
        };
        assert_eq!([chosen(&["NEWS"]), chosen(&["NEWS", "COMMUNITY"])], [None, Some(Locale::En)]);
    }

    #[test]
    fn a_picked_channel_is_closed_unless_the_bot_may_view_it_and_post() {
        let closed = |held: Permissions| {
            let resolved = json!({"channels": {"77": {"id": "77", "app_permissions": held}}});
            request(&json!({"data": {"custom_id": "c", "resolved": resolved}})).closed_channels
        };
        assert_eq!(closed(Permissions::VIEW_CHANNEL), [ChannelId(77)]);
        assert_eq!(closed(Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES), []);
    }

    #[test]
    fn a_chosen_channel_comes_as_a_form_with_the_time_of_its_message() {
        let data = json!({"custom_id": "c", "component_type": 8, "values": ["77"]});
        let Input::Submit { form, fields, source } = request(&json!({"data": data})).input else {
            panic!("not a form");
        };
        assert_eq!((&*form.0, fields), ("c", vec![("channel".to_owned(), "77".to_owned())]));
        assert_eq!(source.unwrap().posted, Timestamp(1_462_015_105_000));
    }
}

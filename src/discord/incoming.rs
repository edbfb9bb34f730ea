//! Reads an interaction into a [`Request`].

use serenity::all::{
    ActionRowComponent, CommandData, CommandDataOptionValue, ComponentInteraction,
    ComponentInteractionDataKind, Interaction, InteractionId, Member, MessageFlags,
    ModalInteractionData, Permissions, User,
};

use crate::chat::{
    Audience, ChannelId, ControlId, GuildId, Input, Invocation, MessageId, Options, Player,
    Request, Source, Timestamp, UserId,
};

const MODERATION: Permissions =
    Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD).union(Permissions::MANAGE_MESSAGES);

pub struct Incoming {
    pub id: InteractionId,
    pub token: String,
    /// Whether the bot can edit its messages in this channel without an interaction's token.
    pub sees_channel: bool,
    pub request: Request,
}

/// `None` for the kinds of interaction that no command asks for.
pub fn read(interaction: Interaction) -> Option<Incoming> {
    // serenity's three types have these fields in common, but no trait.
    macro_rules! incoming {
        ($event:ident, $input:expr) => {
            Incoming {
                request: Request {
                    player: player(
                        &$event.user,
                        $event.member.as_ref().map(|member| -> &Member { member }),
                    ),
                    moderator: ($event.member.as_ref().and_then(|member| member.permissions))
                        .is_some_and(|held| held.intersects(MODERATION)),
                    channel: ChannelId($event.channel_id.get()),
                    guild: $event.guild_id.map(|guild| GuildId(guild.get())),
                    now: Timestamp::now(),
                    input: $input,
                },
                sees_channel: $event.guild_id.is_none()
                    || $event.app_permissions.is_some_and(Permissions::view_channel),
                id: $event.id,
                token: $event.token,
            }
        };
    }
    Some(match interaction {
        Interaction::Command(event) => incoming!(event, Input::Command(invocation(&event.data))),
        Interaction::Component(event) => incoming!(event, press(&event)),
        Interaction::Modal(event) => incoming!(event, submission(&event.data)),
        _ => return None,
    })
}

fn player(user: &User, member: Option<&Member>) -> Player {
    let nickname = member.and_then(|member| member.nick.as_deref());
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).to_owned() }
}

fn invocation(data: &CommandData) -> Invocation {
    use CommandDataOptionValue::{Boolean, Integer, String, SubCommand, SubCommandGroup};

    let (mut path, mut given) = (data.name.clone(), data.options.as_slice());
    while let [only] = given
        && let SubCommand(inner) | SubCommandGroup(inner) = &only.value
    {
        path = format!("{path} {}", only.name);
        given = inner;
    }
    let mut options = Options::default();
    for option in given {
        match &option.value {
            String(text) => options.set(&option.name, text.as_str()),
            Integer(number) => options.set(&option.name, *number),
            Boolean(flag) => options.set(&option.name, *flag),
            _ => {}
        }
    }
    Invocation { path, options }
}

fn press(event: &ComponentInteraction) -> Input {
    let control = match &event.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => Some(event.data.custom_id.clone()),
    };
    let private = event.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let audience = if private { Audience::Private } else { Audience::Channel };
    let source = Source { message: MessageId(event.message.id.get()), audience };
    Input::Press { control: ControlId(control.unwrap_or_default()), source }
}

fn submission(data: &ModalInteractionData) -> Input {
    let parts = data.components.iter().flat_map(|row| &row.components);
    let fields = parts.filter_map(|part| match part {
        ActionRowComponent::InputText(field) => {
            Some((field.custom_id.clone(), field.value.clone().unwrap_or_default()))
        }
        _ => None,
    });
    Input::Submit { form: ControlId(data.custom_id.clone()), fields: fields.collect() }
}

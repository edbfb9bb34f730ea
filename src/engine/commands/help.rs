//! `/help`: a front page with a button for each of the best games, and a page for each game.

use serde::Deserialize;

use super::forget::FORGET_ME;
use super::settings::SETTINGS;
use super::{OwnCommand, commands_of};
use crate::chat::{Button, Command, Control, Invocation, Message, Options, Text, Tone, text};
use crate::engine::Result;
use crate::engine::dispatch::{RequestContext, Response};
use crate::game_api::Entry;

pub static HELP: Command = Command { path: "help", parameters: &[], example: "" };

const SERVER_PAGE: &str = "server";
const STORED_PAGE: &str = "stored";

#[derive(Deserialize)]
struct HelpOptions {
    /// Set only by controls: a game's name, or one of the other pages.
    page: Option<String>,
    /// Set only by a button: the game's commands in place of its rules.
    #[serde(default)]
    commands: bool,
}

impl RequestContext<'_> {
    pub(super) fn help(&self, options: &Options) -> Result<Response> {
        let HelpOptions { page, commands } = options.parse()?;
        let game = self.games_on().find(|entry| Some(entry.name) == page.as_deref());
        let page = match (game, page.as_deref()) {
            (Some(entry), _) if commands => return Ok(self.tell(commands_page(entry))),
            (Some(entry), _) => return Ok(self.tell(game_page(entry))),
            (None, Some(SERVER_PAGE)) => self.server_page(),
            (None, Some(STORED_PAGE)) => self.stored_page(),
            (None, _) => return Ok(self.tell(self.front_page())),
        };
        Ok(self.tell(page.buttons([back(Invocation::of(&HELP))])))
    }

    fn games_on(&self) -> impl Iterator<Item = &'static Entry> {
        self.engine.registry.entries().filter(|entry| self.settings.is_on(entry.name))
    }

    fn front_page(&self) -> Message<Invocation> {
        let dailies = self.engine.registry.contests().filter(|it| self.settings.is_on(it.kind));
        let dailies: Vec<_> = dailies.map(|it| it.play_button().tone(Tone::Success)).collect();
        let post = text!("help-daily-post", command = Text::Command(SETTINGS.path));
        let about_dailies = Text::join([text!("help-dailies"), post], " ");
        let mut message = Message::new(text!("help-heading").strong())
            .lines((!dailies.is_empty()).then_some(about_dailies))
            .buttons(dailies);
        for headline in self.games_on().map(|entry| (entry.headline)()) {
            message = message.line(headline.line).buttons(headline.buttons);
        }
        let games = self.games_on().map(|entry| (entry.title(), entry.name));
        let others = [(text!("help-server"), SERVER_PAGE), (text!("help-stored"), STORED_PAGE)];
        let pages = games.chain(others).map(|(title, name)| Control::new(title, page(name)));
        message.line(text!("help-public")).menu(text!("help-menu"), pages)
    }

    fn server_page(&self) -> Message<Invocation> {
        let limits = self.engine.limits;
        let line = |own: OwnCommand| {
            let path = own.command().path;
            Text::join([Text::Command(path), Command::describe_path(path)], " ")
        };
        let minutes = limits.idle.as_secs() / 60;
        Message::new(text!("help-server").strong()).lines(OwnCommand::ALL.map(line)).line(text!(
            "help-lifetimes",
            minutes = minutes,
            days = limits.keep_days()
        ))
    }

    fn stored_page(&self) -> Message<Invocation> {
        let (days, forget) = (self.engine.limits.keep_days(), Text::Command(FORGET_ME.path));
        Message::new(text!("help-stored").strong()).line(text!(
            "help-stored-text",
            days = days,
            forget = forget
        ))
    }
}

fn page(name: &str) -> Invocation {
    Invocation::of(&HELP).with("page", name)
}

fn back(to: Invocation) -> Button<Invocation> {
    Button::new(text!("back"), to)
}

fn game_page(entry: &Entry) -> Message<Invocation> {
    let commands = Button::new(text!("help-commands"), page(entry.name).with("commands", true));
    (entry.help)().buttons([commands, back(Invocation::of(&HELP))])
}

fn commands_page(entry: &'static Entry) -> Message<Invocation> {
    Message::new(entry.title().strong())
        .lines(commands_of(entry).map(|command| Text::Command(command.path)))
        .line(text!("help-options"))
        .buttons([back(page(entry.name))])
}

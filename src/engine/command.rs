//! Finds and runs a command.

use super::help::{self, HELP};
use super::stop::STOP;
use super::{Engine, Result};
use crate::chat::{Answer, Audience, Command, Invocation, Reply, Request, Text, text};
use crate::games::{Context, Effort, GameCommand, Launch, registry};

/// Every command: the games', then the engine's own.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    game_commands().map(|(_, offered)| &offered.command).chain([&STOP, &HELP])
}

fn game_commands() -> impl Iterator<Item = (Effort, &'static GameCommand)> {
    registry().flat_map(|entry| entry.commands.iter().map(|offered| (entry.effort, offered)))
}

impl Engine {
    pub(super) async fn command(&self, request: &Request, invocation: Invocation) -> Result<Reply> {
        let Invocation { path, options } = invocation;
        if path == HELP.path {
            return Ok(Reply::private(help::overview(self.lifetimes)));
        }
        if path == STOP.path {
            return self.stop(request).await;
        }
        let Some((effort, offered)) = game_commands().find(|(_, o)| o.command.path == path) else {
            return Err(text!("unknown-command", command = Text::Data(path)).into());
        };
        offered.command.check(&options)?;

        let (player, rng) = (request.player.clone(), self.fork_rng());
        let launch = self.workers.run(effort, move |resources| {
            let mut context =
                Context { player: &player, audience: Audience::Private, rng, resources };
            (offered.run)(&options, &mut context)
        });
        Ok(match launch.await? {
            Launch::Start(game, audience) => {
                let drawn = self.begin(request, game).await?;
                self.table(request.channel, request.now).await?.commit(&[&drawn.session]).await?;
                drawn.into_answer(audience).into()
            }
            Launch::Ask(form) => Answer::Form(form.map(Into::into)).into(),
            Launch::Tell(message) => Reply::private(message.map(Into::into)),
        })
    }
}

//! `/tictactoe apprentice`: how far it has come, and starting it afresh.

use serde::Deserialize;

use super::describe;
use crate::chat::{
    Button, Command, Invocation, Message, Options, Parameter, Rank, Refusal, Text, Tone, ValueKind,
    text,
};
use crate::game_api::{Context, Effect, GameCommand, Memory, Needs};
use crate::games::tictactoe::classic::Classic;
use crate::games::tictactoe::matches::Variant;
use crate::games::tictactoe::rules::classic::apprentice::Apprentice;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ApprenticeCommand {
    reset: bool,
}

impl GameCommand for ApprenticeCommand {
    const COMMAND: &'static Command = &Command {
        path: "tictactoe apprentice",
        parameters: &[Parameter { name: "reset", kind: ValueKind::Flag }],
        example: "",
    };

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::default().memory::<Apprentice>()
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let play = Invocation::of(Classic::COMMAND).with("level", "apprentice");
        let play = Button::new(text!("apprentice-play"), play).tone(Tone::Primary);
        let may_reset = !context.in_server || context.rank == Rank::Manager;
        if self.reset {
            let done = Message::new(text!("apprentice-was-reset")).buttons([play]);
            return may_reset
                .then_some(Effect::ResetMemory(Apprentice::KIND, done))
                .ok_or(text!("apprentice-managers-only").into());
        }
        let progress = context.facts.memory::<Apprentice>()?.progress();
        let source = if context.in_server {
            text!("apprentice-of-server")
        } else {
            text!("apprentice-of-player")
        };
        let reset = Text::Data(format!("/{} reset:True", Self::COMMAND.path)).literal();
        let how_to_reset = text!("apprentice-how-to-reset", command = reset);
        let message = Message::new(text!("apprentice-name").strong())
            .lines([describe(progress, None), source])
            .lines((may_reset && progress.games > 0).then_some(how_to_reset));
        Ok(Effect::Tell(message.buttons([play])))
    }
}

//! `/wordhunt play` and `/wordhunt enter`.

use serde::Deserialize;

use super::Round;
use crate::chat::{Audience, Command, Options, Parameter, Refusal, ValueKind, text};
use crate::game_api::{Context, Effect, Effort, Game, GameCommand, Needs};
use crate::games::wordhunt::daily::Daily;
use crate::games::wordhunt::pace::GAME_SECONDS;
use crate::games::wordhunt::practice::Practice;
use crate::games::wordhunt::turn::TurnAction;
use crate::games::wordhunt::{Shape, boards};
use crate::language::Language;

/// Those of `/wordhunt practice` too.
pub const PARAMETERS: &[Parameter] = &[
    Parameter { name: "shape", kind: ValueKind::Choice(&Shape::NAMES) },
    Parameter { name: "language", kind: ValueKind::Choice(&Language::CODES) },
    Parameter { name: "seconds", kind: ValueKind::Integer { min: 5, max: 240 } },
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Play {
    shape: Shape,
    language: Option<Language>,
    seconds: Option<u8>,
}

impl GameCommand for Play {
    const COMMAND: &'static Command =
        &Command { path: "wordhunt play", parameters: PARAMETERS, example: "shape:donut" };

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::effort(Effort::Heavy).seen_by(Audience::Channel)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let language = self.language.unwrap_or(context.language);
        let board = boards::make(self.shape, language, context.resources, &mut context.rng)?;
        let seconds = self.seconds.unwrap_or(GAME_SECONDS);
        Ok(Effect::start(Round::new(board, self.shape, seconds, context)))
    }
}

#[derive(Deserialize)]
pub struct Enter {
    words: String,
}

impl GameCommand for Enter {
    const COMMAND: &'static Command = &Command {
        path: "wordhunt enter",
        parameters: &[Parameter { name: "words", kind: ValueKind::RequiredText }],
        example: "words:tear tears stare",
    };
    const ONLY_FORWARDS: bool = true;

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse()
    }

    /// A practice board may lie unfinished for long, so it comes last.
    fn run(self, _: &mut Context) -> Result<Effect, Refusal> {
        let kinds = [Daily::KIND, Round::KIND, Practice::KIND];
        Ok(Effect::forward(&kinds, TurnAction::Typed(self.words), text!("round-none")))
    }
}

//! `/wordhunt play` and `/wordhunt enter`.

use serde::Deserialize;

use super::{Format, PLAY, Round};
use crate::chat::{Account, Audience, Command, Options, Parameter, Refusal, ValueKind, text};
use crate::game_api::{Context, Effect, Effort, Game, GameCommand, Needs};
use crate::games::wordhunt::Shape;
use crate::games::wordhunt::daily::Daily;
use crate::games::wordhunt::pace::GAME_SECONDS;
use crate::games::wordhunt::practice::Practice;
use crate::games::wordhunt::turn::TurnAction;
use crate::language::Language;

const MATCH_HOURS: u8 = 24;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Play {
    opponent: Option<Account>,
    hours: Option<u8>,
    shape: Shape,
    language: Option<Language>,
    seconds: Option<u8>,
}

impl GameCommand for Play {
    const COMMAND: &'static Command = &PLAY;

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::effort(Effort::Heavy).seen_by(Audience::Channel)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let language = self.language.unwrap_or(context.language);
        let format = match (self.opponent, self.hours) {
            (None, None) => Format::Quick,
            (None, Some(hours)) => Format::Open { hours },
            (Some(Account::Person(opponent)), hours) if opponent.id != context.player.id => {
                Format::Match { opponent, hours: hours.unwrap_or(MATCH_HOURS), follows: None }
            }
            (Some(_), _) => return Err(text!("match-needs-a-friend").into()),
        };
        let seconds = self.seconds.unwrap_or(GAME_SECONDS);
        Ok(Effect::start(Round::new(format, self.shape, language, seconds, context)?))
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

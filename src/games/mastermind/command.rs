//! `/mastermind pegs bot-guesses`.

use std::sync::Arc;

use serde::Deserialize;

use super::code::{MAX_COLORS, MAX_PEGS};
use super::rules::{MIN_COLORS, MIN_PEGS};
use super::{BotGuesses, Rules, Strategy};
use crate::chat::{Audience, Command, Options, Parameter, Refusal, ValueKind};
use crate::games::{Context, GameCommand, Launch};

pub const BOT_GUESSES: GameCommand = GameCommand {
    command: Command {
        path: "mastermind pegs bot-guesses",
        parameters: &[
            Parameter { name: "pegs", kind: ValueKind::Integer { min: MIN_PEGS, max: MAX_PEGS } },
            Parameter {
                name: "colors",
                kind: ValueKind::Integer { min: MIN_COLORS, max: MAX_COLORS },
            },
            Parameter { name: "repeats", kind: ValueKind::Flag },
            Parameter { name: "strategy", kind: ValueKind::Choice(&["knuth", "random"]) },
        ],
        example: "pegs:4 colors:6",
    },
    run: bot_guesses,
};

#[derive(Deserialize)]
struct BotGuessesOptions {
    pegs: Option<u8>,
    colors: Option<u8>,
    repeats: Option<bool>,
    #[serde(default)]
    strategy: Strategy,
}

fn bot_guesses(options: &Options, context: &mut Context) -> Result<Launch, Refusal> {
    let BotGuessesOptions { pegs, colors, repeats, strategy } = options.parse()?;
    let rules = Rules::new(
        pegs.unwrap_or(Rules::CLASSIC.pegs()),
        colors.unwrap_or(Rules::CLASSIC.colors()),
        repeats.unwrap_or(Rules::CLASSIC.repeats()),
    )?;
    Ok(Launch::Start(Arc::new(BotGuesses::new(rules, strategy, context)), Audience::Channel))
}

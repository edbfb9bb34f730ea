//! The commands that start a game, their options, and the rules that those come to.

use serde::{Deserialize, Serialize};

use super::rules::pegs::{self, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS};
use super::rules::solver::{Lies, Strategy};
use super::rules::words::{self, Counting};
use super::variant::Variant;
use crate::chat::{Command, Parameter, Refusal, ValueKind};
use crate::game_api::Context;
use crate::language::Language;

pub const PEGS: Parameter = option("pegs", ValueKind::Integer { min: MIN_PEGS, max: MAX_PEGS });
pub const COLORS: Parameter =
    option("colors", ValueKind::Integer { min: MIN_COLORS, max: MAX_COLORS });
pub const REPEATS: Parameter = option("repeats", ValueKind::Flag);
pub const LANGUAGE: Parameter = option("language", ValueKind::Choice(&Language::CODES));
pub const LENGTH: Parameter = option("length", ValueKind::Integer { min: 3, max: 15 });
pub const COUNTING: Parameter =
    option("counting", ValueKind::Choice(&["places", "multiset", "cartesian", "both"]));
pub const LIES: Parameter = option("lies", ValueKind::Integer { min: 0, max: 1 });
pub const STRATEGY: Parameter = option("strategy", ValueKind::Choice(&["best", "knuth", "random"]));
const ANSWERS: Parameter = option("answers", ValueKind::Choice(&["anyone", "me"]));

pub const fn option(name: &'static str, kind: ValueKind) -> Parameter {
    Parameter { name, kind }
}

pub const PEGS_BOT_GUESSES: &Command = &Command {
    path: "mastermind pegs bot-guesses",
    parameters: &[LIES, PEGS, COLORS, REPEATS, STRATEGY, ANSWERS],
    example: "",
};
pub const PEGS_WE_GUESS: &Command = &Command {
    path: "mastermind pegs we-guess",
    parameters: &[PEGS, COLORS, REPEATS],
    example: "",
};
pub const PEGS_DUEL: &Command = &Command {
    path: "mastermind pegs duel",
    parameters: &[STRATEGY, PEGS, COLORS, REPEATS],
    example: "",
};
pub const WORDS_BOT_GUESSES: &Command = &Command {
    path: "mastermind words bot-guesses",
    parameters: &[COUNTING, LENGTH, LIES, LANGUAGE, STRATEGY, ANSWERS],
    example: "counting:places",
};
pub const WORDS_WE_GUESS: &Command = &Command {
    path: "mastermind words we-guess",
    parameters: &[COUNTING, LENGTH, LANGUAGE],
    example: "",
};
pub const WORDS_DUEL: &Command = &Command {
    path: "mastermind words duel",
    parameters: &[STRATEGY, COUNTING, LENGTH, LANGUAGE],
    example: "",
};

/// The options of any of the commands.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Given {
    pub pegs: Option<u8>,
    pub colors: Option<u8>,
    pub repeats: Option<bool>,
    pub language: Option<Language>,
    pub length: Option<u8>,
    pub counting: Option<Counting>,
    pub lies: Lies,
    pub strategy: Strategy,
    pub answers: Answerers,
    pub guess: String,
    pub clues: String,
}

/// Who may answer the bot's guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answerers {
    #[default]
    Anyone,
    #[serde(rename = "me")]
    Starter,
}

/// Rules that commands start games of.
pub trait FromOptions: Variant {
    /// The commands `bot-guesses`, `we-guess` and `duel`.
    const COMMANDS: [&'static Command; 3];

    fn from_options(given: &Given, context: &Context) -> Result<Self, Refusal>;
}

impl FromOptions for pegs::Rules {
    const COMMANDS: [&'static Command; 3] = [PEGS_BOT_GUESSES, PEGS_WE_GUESS, PEGS_DUEL];

    fn from_options(given: &Given, _: &Context) -> Result<Self, Refusal> {
        Ok(Self::new(
            given.pegs.unwrap_or(Self::CLASSIC.pegs()),
            given.colors.unwrap_or(Self::CLASSIC.colors()),
            given.repeats.unwrap_or(Self::CLASSIC.repeats()),
        )?)
    }
}

impl FromOptions for words::Rules {
    const COMMANDS: [&'static Command; 3] = [WORDS_BOT_GUESSES, WORDS_WE_GUESS, WORDS_DUEL];

    fn from_options(given: &Given, context: &Context) -> Result<Self, Refusal> {
        let counting = given.counting.unwrap_or_default();
        let length = given.length.or((counting == Counting::Places).then_some(Self::USUAL_LENGTH));
        Ok(Self { language: given.language.unwrap_or(context.language), length, counting })
    }
}

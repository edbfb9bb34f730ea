//! The `/mastermind` commands.

use super::assist::{self, Question};
use super::bot_guesses::{BotGuesses, Setup};
use super::daily::Daily;
use super::duel::Duel;
use super::fair_play;
use super::keypad::Input;
use super::options::{
    COLORS, COUNTING, FromOptions, Given, LANGUAGE, LENGTH, LIES, PEGS, REPEATS, STRATEGY, option,
};
use super::rules::pegs;
use super::rules::solver::Strategy;
use super::rules::words::{self, Counting};
use super::variant::Variant;
use super::we_guess::WeGuess;
use crate::chat::{Audience, Command, Options, Refusal, ValueKind, text};
use crate::game_api::{Context, Effect, Effort, Game, GameCommand, Needs};

pub struct StartBotGuesses<V>(Setup<V>);

impl<V: FromOptions> GameCommand for StartBotGuesses<V> {
    const COMMAND: &'static Command = V::COMMANDS[0];

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let given: Given = options.parse()?;
        let Given { strategy, lies, answers: answerers, .. } = given;
        Ok(Self(Setup { rules: V::from_options(&given, context)?, strategy, lies, answerers }))
    }

    fn needs(&self, context: &Context) -> Needs {
        let needs = Needs::effort(self.0.effort(context.resources)).seen_by(Audience::Channel);
        fair_play::with_open_codes(needs, context)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        fair_play::require_no_open_code::<V>(context)?;
        BotGuesses::new(self.0, context).map(Effect::start)
    }
}

/// With shared letters alone, people take several times the guesses that the bot does.
fn rules_for_people<V: FromOptions>(mut given: Given, context: &Context) -> Result<V, Refusal> {
    given.counting.get_or_insert(Counting::Places);
    V::from_options(&given, context)
}

pub struct StartWeGuess<V>(V);

impl<V: FromOptions> GameCommand for StartWeGuess<V> {
    const COMMAND: &'static Command = V::COMMANDS[1];

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        rules_for_people(options.parse()?, context).map(Self)
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::effort(self.0.listing_effort()).seen_by(Audience::Channel)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        WeGuess::new(self.0, context).map(Effect::start)
    }
}

pub struct StartDuel<V>(V, Strategy);

impl<V: FromOptions> GameCommand for StartDuel<V> {
    const COMMAND: &'static Command = V::COMMANDS[2];

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let given: Given = options.parse()?;
        let strategy = given.strategy;
        Ok(Self(rules_for_people(given, context)?, strategy))
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::effort(self.0.listing_effort()).seen_by(Audience::Channel)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        Duel::new(self.0, self.1, context).map(Effect::start)
    }
}

pub struct Guess(String);

impl GameCommand for Guess {
    const COMMAND: &'static Command = &Command {
        path: "mastermind guess",
        parameters: &[option("guess", ValueKind::RequiredText)],
        example: "guess:1122",
    };
    const ONLY_FORWARDS: bool = true;

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        Ok(Self(options.parse::<Given>()?.guess))
    }

    fn run(self, _: &mut Context) -> Result<Effect, Refusal> {
        let kinds = [
            pegs::Rules::WE_GUESS,
            words::Rules::WE_GUESS,
            pegs::Rules::DUEL,
            words::Rules::DUEL,
            Daily::KIND,
        ];
        Ok(Effect::forward(&kinds, Input::Typed(self.0), text!("mastermind-no-game")))
    }
}

pub struct Assist(Given);

impl GameCommand for Assist {
    const COMMAND: &'static Command = &Command {
        path: "mastermind assist",
        parameters: &[
            option("clues", ValueKind::Text),
            PEGS,
            COLORS,
            REPEATS,
            LANGUAGE,
            LENGTH,
            COUNTING,
            LIES,
            STRATEGY,
        ],
        example: "clues:1122=1B 0W 1344=0B 1W",
    };

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse().map(Self)
    }

    fn needs(&self, context: &Context) -> Needs {
        fair_play::with_open_codes(
            Needs::effort(Effort::Search).seen_by(Audience::Private),
            context,
        )
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let Self(given) = &self;
        let clues = assist::split_clues(&given.clues, context.locale)?;
        let question = Question { clues: &clues, strategy: given.strategy, lies: given.lies };
        assist::in_chat(&question, given, context).map(Effect::Tell)
    }
}

//! The command that starts either game.

use serde::Deserialize;

use super::{Challenge, Controls, Match, Pace, TicTacToe, Variant};
use crate::chat::{Account, Audience, Command, Options, Parameter, Refusal, ValueKind, text};
use crate::game_api::{Context, Effect, GameCommand, Needs};
use crate::games::tictactoe::rules::Mark;

pub const fn parameters(levels: &'static [&'static str]) -> [Parameter; 5] {
    [
        Parameter { name: "opponent", kind: ValueKind::User },
        Parameter { name: "level", kind: ValueKind::Choice(levels) },
        Parameter { name: "first", kind: ValueKind::Choice(&["me", "opponent", "random"]) },
        Parameter { name: "open", kind: ValueKind::Flag },
        Parameter { name: "pace", kind: ValueKind::Choice(&["live", "slow"]) },
    ]
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "")]
pub struct Play<V: Variant> {
    opponent: Option<Account>,
    level: V::Bot,
    first: First,
    open: bool,
    pace: Pace,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum First {
    #[default]
    Me,
    Opponent,
    Random,
}

impl<V: Controls> GameCommand for Play<V> {
    const COMMAND: &'static Command = V::COMMAND;

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let play: Self = options.parse()?;
        match &play.opponent {
            Some(_) if play.open => Err(text!("tictactoe-open-and-named").into()),
            Some(Account::OtherBot) => Err(text!("tictactoe-other-bot").into()),
            Some(Account::Person(guest)) if guest.id == context.player.id => {
                Err(text!("tictactoe-yourself").into())
            }
            _ => Ok(play),
        }
    }

    fn needs(&self, _: &Context) -> Needs {
        let is_challenge = self.open || matches!(self.opponent, Some(Account::Person(_)));
        let needs = if is_challenge { Needs::default() } else { V::bot_needs(self.level) };
        needs.seen_by(Audience::Channel)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let player_starts = match self.first {
            First::Me => true,
            First::Opponent => false,
            First::Random => context.rng.bool(),
        };
        let mark = if player_starts { Mark::X } else { Mark::O };
        Ok(Effect::start(match self.opponent {
            Some(Account::Person(guest)) => {
                TicTacToe::Challenge(Challenge::new(Some(guest), mark, self.pace, context))
            }
            _ if self.open => TicTacToe::Challenge(Challenge::new(None, mark, self.pace, context)),
            _ => TicTacToe::Match(Match::<V>::against_bot(self.level, mark, context)?),
        }))
    }
}

//! People's guesses at the bot's secret: what a duel, a `we-guess` game and the daily share.

use serde::{Deserialize, Serialize};

use super::board;
use super::history::HistoryRow;
use super::variant::Variant;
use crate::chat::{Button, Player, Refusal, Text, Tone, text};
use crate::game_api::{Context, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Attempt<V: Variant> {
    pub player: Player,
    pub guess: V::Guess,
    pub answer: V::Reply,
}

impl<V: Variant> Attempt<V> {
    /// A guess that is refused costs no try.
    pub fn new(
        rules: V,
        secret: &V::Guess,
        earlier: &[Self],
        typed: &str,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let guess = rules.read(typed)?;
        // An upgrade may have dropped the secret from the list, and it must still be found.
        if guess != *secret {
            rules.require_playable(&guess, context.resources)?;
        }
        if let Some(index) = earlier.iter().position(|attempt| attempt.guess == guess) {
            let (guess, number) = (rules.show(&guess), index + 1);
            return Err(text!("mastermind-guessed-before", guess = guess, number = number).into());
        }
        Ok(Self { player: context.player.clone(), answer: rules.judge(&guess, secret), guess })
    }

    pub fn row(&self, rules: V) -> HistoryRow<'_> {
        HistoryRow::new(rules, &self.guess, Some(self.answer)).by([&self.player])
    }

    pub fn describe(&self, rules: V) -> Text {
        let (guess, answer) = (rules.show(&self.guess), rules.label(self.answer));
        text!("mastermind-latest", player = &self.player, guess = guess, answer = answer)
    }
}

/// All who guessed win or lose together.
pub fn guessers<V: Variant>(attempts: &[Attempt<V>]) -> Vec<&Player> {
    board::distinct(attempts.iter().map(|attempt| &attempt.player))
}

pub fn guess_button<A>(open: A) -> Button<A> {
    Button::new(text!("mastermind-make-guess"), open).tone(Tone::Primary)
}

/// All games in which people guess share it, so that `/mastermind guess` is never in doubt.
pub fn seat() -> Seat {
    Seat::in_channel("mastermind-we-guess", text!("mastermind-seat-taken"))
}

//! People's guesses at the bot's secret: what a duel, a `we-guess` game and the daily share.

use serde::{Deserialize, Serialize};

use super::board;
use super::history::HistoryRow;
use super::rules::words::KnownLetters;
use super::variant::{Answered, Variant};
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
        let guess = rules.read(typed, context.locale)?;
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

/// The guesses with their answers.
pub fn history<V: Variant>(attempts: &[Attempt<V>]) -> Vec<Answered<V>> {
    attempts.iter().map(|it| (it.guess.clone(), it.answer)).collect()
}

/// A line for the letters that are surely in the secret, and one for those that are surely not.
pub fn letter_lines(KnownLetters { present, absent }: &KnownLetters) -> Vec<Text> {
    let spaced = |letters: &str| {
        (!letters.is_empty()).then(|| Text::join(letters.chars().map(Text::data), " "))
    };
    let present = spaced(present).map(|letters| text!("mastermind-letters-in", letters = letters));
    let absent = spaced(absent).map(|letters| text!("mastermind-letters-out", letters = letters));
    present.into_iter().chain(absent).collect()
}

pub fn guess_button<A>(open: A) -> Button<A> {
    Button::new(text!("mastermind-make-guess"), open).tone(Tone::Primary)
}

/// All games in which people guess share it, so that `/mastermind guess` is never in doubt.
pub fn seat() -> Seat {
    Seat::in_channel("mastermind-we-guess", text!("mastermind-seat-taken"))
}

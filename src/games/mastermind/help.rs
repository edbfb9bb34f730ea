//! Mastermind's page of `/help`.

use super::notation::Notation;
use super::options::{PEGS_BOT_GUESSES, PEGS_DUEL, PEGS_WE_GUESS, WORDS_BOT_GUESSES, WORDS_DUEL};
use super::rules::{pegs, words};
use crate::chat::{Button, Invocation, Message, Tone, text};
use crate::game_api::Headline;

pub fn headline() -> Headline {
    let button = Button::new(text!("mastermind-name"), Invocation::of(PEGS_BOT_GUESSES));
    Headline { line: text!("mastermind-headline"), button }
}

pub fn page() -> Message<Invocation> {
    let classic = Invocation::of(PEGS_BOT_GUESSES);
    let word_game = Invocation::of(WORDS_BOT_GUESSES)
        .with("counting", "places")
        .with("length", words::Rules::USUAL_LENGTH);
    Message::new(text!("mastermind-name").strong())
        .line(text!("mastermind-help-goal"))
        .lines(pegs::Rules::CLASSIC.lesson())
        .line(text!("mastermind-help-ways"))
        .line(text!("mastermind-help-options"))
        .buttons([
            Button::new(text!("mastermind-start-bot-guesses"), classic.clone()).tone(Tone::Primary),
            Button::new(text!("mastermind-start-lie"), classic.with("lies", 1)),
            Button::new(text!("mastermind-start-duel"), Invocation::of(PEGS_DUEL)),
            Button::new(text!("mastermind-start-we-guess"), Invocation::of(PEGS_WE_GUESS)),
        ])
        .buttons([
            Button::new(text!("mastermind-start-words"), word_game),
            Button::new(text!("mastermind-start-word-duel"), Invocation::of(WORDS_DUEL)),
        ])
}

//! Mastermind's page of `/help`.

use super::notation::Notation;
use super::options::{PEGS_BOT_GUESSES, PEGS_DUEL, PEGS_WE_GUESS, WORDS_BOT_GUESSES, WORDS_DUEL};
use super::rules::{pegs, words};
use crate::chat::{Button, Invocation, Message, Tone, text};
use crate::game_api::Headline;

pub fn headline() -> Headline {
    Headline { line: text!("mastermind-headline"), buttons: vec![duel(), words(), classic()] }
}

pub fn page() -> Message<Invocation> {
    let lie = Invocation::of(PEGS_BOT_GUESSES).with("lies", 1);
    Message::new(text!("mastermind-name").strong())
        .line(text!("mastermind-help-goal"))
        .lines(pegs::Rules::CLASSIC.lesson())
        .buttons([
            classic().tone(Tone::Primary),
            Button::new(text!("mastermind-start-lie"), lie),
            words(),
        ])
        .buttons([
            duel(),
            Button::new(text!("mastermind-start-word-duel"), Invocation::of(WORDS_DUEL)),
            Button::new(text!("mastermind-start-we-guess"), Invocation::of(PEGS_WE_GUESS)),
        ])
}

fn classic() -> Button<Invocation> {
    Button::new(text!("mastermind-start-bot-guesses"), Invocation::of(PEGS_BOT_GUESSES))
}

fn duel() -> Button<Invocation> {
    Button::new(text!("mastermind-start-duel"), Invocation::of(PEGS_DUEL))
}

fn words() -> Button<Invocation> {
    let game = Invocation::of(WORDS_BOT_GUESSES).with("counting", "places");
    Button::new(text!("mastermind-start-words"), game.with("length", words::Rules::USUAL_LENGTH))
}

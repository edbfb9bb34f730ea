//! Tic-tac-toe in `/help`.

use super::classic::Classic;
use super::matches::Variant;
use super::ultimate::Ultimate;
use crate::chat::{Button, Invocation, Message, Text, Tone, text};
use crate::game_api::Headline;

const EXAMPLE: [&str; 3] = [" O | O | 3", " 4 | X | 6", " 7 | 8 | X"];

pub fn headline() -> Headline {
    let button = Button::new(text!("tictactoe-name"), Invocation::of(Classic::COMMAND));
    Headline { line: text!("tictactoe-headline"), button }
}

pub fn page() -> Message<Invocation> {
    let classic = Invocation::of(Classic::COMMAND);
    let ultimate = Invocation::of(Ultimate::COMMAND).with("level", "easy");
    Message::new(text!("tictactoe-name").strong())
        .line(text!("tictactoe-help-rules"))
        .code(EXAMPLE.map(Text::data))
        .line(text!("tictactoe-help-example"))
        .line(text!("tictactoe-help-ultimate", name = Ultimate::name().strong()))
        .line(text!("tictactoe-help-apprentice", name = text!("apprentice-name").strong()))
        .line(text!("tictactoe-help-options"))
        .buttons([
            Button::new(text!("tictactoe-play"), classic.clone()).tone(Tone::Primary),
            Button::new(text!("tictactoe-challenge-anyone"), classic.clone().with("open", true)),
        ])
        .buttons([
            Button::new(text!("ultimate-play"), ultimate),
            Button::new(text!("apprentice-play"), classic.with("level", "apprentice")),
        ])
}

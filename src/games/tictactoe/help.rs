//! Tic-tac-toe in `/help`.

use serde_json::Value;

use super::classic::Classic;
use super::matches::Variant;
use super::ultimate::Ultimate;
use crate::chat::{Button, Invocation, Message, Text, Tone, text};
use crate::game_api::Headline;

const EXAMPLE: [&str; 3] = [" O | O | 3", " 4 | X | 6", " 7 | 8 | X"];

pub fn headline() -> Headline {
    Headline { line: text!("tictactoe-headline"), buttons: vec![classic(), ultimate()] }
}

pub fn page() -> Message<Invocation> {
    let with = |label, option, value: Value| {
        Button::new(label, Invocation::of(Classic::COMMAND).with(option, value))
    };
    Message::new(text!("tictactoe-name").strong())
        .line(text!("tictactoe-help-rules"))
        .code(EXAMPLE.map(Text::data))
        .line(text!("tictactoe-help-example"))
        .line(text!("tictactoe-help-ultimate", name = Ultimate::name().strong()))
        .line(text!("tictactoe-help-apprentice", name = text!("apprentice-name").strong()))
        .buttons([classic().tone(Tone::Primary), ultimate()])
        .buttons([
            with(text!("tictactoe-challenge-anyone"), "open", true.into()),
            with(text!("apprentice-start"), "level", "apprentice".into()),
        ])
}

fn classic() -> Button<Invocation> {
    Button::new(text!("tictactoe-start"), Invocation::of(Classic::COMMAND))
}

fn ultimate() -> Button<Invocation> {
    Button::new(text!("ultimate-start"), Invocation::of(Ultimate::COMMAND).with("level", "easy"))
}

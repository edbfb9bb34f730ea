//! Word Hunt's place in `/help`.

use super::practice::command::StartPractice;
use super::round::command::Play;
use super::solve::Solve;
use crate::chat::{Button, Invocation, Message, Text, Tone, text};
use crate::game_api::{GameCommand, Headline};

pub fn headline() -> Headline {
    Headline { line: text!("wordhunt-headline"), buttons: vec![solve(), practise()] }
}

pub fn page() -> Message<Invocation> {
    Message::new(text!("wordhunt-name").strong())
        .line(text!("wordhunt-help-rules"))
        .code(
            ["T→E x  TEA     100", "  ↓", "x A→R  TEAR    400", "    ↓", "x x S  TEARS   800"]
                .map(Text::data),
        )
        .line(text!("wordhunt-help-points"))
        .line(text!("wordhunt-help-solve"))
        .buttons([
            solve(),
            practise(),
            Button::new(text!("wordhunt-help-round"), Invocation::of(Play::COMMAND)),
        ])
}

fn practise() -> Button<Invocation> {
    Button::new(text!("wordhunt-help-practice"), Invocation::of(StartPractice::COMMAND))
}

fn solve() -> Button<Invocation> {
    Button::new(text!("wordhunt-headline-button"), Invocation::of(Solve::COMMAND))
        .tone(Tone::Primary)
}

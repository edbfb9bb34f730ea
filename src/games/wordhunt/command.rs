//! `/wordhunt solve`.

use std::sync::Arc;

use serde::Deserialize;

use super::{Reader, Rules, Solved};
use crate::chat::{
    Audience, Button, Command, ControlId, Field, FieldKind, Form, Invocation, Message, Options,
    Parameter, Refusal, Tone, ValueKind, text,
};
use crate::games::{Context, GameCommand, Launch};
use crate::words::Language;

pub const SOLVE: GameCommand = GameCommand {
    command: Command {
        path: "wordhunt solve",
        parameters: &[
            Parameter { name: "board", kind: ValueKind::Text },
            Parameter { name: "language", kind: ValueKind::Choice(&Language::CODES) },
            Parameter { name: "private", kind: ValueKind::Flag },
        ],
        example: "board:oatr ihps htnr enei",
    },
    run: solve,
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct SolveOptions {
    board: Option<String>,
    language: Option<Language>,
    private: bool,
    /// Set only by the button under a refused board: what to fill the form with.
    draft: Option<String>,
}

fn solve(options: &Options, context: &mut Context) -> Result<Launch, Refusal> {
    let SolveOptions { board, language, private, draft } = options.parse()?;
    let mut again = Invocation { path: SOLVE.command.path.to_owned(), options: options.clone() };
    again.options.remove("board");
    again.options.remove("draft");

    let Some(pasted) = board else { return Ok(Launch::Ask(form(again, draft))) };
    let default_language = context.language;
    match (Reader { language, default_language, rules: Rules::WordHunt }).read(&pasted) {
        Ok(board) => {
            let audience = if private { Audience::Private } else { Audience::Channel };
            Ok(Launch::Start(Arc::new(Solved { asker: context.player.clone(), board }), audience))
        }
        Err(error) => {
            let fix = Button::new(text!("wordhunt-fix"), with_draft(again, pasted));
            Ok(Launch::Tell(Message::new(error.into()).buttons([fix.tone(Tone::Primary)])))
        }
    }
}

/// Typing the board again would cost the player a good part of their 80 seconds.
fn with_draft(without: Invocation, pasted: String) -> Invocation {
    let mut with = without.clone();
    with.options.set("draft", pasted);
    if ControlId::from(with.clone()).fits() { with } else { without }
}

fn form(action: Invocation, prefilled: Option<String>) -> Form<Invocation> {
    let board = Field {
        name: "board",
        label: text!("wordhunt-form-board"),
        kind: FieldKind::Paragraph {
            example: text!("wordhunt-example"),
            prefilled: prefilled.filter(|draft| !draft.trim().is_empty()),
        },
    };
    Form { title: text!("wordhunt-form-title"), fields: vec![board], action }
}

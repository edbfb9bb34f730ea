//! The ways to ask for a solve: the command, its form, and buttons that lead to either.

use crate::chat::{
    Button, Command, Field, FieldKind, Form, Invocation, Message, Parameter, Text, Tone, ValueKind,
    text,
};
use crate::games::wordhunt::{Board, boards};

pub const SOLVE: Command = Command {
    path: "wordhunt solve",
    parameters: &[
        Parameter { name: "board", kind: ValueKind::Text },
        Parameter { name: "image", kind: ValueKind::Picture },
        boards::SECONDS,
        boards::LANGUAGE,
        Parameter { name: "order", kind: ValueKind::Choice(&["swipe", "score"]) },
        Parameter { name: "private", kind: ValueKind::Flag },
        Parameter { name: "common", kind: ValueKind::Flag },
        Parameter { name: "rules", kind: ValueKind::Choice(&["wordhunt", "boggle"]) },
    ],
    example: "board:oatr ihps htnr enei",
};

/// Lists every word of a board in private, longest first.
pub fn all_words(board: &Board) -> Invocation {
    Invocation::of(&SOLVE)
        .with("board", board.typed("/"))
        .with("language", board.language().code())
        .with("all", true)
}

pub fn offer<A>(reason: Text, label: Text, action: A) -> Message<A> {
    Message::new(reason).buttons([Button::new(label, action).tone(Tone::Primary)])
}

pub fn form<A>(action: A, draft: Option<String>) -> Form<A> {
    let prefilled = draft.filter(|draft| !draft.trim().is_empty());
    let kind = FieldKind::Paragraph { example: text!("wordhunt-example"), prefilled };
    let fields = vec![Field { name: "board", label: text!("wordhunt-form-board"), kind }];
    Form { title: text!("wordhunt-form-title"), fields, action }
}

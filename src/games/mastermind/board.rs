//! What the boards of both games share.

use super::Variant;
use crate::chat::{Field, FieldKind, Form, Message, PHONE_COLUMNS, Text, text};

/// The one field of every form.
pub const FIELD: &str = "guess";

const NUMBER_WIDTH: usize = 2;

/// The widths in a table of guesses.
#[derive(Clone, Copy)]
pub struct Columns {
    pub guess: usize,
    pub answer: usize,
    pub answer_heading: fn() -> Text,
}

pub struct Row {
    pub guess: String,
    pub answer: Text,
    /// At most [`Columns::note`] wide.
    pub note: Text,
}

impl Columns {
    pub const fn note(self) -> usize {
        PHONE_COLUMNS - (NUMBER_WIDTH + 1 + self.guess + 1 + self.answer + 1)
    }

    /// A heading and the numbered rows. If they need more than `most_lines`, the oldest give way.
    pub fn table(self, note_heading: Text, rows: Vec<Row>, most_lines: usize) -> Vec<Text> {
        let blank = || Text::data("");
        let line = |number: Text, guess: Text, answer: Text, note: Text| {
            let number = number.right_aligned(NUMBER_WIDTH);
            let (guess, answer) =
                (guess.left_aligned(self.guess), answer.right_aligned(self.answer));
            Text::join([number, guess, answer, note], " ")
        };
        let mut lines = Vec::new();
        for (number, Row { guess, answer, note }) in (1usize..).zip(rows) {
            let mut guess = Text::Data(guess);
            if matches!(&guess, Text::Data(word) if word.chars().count() > self.guess) {
                lines.push(std::mem::replace(&mut guess, Text::data("↑")));
            }
            lines.push(line(number.into(), guess, answer, note));
        }
        if lines.len() > most_lines {
            lines.splice(..=lines.len() - most_lines, [Text::data("…")]);
        }
        let guess_heading = text!("mastermind-column-guess");
        lines.insert(0, line(blank(), guess_heading, (self.answer_heading)(), note_heading));
        lines
    }
}

pub fn heading<A>(rules: impl Variant) -> Message<A> {
    let parts = [text!("mastermind-name").strong()].into_iter().chain(rules.summary());
    Message::new(Text::join(parts, " · "))
}

pub fn form<A>(rules: impl Variant, title: Text, label: Text, action: A) -> Form<A> {
    let kind = FieldKind::Line { example: rules.example() };
    Form { title, fields: vec![Field { name: FIELD, label, kind }], action }
}

/// What someone typed, cut short enough to quote.
pub fn quoted(typed: &str) -> Text {
    const LONGEST: usize = 40;
    let typed = typed.trim();
    match typed.char_indices().nth(LONGEST) {
        Some((cut, _)) => Text::Data(format!("{}…", &typed[..cut])),
        None => Text::data(typed),
    }
}

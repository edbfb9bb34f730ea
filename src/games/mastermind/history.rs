//! The guesses so far, as rows of a code block that fit a phone.

use unicode_width::UnicodeWidthStr;

use super::board::cut_to;
use super::notation::Notation;
use crate::chat::{Message, PHONE_COLUMNS, Player, Text};

/// A longer guess gets a line of its own.
const WIDEST_GUESS: usize = 18;
/// A name that is cut shorter than this says nothing.
const NARROWEST_NAME: usize = 2;
/// Of a longer history the oldest lines give way, to keep within the length of a message.
const MOST_LINES: usize = 22;

pub struct HistoryRow<'a> {
    guess: String,
    answer: String,
    mark: Option<char>,
    players: Vec<&'a Player>,
}

impl<'a> HistoryRow<'a> {
    /// A guess whose answer was taken back has none.
    pub fn new<V: Notation>(rules: V, guess: &V::Guess, reply: Option<V::Reply>) -> Self {
        let answer = reply.map_or_else(|| "?".to_owned(), |reply| rules.answer_cell(reply));
        Self { guess: rules.guess_cell(guess), answer, mark: None, players: Vec::new() }
    }

    /// Names the first of these, and counts the others, if there is room.
    pub fn by(self, players: impl IntoIterator<Item = &'a Player>) -> Self {
        Self { players: players.into_iter().collect(), ..self }
    }

    pub fn marked(self, mark: Option<char>) -> Self {
        Self { mark, ..self }
    }

    fn credit(&self, columns: usize) -> String {
        let [first, others @ ..] = &self.players[..] else { return String::new() };
        let more = if others.is_empty() { String::new() } else { format!("+{}", others.len()) };
        match columns.saturating_sub(more.len()) {
            ..NARROWEST_NAME => String::new(),
            room => cut_to(&first.name, room) + &more,
        }
    }
}

/// Adds the numbered rows, unless there are none.
pub fn with_history<'a, A>(
    message: Message<A>,
    rows: impl IntoIterator<Item = HistoryRow<'a>>,
) -> Message<A> {
    let rows = Vec::from_iter(rows);
    let guess_widths = rows.iter().map(|row| row.guess.width());
    let guess_width = guess_widths.filter(|&width| width <= WIDEST_GUESS).max().unwrap_or(1);
    let Some(answer_width) = rows.iter().map(|row| row.answer.width()).max() else {
        return message;
    };
    let number_width = rows.len().to_string().len();

    let mut lines = Vec::new();
    for (number, row) in (1..).zip(&rows) {
        let mut guess = row.guess.as_str();
        if guess.width() > guess_width {
            lines.push(std::mem::replace(&mut guess, "↑").to_owned());
        }
        let (guess, answer) = (padded(guess, guess_width), padded(&row.answer, answer_width));
        let mark = String::from_iter(row.mark);
        let start = format!("{number:>number_width$} {guess} {answer}{mark} ");
        let credit = row.credit(PHONE_COLUMNS.saturating_sub(start.width()));
        lines.push(cut_to(&(start + &credit), PHONE_COLUMNS));
    }
    if lines.len() > MOST_LINES {
        lines.splice(..=lines.len() - MOST_LINES, ["…".to_owned()]);
    }
    message.code(lines.into_iter().map(Text::Data))
}

/// A filled peg for each black one, a hollow one for each white, and dots for the rest.
pub fn key_pegs(black: usize, white: usize, places: usize) -> String {
    let pegs = std::iter::repeat_n('●', black).chain(std::iter::repeat_n('○', white));
    pegs.chain(std::iter::repeat('·')).take(places).collect()
}

fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

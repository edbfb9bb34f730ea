//! Pegs, as people see and type them.

use super::colors::{emoji, name, read_colors, read_initials};
use super::explanation::explain;
use super::{AnswerPad, Keypad, Notation};
use crate::chat::{Button, Locale, MENU_ENTRIES, Refusal, Text, text};
use crate::games::mastermind::board::quoted;
use crate::games::mastermind::history::key_pegs;
use crate::games::mastermind::rules::pegs::{
    Code, Feedback, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, Rules, SizeError, color_of, digit,
};
use crate::games::mastermind::rules::solver::Answer;

/// With more places than this the answers outgrow three rows of buttons, and go into menus.
const MOST_PLACES_FOR_BUTTONS: u8 = 4;
const MOST_MENUS: usize = 3;
/// With more pegs than this, a row of the history has no room for a gap after the digits.
const MOST_PEGS_FOR_A_GAP: u8 = 5;

impl From<SizeError> for Text {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Pegs => text!("mastermind-pegs-range", min = MIN_PEGS, max = MAX_PEGS),
            SizeError::Colors => {
                text!("mastermind-colors-range", min = MIN_COLORS, max = MAX_COLORS)
            }
            SizeError::TooFewColors { pegs, colors } => {
                text!("mastermind-too-few-colors", pegs = pegs, colors = colors)
            }
        }
    }
}

impl Rules {
    /// The code with these colours, which were read from `typed`.
    pub fn code_of(self, colors: &[u8], typed: &str) -> Result<Code, Refusal> {
        let code = quoted(typed);
        if colors.len() != usize::from(self.pegs()) {
            let (pegs, count) = (self.pegs(), colors.len());
            Err(text!("mastermind-code-length", code = code, pegs = pegs, count = count).into())
        } else if colors.iter().any(|&color| color >= self.colors()) {
            let last = Text::data(digit(self.colors() - 1));
            Err(text!("mastermind-code-colors", code = code, last = last).into())
        } else {
            Ok(colors.iter().copied().fold(Code::default(), Code::with))
        }
    }
}

impl Notation for Rules {
    type Guess = Code;
    type Reply = Feedback;

    fn reply(self, answer: Answer) -> Feedback {
        Feedback::of(answer, self.pegs())
    }

    fn meaning(self, feedback: Feedback) -> Answer {
        if feedback.black == self.pegs() { Answer::Found } else { Answer::Score(feedback.score()) }
    }

    fn judge(self, guess: &Code, &secret: &Code) -> Feedback {
        guess.feedback(secret)
    }

    fn explain(self, guess: &Code, secret: &Code) -> Vec<Text> {
        let [guess, secret] = [guess, secret].map(|code| code.colors().collect::<Vec<_>>());
        explain(&guess, &secret, true, |color| {
            Text::data(format_args!("{}{}", digit(color), emoji(color)))
        })
    }

    fn read(self, typed: &str, locale: Locale) -> Result<Code, Refusal> {
        let initials =
            |unknown| read_initials(typed, self.colors(), locale).unwrap_or(Err(unknown));
        self.code_of(&read_colors(typed).or_else(initials)?, typed)
    }

    fn require_could_be_secret(self, &code: &Code) -> Result<(), Refusal> {
        let repeats = || text!("mastermind-code-repeats", code = Text::data(code)).into();
        self.allows(code).then_some(()).ok_or_else(repeats)
    }

    fn reply_from(self, numbers: &[u16]) -> Option<Feedback> {
        let (black, white) = match *numbers {
            [0] => (0, 0),
            [black, white] => (black.try_into().ok()?, white.try_into().ok()?),
            _ => return None,
        };
        (u8::saturating_add(black, white) <= self.pegs()).then_some(Feedback { black, white })
    }

    fn is_possible(self, &guess: &Code, reply: Feedback) -> bool {
        self.answers_to(guess).contains(&reply)
    }

    fn name() -> Text {
        text!("mastermind-name-pegs")
    }

    fn summary(self) -> Vec<Text> {
        let size = text!("mastermind-size", pegs = self.pegs(), colors = self.colors());
        [size]
            .into_iter()
            .chain((!self.repeats()).then(|| text!("mastermind-no-repeats")))
            .collect()
    }

    fn legend(self) -> Text {
        text!("mastermind-black-and-white")
    }

    fn lesson(self) -> Vec<Text> {
        // No-break spaces keep an entry whole when the line wraps.
        let entry = |color| Text::join([key(color), name(color)], "\u{a0}");
        let classic = Self::CLASSIC;
        let [secret, guess] = [[0, 1, 2, 2], [1, 1, 0, 3]]
            .map(|colors| colors.into_iter().fold(Code::default(), Code::with));
        let example = text!(
            "mastermind-example",
            secret = classic.show(&secret),
            guess = classic.show(&guess),
            answer = classic.label(guess.feedback(secret)).strong()
        );
        let lines = [Text::join((0..self.colors()).map(entry), "  "), self.legend(), example];
        lines.into_iter().chain(classic.explain(&guess, &secret)).collect()
    }

    fn example(self) -> Text {
        Text::data(self.code(self.size() / 3))
    }

    fn answer_example(self) -> &'static str {
        "1,2"
    }

    fn plain(self, code: &Code) -> String {
        code.to_string()
    }

    fn show(self, code: &Code) -> Text {
        Text::join([Text::data(code).strong(), Text::Data(code.colors().map(emoji).collect())], " ")
    }

    fn label(self, Feedback { black, white }: Feedback) -> Text {
        text!("mastermind-answer-short", black = black, white = white)
    }

    fn win_label(self) -> Text {
        text!("mastermind-all-black", black = self.pegs())
    }

    fn guess_cell(self, code: &Code) -> String {
        let gap = if self.pegs() <= MOST_PEGS_FOR_A_GAP { " " } else { "" };
        format!("{code}{gap}{}", code.colors().map(emoji).collect::<String>())
    }

    fn answer_cell(self, Feedback { black, white }: Feedback) -> String {
        key_pegs(black.into(), white.into(), self.pegs().into())
    }

    fn left(count: usize) -> Text {
        text!("mastermind-codes-left", count = count)
    }

    fn answer_pad(self, &guess: &Code) -> AnswerPad<Feedback> {
        let mut answers = self.answers_to(guess);
        answers.retain(|answer| answer.black < self.pegs());
        black_and_white_pad(self.pegs(), &answers, |answer| answer)
    }

    fn keypad(self, typed: &str) -> Option<Keypad> {
        let pegs = usize::from(self.pegs());
        let start = typed.chars().filter_map(color_of).take(pegs).fold(Code::default(), Code::with);
        let places = start.colors().map(key).chain(std::iter::repeat(Text::data("·"))).take(pegs);
        let button = |color| {
            let fits = start.len() < self.pegs() && self.colors_after(start).any(|it| it == color);
            Button::new(key(color), digit(color)).enabled(fits)
        };
        let keys = (0..self.colors()).map(button).collect();
        Some(Keypad { preview: Text::join(places, "  "), keys })
    }
}

/// Lays out answers, which come with the fewest black pegs first.
pub fn black_and_white_pad<Reply>(
    places: u8,
    answers: &[Feedback],
    reply: impl Fn(Feedback) -> Reply,
) -> AnswerPad<Reply> {
    let replies = |answers: &[Feedback]| answers.iter().copied().map(&reply).collect();
    if places <= MOST_PLACES_FOR_BUTTONS {
        let rows = answers.chunk_by(|a, b| a.black.min(2) == b.black.min(2));
        let button_rows = rows.map(replies).collect();
        return AnswerPad { button_rows, menus: Vec::new(), has_more: false };
    }
    // Answers with as many black pegs stay in one menu.
    let mut menus: Vec<Vec<Feedback>> = Vec::new();
    for alike in answers.chunk_by(|a, b| a.black == b.black) {
        match menus.last_mut() {
            Some(menu) if menu.len() + alike.len() <= MENU_ENTRIES => menu.extend(alike),
            _ => menus.push(alike.to_vec()),
        }
    }
    let with_prompt = |menu: &Vec<Feedback>| {
        let (fewest, most) = (menu[0].black, menu[menu.len() - 1].black);
        (text!("mastermind-answer-menu", fewest = fewest, most = most), replies(menu))
    };
    AnswerPad {
        button_rows: Vec::new(),
        menus: menus.iter().take(MOST_MENUS).map(with_prompt).collect(),
        has_more: menus.len() > MOST_MENUS,
    }
}

/// A colour's digit and emoji.
fn key(color: u8) -> Text {
    Text::Data(format!("{}\u{a0}{}", digit(color), emoji(color)))
}

//! `parlor solve`.

use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::output::Output;
use super::setup;
use crate::chat::{Refusal, Text, text};
use crate::config::Config;
use crate::games::wordhunt::{Board, Reader, Rules, Solution, drawing, solve, summary};
use crate::text_file;
use crate::words::{Language, Tier};

/// Well over the longest paste that is read, in any encoding, so that endless input is cut short.
const MAX_INPUT_BYTES: u64 = 64 * 1024;

#[derive(clap::Args)]
pub struct Arguments {
    /// The letters, row by row, with a dot for a hole; `-` or nothing reads standard input
    #[arg(value_name = "BOARD")]
    board: Vec<String>,
    /// The board's language [default: what its letters show, else the config's]
    #[arg(long, value_enum)]
    language: Option<Language>,
    /// A list with one word to a line, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// How words score
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report<'a> {
    board: Vec<String>,
    language: Language,
    total_words: usize,
    total_points: u64,
    /// Tiles that were read with doubt, which typed ones never are.
    unsure: Vec<[usize; 2]>,
    words: Vec<WordReport<'a>>,
}

#[derive(Serialize)]
struct WordReport<'a> {
    word: &'a str,
    points: u64,
    common: bool,
    path: Vec<[usize; 2]>,
}

pub fn execute(arguments: &Arguments, config: &Config) -> anyhow::Result<()> {
    let Arguments { language, rules, .. } = *arguments;
    let pasted = match arguments.board.join(" ") {
        typed if typed == "-" || arguments.board.is_empty() => read_standard_input()?,
        typed => typed,
    };
    let reader = Reader { language, default_language: config.words.default_language, rules };
    let board = reader.read(&pasted).map_err(Refusal::from)?;
    let dictionary = setup::dictionary(config, board.language(), arguments.dictionary.as_deref())?;
    let solution = solve(&board, &dictionary, rules).map_err(Refusal::from)?;
    arguments.output.print(&report(&board, &solution), lines(&board, &solution))
}

fn read_standard_input() -> anyhow::Result<String> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "{}", text!("solve-type-a-board"))?;
    }
    let mut bytes = Vec::new();
    io::stdin().take(MAX_INPUT_BYTES).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == MAX_INPUT_BYTES {
        // The cut may have split a character. The reader refuses it for its length alone.
        return Ok(String::from_utf8_lossy(&bytes).into_owned());
    }
    Ok(text_file::decode(&bytes).map_err(|_| Refusal(text!("solve-not-text")))?)
}

fn report<'a>(board: &Board, solution: &'a Solution) -> Report<'a> {
    let words = solution.words.iter().map(|word| WordReport {
        word: &word.text,
        points: word.points,
        common: word.tier == Tier::Common,
        path: word.path.iter().map(|step| [step.row, step.column]).collect(),
    });
    Report {
        board: board.rows(),
        language: board.language(),
        total_words: solution.words.len(),
        total_points: solution.points(),
        unsure: Vec::new(),
        words: words.collect(),
    }
}

fn lines(board: &Board, solution: &Solution) -> Vec<Text> {
    let language = board.language();
    let width = solution.words.iter().map(|word| word.text.chars().count()).max().unwrap_or(0);
    let words = solution.words.iter().map(|word| {
        let capitals = language.capitals(&word.text);
        Text::Data(format!("{capitals:<width$} {:>5} {}", word.points, drawing::route(word)))
    });
    let mut lines = vec![summary(board, solution), Text::data("")];
    lines.extend(drawing::board(board));
    lines.extend([Text::data("")].into_iter().chain(words));
    lines
}

//! `parlor solve`.

mod batch;
mod report;

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::{fs, thread};

use anyhow::Context;
use clap::ValueEnum;
use clap::builder::PossibleValue;

use self::report::Report;
use super::language::WordList;
use super::output::Output;
use crate::chat::{Refusal, Text, text};
use crate::config::Config;
use crate::frontends::terminal::LocalFile;
use crate::games::wordhunt::pace::{FEWEST_SECONDS, MOST_SECONDS};
use crate::games::wordhunt::{
    Family, GivenBoard, Order, Reader, Rules, WORDS_PER_PAGE, picture, solve,
};
use crate::language::{Language, Tier};
use crate::text_file::{self, Limit};

/// Well over the longest paste that is read, in any encoding.
const INPUT_LIMIT: Limit = Limit::megabytes(1, "a board");

const SECONDS: RangeInclusive<i64> = FEWEST_SECONDS as i64..=MOST_SECONDS as i64;

#[derive(clap::Args)]
pub struct Arguments {
    /// The letters, row by row, with a dot for a hole; `-` or nothing reads standard input
    #[arg(value_name = "BOARD")]
    board: Vec<String>,
    /// Read the board from a screenshot
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    image: Option<PathBuf>,
    /// Score one board a line: prints the line, its words and its points; `-` reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "image", "seconds", "order", "common", "png", "json"])]
    batch: Option<PathBuf>,
    /// The board's language [default: what its letters show, else the config's]
    #[arg(long, value_enum)]
    language: Option<Language>,
    #[command(flatten)]
    list: WordList,
    /// How words score [default: wordhunt, or boggle for a board with a Qu tile]
    #[arg(long, value_enum)]
    rules: Option<Rules>,
    /// The time to plan for [default: what a screenshot's clock shows, else 80]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(SECONDS))]
    seconds: Option<u8>,
    /// How words are listed
    #[arg(long, value_enum, default_value_t)]
    order: Order,
    /// List only the common words
    #[arg(long, conflicts_with = "dictionary")]
    common: bool,
    /// Draw the plan, or the paths of the longest words, into this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn execute(arguments: &Arguments, config: &Config) -> anyhow::Result<()> {
    let Arguments { language, rules, order, common, .. } = *arguments;
    let default_language = config.words.default_language;
    let reader = Reader { language, default_language, own_language: None, rules };
    let load = |language| arguments.list.load(config, language);
    if let Some(file) = &arguments.batch {
        return batch::execute(file, reader, load);
    }

    let (given, dictionary) = if let Some(file) = &arguments.image {
        // A picture's language is known beforehand, so its list loads while it is read.
        thread::scope(|scope| {
            let loading = scope.spawn(|| load(reader.picture_language()));
            let reading = reader.read_picture(&LocalFile(file.clone()).read()?)?;
            anyhow::Ok((reading, loading.join().unwrap_or_else(|panic| resume_unwind(panic))?))
        })?
    } else {
        let given = read_board(&arguments.board, reader)?;
        let dictionary = load(given.board.language())?;
        (given, dictionary)
    };
    warn(&guesses(&given, reader))?;
    let mut words = solve(&given.board, &dictionary, given.rules).map_err(Refusal::from)?.words;
    words.retain(|word| !common || word.tier == Tier::Common);
    let report = Report::new(
        given.with_seconds(arguments.seconds),
        order,
        words,
        arguments.list.has_tiers(),
    );

    if let Some(file) = &arguments.png {
        let longest = report.words().iter().take(WORDS_PER_PAGE).cloned().map(Family::alone);
        let families = if report.plan.is_empty() { &longest.collect() } else { &report.plan };
        if let Some(png) = picture::png(&report.given.board, families) {
            fs::write(file, png).with_context(|| format!("cannot write {}", file.display()))?;
        } else {
            tracing::warn!("the board has no words, so no picture was drawn");
        }
    }
    arguments.output.print(&report.json(), report.lines())
}

fn read_board(arguments: &[String], reader: Reader) -> anyhow::Result<GivenBoard> {
    let mut pasted = arguments.join(" ");
    if pasted == "-" || arguments.is_empty() {
        prompt_at_a_terminal()?;
        pasted = text_file::read_standard_input(INPUT_LIMIT)?;
    }
    Ok(reader.read(&pasted).map_err(Refusal::from)?)
}

fn prompt_at_a_terminal() -> io::Result<()> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "{}", text!("solve-type-a-board"))?;
    }
    Ok(())
}

fn warn(warnings: &[Text]) -> io::Result<()> {
    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "parlor: {warning}"))
}

/// What was decided for the user.
fn guesses(given: &GivenBoard, reader: Reader) -> Vec<Text> {
    let language = given.alternative.as_ref().map(|other| {
        text!(
            "solve-language-guessed",
            language = given.board.language().name(),
            other = other.language().name(),
            code = Text::data(other.language().code())
        )
    });
    let is_guessed = reader.rules.is_none() && given.rules == Rules::Boggle;
    language.into_iter().chain(is_guessed.then(|| text!("solve-boggle-guessed"))).collect()
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::WordHunt, Self::Boggle]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::WordHunt => PossibleValue::new("wordhunt")
                .help("100, 400, 800 and 1400 points for 3 to 6 letters, then 400 more a letter"),
            Self::Boggle => PossibleValue::new("boggle")
                .help("1, 1, 2, 3, 5 and 11 points for 3 to 8 or more letters; Q is read as QU"),
        })
    }
}

impl ValueEnum for Order {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Score, Self::Swipe]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Score => PossibleValue::new("score").help("Most points first"),
            Self::Swipe => {
                PossibleValue::new("swipe").help("The plan for the time left, then the rest")
            }
        })
    }
}

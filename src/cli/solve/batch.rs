//! `parlor solve --batch`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::chat::{Refusal, Text, text};
use crate::games::wordhunt::{Reader, Rules, Search};
use crate::language::{ByLanguage, Dictionary, Language, ListError};
use crate::text_file::{Limit, Lines, ReadError};

const LINE_LIMIT: Limit = Limit::kilobytes(100, "a line of a batch");
/// Some ten minutes of solving on one core.
const MOST_LINES: usize = 100_000_000;
const ERRORS_SHOWN: usize = 20;
/// A file that starts with this many lines and no board is the wrong file.
const LINES_TO_FIND_A_BOARD: usize = 1000;
/// Of lines that are solved together: some 8,000 boards, so that the cores seldom wait for the last.
const BLOCK_BYTES: usize = 1 << 18;
/// What a line is counted as beside its text, so that empty ones fill a block too.
const LINE_BYTES: usize = 16;
/// Fewer lines than this are not worth a search of their own.
const FEWEST_FOR_A_CORE: usize = 64;

type Dictionaries = ByLanguage<OnceLock<Result<Dictionary, ListError>>>;
/// For Word Hunt's rules and for Boggle's, which a board with a Qu tile has unless others were named.
type Searches<'a> = ByLanguage<[Option<Search<'a, false>>; 2]>;

/// What a line that is no comment comes to.
enum Scored {
    Board { words: usize, points: u64, guesses: Vec<Text> },
    NoBoard(Text),
    NoList(Language),
}

/// A line that is no board is named on standard error. The rest are still scored.
pub fn execute(
    file: &Path,
    reader: Reader,
    load: impl Fn(Language) -> Result<Dictionary, ListError> + Sync,
) -> anyhow::Result<()> {
    let lines = if file == "-" {
        super::prompt_at_a_terminal()?;
        Lines::of_standard_input(LINE_LIMIT)
    } else {
        Lines::of_file(file, LINE_LIMIT)?
    };
    let (mut lines, mut dictionaries) = ((1..).zip(lines), Dictionaries::default());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut has_board, mut bad_lines, mut has_warned) = (false, 0usize, false);

    let mut block = Vec::new();
    loop {
        // The lines before one that cannot be read are still scored.
        let has_more = fill(&mut block, &mut lines);
        let scores = block.par_iter().with_min_len(FEWEST_FOR_A_CORE);
        let scores: Vec<_> = scores
            .map_init(Searches::default, |searches, (_, line)| {
                score(line, reader, searches, &dictionaries, &load)
            })
            .collect();
        for ((number, line), scored) in block.drain(..).zip(scores) {
            match scored {
                Scored::Board { words, points, guesses } => {
                    has_board = true;
                    if !has_warned {
                        super::warn(&guesses)?;
                        has_warned = !guesses.is_empty();
                    }
                    writeln!(out, "{line}\t{words}\t{points}")?;
                }
                Scored::NoBoard(reason) => {
                    bad_lines += 1;
                    if bad_lines <= ERRORS_SHOWN {
                        let line = Text::data(number);
                        let error = text!("solve-bad-line", line = line, reason = reason);
                        writeln!(io::stderr(), "{error}")?;
                    } else if bad_lines == LINES_TO_FIND_A_BOARD && !has_board {
                        return Err(Refusal(text!("solve-no-boards", count = bad_lines)).into());
                    }
                }
                Scored::NoList(language) => drop(dictionaries[language].take().transpose()?),
            }
        }
        out.flush()?;
        if !has_more? {
            break;
        }
    }
    let reason = match bad_lines {
        0 => return Ok(()),
        1..=ERRORS_SHOWN => text!("solve-bad-lines", count = bad_lines),
        _ => text!("solve-many-bad-lines", count = bad_lines, shown = ERRORS_SHOWN),
    };
    Err(Refusal(reason).into())
}

/// Reads the next lines that are no comments, with their numbers. Returns whether more may follow.
fn fill(
    block: &mut Vec<(usize, String)>,
    lines: impl Iterator<Item = (usize, Result<String, ReadError>)>,
) -> anyhow::Result<bool> {
    let mut bytes = 0;
    for (number, line) in lines {
        let line = line?;
        if number > MOST_LINES {
            return Err(Refusal(text!("solve-too-many-lines", limit = MOST_LINES)).into());
        }
        bytes += LINE_BYTES + line.len();
        if !(line.trim().is_empty() || line.starts_with("# ") || number == 1 && is_heading(&line)) {
            block.push((number, line));
        }
        if bytes >= BLOCK_BYTES {
            return Ok(true);
        }
    }
    Ok(false)
}

fn score<'a>(
    line: &str,
    reader: Reader,
    searches: &mut Searches<'a>,
    dictionaries: &'a Dictionaries,
    load: impl Fn(Language) -> Result<Dictionary, ListError>,
) -> Scored {
    let given = match reader.read(line) {
        Ok(given) => given,
        Err(_) if is_one_row(line) => return Scored::NoBoard(text!("solve-one-row")),
        Err(error) => return Scored::NoBoard(error.into()),
    };
    let (language, rules) = (given.board.language(), given.rules);
    let Ok(dictionary) = dictionaries[language].get_or_init(|| load(language)) else {
        return Scored::NoList(language);
    };
    let search = searches[language][usize::from(rules == Rules::Boggle)]
        .get_or_insert_with(|| Search::new(dictionary.trie(), rules));
    match search.run(&given.board) {
        Ok(found) => Scored::Board {
            words: found.hits.len(),
            points: found.total_points(),
            guesses: super::guesses(&given, reader),
        },
        Err(error) => Scored::NoBoard(error.into()),
    }
}

/// `board` or `board,score`, as a spreadsheet has them.
fn is_heading(line: &str) -> bool {
    let first = line.split([',', ';', '\t']).next().unwrap_or(line).trim_matches('"');
    ["board", "boards"].iter().any(|heading| first.eq_ignore_ascii_case(heading))
        && line.split([',', ';', '\t']).count() < 5
}

fn is_one_row(line: &str) -> bool {
    (3..=6).contains(&line.matches(char::is_alphabetic).count())
}

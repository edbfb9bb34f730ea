//! `parlor solve --batch`.

use std::cell::OnceCell;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::chat::{Refusal, Text, text};
use crate::games::wordhunt::{GivenBoard, Reader, Rules, Search};
use crate::language::{ByLanguage, Dictionary, Language, ListError};
use crate::text_file::{Limit, Lines};

const LINE_LIMIT: Limit = Limit::kilobytes(100, "a line of a batch");
/// Some ten minutes of solving.
const MOST_LINES: usize = 100_000_000;
const ERRORS_SHOWN: usize = 20;
/// A file that starts with this many lines and no board is the wrong file.
const LINES_TO_FIND_A_BOARD: usize = 1000;

/// A line that is no board is named on standard error. The rest are still scored.
pub fn execute(
    file: &Path,
    reader: Reader,
    load: impl Fn(Language) -> Result<Dictionary, ListError>,
) -> anyhow::Result<()> {
    let lines = if file == "-" {
        super::prompt_at_a_terminal()?;
        Lines::of_standard_input(LINE_LIMIT)
    } else {
        Lines::of_file(file, LINE_LIMIT)?
    };
    let dictionaries = ByLanguage::<OnceCell<_>>::default();
    // A board with a Qu tile has Boggle's rules, unless others were named.
    let mut searches = ByLanguage::<[Option<Search<false>>; 2]>::default();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut has_board, mut bad_lines, mut has_warned) = (false, 0usize, false);

    for (number, line) in (1usize..).zip(lines) {
        let line = line?;
        if number > MOST_LINES {
            return Err(Refusal(text!("solve-too-many-lines", limit = MOST_LINES)).into());
        }
        if line.trim().is_empty() || line.starts_with("# ") || number == 1 && is_heading(&line) {
            continue;
        }
        let reason: Text = match reader.read(&line) {
            Ok(given) => {
                has_board = true;
                has_warned = has_warned || super::warn_of_guesses(&given, reader)?;
                let GivenBoard { board, rules, .. } = given;
                let language = board.language();
                let search = match &mut searches[language][usize::from(rules == Rules::Boggle)] {
                    Some(search) => search,
                    unmade => {
                        let dictionary = get_or_load(&dictionaries[language], || load(language))?;
                        unmade.insert(Search::new(dictionary.trie(), rules))
                    }
                };
                match search.run(&board) {
                    Ok(found) => {
                        writeln!(out, "{line}\t{}\t{}", found.hits.len(), found.total_points())?;
                        continue;
                    }
                    Err(error) => error.into(),
                }
            }
            Err(_) if is_one_row(&line) => text!("solve-one-row"),
            Err(error) => error.into(),
        };
        bad_lines += 1;
        if bad_lines <= ERRORS_SHOWN {
            let error = text!("solve-bad-line", line = Text::data(number), reason = reason);
            writeln!(io::stderr(), "{error}")?;
        } else if bad_lines == LINES_TO_FIND_A_BOARD && !has_board {
            return Err(Refusal(text!("solve-no-boards", count = bad_lines)).into());
        }
    }
    out.flush()?;
    let reason = match bad_lines {
        0 => return Ok(()),
        1..=ERRORS_SHOWN => text!("solve-bad-lines", count = bad_lines),
        _ => text!("solve-many-bad-lines", count = bad_lines, shown = ERRORS_SHOWN),
    };
    Err(Refusal(reason).into())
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

fn get_or_load(
    cell: &OnceCell<Dictionary>,
    load: impl FnOnce() -> Result<Dictionary, ListError>,
) -> Result<&Dictionary, ListError> {
    if let Some(dictionary) = cell.get() {
        return Ok(dictionary);
    }
    let dictionary = load()?;
    Ok(cell.get_or_init(|| dictionary))
}

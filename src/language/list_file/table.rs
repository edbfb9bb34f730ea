//! A list saved from a spreadsheet, of which one column is read.

use csv::{ReaderBuilder, StringRecord};

use super::fault::{ListFault, Place};
use super::line::{DELIMITERS, is_number, is_word};
use super::words::Words;

/// The heading is among this many rows, since titles may stand above it.
const HEADING_ROWS: usize = 10;
const HEADINGS: [&str; 7] = ["word", "words", "kelime", "слово", "wort", "palabra", "mot"];

/// Whether a column's heading or a JSON field's name says that the words are under it.
pub fn names_the_words(name: &str, asked: Option<&str>) -> bool {
    let name = name.trim().to_lowercase();
    asked.map_or(HEADINGS.contains(&&*name), |asked| name == asked.to_lowercase())
}

/// Whether the first line has headings such as `Entry,Frequency`: words alone, above a count.
pub fn starts_with_headings(text: &str) -> bool {
    let cells = |line| text.lines().nth(line).unwrap_or_default().split(DELIMITERS);
    cells(0).count() > 1 && !cells(0).any(is_number) && cells(1).any(is_number)
}

pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    column: usize,
    /// How many rows come before the words.
    skipped_rows: usize,
    /// How many cells a row has, unless the user has answered for the others by naming a column.
    width: Option<usize>,
}

impl<'a> Table<'a> {
    /// The table, if it has the column that was asked for, or else one headed `word`.
    pub fn find(text: &'a str, asked: Option<&str>) -> Result<Option<Self>, ListFault> {
        for delimiter in *b"\t;|," {
            for (index, (place, row)) in
                rows(text, delimiter).flatten().take(HEADING_ROWS).enumerate()
            {
                let mut columns = (0..row.len()).filter(|&it| names_the_words(&row[it], asked));
                let is_heading = asked.is_some() || row.len() > 1 && !row.iter().any(is_number);
                if let Some(column) = columns.next().filter(|_| is_heading) {
                    if columns.next().is_some() {
                        return Err(ListFault::SeveralWords(place));
                    }
                    let width = asked.is_none().then_some(row.len());
                    return Ok(Some(Self {
                        text,
                        delimiter,
                        column,
                        skipped_rows: index + 1,
                        width,
                    }));
                }
                // Below other words, `word` is one of them. Titles and remarks start with a capital.
                let is_titled = |it: &str| {
                    it.starts_with(char::is_uppercase) && it.ends_with(char::is_lowercase)
                };
                let mut cells = row.iter().flat_map(|cell| cell.split(DELIMITERS));
                if asked.is_none() && cells.any(|cell| is_word(cell) && !is_titled(cell)) {
                    break;
                }
            }
        }
        asked.map_or(Ok(None), |name| Err(ListFault::NoColumn(name.into())))
    }

    pub fn read(&self, words: &mut Words) -> Result<(), ListFault> {
        for row in rows(self.text, self.delimiter).skip(self.skipped_rows) {
            let (place, row) = row?;
            if row.iter().any(|cell| self.hides_rows(cell)) {
                return Err(ListFault::OpenQuote(place));
            }
            if self.width.is_some_and(|width| row.iter().skip(width).any(is_word)) {
                return Err(ListFault::SeveralWords(place));
            }
            match row.get(self.column) {
                Some("") if row.iter().all(str::is_empty) => {}
                None if row.iter().any(is_word) => {
                    return Err(ListFault::Unknown(place, row.as_slice().into()));
                }
                None | Some("") => words.skip(place),
                Some(cell) => words.add(place, cell)?,
            }
        }
        Ok(())
    }

    /// Whether a cell runs on over lines that look like rows of their own.
    fn hides_rows(&self, cell: &str) -> bool {
        let is_row = |line: &&str| {
            let first = line.split_once(char::from(self.delimiter));
            first.is_some_and(|(first, _)| is_word(first) || is_number(first))
        };
        let later = || cell.lines().skip(1);
        2 * later().filter(is_row).count() > later().count()
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = csv::Result<(Place, StringRecord)>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes()).into_records().map(|row| {
        let row = row?;
        // A record's position is before the empty lines that lead up to it.
        let (line, start) = row.position().map_or((0, 0), |at| (at.line(), at.byte()));
        let [line, start] = [line, start].map(|it| usize::try_from(it).unwrap_or(usize::MAX));
        let before = text.as_bytes().iter().skip(start).take_while(|&&byte| byte == b'\n');
        Ok((Place::Line(line + before.count()), row))
    })
}

//! One line of a list, or one cell: its word, and what else it holds.

use unicode_normalization::char::is_combining_mark;

/// What lists put after a word that is new, rare or regional.
const MARKS: &str = "%*!?+^&$#~<†‡°§";
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    /// A blank line, a number, a rule or a comment.
    Nothing,
    Word(&'a str),
    /// So many words with one space between them.
    Phrase(usize),
    /// `x-ray`, `don't`, `etc.`, `mp3`, or a heading such as `[Nouns]`.
    NoWord,
    /// `oat/SM` or `and/or`.
    Slashed,
    SourceCode,
    Unknown,
}

/// What follows an entry, counts aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Nothing,
    Definition,
    /// A word after a tab, or a few after a colon. It is a short definition if most are long.
    WordsOrDefinition,
    Words,
}

pub fn parse(line: &str) -> (Entry<'_>, Rest) {
    let line = line.trim_matches(is_space);
    if ["#", "//", "sep="].iter().any(|mark| line.starts_with(mark)) {
        return (Entry::Nothing, Rest::Nothing);
    }
    let is_assigned =
        line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(['[', '{']));
    if is_assigned || ["```", "[\"", "{\""].iter().any(|mark| line.starts_with(mark)) {
        return (Entry::SourceCode, Rest::Nothing);
    }
    let (entry, gap, text) = split(line);
    let starts_a_definition = gap.contains([':', '=', '-', '–', '—'])
        && gap.contains(' ')
        && !gap.contains(DELIMITERS)
        && !gap.contains("  ");
    let rest = if text.is_empty() {
        Rest::Nothing
    } else if gap.contains(['#', '/']) || is_remark(text) || is_one_space(gap) {
        Rest::Definition
    } else if starts_a_definition {
        let is_list =
            text.contains(DELIMITERS) && text.split(DELIMITERS).all(|it| is_word(it.trim()));
        if is_list { Rest::WordsOrDefinition } else { Rest::Definition }
    } else if !matches!(split(text).0, Entry::Word(_)) {
        Rest::Definition
    } else if gap.contains('\t') || gap.contains("  ") {
        Rest::WordsOrDefinition
    } else {
        Rest::Words
    };
    (entry, rest)
}

/// The first entry, the gap after it, and the text after that.
fn split(line: &str) -> (Entry<'_>, &str, &str) {
    let line = from_first_letters(line);
    let (token, after) = line.split_at(line.find(is_separator).unwrap_or(line.len()));
    let text = from_first_letters(after);
    let gap = &after[..after.len() - text.len()];

    let unquoted = ['"', '\''].iter().find_map(|&it| token.strip_prefix(it)?.strip_suffix(it));
    let word = unquoted.unwrap_or(token).trim_end_matches(|c| MARKS.contains(c));
    let is_headword = word.chars().nth(1).is_some()
        && !word.contains(char::is_lowercase)
        && text.contains(char::is_lowercase);
    let entry = if token.is_empty() {
        Entry::Nothing
    } else if is_one_space(gap) && !text.is_empty() && !is_remark(text) && !is_headword {
        Entry::Phrase(line.split(DELIMITERS).next().unwrap_or(line).split_whitespace().count())
    } else if after == ":" || token.starts_with('[') && token.ends_with(']') {
        Entry::NoWord
    } else if is_word(word) {
        Entry::Word(word)
    } else if word.contains('/') && !word.contains('<') {
        Entry::Slashed
    } else if word.chars().all(|c| is_letter(c) || c.is_numeric() || "'’-‐.·&_".contains(c)) {
        Entry::NoWord
    } else {
        Entry::Unknown
    };
    (entry, gap, text)
}

/// The text from its first piece that has letters, and so without ranks, counts and bullets.
fn from_first_letters(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        let (piece, after) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        if text.is_empty() || piece.contains(is_letter) && !is_number(piece) {
            return text;
        }
        text = after;
    }
}

fn is_remark(text: &str) -> bool {
    text.starts_with(['(', '[', '{', '<', '/', '#'])
}

fn is_one_space(gap: &str) -> bool {
    matches!(gap, " " | "\u{a0}")
}

/// Web pages bring the invisible one.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

fn is_separator(c: char) -> bool {
    is_space(c) || DELIMITERS.contains(&c) || matches!(c, ':' | '=')
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// In any alphabet, so that a list in another language is still seen to be a list.
pub fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

/// A count, a rank or a share, as any spreadsheet writes it: `1,204`, `3.`, `2.5e-05`, `12 %`.
pub fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_numeric() || c.is_whitespace() || ".,'\"%+-eE#()".contains(c);
    text.contains(char::is_numeric) && text.chars().all(is_part)
}

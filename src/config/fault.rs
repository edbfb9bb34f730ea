//! Reads TOML, and says what is wrong with it without repeating a value, which may be a secret.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const USE_SINGLE_QUOTES: &str = "Put a path with backslashes in single quotes";

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {}{problem}", key.as_ref().map(|key| format!("`{key}`: ")).unwrap_or_default())]
pub struct Fault {
    line: usize,
    key: Option<String>,
    problem: String,
}

pub fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let fault = |offset: usize, key: Option<String>, problem: String| {
        let line = text.get(..offset).unwrap_or(text).matches('\n').count();
        let written_key = || Some(text.lines().nth(line)?.split_once('=')?.0.trim().to_owned());
        Fault { line: line + 1, key: key.or_else(written_key).filter(|key| is_name(key)), problem }
    };
    let start = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);

    let document = DeTable::parse(text).map_err(|error| {
        let mut fault = fault(start(&error), None, reword(error.message()));
        let hint = text.lines().nth(fault.line - 1).and_then(hint);
        fault.problem.extend(hint.map(|hint| format!(". {hint}")));
        fault
    })?;
    for (key, value) in document.get_ref() {
        // serde would fill a struct's fields from an array's items.
        if value.get_ref().is_array() {
            let problem = "expected one table, under a heading in single brackets".to_owned();
            return Err(fault(key.span().start, Some(key.get_ref().to_string()), problem));
        }
        if let Some(offset) = accidental_escape(value, text) {
            let problem = "in double quotes, a backslash and the next letter are one character";
            return Err(fault(offset, None, format!("{problem}. {USE_SINGLE_QUOTES}")));
        }
    }
    serde_path_to_error::deserialize(toml::Deserializer::from(document)).map_err(|error| {
        fault(start(error.inner()), Some(error.path().to_string()), reword(error.inner().message()))
    })
}

/// Where a string has an escape such as the `\n` of `"lists\new.txt"`. No setting has use for one.
fn accidental_escape(value: &Spanned<DeValue>, text: &str) -> Option<usize> {
    match value.get_ref() {
        DeValue::Table(table) => table.values().find_map(|value| accidental_escape(value, text)),
        DeValue::String(string) if string.contains(char::is_control) => {
            text.get(value.span())?.contains('\\').then_some(value.span().start)
        }
        _ => None,
    }
}

/// What TOML's own message does not say about a line that it cannot read.
fn hint(line: &str) -> Option<&'static str> {
    if line.contains(['\u{a0}', '\u{202f}', '\u{3000}']) {
        Some("The line has a no-break or wide space: type a plain one")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        Some("The line has curly quotes: type straight ones")
    } else {
        line.contains('\\').then_some(USE_SINGLE_QUOTES)
    }
}

/// serde's message without the value that it quotes, and without Rust's names for types.
fn reword(message: &str) -> String {
    let is_about_value = ["invalid type", "invalid value"].iter().any(|it| message.starts_with(it));
    if is_about_value && let Some((_, expected)) = message.rsplit_once(", expected ") {
        let plainly = match expected {
            "a boolean" => "true or false, without quotes",
            "a map" => "a table",
            "a string" => "text in quotes",
            "path string" => "a path in quotes",
            "socket address" => r#"an address and a port in quotes, such as "127.0.0.1:9184""#,
            "u32" => "a whole number from 0, without quotes",
            other => other,
        };
        return format!("expected {plainly}");
    }
    let pieces = message.split('`').enumerate().map(|(index, piece)| {
        let may_be_secret = index % 2 == 1 && piece.len() > 3 && !is_name(piece);
        if may_be_secret { "…" } else { piece }
    });
    pieces.collect::<Vec<_>>().join("`")
}

/// Whether it could be a key. A token is longer, and a URL has other characters.
fn is_name(text: &str) -> bool {
    text.len() <= 40 && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'))
}

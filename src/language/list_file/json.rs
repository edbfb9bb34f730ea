//! A list as JSON: an array of entries, an object around one, or an object whose keys are the words.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::fault::{ListFault, MOST_ENTRIES, Place};
use super::table::names_the_words;
use super::words::Words;

/// Each is cut down to its text as it is parsed, since a tree of the whole file would be huge.
#[derive(Deserialize)]
#[serde(from = "Value")]
enum Entry {
    Text(String),
    /// The fields that are text.
    Object(Vec<(String, String)>),
    Array,
    Count,
}

impl From<Value> for Entry {
    fn from(value: Value) -> Self {
        match value {
            Value::String(text) => Self::Text(text),
            Value::Array(_) => Self::Array,
            Value::Object(fields) => Self::Object(
                fields
                    .into_iter()
                    .filter_map(|(name, it)| Some((name, it.as_str()?.into())))
                    .collect(),
            ),
            _ => Self::Count,
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Field {
    Array(Vec<Entry>),
    Other(Entry),
}

/// A plain list may start with `[Words]`, which is no JSON.
pub fn starts_like_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']);
    inside.is_some_and(|inside| !inside.trim_start().starts_with(char::is_alphabetic))
}

pub fn read(text: &str, column: Option<&str>, words: &mut Words) -> Result<(), ListFault> {
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MOST_ENTRIES {
        return Err(ListFault::TooManyEntries);
    }
    let second = Deserializer::from_str(text).into_iter::<IgnoredAny>().nth(1);
    let (entries, field): (Vec<Entry>, _) = if second.is_some_and(|second| second.is_ok()) {
        (Deserializer::from_str(text).into_iter().collect::<Result<_, _>>()?, column)
    } else if text.trim_start().starts_with('[') {
        (serde_json::from_str(text)?, column)
    } else {
        in_object(serde_json::from_str(text)?, column)?
    };
    for (place, entry) in (1..).map(Place::JsonEntry).zip(entries) {
        match entry {
            Entry::Text(text) => words.add(place, &text)?,
            Entry::Object(fields) => {
                let mut named = fields.iter().filter(|(name, _)| names_the_words(name, field));
                match (named.next(), named.next(), field) {
                    (Some((_, text)), None, _) => words.add(place, text)?,
                    (Some(_), Some(_), _) => return Err(ListFault::SeveralWords(place)),
                    (None, _, Some(field)) => return Err(ListFault::NoColumn(field.into())),
                    (None, _, None) => return Err(ListFault::NoWordField(place)),
                }
            }
            Entry::Array => return Err(ListFault::ArrayOfArrays),
            Entry::Count => words.skip(place),
        }
    }
    Ok(())
}

/// The entries, and `column` if it is left to name a field of each.
fn in_object(
    mut fields: BTreeMap<String, Field>,
    column: Option<&str>,
) -> Result<(Vec<Entry>, Option<&str>), ListFault> {
    if let Some(Field::Array(entries)) = column.and_then(|name| fields.remove(name)) {
        return Ok((entries, None));
    }
    let (mut list, mut nested, mut text, mut keys) = (None, None, None, Vec::new());
    for (key, field) in fields {
        match field {
            Field::Array(entries) if list.is_none() && names_the_words(&key, None) => {
                list = Some((key, entries));
            }
            Field::Other(Entry::Count) => keys.push(Entry::Text(key)),
            // Beside the list it is a title. Without one, it may be words.
            Field::Other(Entry::Text(_)) => text = text.or(Some(key)),
            _ => nested = nested.or(Some(key)),
        }
    }
    match (list, nested, column) {
        (Some((name, _)), Some(other), _) => Err(ListFault::TwoArrays(name, other)),
        (Some((_, entries)), None, _) => Ok((entries, column)),
        (None, _, Some(column)) => Err(ListFault::NoColumn(column.into())),
        (None, nested, None) => {
            nested.or(text).map_or(Ok((keys, None)), |key| Err(ListFault::Nested(key)))
        }
    }
}

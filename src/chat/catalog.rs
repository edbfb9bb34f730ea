//! The Fluent messages in `locales/`, embedded in the binary.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

const FILES: &[&str] = &[
    include_str!("../../locales/en/parlor.ftl"),
    include_str!("../../locales/en/terminal.ftl"),
    include_str!("../../locales/en/mastermind.ftl"),
    include_str!("../../locales/en/tictactoe.ftl"),
    include_str!("../../locales/en/wordhunt.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let english = "en".parse().expect("en is a language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // Isolation marks are invisible, and would shift the columns of a board.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(group_thousands(&number.as_string())),
        _ => None,
    }));
    for file in FILES {
        let resource = FluentResource::try_new((*file).to_owned()).expect("embedded Fluent parses");
        bundle.add_resource(resource).expect("message ids are unique");
    }
    bundle
});

/// Formats `message` or `message.attribute`.
///
/// A missing message or argument stops a debug build, so that tests find it.
/// A release build logs it and shows what it can.
pub fn format(id: &str, arguments: &FluentArgs) -> String {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => BUNDLE
            .get_message(message)
            .and_then(|message| message.get_attribute(attribute))
            .map(|attribute| attribute.value()),
        None => BUNDLE.get_message(id).and_then(|message| message.value()),
    };
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(arguments), &mut errors));
    if text.is_none() || !errors.is_empty() {
        debug_assert!(false, "cannot format {id}: {errors:?}");
        tracing::error!(id, ?errors, "cannot format a message");
    }
    text.map_or_else(|| id.to_owned(), Into::into)
}

fn group_thousands(number: &str) -> String {
    let (whole, rest) = number.split_at(number.find('.').unwrap_or(number.len()));
    let mut grouped = String::new();
    for (index, digit) in whole.char_indices() {
        if (whole.len() - index).is_multiple_of(3) && grouped.ends_with(char::is_numeric) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped + rest
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let cases = [("0", "0"), ("999", "999"), ("-123", "-123"), ("1189500.25", "1,189,500.25")];
        for (number, grouped) in cases {
            assert_eq!(group_thousands(number), grouped);
        }
    }

    fn collect_ids(folder: &Path, ids: &mut BTreeSet<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                collect_ids(&path, ids);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(path).unwrap();
                let calls = source.split(concat!("text!", "(")).skip(1);
                let literals = calls.filter_map(|call| call.trim_start().strip_prefix('"'));
                ids.extend(literals.map(|rest| rest.split('"').next().unwrap().to_owned()));
            }
        }
    }

    #[test]
    fn the_code_and_the_catalog_name_the_same_messages() {
        // Ids in these families are put together at run time.
        const FAMILIES: [&str; 3] = ["command-", "choice-", "color-"];

        let mut used = BTreeSet::new();
        collect_ids(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        let defined: BTreeSet<String> = FILES
            .iter()
            .flat_map(|file| file.lines())
            .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()))
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            .filter(|id| !FAMILIES.iter().any(|family| id.starts_with(family)))
            .collect();
        assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
    }
}

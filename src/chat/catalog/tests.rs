//! Holds the messages to the code, and every translation to the English messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::chat::locale::group_thousands;
use crate::chat::{Command, Text, ValueKind};
use crate::engine;

#[test]
fn thousands_are_grouped() {
    for (number, grouped) in [(0, "0"), (999, "999"), (1_189_500, "1,189,500")] {
        assert_eq!(group_thousands(&number.into(), ',').unwrap(), grouped);
    }
}

/// The messages that the code in a folder of the crate names, leaving out one folder inside it.
fn ids_in(folder: &str, except: Option<&str>) -> BTreeSet<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut ids, mut paths) = (BTreeSet::new(), vec![root.join(folder)]);
    while let Some(path) = paths.pop() {
        if path.is_dir() && except.is_none_or(|except| path != root.join(except)) {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path).unwrap();
            let calls = source.split(concat!("text!", "(")).skip(1);
            let literals = calls.filter_map(|call| call.trim_start().strip_prefix('"'));
            ids.extend(literals.map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
    ids
}

type Variables = BTreeSet<&'static str>;

fn variables(pattern: &Pattern<&'static str>) -> Variables {
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    let mut found = Variables::new();
    for expression in placeables {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    found
}

/// Each message and attribute of a language, with the variables that it uses.
#[derive(Default)]
struct Outline {
    chat: BTreeMap<String, Variables>,
    command_line: BTreeMap<String, Variables>,
}

fn outline(locale: Locale) -> Outline {
    let mut outline = Outline::default();
    for &file in locale.files() {
        let mut section = &mut outline.chat;
        for entry in fluent_syntax::parser::parse(file).unwrap().body {
            match entry {
                Entry::GroupComment(heading) => {
                    let is_command_line = heading.content[0].starts_with("Command line");
                    section =
                        if is_command_line { &mut outline.command_line } else { &mut outline.chat };
                }
                Entry::Message(message) => {
                    let id = message.id.name;
                    section.extend(message.value.map(|value| (id.into(), variables(&value))));
                    for attribute in message.attributes {
                        let id = format!("{id}.{}", attribute.id.name);
                        section.insert(id, variables(&attribute.value));
                    }
                }
                _ => {}
            }
        }
    }
    outline
}

#[test]
fn every_language_has_every_chat_message_with_the_same_variables() {
    let english = outline(Locale::En).chat;
    for locale in Locale::ALL {
        let Outline { chat: translated, command_line } = outline(locale);
        assert!(locale == Locale::En || command_line.is_empty(), "{locale:?}");
        // Each language takes the form of a language's name that suits it.
        let ids = english.keys().chain(translated.keys()).filter(|&id| id != "language-name");
        let differing: BTreeSet<_> =
            ids.filter(|&id| english.get(id) != translated.get(id)).collect();
        assert!(differing.is_empty(), "{locale:?}: {differing:?}");
        for (id, variables) in translated.into_iter().chain(command_line) {
            let arguments = variables.into_iter().map(|name| (name, 2)).collect();
            assert!(!format(locale, &id, &arguments).contains("{$"), "{id}");
        }
    }
}

#[test]
fn russian_has_its_three_plural_forms() {
    let kept =
        |days: u32| format(Locale::Ru, "game-forgotten", &[("days", days)].into_iter().collect());
    for (days, form) in [(21, "21 день"), (3, "3 дня"), (11, "11 дней")] {
        assert!(kept(days).contains(form), "{}", kept(days));
    }
}

#[test]
fn the_code_and_the_catalog_name_the_same_messages() {
    // Ids in these families are put together at run time.
    const FAMILIES: [&str; 4] = ["command-", "choice-", "color-", "ranking-"];

    let used = ids_in("src", None);
    let Outline { chat, command_line } = outline(Locale::En);
    let defined: BTreeSet<String> = chat
        .into_keys()
        .chain(command_line.into_keys())
        .filter(|id| !FAMILIES.iter().any(|family| id.starts_with(family)))
        .collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn what_only_the_command_line_shows_is_not_translated() {
    let Outline { chat, command_line } = outline(Locale::En);
    let elsewhere = ids_in("src", Some("src/cli"));
    let only_there = ids_in("src/cli", None).into_iter().filter(|id| !elsewhere.contains(id));
    let translated: Vec<String> = only_there.filter(|id| chat.contains_key(id)).collect();
    assert!(translated.is_empty(), "put these under `## Command line`: {translated:?}");

    let in_chat = ["src/engine", "src/frontends"].into_iter().flat_map(|it| ids_in(it, None));
    let untranslated: Vec<String> = in_chat.filter(|id| command_line.contains_key(id)).collect();
    assert!(untranslated.is_empty(), "a chat shows these: {untranslated:?}");
}

#[test]
fn every_description_belongs_to_a_command_an_option_or_a_choice() {
    let mut shown: Vec<Text> = engine::message_commands().map(Command::menu_name).collect();
    for command in engine::commands() {
        let ends = command.path.match_indices(' ').map(|(end, _)| end).chain([command.path.len()]);
        shown.extend(ends.map(|end| Command::describe_path(&command.path[..end])));
        for parameter in command.parameters {
            shown.push(command.describe(parameter));
            if let ValueKind::Choice(choices) = parameter.kind {
                shown.extend(choices.iter().map(|choice| parameter.describe_choice(choice)));
            }
        }
    }
    let named = ids_in("src", None);
    let mut spare: Vec<String> = outline(Locale::En).chat.into_keys().collect();
    spare.retain(|id| id.starts_with("command-") || id.starts_with("choice-"));
    spare.retain(|id| !named.contains(id) && !shown.contains(&Text::named(id.clone())));
    assert!(spare.is_empty(), "{spare:?}");
}

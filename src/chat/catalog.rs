//! The Fluent messages in `locales/`, embedded in the binary.
//!
//! Messages under a heading that starts with `## Command line` are in English alone, since the
//! command line has no other language.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource};

use super::locale::{Bundle, Locale};

fn bundle(locale: Locale) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Locale::COUNT] = [const { OnceLock::new() }; _];
    BUNDLES[locale as usize].get_or_init(|| {
        let tag = locale.code().parse().expect("a locale's code is a language tag");
        let mut bundle = Bundle::new_concurrent(vec![tag]);
        // Isolation marks are invisible, and would shift the columns of a board.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions");
        locale.set_number_format(&mut bundle);
        for &file in locale.files() {
            let resource = FluentResource::try_new(file.into()).expect("embedded Fluent parses");
            bundle.add_resource(resource).expect("message ids are unique");
        }
        bundle
    })
}

/// Formats `message` or `message.attribute`.
///
/// A missing message or argument stops a debug build, so that tests find it.
/// A release build logs it and shows what it can.
pub fn format(locale: Locale, id: &str, arguments: &FluentArgs) -> String {
    let bundle = bundle(locale);
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => bundle
            .get_message(message)
            .and_then(|message| message.get_attribute(attribute))
            .map(|attribute| attribute.value()),
        None => bundle.get_message(id).and_then(|message| message.value()),
    };
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
    if text.is_none() || !errors.is_empty() {
        debug_assert!(false, "cannot format {id}: {errors:?}");
        tracing::error!(id, ?errors, "cannot format a message");
    }
    match text {
        Some(text) => text.into(),
        None if locale == Locale::En => id.to_owned(),
        None => format(Locale::En, id, arguments),
    }
}

#[cfg(test)]
mod tests;

//! The languages of the messages: one descriptor for each, beside its files in `locales/`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::language::Language;

pub type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($code:literal) => {
        files!(
            $code: "parlor", "community", "daily", "discord", "terminal",
            "mastermind", "page", "paste", "screenshot", "tictactoe", "wordhunt"
        )
    };
    ($code:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../../locales/", $code, "/", $name, ".ftl"))),*]
    };
}

struct Descriptor {
    own_name: &'static str,
    /// What Discord calls it. These codes are never stored.
    discord_codes: &'static [&'static str],
    thousands_separator: char,
}

macro_rules! locales {
    ($($(#[$attribute:meta])* $name:ident = $code:literal, $descriptor:expr;)*) => {
        /// The language that the bot speaks. Boards and secret words have a [`Language`] instead.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Locale {
            $($(#[$attribute])* #[serde(rename = $code)] $name,)*
        }

        impl Locale {
            pub const COUNT: usize = [$($code),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];
            pub const CODES: [&str; Self::COUNT] = [$($code),*];
            /// The choices of a setting that can be left to the bot.
            pub const CODES_AND_AUTO: [&str; Self::COUNT + 1] = [$($code,)* "auto"];

            fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$name => &$descriptor,)*
                }
            }

            pub(super) fn files(self) -> &'static [&'static str] {
                static FILES: [&[&str]; Locale::COUNT] = [$(files!($code)),*];
                FILES[self as usize]
            }

            /// Fluent takes a formatter that captures nothing, so each locale has its own.
            pub(super) fn set_number_format(self, bundle: &mut Bundle) {
                bundle.set_formatter(Some(match self {
                    $(Self::$name => |value, _| {
                        group_thousands(value, Self::$name.descriptor().thousands_separator)
                    },)*
                }));
            }
        }
    };
}

locales! {
    #[default]
    En = "en", Descriptor {
        own_name: "English",
        discord_codes: &["en-US", "en-GB"],
        thousands_separator: ',',
    };
    Tr = "tr", Descriptor {
        own_name: "Türkçe",
        discord_codes: &["tr"],
        thousands_separator: '.',
    };
    Ru = "ru", Descriptor {
        own_name: "Русский",
        discord_codes: &["ru"],
        thousands_separator: '\u{a0}',
    };
    De = "de", Descriptor {
        own_name: "Deutsch",
        discord_codes: &["de"],
        thousands_separator: '.',
    };
    Es = "es", Descriptor {
        own_name: "Español",
        discord_codes: &["es-ES", "es-419"],
        // Spain writes a point and Mexico a comma; a space is right in both.
        thousands_separator: '\u{a0}',
    };
    Fr = "fr", Descriptor {
        own_name: "Français",
        discord_codes: &["fr"],
        thousands_separator: '\u{a0}',
    };
}

impl Locale {
    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    pub(super) fn own_name(self) -> &'static str {
        self.descriptor().own_name
    }

    pub fn discord_codes(self) -> &'static [&'static str] {
        self.descriptor().discord_codes
    }

    /// Reads one of our codes or one of Discord's, if the bot speaks that language.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.code() == tag || it.discord_codes().contains(&tag))
    }

    /// The word language of someone who reads this one, if the bot has a list for it.
    pub fn word_language(self) -> Option<Language> {
        Language::from_code(self.code())
    }
}

/// Messages only ever get whole numbers.
pub(super) fn group_thousands(value: &FluentValue, separator: char) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.as_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(separator);
        }
        grouped.push(digit);
    }
    Some(grouped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discord_codes_and_ours_name_the_same_locale() {
        assert_eq!(["en", "en-GB"].map(Locale::from_tag), [Some(Locale::En); 2]);
        assert_eq!(["es", "es-ES", "es-419"].map(Locale::from_tag), [Some(Locale::Es); 3]);
        assert_eq!(Locale::from_tag("pt-BR"), None);
    }

    #[test]
    fn a_language_is_named_in_the_language_of_the_reader() {
        let name = Language::Turkish.name();
        assert_eq!([Locale::En, Locale::Ru].map(|it| name.plain(it)), ["Turkish", "Турецкий"]);
    }
}

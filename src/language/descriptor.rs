//! The languages of the word games: one descriptor for each, beside its files in `dictionaries/`.

use serde::{Deserialize, Serialize};

/// All that the code knows of a language. `docs/languages.md` says how to add one.
#[derive(Debug)]
pub struct Descriptor {
    pub english_name: &'static str,
    /// Shown wherever the messages have no name for the language.
    pub own_name: &'static str,
    pub script: Script,
    /// The small letters that tiles carry: at most 32, in code point order.
    pub alphabet: &'static str,
    /// Small letters whose capital is not Unicode's default one.
    pub capitals: &'static [(char, char)],
    /// Accented letters that count as plain ones. On a board they are a sign of this language.
    pub accents: &'static [(char, char)],
    /// The same, but in a few words only, and so no sign of this language.
    pub rare_accents: &'static [(char, char)],
    /// Characters that stand for two letters. A typed word may have them, and a tile may not.
    pub ligatures: &'static [(char, &'static str)],
    /// Whether a capital first letter is no sign of a name.
    pub capitalises_nouns: bool,
    /// A common word of five letters.
    pub example_word: &'static str,
    /// The fewest common words that a board made by the bot has.
    pub fewest_common_words: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Cyrillic,
}

/// A language's files in `dictionaries/`.
pub(super) struct Lists {
    /// The two parts of its trie, as `build.rs` packs them.
    pub nodes: &'static Aligned<[u8]>,
    pub tiers: &'static [u8],
    /// One word to a line. It goes beyond the built-in words, for the sake of an operator's list.
    pub blocked: &'static str,
    /// Each has one word to a line.
    pub common: &'static str,
    pub secrets: &'static str,
}

/// Bytes that can be read as `u32`s.
#[repr(C, align(4))]
pub(super) struct Aligned<Bytes: ?Sized>(pub Bytes);

macro_rules! languages {
    ($($(#[$attribute:meta])* $name:ident = $code:literal, $descriptor:expr;)*) => {
        /// The language of a board or a secret word. Messages have a `Locale` instead.
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[serde(try_from = "String")]
        pub enum Language {
            $($(#[$attribute])* #[serde(rename = $code)] $name,)*
        }

        impl Language {
            pub const COUNT: usize = [$($code),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];
            pub const CODES: [&str; Self::COUNT] = [$($code),*];
            /// The choices of a setting that can be left to the bot.
            pub const CODES_AND_AUTO: [&str; Self::COUNT + 1] = [$($code,)* "auto"];

            pub fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$name => &$descriptor,)*
                }
            }

            pub(super) fn lists(self) -> &'static Lists {
                static LISTS: [Lists; Language::COUNT] = [$(Lists {
                    nodes: &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".nodes"))),
                    tiers: include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".tiers")),
                    blocked: include_str!(concat!("../../dictionaries/", $code, "/blocked.txt")),
                    common: include_str!(concat!("../../dictionaries/", $code, "/common.txt")),
                    secrets: include_str!(concat!("../../dictionaries/", $code, "/secrets.txt")),
                }),*];
                &LISTS[self as usize]
            }
        }
    };
}

// Where letters fit several languages and nothing else decides, the earlier one wins.
languages! {
    #[default]
    English = "en", Descriptor {
        english_name: "English",
        own_name: "English",
        script: Script::Latin,
        alphabet: "abcdefghijklmnopqrstuvwxyz",
        capitals: &[],
        accents: &[],
        rare_accents: &[],
        ligatures: &[],
        capitalises_nouns: false,
        example_word: "stone",
        fewest_common_words: 100,
    };
    Turkish = "tr", Descriptor {
        english_name: "Turkish",
        own_name: "Türkçe",
        script: Script::Latin,
        alphabet: "abcdefghijklmnoprstuvyzçöüğış",
        capitals: &[('i', 'İ')],
        accents: &[('â', 'a'), ('î', 'i'), ('û', 'u')],
        rare_accents: &[],
        ligatures: &[],
        capitalises_nouns: false,
        example_word: "kitap",
        fewest_common_words: 40,
    };
    Russian = "ru", Descriptor {
        english_name: "Russian",
        own_name: "Русский",
        script: Script::Cyrillic,
        alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
        capitals: &[],
        accents: &[('ё', 'е')],
        rare_accents: &[],
        ligatures: &[],
        capitalises_nouns: false,
        example_word: "книга",
        fewest_common_words: 40,
    };
    German = "de", Descriptor {
        english_name: "German",
        own_name: "Deutsch",
        script: Script::Latin,
        alphabet: "abcdefghijklmnopqrstuvwxyzäöü",
        capitals: &[],
        accents: &[],
        rare_accents: &[('à', 'a'), ('â', 'a'), ('ç', 'c'), ('è', 'e'), ('é', 'e'), ('ê', 'e')],
        ligatures: &[('ß', "ss")],
        capitalises_nouns: true,
        example_word: "stein",
        fewest_common_words: 80,
    };
    Spanish = "es", Descriptor {
        english_name: "Spanish",
        own_name: "Español",
        script: Script::Latin,
        alphabet: "abcdefghijklmnopqrstuvwxyzñ",
        capitals: &[],
        accents: &[('á', 'a'), ('é', 'e'), ('í', 'i'), ('ó', 'o'), ('ú', 'u')],
        rare_accents: &[('ü', 'u')],
        ligatures: &[],
        capitalises_nouns: false,
        example_word: "libro",
        fewest_common_words: 80,
    };
    French = "fr", Descriptor {
        english_name: "French",
        own_name: "Français",
        script: Script::Latin,
        alphabet: "abcdefghijklmnopqrstuvwxyz",
        capitals: &[],
        accents: &[
            ('à', 'a'), ('â', 'a'), ('ç', 'c'), ('è', 'e'), ('é', 'e'), ('ê', 'e'), ('ë', 'e'),
            ('î', 'i'), ('ï', 'i'), ('ô', 'o'), ('ù', 'u'), ('û', 'u'),
        ],
        rare_accents: &[('ä', 'a'), ('ö', 'o'), ('ü', 'u'), ('ÿ', 'y')],
        ligatures: &[('œ', "oe"), ('æ', "ae")],
        capitalises_nouns: false,
        example_word: "livre",
        fewest_common_words: 80,
    };
}

impl Language {
    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let known = || Self::CODES.join(", ");
        Self::from_code(&code)
            .ok_or_else(|| format!("unknown language `{code}`, expected {}", known()))
    }
}

//! The languages that the bot speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Locale {
    #[default]
    En,
    Tr,
    Ru,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::En, Self::Tr, Self::Ru];
    pub const CODES: [&str; 3] = ["en", "tr", "ru"];

    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    /// Reads a tag such as `tr` or `en-US`, if the bot speaks that language.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|locale| tag.split('-').next() == Some(locale.code()))
    }
}

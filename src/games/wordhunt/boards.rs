//! New boards for a chat, the options that describe them, and the rules' errors in words.

use fastrand::Rng;

use super::pace::{FEWEST_SECONDS, MOST_SECONDS};
use super::rules::generate::{self, LONG_WORD, ListTooThin, SeedWords};
use super::rules::solver::search::TooManyPaths;
use super::rules::{Board, Richness, Shape};
use crate::chat::{Parameter, Text, ValueKind, text};
use crate::game_api::Resources;
use crate::language::Language;

pub const SHAPE: Parameter = Parameter { name: "shape", kind: ValueKind::Choice(&Shape::NAMES) };
pub const LANGUAGE: Parameter =
    Parameter { name: "language", kind: ValueKind::Choice(&Language::CODES) };
pub const SECONDS: Parameter = Parameter {
    name: "seconds",
    kind: ValueKind::Integer { min: FEWEST_SECONDS as _, max: MOST_SECONDS as _ },
};

pub fn make(
    shape: Shape,
    richness: Richness,
    language: Language,
    resources: &Resources,
    rng: &mut Rng,
) -> Result<Board, ListTooThin> {
    let (dictionary, seeds) =
        (resources.lexicon.dictionary(language), resources.get::<SeedWords>());
    generate::board(shape, richness, language, dictionary, seeds, rng)
}

impl Shape {
    pub fn name(self) -> Text {
        Text::named(format!("choice-shape-{}", Self::NAMES[self as usize]))
    }
}

impl From<ListTooThin> for Text {
    fn from(_: ListTooThin) -> Self {
        text!("wordhunt-list-too-thin", letters = LONG_WORD)
    }
}

impl From<TooManyPaths> for Text {
    fn from(_: TooManyPaths) -> Self {
        text!("wordhunt-too-many-paths")
    }
}

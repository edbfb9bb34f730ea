//! A solved board as it is stored, and what its controls do.

use serde::{Deserialize, Serialize};

use crate::chat::Player;
use crate::games::wordhunt::{GivenBoard, Order};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solved {
    pub(super) asker: Player,
    #[serde(flatten)]
    pub(super) given: GivenBoard,
    pub(super) listing: Listing,
    pub(super) origin: Origin,
}

/// Which words are listed, and how. A tuple, to keep control ids short.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Listing(pub Order, pub Words);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Words {
    #[default]
    All,
    Common,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Typed,
    TypedInPrivate,
    /// Always answered in private.
    Picture,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Plan(Words),
    /// Of the list of all words, counted from 0.
    Page(Listing, usize),
    /// Draws a word's path, on the page that lists it.
    Path(Listing, String),
    Explain(Words),
    Share(Listing),
    /// Opens the form with the board's letters.
    Fix(Listing),
    /// Opens it with a text that was refused.
    Refix(Listing, String),
    SubmitFix(Listing),
    OtherLanguage(Words),
}

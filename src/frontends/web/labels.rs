//! The page's own words.

use serde_json::{Value, json};

use crate::chat::{Locale, text};

/// `page/types.d.ts` has the same names.
pub fn labels(locale: Locale) -> Value {
    let labels = [
        ("start", text!("turn-start")),
        ("finish", text!("turn-finish")),
        ("hint", text!("practice-hint")),
        ("nextBoard", text!("practice-next")),
        ("back", text!("wordhunt-back")),
        ("next", text!("wordhunt-next")),
        ("drill", text!("wordhunt-drill")),
        ("sameBoard", text!("page-same-board")),
        ("againstTheClock", text!("page-against-the-clock")),
        ("howTo", text!("page-how-to")),
        ("howToDrill", text!("page-how-to-drill")),
        ("noClock", text!("page-no-clock")),
        ("points", text!("page-points")),
        ("words", text!("page-words")),
        ("time", text!("page-time")),
        ("sound", text!("page-sound")),
        ("board", text!("page-board")),
        ("hole", text!("page-hole")),
        ("type", text!("page-type")),
        ("repeated", text!("page-repeated")),
        ("noWord", text!("page-no-word")),
        ("offline", text!("page-offline")),
        ("tooLate", text!("page-too-late")),
        ("yourWords", text!("page-your-words")),
        ("endings", text!("page-endings")),
        ("missed", text!("page-missed")),
        ("rarer", text!("page-rarer")),
        ("lists", text!("page-lists")),
        ("unique", text!("page-unique")),
        ("tapAWord", text!("page-tap-a-word")),
    ];
    labels.into_iter().map(|(name, text)| (name, json!(text.plain(locale)))).collect()
}

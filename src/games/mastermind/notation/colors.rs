//! The three ways to write a colour: its digit, its emoji and its name.

use std::sync::LazyLock;

use crate::chat::{Locale, Refusal, Text, text};
use crate::games::mastermind::board::quoted;
use crate::games::mastermind::rules::pegs::{MAX_COLORS, digit};
use crate::language::{compose, fold_for_any_keyboard as fold};

/// The bot draws the first of each, and reads them all.
const EMOJI: [&[&str]; MAX_COLORS as usize] = [
    &["🔴", "🟥", "❤"],
    &["🟠", "🟧", "🧡"],
    &["🟡", "🟨", "💛"],
    &["🟢", "🟩", "💚"],
    &["🔵", "🟦", "💙"],
    &["🟣", "🟪", "💜"],
    &["🟤", "🟫", "🤎"],
    &["⚫", "⬛", "🖤"],
    &["⚪", "⬜", "🤍"],
    &["🩷"],
];

/// What is left of an emoji's short code, such as `:red_circle:`, once its colour is read.
const SHAPES: [&str; 4] = ["circle", "square", "heart", "large"];

pub fn emoji(color: u8) -> &'static str {
    EMOJI[usize::from(color)][0]
}

pub fn name(color: u8) -> Text {
    Text::named(format!("color-{}", digit(color)))
}

/// Reads digits, emoji and names in any of the bot's languages, with or without gaps.
pub fn read_colors(typed: &str) -> Result<Vec<u8>, Refusal> {
    let read = |word: &String| {
        read_word(word).ok_or_else(|| text!("mastermind-not-a-color", typed = quoted(word)))
    };
    Ok(words(typed).iter().map(read).collect::<Result<Vec<_>, _>>()?.concat())
}

/// What stands between spaces and punctuation.
pub fn words(typed: &str) -> Vec<String> {
    // Variation selectors and the keycap turn a character into an emoji.
    let plain = compose(typed).replace(['\u{fe0e}', '\u{fe0f}', '\u{20e3}'], "");
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '\u{200b}';
    plain.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The colours of a word, if it is made of nothing else. Case and accents do not matter.
pub fn read_word(word: &str) -> Option<Vec<u8>> {
    static SPELLINGS: LazyLock<Vec<(String, Option<u8>)>> = LazyLock::new(|| {
        let of_color = |color: u8| {
            let names = Locale::ALL.map(|locale| fold(&name(color).plain(locale)));
            let emoji = EMOJI[usize::from(color)].iter().map(ToString::to_string);
            let all = names.into_iter().chain(emoji).chain([digit(color).to_string()]);
            all.map(move |spelling| (spelling, Some(color)))
        };
        let shapes = SHAPES.map(|shape| (shape.to_owned(), None));
        (0..MAX_COLORS).flat_map(of_color).chain(shapes).collect()
    });
    let (folded, mut colors) = (fold(word), Vec::new());
    let mut rest = folded.as_str();
    while !rest.is_empty() {
        let matches = SPELLINGS.iter().filter(|(spelling, _)| rest.starts_with(spelling));
        let (spelling, color) = matches.max_by_key(|(spelling, _)| spelling.len())?;
        colors.extend(color);
        rest = &rest[spelling.len()..];
    }
    Some(colors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_a_code_reads_alike() {
        for typed in [
            "1150",
            " 1 1, 5-0 ",
            "Red RED blue pink",
            "redredbluepink",
            "🔴🟥 💙🩷",
            "❤️ 1 blue 0",
            "1️⃣1️⃣5️⃣0️⃣",
            "１１５０",
            ":red_circle::red_square: :large_blue_circle: :pink_heart:",
        ] {
            assert_eq!(read_colors(typed), Ok(vec![0, 0, 4, 9]), "{typed}");
        }
    }

    #[test]
    fn every_name_reads_back_in_every_language() {
        for locale in Locale::ALL {
            let names = Text::join((0..MAX_COLORS).map(name), "").plain(locale).to_uppercase();
            assert_eq!(read_colors(&names), Ok((0..MAX_COLORS).collect()));
        }
    }

    #[test]
    fn an_unknown_word_is_named() {
        let refusal = read_colors("red mauve 3").unwrap_err().to_string();
        assert!(refusal.contains("“mauve”"), "{refusal}");
    }
}

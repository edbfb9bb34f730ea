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

/// Reads a letter for each peg, as in `RGBY`, if all are initials of the game's colours in the
/// player's language, or else in English. An initial that two of them share is refused.
pub fn read_initials(typed: &str, colors: u8, locale: Locale) -> Option<Result<Vec<u8>, Refusal>> {
    let letters = fold(&words(typed).concat());
    let meanings = [locale, Locale::En].into_iter().find_map(|locale| {
        let names: Vec<_> = (0..colors).map(|color| fold(&name(color).plain(locale))).collect();
        let starting = |letter| {
            let found: Vec<_> =
                (0..colors).filter(|&it| names[usize::from(it)].starts_with(letter)).collect();
            (!found.is_empty()).then_some((letter, found))
        };
        letters.chars().map(starting).collect::<Option<Vec<_>>>()
    })?;
    let only = |(letter, found): (char, Vec<u8>)| {
        if let [color] = found[..] {
            return Ok(color);
        }
        let (letter, names) =
            (Text::data(letter.to_uppercase()), Text::join(found.into_iter().map(name), ", "));
        Err(text!("mastermind-shared-initial", letter = letter, names = names).into())
    };
    Some(meanings.into_iter().map(only).collect())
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
    fn initials_are_read_wherever_they_are_clear() {
        for (typed, locale, colors) in [
            ("RGBY", Locale::En, [0, 3, 4, 2]),
            ("r, o, p, p", Locale::En, [0, 1, 5, 5]),
            ("RGBY", Locale::De, [0, 3, 4, 2]),
            ("RJOB", Locale::Fr, [0, 2, 1, 4]),
            ("КЖЗС", Locale::Ru, [0, 2, 3, 4]),
        ] {
            assert_eq!(read_initials(typed, 6, locale), Some(Ok(colors.to_vec())), "{typed}");
        }
        assert_eq!(read_initials("RGBW", 6, Locale::En), None);
        // Brown comes in as the seventh colour, and German has gelb and grün.
        assert!(matches!(read_initials("RGBY", 7, Locale::En), Some(Err(_))));
        assert!(matches!(read_initials("RGBL", 6, Locale::De), Some(Err(_))));
    }

    #[test]
    fn an_unknown_word_is_named() {
        let refusal = text!("mastermind-not-a-color", typed = Text::data("mauve"));
        assert_eq!(read_colors("red mauve 3"), Err(refusal.into()));
    }
}

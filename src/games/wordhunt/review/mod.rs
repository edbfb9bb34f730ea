//! What a player missed on a board: endings on the words that they found, and whole families.

mod command;

use std::cmp::Reverse;

pub use command::Review;

use super::pace::GAME_SECONDS;
use super::rules::judge::points;
use super::rules::missed::Missed;
use super::{Board, Family, Rules, Word, drawing, picture, plan, solve};
use crate::chat::{Message, PHONE_COLUMNS, Refusal, Text, text};
use crate::game_api::Resources;
use crate::language::Language;

const ENDINGS_SHOWN: usize = 6;
const FAMILIES_SHOWN: usize = 4;

pub fn heading() -> Text {
    text!("review-heading").strong()
}

/// A percentage, to a tenth.
pub fn share(points: u64, possible: u64) -> Text {
    let permille = 1000 * points / possible.max(1);
    text!("review-percent", whole = permille / 10, tenth = permille % 10)
}

/// Adds the review of the words `found`, in small letters, and its picture.
pub fn add<A>(
    message: Message<A>,
    board: &Board,
    found: &[String],
    resources: &Resources,
) -> Result<Message<A>, Refusal> {
    let language = board.language();
    let solution = solve(board, resources.lexicon.dictionary(language), Rules::WordHunt)?;
    let score = (!found.is_empty()).then(|| {
        let points: u64 = found.iter().map(|word| points(word)).sum();
        let score = text!("turn-score", points = points, words = found.len()).strong();
        Text::join([score, text!("review-share", share = share(points, solution.points()))], " · ")
    });
    let possible =
        text!("round-possible", points = solution.points(), words = solution.words.len());
    let mut message = message.lines(score).line(possible);

    let Missed { endings, others } = worth_regret(solution.words, found);
    let families = richest_families(board, &others);
    let shown = &endings[..endings.len().min(ENDINGS_SHOWN)];
    if !shown.is_empty() {
        let points: u64 = endings.iter().map(|(_, word)| word.points).sum();
        message = message
            .line(text!("review-endings", count = endings.len(), points = points).strong())
            .code(shown.iter().flat_map(|(stem, word)| ending_lines(language, stem, word)));
    } else if !found.is_empty() {
        message = message.line(text!("review-no-endings"));
    }
    if !families.is_empty() {
        let heading =
            if found.is_empty() { text!("review-best") } else { text!("review-families") };
        message = message.line(heading.strong()).code(drawing::families(language, &families));
    }
    let diagrams = [by_stem(board, shown), families].concat();
    Ok(message.picture(picture::of_families(board, &diagrams)))
}

/// Starred words are left out, since nobody need regret them.
fn worth_regret(mut words: Vec<Word>, found: &[String]) -> Missed {
    // An operator's list may have no tiers that we know.
    if !words.iter().all(|word| word.is_starred() || found.contains(&word.text)) {
        words.retain(|word| !word.is_starred() || found.contains(&word.text));
    }
    Missed::new(words, found)
}

fn richest_families(board: &Board, words: &[Word]) -> Vec<Family> {
    let mut families = plan::plan(board, words, GAME_SECONDS);
    families.sort_by_cached_key(|family| Reverse(family.worth()));
    families.truncate(FAMILIES_SHOWN);
    families
}

/// `TIME → TIMES, +800`, on two lines if it is long.
fn ending_lines(language: Language, stem: &Word, word: &Word) -> Vec<Text> {
    let stem = language.capitals(&stem.text);
    let gain = Text::join([Text::Data(drawing::marked(language, word)), word.points.into()], ", +");
    if format!("{stem} → {gain}").chars().count() <= PHONE_COLUMNS {
        vec![Text::join([Text::Data(stem), gain], " → ")]
    } else {
        vec![Text::Data(stem), Text::join([Text::data(""), gain], " → ")]
    }
}

/// A family for each stem among the endings.
fn by_stem(board: &Board, endings: &[(Word, Word)]) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for (stem, _) in endings {
        if families.iter().all(|family| family.stem.text != stem.text) {
            let own = endings.iter().filter(|(other, _)| other.text == stem.text);
            let mut longer: Vec<_> = own.map(|(_, word)| word).collect();
            longer.sort_by_key(|word| &word.text);
            families.push(Family::richest(board, stem, &longer));
        }
    }
    families
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Locale, Style};
    use crate::language::Dictionary;

    fn review_of(found: &[&str]) -> Message<()> {
        let list = ["mold", "molds", "tea", "tear", "teared", "tears"];
        let mut resources = Resources::default();
        let dictionary = Dictionary::from_sorted(Language::English, list).with_built_in_tiers();
        resources.lexicon.replace(Language::English, dictionary);
        let board = Board::from_rows(Language::English, &["tear", "xxse", "mold"]).unwrap();
        let found: Vec<_> = found.iter().map(ToString::to_string).collect();
        add(Message::new(heading()), &board, &found, &resources).unwrap()
    }

    #[test]
    fn names_the_share_the_endings_and_the_families() {
        let review = review_of(&["tea", "tear"]);
        let text = review.body(Style::Plain, Locale::En);
        for part in ["500 points from 2 words · 12.8%", "TEAR → TEARS, +800", "MOLD +S"] {
            assert!(text.contains(part), "{text}");
        }
        assert!(!text.contains("TEA →") && review.picture.is_some(), "{text}");
    }

    #[test]
    fn a_lone_word_does_not_ride_on_the_rich_family_that_starts_like_it() {
        let rows = ["lite", "srao", "nedm", "chpu"];
        let board = Board::from_rows(Language::German, &rows).unwrap();
        let dictionary = Dictionary::built_in(Language::German);
        let words = solve(&board, &dictionary, Rules::WordHunt).unwrap().words;
        let families = richest_families(&board, &worth_regret(words, &["mode".to_owned()]).others);
        assert!(families.is_sorted_by_key(|family| Reverse(family.worth())));
        assert!(families.iter().all(|family| !family.endings.is_empty()), "{families:?}");
    }

    #[test]
    fn a_perfect_turn_has_missed_nothing() {
        let review = review_of(&["mold", "molds", "tea", "tear", "teared", "tears"]);
        let text = review.body(Style::Plain, Locale::En);
        assert!(text.contains("100.0%") && text.contains("left no ending"), "{text}");
        assert!(review.picture.is_none());
    }
}

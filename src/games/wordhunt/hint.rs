//! Hints: how many words are left of each length, then where the longest starts, then its letters.

use std::iter::repeat;

use serde::Serialize;

use super::{Board, Position, Rules, Word, drawing, solve};
use crate::chat::{Refusal, Text, text};
use crate::game_api::{Context, Resources};
use crate::language::Tier;

const COUNTS_A_LINE: usize = 2;

/// On a page, a hint is the start of a path.
#[derive(Serialize)]
pub struct PathHint {
    text: String,
    path: Vec<Position>,
}

/// The common words that are left or, with none, the others. The longest comes first.
fn words_left(
    board: &Board,
    found: &[String],
    resources: &Resources,
) -> Result<Vec<Word>, Refusal> {
    let list = resources.lexicon.dictionary(board.language());
    let mut left = solve(board, list, Rules::WordHunt)?.words;
    left.retain(|word| word.tier != Tier::Blocked && !found.contains(&word.text));
    if left.iter().any(|word| word.tier == Tier::Common) {
        left.retain(|word| word.tier == Tier::Common);
    }
    Ok(left)
}

fn length(word: &Word) -> usize {
    word.text.chars().count()
}

/// `T E _ _`. It never gives the last letter.
fn pattern(board: &Board, word: &Word, letters: usize) -> Text {
    let capitals = board.language().capitals(&word.text);
    let shown = capitals.chars().take(letters.min(length(word) - 1)).chain(repeat('_'));
    Text::join(shown.take(length(word)).map(Text::data), " ")
}

/// Hint 0 has the counts, and each later one gives one more letter of the longest word.
pub fn lines(
    board: &Board,
    found: &[String],
    number: usize,
    resources: &Resources,
) -> Result<Vec<Text>, Refusal> {
    let left = words_left(board, found, resources)?;
    let Some(longest) = left.first() else { return Ok(vec![text!("hint-none-left")]) };
    let counts = left
        .chunk_by(|a, b| length(a) == length(b))
        .map(|words| text!("hint-count", letters = length(&words[0]), count = words.len()));
    let heading = if longest.tier == Tier::Common {
        text!("hint-common-left")
    } else {
        text!("hint-rare-left")
    };
    let start = (number > 0).then(|| {
        let tile = Text::Data(drawing::place(longest.path[0]));
        text!("hint-start", tile = tile, pattern = pattern(board, longest, number).literal())
    });
    let counts: Vec<_> = counts.collect();
    let counts = counts.chunks(COUNTS_A_LINE).map(|line| Text::join(line.to_vec(), " · "));
    Ok([heading].into_iter().chain(counts).chain(start).collect())
}

/// Hint 0 gives the first tile of the longest word, and each later one a tile more.
pub fn for_page(
    board: &Board,
    found: &[String],
    number: usize,
    context: &Context,
) -> Result<PathHint, Refusal> {
    let (text, path) = match words_left(board, found, context.resources)?.first() {
        Some(longest) => {
            let tiles = number.saturating_add(1).min(longest.path.len() - 1);
            (pattern(board, longest, tiles), longest.path[..tiles].to_vec())
        }
        None => (text!("hint-none-left"), Vec::new()),
    };
    Ok(PathHint { text: text.plain(context.locale), path })
}

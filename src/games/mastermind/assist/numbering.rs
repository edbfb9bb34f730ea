//! Takes the numbers off a numbered list of clues, such as the rows of the bot's own boards.

use crate::games::mastermind::notation::answers::is_part_of_an_answer;

/// A shorter run of characters after a bare number may be the second peg of a spaced code.
const SHORTEST_GUESS: usize = 3;

/// A line of text, or one numbered entry of it.
pub struct Stretch<'a> {
    pub text: &'a str,
    /// Whether it is numbered as a board's row is, and so may end with a player's name.
    pub is_row: bool,
}

/// Pasting can turn line breaks into spaces, so a numbered line may hold further entries.
pub fn stretches(line: &str, is_clue: impl Fn(&str) -> bool) -> Vec<Stretch<'_>> {
    let Some((mut number, mut stretch)) = numbered(line) else {
        return vec![Stretch { text: line, is_row: false }];
    };
    let mut stretches = Vec::new();
    loop {
        number += 1;
        let next = stretch.text.match_indices([' ', '\t']).find_map(|(at, _)| {
            let (_, next) = numbered(&stretch.text[at..]).filter(|(it, _)| *it == number)?;
            let is_numbered_alike = has_caption(&stretch.text[at..]) == has_caption(line);
            // In `1 stone 2 Ann` the 2 is an answer.
            (is_numbered_alike && is_clue(&stretch.text[..at]) && is_clue(next.text))
                .then_some((at, next))
        });
        let Some((end, next)) = next else { break };
        stretches.push(Stretch { text: &stretch.text[..end], ..stretch });
        stretch = next;
    }
    stretches.push(stretch);
    stretches
}

/// The number in `1.`, `1)`, `#1`, `Guess 1:` or a bare `1`, and what follows it.
fn numbered(text: &str) -> Option<(usize, Stretch<'_>)> {
    let text = text.trim_start();
    let start = text.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '#', '(']);
    let after = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &start[..start.len() - after.len()];
    let number = digits.parse().ok().filter(|_| digits.len() <= 2)?;
    let has_caption = has_caption(text);
    let marks = [".", ")", ":", "\u{fe0f}\u{20e3}"];
    let marked = marks.into_iter().find_map(|mark| after.strip_prefix(mark));
    let dashed = after.strip_prefix(" - ").or(after.strip_prefix(" – "));
    let rest = marked.or(dashed).unwrap_or(after).trim_start();

    let first = rest.split([' ', '\t', ',', '=', ':']).next()?;
    let is_long = first.chars().count() >= SHORTEST_GUESS && !is_part_of_an_answer(rest);
    let is_initial = |it: &str| it.parse().is_ok_and(char::is_alphabetic);
    let has_initials = rest.split(' ').take_while(|it| is_initial(it)).count() >= SHORTEST_GUESS;
    let is_spaced = marked.unwrap_or(after).starts_with([' ', '\t']);
    let is_entry = match marked {
        Some(_) if has_caption && after.starts_with(':') => {
            !is_part_of_an_answer(text) && rest.contains([' ', '='])
        }
        // The word in `Guess 1 1122` is a caption, and that in `stone 2 chair 1` is a guess.
        _ if has_caption => is_long && first.bytes().all(|it| it.is_ascii_digit()),
        Some(_) => is_long || (is_spaced && !after.starts_with(':')),
        None if text.starts_with('#') => is_spaced,
        None => is_spaced && (is_long || has_initials) && !has_a_lone_digit(rest),
    };
    let is_row = marked.or(dashed).is_none() && !has_caption && !text.starts_with('#');
    is_entry.then_some((number, Stretch { text: rest, is_row }))
}

fn has_caption(entry: &str) -> bool {
    entry.trim_start().starts_with(char::is_alphabetic)
}

/// Whether the guess before an `=` is written peg by peg with digits, as in `1 red 3 4`.
fn has_a_lone_digit(clue: &str) -> bool {
    let Some((guess, _)) = clue.split_once('=') else { return false };
    guess.split([' ', ',']).any(|it| it.len() == 1 && it.bytes().all(|c| c.is_ascii_digit()))
}

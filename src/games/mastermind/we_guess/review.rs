//! Looks back on a game: what each guess ruled out, and how the bot would have done.

use fastrand::Rng;

use super::{Action, WeGuess};
use crate::chat::{Message, Text, text};
use crate::games::mastermind::Variant;
use crate::games::mastermind::solver::{Deduction, Strategy};

/// Of a longer game by the bot, only the last guesses are shown.
const MOST_SHOWN: usize = 8;

pub fn append<V: Variant>(
    mut message: Message<Action>,
    game: &WeGuess<V>,
    puzzle: &V::Puzzle<'_>,
) -> Message<Action> {
    if game.turns.is_empty() {
        return message;
    }
    message =
        message.code(ruled_out(&Deduction::new(puzzle, &game.clues(puzzle)), game.turns.len()));

    // `best` throws no dice.
    let guesses =
        Strategy::Best.play(puzzle, V::item(puzzle, &game.secret), &mut Rng::with_seed(0));
    let skipped = guesses.len().saturating_sub(MOST_SHOWN);
    let shown =
        guesses[skipped..].iter().map(|&it| Text::Data(game.rules.plain(&V::guess(puzzle, it))));
    let shown = Text::join((skipped > 0).then(|| Text::data("…")).into_iter().chain(shown), " → ");
    message.line(text!("mastermind-bot-would", count = guesses.len(), guesses = shown))
}

fn ruled_out(deduction: &Deduction, guesses: usize) -> Vec<Text> {
    let line = |number: Text, ruled_out: Text, left: Text| {
        Text::join(
            [number.right_aligned(2), ruled_out.right_aligned(10), left.right_aligned(8)],
            " ",
        )
    };
    let heading =
        line(Text::data(""), text!("mastermind-column-ruled-out"), text!("mastermind-column-left"));
    let rows = (1..=guesses).map(|number| {
        let (before, after) = (deduction.left_after(number - 1), deduction.left_after(number));
        line(number.into(), (before - after).into(), after.into())
    });
    [heading].into_iter().chain(rows).collect()
}

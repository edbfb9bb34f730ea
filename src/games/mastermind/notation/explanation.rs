//! Says what each peg or letter of a guess earned, and why.

use crate::chat::{Text, text};
use crate::games::mastermind::rules::fate::{Fate, fates};

/// A line for each fate that some symbol of the guess meets.
pub fn explain<T: Copy + Eq>(
    guess: &[T],
    secret: &[T],
    places_count: bool,
    show: impl Fn(T) -> Text,
) -> Vec<Text> {
    let fates = fates(guess, secret, places_count);
    let line = |fate| {
        let symbols = guess.iter().zip(&fates).filter(|&(_, &its)| its == fate);
        let which = Text::join(symbols.map(|(&symbol, _)| show(symbol)), " ");
        match fate {
            Fate::InPlace => text!("mastermind-why-in-place", which = which),
            Fate::Paired if places_count => text!("mastermind-why-elsewhere", which = which),
            Fate::Paired => text!("mastermind-why-shared", which = which),
            Fate::Surplus => text!("mastermind-why-surplus", which = which),
            Fate::Absent => text!("mastermind-why-absent", which = which),
        }
    };
    let all = [Fate::InPlace, Fate::Paired, Fate::Surplus, Fate::Absent];
    all.into_iter().filter(|fate| fates.contains(fate)).map(line).collect()
}

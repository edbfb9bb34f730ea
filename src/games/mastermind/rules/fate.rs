//! What each peg or letter of a guess earns.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    InPlace,
    Paired,
    /// The secret has it, but fewer times than the guess.
    Surplus,
    Absent,
}

/// The fate of each symbol of the guess, in order.
pub fn fates<T: Copy + Eq>(guess: &[T], secret: &[T], places_count: bool) -> Vec<Fate> {
    let is_in_place = |place: usize| places_count && guess.get(place) == secret.get(place);
    let mut unpaired: Vec<T> =
        (0..secret.len()).filter(|&place| !is_in_place(place)).map(|place| secret[place]).collect();
    let fate = |(place, symbol): (usize, &T)| match unpaired.iter().position(|it| it == symbol) {
        _ if is_in_place(place) => Fate::InPlace,
        Some(twin) => {
            unpaired.swap_remove(twin);
            Fate::Paired
        }
        None if secret.contains(symbol) => Fate::Surplus,
        None => Fate::Absent,
    };
    guess.iter().enumerate().map(fate).collect()
}

#[cfg(test)]
mod tests {
    use super::Fate::{Absent, InPlace, Paired, Surplus};
    use super::*;

    #[test]
    fn a_peg_in_its_place_pairs_off_before_an_earlier_one() {
        assert_eq!(fates(b"2214", b"1233", true), [Surplus, InPlace, Paired, Absent]);
        assert_eq!(fates(b"eerie", b"tree", false), [Paired, Paired, Paired, Absent, Surplus]);
    }
}

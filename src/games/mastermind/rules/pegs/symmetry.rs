//! Renames colours and reorders places, which changes every code and no answer.

use fastrand::Rng;

use super::{Code, Rules};

#[derive(Clone, Debug)]
pub struct Symmetry {
    /// What each colour becomes.
    colors: Vec<u8>,
    /// For each place, the place that its peg comes from.
    places: Vec<u8>,
}

impl Symmetry {
    pub fn random(rules: Rules, rng: &mut Rng) -> Self {
        let [colors, places] = [rules.colors(), rules.pegs()].map(|count| {
            let mut order: Vec<u8> = (0..count).collect();
            rng.shuffle(&mut order);
            order
        });
        Self { colors, places }
    }

    /// The code must be one of the rules that this was made for.
    pub fn apply(&self, code: Code) -> Code {
        let pegs: Vec<u8> = code.colors().collect();
        let peg = |&place: &u8| self.colors[usize::from(pegs[usize::from(place)])];
        self.places.iter().map(peg).fold(Code::default(), Code::with)
    }

    pub fn inverse(&self) -> Self {
        let [colors, places] = [&self.colors, &self.places].map(|order| {
            let mut inverse = vec![0; order.len()];
            (0..).zip(order).for_each(|(from, &to)| inverse[usize::from(to)] = from);
            inverse
        });
        Self { colors, places }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symmetry_keeps_every_answer_and_can_be_undone() {
        let (rules, guess) = (Rules::CLASSIC, Rules::CLASSIC.code(8));
        for seed in 0..20 {
            let symmetry = Symmetry::random(rules, &mut Rng::with_seed(seed));
            assert!(rules.codes().any(|code| symmetry.apply(code) != code));
            for code in rules.codes() {
                let image = symmetry.apply(code);
                assert_eq!(symmetry.apply(guess).feedback(image), guess.feedback(code));
                assert_eq!(symmetry.inverse().apply(image), code);
            }
        }
    }
}

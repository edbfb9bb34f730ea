//! Pegs, as the solver sees them.

use std::sync::OnceLock;

use super::code::{BLACK, MAX_COLORS};
use super::{Book, Code, Feedback, Rules};
use crate::games::mastermind::rules::solver::{
    Clue, Feature, GuessTable, Lies, Puzzle, Scannable, Strategy, spread,
};

/// In a larger game, this many codes stand for the rest as probes.
const MOST_PROBES: usize = 32_768;

#[derive(Debug)]
pub struct PegPuzzle {
    rules: Rules,
    probes: OnceLock<GuessTable<Code>>,
}

impl PegPuzzle {
    pub fn new(rules: Rules) -> Self {
        Self { rules, probes: OnceLock::new() }
    }
}

impl Scannable for PegPuzzle {
    type Item = Code;

    /// A shared colour is worth a white peg. A shared place adds the rest of a black one.
    fn features(&self, code: Code) -> impl Iterator<Item = Feature> {
        let feature = |kind: u8, amount| Feature { kind: kind.into(), amount };
        let colors = (0..MAX_COLORS).map(move |color| feature(color, code.count(color)));
        let places = (1..).zip(code.colors());
        let places =
            places.map(move |(place, color)| feature(place * MAX_COLORS + color, BLACK - 1));
        colors.chain(places)
    }

    fn terms(&self, code: Code) -> impl Iterator<Item = Feature> {
        self.features(code).filter(|feature| feature.amount > 0)
    }

    fn is_kernel_exact(&self) -> bool {
        true
    }
}

impl Puzzle for PegPuzzle {
    fn secrets(&self) -> impl Iterator<Item = Code> {
        self.rules.codes()
    }

    /// Each peg that a code still lacks can earn at most one more key peg.
    fn plausible_secrets(&self, lies: Lies, clues: &[Clue<Code>]) -> impl Iterator<Item = Code> {
        let pegs = self.rules.pegs();
        self.rules.codes_starting(move |start| {
            let fails = |clue: &&Clue<Code>| {
                let (earned, told) = (clue.guess.feedback(start), Feedback::of(clue.answer, pegs));
                let can_reach =
                    |has: u8, goal: u8| (has..=has + pegs - start.len()).contains(&goal);
                !can_reach(earned.black, told.black)
                    || !can_reach(earned.black + earned.white, told.black + told.white)
            };
            clues.iter().filter(fails).nth(u8::from(lies).into()).is_none()
        })
    }

    fn score(&self, guess: Code, secret: Code) -> u16 {
        guess.feedback(secret).score()
    }

    fn probes(&self) -> &GuessTable<Code> {
        self.probes.get_or_init(|| {
            let indices = spread(self.rules.size(), MOST_PROBES);
            GuessTable::new(self, indices.map(|index| self.rules.code(index)).collect())
        })
    }

    fn samples_probes(&self) -> bool {
        self.rules.size() > MOST_PROBES
    }

    /// At first all places are alike, and so are all colours. That leaves 1111, 1112, 1122, 1123
    /// and 1234: runs of one colour after another, none longer than the one before.
    fn openings(&self) -> Option<Vec<Code>> {
        let longer = |(code, last): (Code, u8)| {
            let may_repeat = last == 0 || code.count(last) < code.count(last - 1);
            let colors = self.rules.colors_after(code);
            let colors = colors.filter(move |&it| it == last + 1 || (it == last && may_repeat));
            colors.map(move |color| (code.with(color), color))
        };
        let mut openings = vec![(Code::default().with(0), 0)];
        for _ in 1..self.rules.pegs() {
            openings = openings.into_iter().flat_map(longer).collect();
        }
        Some(openings.into_iter().map(|(code, _)| code).collect())
    }

    fn book_guess(&self, strategy: Strategy, lies: Lies, clues: &[Clue<Code>]) -> Option<Code> {
        Book::find(self.rules, strategy, lies)?.guess(clues)
    }

    /// Huang, Chen and Lin (2006) proved that no strategy needs fewer.
    fn limit_with_a_lie(&self) -> Option<usize> {
        (self.rules == Rules::CLASSIC).then_some(7)
    }
}

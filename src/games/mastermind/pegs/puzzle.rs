//! Pegs, as the solver sees them.

use std::sync::OnceLock;

use super::code::{BLACK, MAX_COLORS};
use super::{Book, Code, Rules};
use crate::games::mastermind::solver::{Clue, Counting, Feature, Puzzle, Strategy, Table, spread};

/// In a larger game, this many codes stand for the rest as probes.
const MOST_PROBES: usize = 32_768;

#[derive(Debug)]
pub struct PegPuzzle {
    rules: Rules,
    probes: OnceLock<Table<Code>>,
}

impl PegPuzzle {
    pub fn new(rules: Rules) -> Self {
        Self { rules, probes: OnceLock::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}

impl Puzzle for PegPuzzle {
    type Item = Code;

    fn secrets(&self) -> impl Iterator<Item = Code> {
        self.rules.codes()
    }

    fn score(&self, guess: Code, secret: Code) -> u16 {
        guess.feedback(secret).score()
    }

    /// A shared colour is worth a white peg, and a shared place makes that up to a black one.
    fn features(code: Code) -> impl Iterator<Item = Feature> {
        let colors = (0..MAX_COLORS).map(move |kind| Feature { kind, amount: code.count(kind) });
        let places = (1..)
            .zip(code.colors())
            .map(|(place, color)| Feature { kind: place * MAX_COLORS + color, amount: BLACK - 1 });
        colors.filter(|color| color.amount > 0).chain(places)
    }

    fn counting(&self) -> Counting {
        Counting::Multiset
    }

    fn probes(&self) -> &Table<Code> {
        self.probes.get_or_init(|| {
            let indices = spread(self.rules.size(), MOST_PROBES);
            Table::new::<Self>(indices.map(|index| self.rules.code(index)).collect())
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

    fn book_guess(&self, strategy: Strategy, clues: &[Clue<Code>]) -> Option<Code> {
        Book::find(self.rules, strategy)?.guess(clues)
    }
}

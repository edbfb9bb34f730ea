//! Pegs, as the games see them.

use fastrand::Rng;

use super::{Answered, Item, Variant};
use crate::chat::Refusal;
use crate::game_api::{Effort, Resources};
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::rankings::{self, Rankings};
use crate::games::mastermind::rules::par;
use crate::games::mastermind::rules::pegs::{Book, Code, PegPuzzle, Rules, Symmetry};
use crate::games::mastermind::rules::solver::{Lies, Strategy};

impl Variant for Rules {
    const BOT_GUESSES: &'static str = "mastermind-pegs-bot-guesses";
    const WE_GUESS: &'static str = "mastermind-pegs-we-guess";
    const DUEL: &'static str = "mastermind-pegs-duel";
    const RANKINGS: &'static Rankings = rankings::PEGS;

    type Puzzle<'a> = PegPuzzle;

    fn puzzle(self, _: &Resources) -> PegPuzzle {
        PegPuzzle::new(self)
    }

    fn item<'a>(_: &Self::Puzzle<'a>, code: &Code) -> Item<'a, Self> {
        *code
    }

    fn guess<'a>(_: &Self::Puzzle<'a>, code: Item<'a, Self>) -> Code {
        code
    }

    fn require_playable(self, &code: &Code, _: &Resources) -> Result<(), Refusal> {
        self.require_could_be_secret(&code)
    }

    fn listing_effort(self) -> Effort {
        if self.size() <= Self::SUPER.size() { Effort::Light } else { Effort::Heavy }
    }

    /// Ten on the classic board, and more for each peg or colour.
    fn tries(self) -> usize {
        usize::from(self.pegs() + self.colors())
    }

    fn par(self, _: usize) -> usize {
        par::of_pegs(self)
    }

    fn is_default_for_the_bot(self) -> bool {
        self == Self::CLASSIC
    }

    fn is_in_book(self, strategy: Strategy, lies: Lies, history: &[Answered<Self>]) -> bool {
        let clues = self.clues(&PegPuzzle::new(self), history);
        Book::find(self, strategy, lies).is_some_and(|book| book.covers(&clues))
    }

    fn shuffled(self, seed: u64, &code: &Code) -> Code {
        Symmetry::random(self, &mut Rng::with_seed(seed)).apply(code)
    }

    fn unshuffled(self, seed: u64, &code: &Code) -> Code {
        Symmetry::random(self, &mut Rng::with_seed(seed)).inverse().apply(code)
    }
}

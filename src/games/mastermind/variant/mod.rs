//! What sets pegs and words apart. Each way to play is written once, over this trait.

mod pegs;
mod words;

use super::notation::Notation;
use super::rankings::Rankings;
use super::rules::solver::{Clue, Lies, Puzzle, Scannable, Strategy};
use super::rules::words::KnownLetters;
use crate::chat::{Refusal, text};
use crate::game_api::{Context, Effort, Resources};

/// The solver's form of a guess.
pub type Item<'a, V> = <<V as Variant>::Puzzle<'a> as Scannable>::Item;

/// A guess with its answer, as a game stores them.
pub type Answered<V> = (<V as Notation>::Guess, <V as Notation>::Reply);

/// The rules of one game.
pub trait Variant: Notation {
    /// The [kinds](crate::game_api::Game::KIND) of its games.
    const BOT_GUESSES: &'static str;
    const WE_GUESS: &'static str;
    const DUEL: &'static str;
    const RANKINGS: &'static Rankings;

    type Puzzle<'a>: Puzzle;

    fn puzzle(self, resources: &Resources) -> Self::Puzzle<'_>;

    fn item<'a>(puzzle: &Self::Puzzle<'a>, guess: &Self::Guess) -> Item<'a, Self>;

    fn guess<'a>(puzzle: &Self::Puzzle<'a>, item: Item<'a, Self>) -> Self::Guess;

    /// Refuses what the bot would never play itself.
    fn require_playable(self, guess: &Self::Guess, resources: &Resources) -> Result<(), Refusal>;

    /// What it takes to go through every secret once.
    fn listing_effort(self) -> Effort;

    /// How many guesses a group gets at the bot's secret.
    fn tries(self) -> usize;

    /// The guesses that a group with one lie must outlast, where so many secrets are likely.
    fn par(self, secrets: usize) -> usize;

    /// Whether `bot-guesses` with no options plays by these rules.
    fn is_default_for_the_bot(self) -> bool;

    /// Whether a duel and `we-guess` with no options play by these rules.
    fn is_default_for_people(self) -> bool {
        self.is_default_for_the_bot()
    }

    /// The letters that the answers prove to be in the secret or not. Pegs have none.
    fn letters_proven_by(self, _history: &[Answered<Self>]) -> KnownLetters {
        KnownLetters::default()
    }

    /// Whether the next guess takes no search.
    fn is_in_book(self, _: Strategy, _: Lies, _history: &[Answered<Self>]) -> bool {
        false
    }

    /// The guess under the symmetry that this seed picks, if the game has symmetries.
    fn shuffled(self, _seed: u64, guess: &Self::Guess) -> Self::Guess {
        guess.clone()
    }

    fn unshuffled(self, _seed: u64, guess: &Self::Guess) -> Self::Guess {
        guess.clone()
    }

    fn clues<'a>(
        self,
        puzzle: &Self::Puzzle<'a>,
        history: &[Answered<Self>],
    ) -> Vec<Clue<Item<'a, Self>>> {
        let clue = |(guess, reply): &Answered<Self>| Clue {
            guess: Self::item(puzzle, guess),
            answer: self.meaning(*reply),
        };
        history.iter().map(clue).collect()
    }

    /// The secrets that make the best games, if some are better than others.
    fn pleasant_secrets(self, _: &Resources) -> Vec<Self::Guess> {
        Vec::new()
    }

    /// A secret for the bot to keep: a pleasant one, or else one that people know, or else any.
    fn random_secret(self, context: &mut Context) -> Result<Self::Guess, Refusal> {
        if let Some(secret) = context.rng.choice(self.pleasant_secrets(context.resources)) {
            return Ok(secret);
        }
        let puzzle = self.puzzle(context.resources);
        let count = puzzle.likely_secrets().count();
        let secret = puzzle.likely_secrets().nth(context.rng.usize(..count.max(1)));
        Ok(Self::guess(&puzzle, secret.ok_or(text!("mastermind-no-secrets"))?))
    }
}

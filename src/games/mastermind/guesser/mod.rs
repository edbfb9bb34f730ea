//! The bot as a code breaker in a chat. It is handed guesses and answers, and never a secret.

#[cfg(test)]
mod tests;

use std::convert::Infallible;

use fastrand::Rng;
use quick_cache::sync::Cache;

use super::rules::solver::{Breaker, Lies, NextMove, OPENINGS, Plan, Puzzle, Strategy};
use super::variant::{Answered, Variant};
use crate::game_api::{Effort, Resources};

/// A position is remembered up to this many answers. Few games share a later one.
const MOST_SHARED_ANSWERS: usize = 4;
/// How many positions are remembered, for pegs and again for words. Each takes about 400 bytes.
const MOST_POSITIONS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guesser<V> {
    pub rules: V,
    pub strategy: Strategy,
    pub lies: Lies,
    /// Varies the guesses, so that one winning line does not win for ever.
    pub seed: Option<u64>,
    /// Whether the moves of a whole game must share the time of one.
    is_hurried: bool,
}

/// All that a move depends on, with the symmetry taken out.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position<V: Variant> {
    guesser: Guesser<V>,
    history: Vec<Answered<V>>,
    /// Which of the good openings to make.
    opening: Option<usize>,
}

/// Games that reach a position at the same time wait for one search.
struct SharedMoves<V: Variant>(Cache<Position<V>, NextMove<V::Guess>>);

impl<V: Variant> Default for SharedMoves<V> {
    fn default() -> Self {
        Self(Cache::new(MOST_POSITIONS))
    }
}

impl<V: Variant> Guesser<V> {
    pub fn new(rules: V, strategy: Strategy, lies: Lies, seed: Option<u64>) -> Self {
        Self { rules, strategy, lies, seed, is_hurried: false }
    }

    /// A bot quick enough to [play](Guesser::play_on) a whole game in the time of one move.
    pub fn hurried(rules: V) -> Self {
        Self { is_hurried: true, ..Self::new(rules, Strategy::Best, Lies::None, None) }
    }

    pub fn next(
        self,
        history: &[Answered<V>],
        resources: &Resources,
        rng: &mut Rng,
    ) -> NextMove<V::Guess> {
        let position = self.position(history);
        let next = if self.strategy == Strategy::Random || history.len() > MOST_SHARED_ANSWERS {
            position.search(resources, rng)
        } else {
            let search = || Ok::<_, Infallible>(position.search(resources, rng));
            let Ok(next) = Self::shared(resources).get_or_insert_with(&position, search);
            next
        };
        match self.seed {
            Some(seed) => next.map(|guess| self.rules.shuffled(seed, &guess)),
            None => next,
        }
    }

    /// What [`Guesser::next`] will take.
    pub fn effort(self, history: &[Answered<V>], resources: &Resources) -> Effort {
        let position = self.position(history);
        // A new game's seed is not drawn yet, so which opening it will ask for is not known.
        let is_remembered =
            || position.opening.is_none() && Self::shared(resources).contains_key(&position);
        if self.strategy == Strategy::Random {
            self.rules.listing_effort()
        } else if self.rules.is_in_book(self.strategy, self.lies, &position.history)
            || is_remembered()
        {
            Effort::Light
        } else {
            Effort::Search
        }
    }

    /// What [`Guesser::play_on`] takes when it is [hurried](Guesser::hurried).
    pub fn playing_effort(rules: V) -> Effort {
        let is_in_book = rules.is_in_book(Strategy::Best, Lies::None, &[]);
        if is_in_book { Effort::Light } else { Effort::Search }
    }

    /// The bot's guesses at this secret that follow those it has made. Each is searched for as it is
    /// asked for. The last is the secret, unless that is no longer in the list.
    pub fn play_on(
        self,
        made: &[V::Guess],
        secret: &V::Guess,
        resources: &Resources,
        rng: &mut Rng,
    ) -> impl Iterator<Item = V::Guess> {
        let answered = move |guess: &V::Guess| (guess.clone(), self.rules.judge(guess, secret));
        let mut history: Vec<_> = made.iter().map(answered).collect();
        std::iter::from_fn(move || {
            if history.last().is_some_and(|(guess, _)| guess == secret) {
                return None;
            }
            let NextMove::Guess(guess, _) = self.next(&history, resources, rng) else {
                return None;
            };
            history.push(answered(&guess));
            Some(guess)
        })
    }

    fn shared(resources: &Resources) -> &Cache<Position<V>, NextMove<V::Guess>> {
        &resources.get::<SharedMoves<V>>().0
    }

    fn position(self, history: &[Answered<V>]) -> Position<V> {
        let unshuffled = |(guess, reply): &Answered<V>| match self.seed {
            Some(seed) => (self.rules.unshuffled(seed, guess), *reply),
            None => (guess.clone(), *reply),
        };
        let opening = self.seed.filter(|_| history.is_empty() && self.strategy != Strategy::Random);
        Position {
            guesser: Self { seed: None, ..self },
            history: history.iter().map(unshuffled).collect(),
            opening: opening.map(|seed| Rng::with_seed(seed).u8(..OPENINGS).into()),
        }
    }
}

impl<V: Variant> Position<V> {
    fn search(&self, resources: &Resources, rng: &mut Rng) -> NextMove<V::Guess> {
        let Guesser { rules, strategy, lies, is_hurried, .. } = self.guesser;
        let puzzle = rules.puzzle(resources);
        let clues = rules.clues(&puzzle, &self.history);
        let plan = if is_hurried { Plan::BRISK } else { puzzle.plan() };
        let breaker = Breaker { strategy, lies, plan, opening: self.opening };
        breaker.next_move(&puzzle, &clues, rng).map(|guess| V::guess(&puzzle, guess))
    }
}

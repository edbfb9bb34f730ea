//! Elimination: which secrets a list of answered guesses leaves.

use std::borrow::Cow;

use super::{Answer, Clue, Lies, Puzzle};

/// The secrets that are still possible. Each list is sorted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidates<Item> {
    lies: Lies,
    /// The secrets that fit every clue.
    consistent: Vec<Item>,
    /// The secrets that fit all clues but one, which would have been the lie.
    contradicted_once: Vec<Item>,
}

impl<Item: Copy + Ord> Candidates<Item> {
    pub fn new(puzzle: &impl Puzzle<Item = Item>, lies: Lies, clues: &[Clue<Item>]) -> Self {
        Self::among(puzzle.plausible_secrets(lies, clues), puzzle, lies, clues)
    }

    /// The same as [`Candidates::in_focus`], but it reads no more of the secrets than it must.
    pub fn focused(puzzle: &impl Puzzle<Item = Item>, lies: Lies, clues: &[Clue<Item>]) -> Self {
        let likely = puzzle.secrets().take_while(|&secret| puzzle.is_likely(secret));
        let likely = puzzle.tries_likely_first().then(|| Self::among(likely, puzzle, lies, clues));
        likely.filter(|it| !it.is_empty()).unwrap_or_else(|| Self::new(puzzle, lies, clues))
    }

    /// The candidates among some of the secrets, which come lowest first.
    fn among(
        secrets: impl Iterator<Item = Item>,
        puzzle: &impl Puzzle<Item = Item>,
        lies: Lies,
        clues: &[Clue<Item>],
    ) -> Self {
        let mut candidates = Self::none(lies);
        secrets.for_each(|secret| {
            if let Some(list) = candidates.list_for(puzzle, clues, secret) {
                list.push(secret);
            }
        });
        candidates
    }

    /// How many candidates there are, and the first `most` of them. The rest are never held, and
    /// may be a whole word list.
    pub fn count_and_first(
        puzzle: &impl Puzzle<Item = Item>,
        lies: Lies,
        clues: &[Clue<Item>],
        most: usize,
    ) -> (usize, Vec<Item>) {
        let (mut count, mut first) = (0, Self::none(lies));
        puzzle.plausible_secrets(lies, clues).for_each(|secret| {
            if let Some(list) = first.list_for(puzzle, clues, secret) {
                count += 1;
                list.extend((list.len() < most).then_some(secret));
            }
        });
        (count, first.iter().take(most).collect())
    }

    fn none(lies: Lies) -> Self {
        Self { lies, consistent: Vec::new(), contradicted_once: Vec::new() }
    }

    /// The list that a secret belongs in, unless the clues rule it out.
    #[inline]
    fn list_for(
        &mut self,
        puzzle: &impl Puzzle<Item = Item>,
        clues: &[Clue<Item>],
        secret: Item,
    ) -> Option<&mut Vec<Item>> {
        let mut failed = clues.iter().filter(|clue| !clue.allows(puzzle, secret));
        let Some(clue) = failed.next() else { return Some(&mut self.consistent) };
        let is_the_lie =
            self.lies == Lies::One && clue.could_be_a_lie_about(secret) && failed.next().is_none();
        is_the_lie.then_some(&mut self.contradicted_once)
    }

    /// What one more clue leaves.
    pub fn after(&self, puzzle: &impl Puzzle<Item = Item>, clue: Clue<Item>) -> Self {
        let mut next = Self::among(self.consistent.iter().copied(), puzzle, self.lies, &[clue]);
        let agreeing = self.contradicted_once.iter().filter(|&&secret| clue.allows(puzzle, secret));
        next.contradicted_once.extend(agreeing);
        // This sort finds the two sorted runs, and merges them.
        next.contradicted_once.sort();
        next
    }

    /// What each score leaves, for every score that some other candidate gives to the guess.
    pub fn split(&self, puzzle: &impl Puzzle<Item = Item>, guess: Item) -> Vec<(u16, Self)> {
        if self.lies == Lies::None {
            let parts = (0..).zip(super::puzzle::split(puzzle, guess, &self.consistent));
            let of = |consistent| Self { consistent, ..Self::none(self.lies) };
            let parts = parts.filter(|(_, part)| !part.is_empty());
            return parts.map(|(score, part)| (score, of(part))).collect();
        }
        let others = self.iter().filter(|&secret| secret != guess);
        let mut scores: Vec<_> = others.map(|secret| puzzle.score(guess, secret)).collect();
        scores.sort_unstable();
        scores.dedup();
        let after = |score| self.after(puzzle, Clue { guess, answer: Answer::Score(score) });
        scores.into_iter().map(|score| (score, after(score))).collect()
    }

    /// The candidates that a search is for. See [`Puzzle::tries_likely_first`].
    pub fn in_focus(&self, puzzle: &impl Puzzle<Item = Item>) -> Cow<'_, Self> {
        let [consistent, contradicted_once] = [&self.consistent, &self.contradicted_once]
            .map(|list| &list[..list.partition_point(|&it| puzzle.is_likely(it))]);
        let likely = consistent.len() + contradicted_once.len();
        if !puzzle.tries_likely_first() || likely == 0 || likely == self.len() {
            return Cow::Borrowed(self);
        }
        let (consistent, contradicted_once) = (consistent.to_vec(), contradicted_once.to_vec());
        Cow::Owned(Self { lies: self.lies, consistent, contradicted_once })
    }

    pub fn lies(&self) -> Lies {
        self.lies
    }

    pub fn consistent(&self) -> &[Item] {
        &self.consistent
    }

    pub fn contradicted_once(&self) -> &[Item] {
        &self.contradicted_once
    }

    /// The candidates that fit every clue or, if there are none, those that fit all but one.
    pub fn least_contradicted(&self) -> &[Item] {
        if self.consistent.is_empty() { &self.contradicted_once } else { &self.consistent }
    }

    /// Whether the lie may be still to come.
    pub fn may_meet_a_lie(&self) -> bool {
        self.lies == Lies::One && !self.consistent.is_empty()
    }

    /// Every candidate. Those that fit every clue come first.
    pub fn iter(&self) -> impl Iterator<Item = Item> {
        self.consistent.iter().chain(&self.contradicted_once).copied()
    }

    pub fn len(&self) -> usize {
        self.consistent.len() + self.contradicted_once.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn contains(&self, item: Item) -> bool {
        let lists = [&self.consistent, &self.contradicted_once];
        lists.into_iter().any(|list| list.binary_search(&item).is_ok())
    }
}

impl<Item: Copy + Eq> Clue<Item> {
    fn could_be_a_lie_about(self, secret: Item) -> bool {
        self.guess != secret && self.answer != Answer::Found
    }
}

/// The indices of the clues that some secret fails while it fits all the others. If no secret fits
/// them all, these are where one mistake could be.
pub fn suspects<P: Puzzle>(puzzle: &P, clues: &[Clue<P::Item>]) -> Vec<usize> {
    let mut is_suspect = vec![false; clues.len()];
    puzzle.plausible_secrets(Lies::One, clues).for_each(|secret| {
        let mut failed = (0..clues.len()).filter(|&index| !clues[index].allows(puzzle, secret));
        if let (Some(only), None) = (failed.next(), failed.next()) {
            is_suspect[only] = true;
        }
    });
    (0..clues.len()).filter(|&index| is_suspect[index]).collect()
}

/// How many of these secrets there are, then how many fit the first clue, the first two, and so on.
pub fn left_after_each<P: Puzzle>(
    puzzle: &P,
    secrets: impl Iterator<Item = P::Item>,
    clues: &[Clue<P::Item>],
) -> Vec<usize> {
    let mut left = vec![0; clues.len() + 1];
    secrets.for_each(|secret| {
        left[clues.iter().take_while(|clue| clue.allows(puzzle, secret)).count()] += 1;
    });
    (0..clues.len()).rev().for_each(|fitted| left[fitted] += left[fitted + 1]);
    left
}

//! The game in which a group has a secret and the bot finds it.

mod acting;
mod action;
mod answering;
mod controls;
mod poll;
mod results;
mod table;
#[cfg(test)]
mod tests;
mod view;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::poll::{Poll, Vote, Votes};
use super::guesser::Guesser;
use super::keypad::Drafts;
use super::options::Answerers;
use super::rules::solver::{Impasse, Lies, NextMove, Outlook, Puzzle, Strategy};
use super::secret::{Pinned, Sealed};
use super::variant::{Answered, Variant};
use crate::chat::{Player, Refusal, Timestamp, text};
use crate::game_api::{Context, Effort, Halt, Resources};

/// Version 1 had only the fields that have no default.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct BotGuesses<V: Variant> {
    starter: Player,
    rules: V,
    strategy: Strategy,
    #[serde(default)]
    answerers: Answerers,
    #[serde(default)]
    mode: Mode,
    #[serde(default)]
    secret: Secret<V>,
    #[serde(default)]
    is_secret_rare: bool,
    /// Whether a revealed secret is in the word list.
    #[serde(default)]
    is_secret_listed: Option<bool>,
    turns: Vec<Turn<V>>,
    /// The answers to the guess that is being asked.
    #[serde(default)]
    poll: Poll<V::Reply>,
    /// Everyone who has joined or answered.
    #[serde(default)]
    players: Vec<Player>,
    #[serde(default)]
    drafts: Drafts,
    /// Means something only while nothing fits the answers.
    #[serde(default)]
    impasse: Impasse,
    /// How often an answer has been taken back or changed.
    #[serde(default)]
    corrections: u32,
    /// The board tells of it until the next answer stands.
    #[serde(default)]
    last_correction: Option<Correction>,
    halt: Option<Halt>,
    replayed: bool,
}

/// What a command chooses.
#[derive(Clone, Copy)]
pub struct Setup<V> {
    pub rules: V,
    pub strategy: Strategy,
    pub lies: Lies,
    pub answerers: Answerers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    /// Every answer is meant to be true.
    #[default]
    Honest,
    /// The same, but nothing fitted, so the bot plays on as if one answer were wrong.
    Forgiving,
    /// The group may lie once, and wins if the bot needs more guesses than par.
    OneLie { par: usize, seed: u64 },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
enum Secret<V: Variant> {
    /// The group is still gathering at its table, and the first guess is not shown yet.
    Unchosen,
    /// Only people know it.
    #[default]
    Kept,
    Pinned(Pinned<V>),
    Sealed(Sealed<V>),
    /// Told to the bot once nothing fitted the answers.
    Revealed(V::Guess),
}

/// A guess keeps its place when its answer is taken back, and is asked again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Turn<V: Variant> {
    guess: V::Guess,
    answer: Option<V::Reply>,
    /// Dropped when an earlier answer is corrected.
    #[serde(default)]
    outlook: Option<Outlook>,
    #[serde(default)]
    votes: Votes<V::Reply>,
    /// A vote that came too late, and against the answer.
    #[serde(default)]
    dispute: Option<Vote<V::Reply>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Correction {
    player: Player,
    index: usize,
}

enum Phase<'a, V: Variant> {
    /// The group has yet to choose how it keeps its secret.
    Table,
    /// Waiting for the answer to the turn with this index.
    Asking(usize),
    /// Every guess has its answer and none was right. A stored game is so only if nothing fits.
    Stuck,
    Found(&'a V::Guess),
    Revealed(&'a V::Guess),
}

impl<V: Variant> Turn<V> {
    /// The vote against the answer, unless it has been outvoted.
    fn open_dispute(&self) -> Option<&Vote<V::Reply>> {
        let (answer, backers) = (self.answer?, |reply| self.votes.backers(reply).count());
        self.dispute.as_ref().filter(|vote| backers(vote.reply) >= backers(answer))
    }
}

impl<V: Variant> Setup<V> {
    fn allowing_a_lie(self, is_allowed: bool) -> Self {
        Self { lies: if is_allowed { Lies::One } else { Lies::None }, ..self }
    }

    /// What the first guess takes.
    pub fn effort(self, resources: &Resources) -> Effort {
        let seed = (self.lies == Lies::One).then_some(0);
        Guesser::new(self.rules, self.strategy, self.lies, seed).effort(&[], resources)
    }
}

impl<V: Variant> BotGuesses<V> {
    pub fn new(setup: Setup<V>, context: &mut Context) -> Result<Self, Refusal> {
        let Setup { rules, strategy, lies, answerers } = setup;
        let mode = match lies {
            Lies::None => Mode::Honest,
            Lies::One => Mode::OneLie {
                par: rules.par(rules.puzzle(context.resources).likely_secrets().count()),
                seed: context.rng.u64(..),
            },
        };
        let game = Self {
            starter: context.player.clone(),
            rules,
            strategy,
            answerers,
            mode,
            secret: Secret::Unchosen,
            is_secret_rare: false,
            is_secret_listed: None,
            turns: Vec::new(),
            poll: Poll::default(),
            players: Vec::new(),
            drafts: Drafts::default(),
            impasse: Impasse::default(),
            corrections: 0,
            last_correction: None,
            halt: None,
            replayed: false,
        };
        let mut game = game.played_on(context.now, context.resources, &mut context.rng);
        game.join(context.player);
        if game.turns.is_empty() { Err(text!("mastermind-no-secrets").into()) } else { Ok(game) }
    }

    fn setup(&self) -> Setup<V> {
        let lies = if self.par().is_some() { Lies::One } else { Lies::None };
        Setup { rules: self.rules, strategy: self.strategy, lies, answerers: self.answerers }
    }

    /// The guesses to outlast, if the group may lie.
    fn par(&self) -> Option<usize> {
        if let Mode::OneLie { par, .. } = self.mode { Some(par) } else { None }
    }

    fn phase(&self) -> Phase<'_, V> {
        let unanswered = self.turns.iter().position(|turn| turn.answer.is_none());
        match (&self.secret, unanswered, self.turns.last()) {
            (Secret::Unchosen, Some(_), _) => Phase::Table,
            (Secret::Revealed(secret), ..) => Phase::Revealed(secret),
            (_, Some(index), _) => Phase::Asking(index),
            (_, _, Some(last)) if last.answer == Some(self.rules.win()) => {
                Phase::Found(&last.guess)
            }
            _ => Phase::Stuck,
        }
    }

    fn asked(&self) -> Result<usize, Refusal> {
        match (self.phase(), &self.halt) {
            (Phase::Asking(index), None) => Ok(index),
            _ => Err(text!("mastermind-nothing-asked").into()),
        }
    }

    fn is_stuck(&self) -> bool {
        matches!(self.phase(), Phase::Stuck) && self.halt.is_none()
    }

    /// The index, guess and answer of each answered turn.
    fn answered(&self) -> impl DoubleEndedIterator<Item = (usize, &V::Guess, V::Reply)> {
        let turns = self.turns.iter().enumerate();
        turns.filter_map(|(index, turn)| Some((index, &turn.guess, turn.answer?)))
    }

    fn held_secret(&self) -> Option<&Sealed<V>> {
        match &self.secret {
            Secret::Pinned(pinned) => Some(pinned.sealed()),
            Secret::Sealed(sealed) => Some(sealed),
            Secret::Unchosen | Secret::Kept | Secret::Revealed(_) => None,
        }
    }

    /// The true answer to a turn, if the bot holds the secret.
    fn truth(&self, index: usize) -> Option<V::Reply> {
        Some(self.held_secret()?.answer(self.rules, &self.turns.get(index)?.guess))
    }

    /// The pinned secret, if the bot checks the players' answers, and plays on from the true one.
    fn referee(&self) -> Option<&Pinned<V>> {
        match &self.secret {
            Secret::Pinned(pinned) if self.par().is_none() => Some(pinned),
            _ => None,
        }
    }

    /// Whether a sealed secret does all the answering.
    fn scores_itself(&self) -> bool {
        matches!(self.secret, Secret::Sealed(_)) && self.par().is_none()
    }

    /// The index of the turn that got a false answer, if the bot holds the secret.
    fn lie(&self) -> Option<usize> {
        let is_false = |&(index, _, reply): &_| self.truth(index).is_some_and(|it| it != reply);
        self.answered().find(is_false).map(|(index, ..)| index)
    }

    /// The answer to the guess that is being asked, if it leaves the players nothing to choose.
    fn automatic_answer(&self) -> Option<V::Reply> {
        let (index, win) = (self.asked().ok()?, self.rules.win());
        let last_one = self.turns[index].outlook.filter(|it| it.left == 1 && !it.is_probe);
        let Some(truth) = self.truth(index) else {
            // Whoever undoes that answer says that the one secret left is not theirs.
            let is_denied = self.last_correction.as_ref().is_some_and(|it| it.index == index);
            return last_one.filter(|it| !it.counts_only_common && !is_denied).map(|_| win);
        };
        let is_undeniable = truth == win && (self.par().is_some() || last_one.is_some());
        (self.scores_itself() || self.lie().is_some() || is_undeniable).then_some(truth)
    }

    fn is_at_the_table(&self) -> bool {
        matches!(self.secret, Secret::Unchosen) && self.halt.is_none()
    }

    /// Even "that's it" can be taken back, until the game is stopped or followed by another.
    fn can_undo(&self) -> bool {
        self.halt.is_none() && !self.replayed && self.held_secret().is_none()
    }

    fn guesser(&self) -> Guesser<V> {
        let (lies, seed) = match self.mode {
            Mode::Honest => (Lies::None, None),
            Mode::Forgiving => (Lies::One, None),
            Mode::OneLie { seed, .. } => (Lies::One, Some(seed)),
        };
        Guesser::new(self.rules, self.strategy, lies, seed)
    }

    fn history(&self) -> Vec<Answered<V>> {
        self.answered().map(|(_, guess, reply)| (guess.clone(), reply)).collect()
    }

    /// What [`BotGuesses::played_on`] will take.
    fn next_guess_effort(&self, resources: &Resources) -> Effort {
        if self.is_stuck() {
            self.guesser().effort(&self.history(), resources)
        } else {
            Effort::Light
        }
    }

    /// Makes the next guess if one is due, and answers it after a pause if nobody else has to.
    fn played_on(mut self, now: Timestamp, resources: &Resources, rng: &mut Rng) -> Self {
        if self.is_stuck() {
            match self.guesser().next(&self.history(), resources, rng) {
                NextMove::Guess(guess, outlook) => self.turns.push(Turn {
                    guess,
                    answer: None,
                    outlook: Some(outlook),
                    votes: Votes::default(),
                    dispute: None,
                }),
                NextMove::Stuck(impasse) => self.impasse = impasse,
            }
        }
        if self.automatic_answer().is_some() {
            self.poll.pause(now);
        }
        self
    }
}

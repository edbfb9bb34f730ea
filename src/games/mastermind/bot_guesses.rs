//! The game in which the group has a code and the bot finds it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::code::{Code, Feedback};
use super::{Clue, Deduction, Rules, Strategy, view};
use crate::chat::{Message, Player, Refusal, Text, UserId, text};
use crate::games::{Context, Effort, Game, Halt, Outcome, Resources, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotGuesses {
    pub(super) starter: Player,
    pub(super) rules: Rules,
    strategy: Strategy,
    pub(super) turns: Vec<Turn>,
    pub(super) halt: Option<Halt>,
    pub(super) replayed: bool,
}

/// A guess keeps its place when its answer is taken back, and is asked again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub guess: Code,
    pub answer: Option<Feedback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the answer to the turn with this index.
    Asking(usize),
    /// No code fits the answers.
    Stuck,
    Found(Code),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Answer(Feedback),
    /// Takes back the answer to the turn with this index.
    Undo(usize),
    Again,
}

impl BotGuesses {
    pub(super) fn new(rules: Rules, strategy: Strategy, context: &mut Context) -> Self {
        let starter = context.player.clone();
        let game = Self { starter, rules, strategy, turns: vec![], halt: None, replayed: false };
        game.with_next_guess(&mut context.rng)
    }

    pub(super) fn phase(&self) -> Phase {
        if let Some(index) = self.turns.iter().position(|turn| turn.answer.is_none()) {
            return Phase::Asking(index);
        }
        match self.turns.last() {
            Some(last) if last.answer == Some(self.rules.win()) => Phase::Found(last.guess),
            _ => Phase::Stuck,
        }
    }

    /// The answered turns, each with its index.
    pub(super) fn clues(&self) -> (Vec<usize>, Vec<Clue>) {
        let clue = |turn: &Turn| Some(Clue { guess: turn.guess, answer: turn.answer? });
        self.turns.iter().enumerate().filter_map(|(index, turn)| Some((index, clue(turn)?))).unzip()
    }

    /// Even "that's it" can be taken back, until the game is stopped or followed by another.
    pub(super) fn can_undo(&self) -> bool {
        self.halt.is_none() && !self.replayed
    }

    fn with_next_guess(mut self, rng: &mut Rng) -> Self {
        if self.phase() == Phase::Stuck {
            let (_, clues) = self.clues();
            let candidates = Deduction::new(self.rules, &clues).candidates;
            let guess = self.strategy.guess(self.rules, &clues, &candidates, rng);
            self.turns.extend(guess.map(|guess| Turn { guess, answer: None }));
        }
        self
    }

    fn answered(mut self, answer: Feedback, rng: &mut Rng) -> Result<Self, Refusal> {
        let (Phase::Asking(index), None) = (self.phase(), &self.halt) else {
            return Err(text!("mastermind-nothing-asked").into());
        };
        self.turns[index].answer = Some(answer);
        if answer == self.rules.win() {
            self.turns.truncate(index + 1);
        }
        Ok(self.with_next_guess(rng))
    }

    fn undone(mut self, index: usize) -> Result<Self, Refusal> {
        if !self.can_undo() {
            return Err(text!("game-over").into());
        }
        // The newest guess was chosen from the answer that is now in doubt.
        self.turns.pop_if(|last| last.answer.is_none());
        let taken_back = self.turns.get_mut(index).and_then(|turn| turn.answer.take());
        taken_back.map(|_| self).ok_or_else(|| text!("mastermind-nothing-to-undo").into())
    }
}

impl Game for BotGuesses {
    const KIND: &'static str = "mastermind-pegs-bot-guesses";
    const VERSION: u32 = 1;
    const EFFORT: Effort = Effort::Heavy;

    type Action = Action;

    fn is_move(action: &Action) -> bool {
        !matches!(action, Action::Again)
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<Outcome<Self>, Refusal> {
        match action {
            Action::Answer(answer) => {
                self.clone().answered(answer, &mut context.rng).map(Outcome::Moved)
            }
            Action::Undo(index) => self.clone().undone(index).map(Outcome::Moved),
            Action::Again if !self.is_over() => Err(text!("game-not-over").into()),
            Action::Again if self.replayed => Err(text!("sequel-started").into()),
            Action::Again => Ok(Outcome::Sequel {
                ended: Self { replayed: true, ..self.clone() },
                next: Self::new(self.rules, self.strategy, context),
            }),
        }
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(view::table(self))
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), matches!(self.phase(), Phase::Found(_)))
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("mastermind-name"), player = &self.starter)
    }
}

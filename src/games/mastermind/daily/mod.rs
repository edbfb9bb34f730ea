//! One player's try at the code of the day. Only they ever see it.
//!
//! Each player gets the day's code with its colours and places shuffled. That is just as hard to
//! find, and makes a friend's answer no help.

mod view;

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::guesser::Guesser;
use super::keypad::Input;
use super::notation::Notation;
use super::rules::pegs::{Code, Rules, Symmetry};
use super::{board, rankings};
use crate::chat::{
    Audience, Command, Day, Invocation, Message, Player, Refusal, Text, Timestamp, UserId, text,
};
use crate::game_api::{
    ActionRole, Contest, ContestSummary, Context, Effect, Game, GameEffect, Halt, Ranking,
    Resources, Score, Seat, Status, Versioned, daily_seat,
};
use crate::language::Language;

const RULES: Rules = Rules::CLASSIC;
const TRIES: usize = 10;
/// The scores of those who did not find the code, after any count of guesses.
const OUT_OF_TRIES: u64 = TRIES as u64 + 1;
const GAVE_UP: u64 = OUT_OF_TRIES + 1;
/// A shuffle cannot hide that a code has few colours, and that would be worth passing on.
const FEWEST_COLORS: usize = 3;
/// A try lasts until its day ends, and at least this long.
const SHORTEST_TRY: Duration = Duration::from_mins(15);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyCode {
    secret: Code,
    /// The bot's way to it. Its length is par.
    bots_guesses: Vec<Code>,
}

impl Versioned for DailyCode {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    player: Player,
    day: Day,
    ends: Timestamp,
    /// Shuffled for this player.
    code: DailyCode,
    turns: Vec<Attempt<Rules>>,
    /// What is on the keypad.
    draft: String,
    halt: Option<Halt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Rules,
    AskToGiveUp,
    GiveUp,
    #[serde(untagged)]
    Guess(Input),
}

impl Daily {
    fn is_found(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.guess == self.code.secret)
    }

    fn score(&self) -> u64 {
        match self.turns.len() {
            guesses if self.is_found() => guesses as u64,
            TRIES.. => OUT_OF_TRIES,
            _ => GAVE_UP,
        }
    }

    fn entering(&self, input: Input, context: &Context) -> Result<GameEffect<Self>, Refusal> {
        match input {
            Input::Open => Ok(Effect::Browse(view::board(self))),
            Input::OpenForm => {
                let (label, submit) =
                    (text!("mastermind-guess-field"), Action::Guess(Input::Submit));
                Ok(Effect::Ask(board::form(Self::name(), label, RULES.example(), submit)))
            }
            _ => {
                let mut game = self.clone();
                if let Some(typed) = input.apply(RULES, &mut game.draft, context)? {
                    game.turns.push(Attempt::new(
                        RULES,
                        &self.code.secret,
                        &self.turns,
                        &typed,
                        context,
                    )?);
                }
                Ok(Effect::Move(game))
            }
        }
    }
}

impl Game for Daily {
    const KIND: &'static str = rankings::DAILY.id;
    const VERSION: u32 = 1;
    const AUDIENCE: Audience = Audience::Private;

    type Action = Action;

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Guess(input) => input.role(),
            Action::Rules | Action::AskToGiveUp => ActionRole::Look,
            Action::GiveUp => ActionRole::Change,
        }
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        match action {
            _ if !self.belongs_to(context.player.id) => Err(text!("daily-not-yours").into()),
            Action::Rules => Ok(Effect::Tell(board::rules_page(RULES, Self::invitation()))),
            _ if self.is_over() => Err(text!("game-over").into()),
            Action::AskToGiveUp => Ok(Effect::Browse(view::give_up_question())),
            Action::GiveUp => Ok(Effect::Move(self.halted(Halt::StoppedBy(self.player.clone())))),
            Action::Guess(input) => self.entering(input, context),
        }
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(view::board(self))
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.is_found() || self.turns.len() >= TRIES)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.player.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = Self::name(), player = &self.player)
    }

    fn deadline(&self) -> Option<Timestamp> {
        Some(self.ends)
    }

    fn seat(&self) -> Option<Seat> {
        Some(daily_seat(Self::KIND, self.day, self.player.id))
    }

    fn scores(&self) -> Vec<Score> {
        vec![Self::RANKING.day(&self.player, self.day, self.score())]
    }
}

impl Contest for Daily {
    const COMMAND: &'static Command =
        &Command { path: "mastermind daily", parameters: &[], example: "" };
    const RANKING: &'static Ranking = rankings::DAILY;

    type Puzzle = DailyCode;

    fn name() -> Text {
        text!("mastermind-daily-name")
    }

    fn invitation() -> Text {
        text!("mastermind-daily-invitation", tries = TRIES)
    }

    fn make_puzzle(
        _: Language,
        rng: &mut Rng,
        resources: &Resources,
    ) -> Result<DailyCode, Refusal> {
        let is_varied = |code: &Code| {
            (0..RULES.colors()).filter(|&color| code.count(color) > 0).count() >= FEWEST_COLORS
        };
        let codes: Vec<_> = RULES.codes().filter(is_varied).collect();
        let secret = rng.choice(codes).ok_or_else(|| text!("mastermind-no-secrets"))?;
        Ok(DailyCode {
            secret,
            bots_guesses: Guesser::hurried(RULES).play_on(&[], &secret, resources, rng).collect(),
        })
    }

    fn begin(code: DailyCode, day: Day, day_ends: Timestamp, context: &mut Context) -> Self {
        let symmetry = Symmetry::random(RULES, &mut context.rng);
        let bots_guesses = code.bots_guesses.iter().map(|&guess| symmetry.apply(guess)).collect();
        Self {
            player: context.player.clone(),
            day,
            ends: day_ends.max(context.now + SHORTEST_TRY),
            code: DailyCode { secret: symmetry.apply(code.secret), bots_guesses },
            turns: Vec::new(),
            draft: String::new(),
            halt: None,
        }
    }

    fn own_lines(&self) -> Vec<Text> {
        view::own_review(self)
    }

    fn describe_score(score: u64) -> Text {
        match score {
            OUT_OF_TRIES => text!("mastermind-daily-not-found"),
            GAVE_UP.. => text!("mastermind-daily-gave-up"),
            guesses => text!("mastermind-daily-guesses", count = guesses),
        }
    }

    fn summary(&self, _: &Resources) -> Result<ContestSummary, Refusal> {
        Ok(view::summary(self))
    }

    fn review(
        message: Message<Invocation>,
        code: &DailyCode,
        own: Option<&Self>,
        _: &Context,
    ) -> Result<Message<Invocation>, Refusal> {
        Ok(view::review(message, code, own))
    }
}

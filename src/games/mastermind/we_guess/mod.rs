//! The game in which the bot has a secret and a whole channel looks for it.

mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::attempt::{self, Attempt};
use super::board;
use super::fair_play;
use super::group::{Group, GuessedTogether};
use super::guesser::Guesser;
use super::keypad::{Drafts, Input, TakesInput, Wanted};
use super::notation::Notation;
use super::rules::solver::{self, Puzzle};
use super::rules::words::KnownLetters;
use super::variant::Variant;
use crate::chat::{Message, Player, Refusal, Text, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Finish, Game, GameEffect, Halt, LoadError, Needs, Note,
    Resources, Score, Seat, Status,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct WeGuess<V: Variant> {
    starter: Player,
    rules: V,
    secret: V::Guess,
    turns: Vec<Attempt<V>>,
    /// Missing until the first guess or hint, and from a game of version 1 until someone asks for it.
    #[serde(default)]
    review: Option<Review<V>>,
    drafts: Drafts,
    #[serde(default)]
    group: Group,
    #[serde(default)]
    letters: KnownLetters,
    /// Whether the board says how many secrets fit, which it does until the next guess.
    hinted: bool,
    halt: Option<Halt>,
    replayed: bool,
}

/// Worked out as the game goes, so that no one reply waits for all of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Review<V: Variant> {
    /// How the bot would have found the secret, as far as that is worked out.
    bots_guesses: Vec<V::Guess>,
    /// How many secrets there were, and how many were left after each guess.
    left: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Hint,
    Review,
    GiveUp,
    PlayOn,
    Rules,
    ToBottom,
    Again,
    #[serde(untagged)]
    Guess(Input),
}

impl<V: Variant> WeGuess<V> {
    pub fn new(rules: V, context: &mut Context) -> Result<Self, Refusal> {
        Ok(Self {
            starter: context.player.clone(),
            rules,
            secret: rules.random_secret(context)?,
            turns: Vec::new(),
            review: None,
            drafts: Drafts::default(),
            hinted: false,
            group: Group::default(),
            letters: KnownLetters::default(),
            halt: None,
            replayed: false,
        })
    }

    /// Where the bot has to search, it keeps pace with the group until the game is over.
    fn reviewed(mut self, context: &mut Context) -> Self {
        let mut bots_guesses = self.review.take().map(|it| it.bots_guesses).unwrap_or_default();
        let plays_out = self.is_over() || Guesser::playing_effort(self.rules) == Effort::Light;
        let due = if plays_out { usize::MAX } else { self.turns.len() };
        let (made, bot) = (bots_guesses.clone(), Guesser::hurried(self.rules));
        let next = bot.play_on(&made, &self.secret, context.resources, &mut context.rng);
        bots_guesses.extend(next.take(due.saturating_sub(made.len())));

        let puzzle = self.rules.puzzle(context.resources);
        let clues = self.rules.clues(&puzzle, &attempt::history(&self.turns));
        let left = solver::left_after_each(&puzzle, puzzle.likely_secrets(), &clues);
        Self { review: Some(Review { bots_guesses, left }), ..self }
    }

    fn finder(&self) -> Option<&Player> {
        self.turns.last().filter(|turn| turn.guess == self.secret).map(|turn| &turn.player)
    }

    fn is_ranked(&self) -> bool {
        self.rules.is_default_for_people()
    }

    fn tries_left(&self) -> usize {
        self.rules.tries().saturating_sub(self.turns.len())
    }
}

impl<V: Variant> Game for WeGuess<V> {
    const KIND: &'static str = V::WE_GUESS;
    const VERSION: u32 = 3;
    const SHORTEST_WAIT: Duration = board::LONGEST_BREAK;

    type Action = Action;

    fn upgrade(_: u32, state: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(state)?)
    }

    /// Even opening the keypad is a change, since the others then wait for that player.
    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Rules => ActionRole::Look,
            _ => ActionRole::Change,
        }
    }

    fn needs(&self, action: &Action, _: &Context) -> Needs {
        Needs::effort(match action {
            Action::Guess(input) if !input.is_final() => Effort::Light,
            Action::Rules | Action::ToBottom | Action::PlayOn => Effort::Light,
            Action::Again => self.rules.listing_effort(),
            _ => Guesser::playing_effort(self.rules),
        })
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        match action {
            Action::Again => {
                board::require_open_to_a_sequel(self, self.replayed)?;
                let ended = Self { replayed: true, ..self.clone() };
                Ok(Effect::sequel(ended, Self::new(self.rules, context)?))
            }
            Action::Review => Ok(Effect::Move(self.clone().reviewed(context))),
            Action::Rules => {
                Ok(Effect::Tell(board::rules_page(self.rules, text!("mastermind-how-to-guess"))))
            }
            _ if self.is_over() => Err(text!("game-over").into()),
            Action::Guess(input) => self.take_guess(input, context),
            Action::GiveUp => {
                let game = self.giving_up(context)?;
                let has_review = game.is_over() && !game.turns.is_empty();
                Ok(Effect::Move(if has_review { game.reviewed(context) } else { game }))
            }
            Action::PlayOn => Ok(Effect::Move(self.playing_on(context)?)),
            Action::Hint => {
                Ok(board::moved(Self { hinted: true, ..self.clone() }.reviewed(context), context))
            }
            Action::ToBottom => Ok(Effect::MoveToBottom(self.clone())),
        }
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(view::board(self))
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.finder().is_some() || self.tries_left() == 0)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("mastermind-name-we-guess"), player = &self.starter)
    }

    fn notes(&self) -> Vec<Note> {
        if self.is_ranked() { fair_play::open_code_notes::<V>(self.players()) } else { Vec::new() }
    }

    fn seat(&self) -> Option<Seat> {
        Some(attempt::seat())
    }

    /// A loss counts as one guess more than the limit, and so does a game that is dropped.
    fn scores(&self) -> Vec<Score> {
        if !self.is_over() {
            return Vec::new();
        }
        let (finish, guesses) = match self.finder() {
            Some(_) => (Finish::Win, self.turns.len()),
            None => (Finish::Loss, self.rules.tries() + 1),
        };
        let scores = |player| {
            let mean = V::RANKINGS.fewest_guesses.count(player, guesses as u64);
            let record = V::RANKINGS.breakers.finish(player, finish);
            [record].into_iter().chain(self.is_ranked().then_some(mean))
        };
        attempt::guessers(&self.turns).into_iter().flat_map(scores).collect()
    }
}

impl<V: Variant> TakesInput for WeGuess<V> {
    fn notation(&self) -> impl Notation {
        self.rules
    }

    fn drafts(&mut self) -> &mut Drafts {
        &mut self.drafts
    }

    fn wanted(&self) -> Option<Wanted> {
        (!self.is_over()).then_some(Wanted::Guess)
    }

    fn action(_: Wanted, input: Input) -> Action {
        Action::Guess(input)
    }

    fn recap(&self) -> Message<Action> {
        view::recap(self)
    }

    fn with_entry(&self, typed: &str, context: &mut Context) -> Result<Self, Refusal> {
        let mut game = Self { hinted: false, ..self.clone() };
        game.turns.push(self.attempt(typed, context)?);
        game.letters = self.rules.letters_proven_by(&attempt::history(&game.turns));
        Ok(game.reviewed(context))
    }
}

impl<V: Variant> GuessedTogether for WeGuess<V> {
    type Rules = V;

    fn rules(&self) -> V {
        self.rules
    }

    fn starter(&self) -> &Player {
        &self.starter
    }

    fn attempts(&self) -> &[Attempt<V>] {
        &self.turns
    }

    fn attempt(&self, typed: &str, context: &Context) -> Result<Attempt<V>, Refusal> {
        Attempt::new(self.rules, &self.secret, &self.turns, typed, context)
    }

    fn group(&self) -> &Group {
        &self.group
    }

    fn group_mut(&mut self) -> &mut Group {
        &mut self.group
    }
}

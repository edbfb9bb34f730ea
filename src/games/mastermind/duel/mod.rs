//! The game in which a group and the bot race for each other's secret.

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
use super::rankings::OTHER_DUELS;
use super::rules::solver::{Lies, NextMove, Strategy};
use super::rules::words::KnownLetters;
use super::secret::Pinned;
use super::variant::{Answered, Variant};
use crate::chat::{Message, Player, Refusal, Text, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Finish, Game, GameEffect, Halt, LoadError, Needs, Note,
    Ranking, Resources, Score, Seat, Status,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Duel<V: Variant> {
    starter: Player,
    rules: V,
    strategy: Strategy,
    /// See [`Guesser::seed`].
    seed: u64,
    bots_secret: V::Guess,
    groups_secret: Option<Pinned<V>>,
    is_secret_rare: bool,
    groups_turns: Vec<Attempt<V>>,
    bots_turns: Vec<Answered<V>>,
    drafts: Drafts,
    #[serde(default)]
    group: Group,
    #[serde(default)]
    letters: KnownLetters,
    /// The wins of each side in the duels that this one is a rematch of.
    earlier_wins: Wins,
    halt: Option<Halt>,
    replayed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Wins {
    group: u32,
    bot: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pin(Input),
    Pick,
    GiveUp,
    PlayOn,
    Rules,
    ToBottom,
    Again,
    #[serde(untagged)]
    Guess(Input),
}

impl<V: Variant> Duel<V> {
    pub fn new(rules: V, strategy: Strategy, context: &mut Context) -> Result<Self, Refusal> {
        Ok(Self {
            starter: context.player.clone(),
            rules,
            strategy,
            seed: context.rng.u64(..),
            bots_secret: rules.random_secret(context)?,
            groups_secret: None,
            is_secret_rare: false,
            groups_turns: Vec::new(),
            bots_turns: Vec::new(),
            drafts: Drafts::default(),
            earlier_wins: Wins::default(),
            group: Group::default(),
            letters: KnownLetters::default(),
            halt: None,
            replayed: false,
        })
    }

    fn guesser(&self) -> Guesser<V> {
        Guesser::new(self.rules, self.strategy, Lies::None, Some(self.seed))
    }

    /// How the group did. A bot with no guess left concedes: its list has lost the pinned word.
    fn finish(&self) -> Option<Finish> {
        let is_dropped = self.halt.is_some() && !self.groups_turns.is_empty();
        if is_dropped || self.bots_turns.last().is_some_and(|&(_, reply)| reply == self.rules.win())
        {
            Some(Finish::Loss)
        } else {
            (self.groups_turns.len() > self.bots_turns.len()).then_some(Finish::Win)
        }
    }

    fn is_ranked(&self) -> bool {
        self.rules.is_default_for_people()
            && self.strategy == Strategy::Best
            && !self.is_secret_rare
    }

    fn wins(&self) -> Wins {
        let Wins { group, bot } = self.earlier_wins;
        let count = |finish| u32::from(self.finish() == Some(finish));
        Wins { group: group + count(Finish::Win), bot: bot + count(Finish::Loss) }
    }

    fn with_secret(&self, pinned: Pinned<V>, resources: &Resources) -> Self {
        Self {
            is_secret_rare: !pinned.sealed().is_common(self.rules, resources),
            groups_secret: Some(pinned),
            drafts: Drafts::default(),
            ..self.clone()
        }
    }
}

impl<V: Variant> Game for Duel<V> {
    const KIND: &'static str = V::DUEL;
    const VERSION: u32 = 2;
    const SHORTEST_WAIT: Duration = board::LONGEST_BREAK;

    type Action = Action;

    fn upgrade(_: u32, state: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Pin(input) => input.role(),
            Action::Rules => ActionRole::Look,
            _ => ActionRole::Change,
        }
    }

    fn needs(&self, action: &Action, context: &Context) -> Needs {
        Needs::effort(match action {
            Action::Guess(input) if input.is_final() => {
                match self.guesser().effort(&self.bots_turns, context.resources) {
                    Effort::Light => self.rules.listing_effort(),
                    effort => effort,
                }
            }
            Action::Pin(input) if input.is_final() => self.rules.listing_effort(),
            Action::Pick | Action::Again => self.rules.listing_effort(),
            _ => Effort::Light,
        })
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        match action {
            Action::Again => {
                board::require_open_to_a_sequel(self, self.replayed)?;
                let next = Self::new(self.rules, self.strategy, context)?;
                let ended = Self { replayed: true, ..self.clone() };
                Ok(Effect::sequel(ended, Self { earlier_wins: self.wins(), ..next }))
            }
            Action::Rules => {
                Ok(Effect::Tell(board::rules_page(self.rules, text!("mastermind-how-to-duel"))))
            }
            _ if self.is_over() => Err(text!("game-over").into()),
            Action::Pick if self.groups_secret.is_some() => {
                Err(text!("mastermind-pin-too-late").into())
            }
            Action::Pick => {
                let game =
                    self.with_secret(Pinned::random(self.rules, context)?, context.resources);
                Ok(board::moved(game, context))
            }
            Action::Pin(input) => self.take(Wanted::Secret, input, context),
            Action::Guess(input) => self.take_guess(input, context),
            Action::GiveUp => Ok(Effect::Move(self.giving_up(context)?)),
            Action::PlayOn => Ok(Effect::Move(self.playing_on(context)?)),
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
        Status::new(self.halt.as_ref(), self.finish().is_some())
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("mastermind-name-duel"), player = &self.starter)
    }

    fn notes(&self) -> Vec<Note> {
        if self.is_ranked() { fair_play::open_code_notes::<V>(self.players()) } else { Vec::new() }
    }

    fn seat(&self) -> Option<Seat> {
        Some(attempt::seat())
    }

    fn scores(&self) -> Vec<Score> {
        let Some(finish) = self.finish() else { return Vec::new() };
        let ranking: &'static Ranking =
            if self.is_ranked() { &V::RANKINGS.duels } else { OTHER_DUELS };
        let players = attempt::guessers(&self.groups_turns);
        players.into_iter().map(|player| ranking.finish(player, finish)).collect()
    }
}

impl<V: Variant> TakesInput for Duel<V> {
    fn notation(&self) -> impl Notation {
        self.rules
    }

    fn drafts(&mut self) -> &mut Drafts {
        &mut self.drafts
    }

    fn wanted(&self) -> Option<Wanted> {
        let wanted = if self.groups_secret.is_some() { Wanted::Guess } else { Wanted::Secret };
        (!self.is_over()).then_some(wanted)
    }

    fn action(wanted: Wanted, input: Input) -> Action {
        match wanted {
            Wanted::Secret => Action::Pin(input),
            Wanted::Guess => Action::Guess(input),
        }
    }

    fn recap(&self) -> Message<Action> {
        view::recap(self)
    }

    fn with_entry(&self, typed: &str, context: &mut Context) -> Result<Self, Refusal> {
        let (rules, resources) = (self.rules, context.resources);
        let Some(pinned) = &self.groups_secret else {
            return Ok(self.with_secret(Pinned::read(rules, typed, context)?, resources));
        };
        let attempt = self.attempt(typed, context)?;
        let mut game = self.clone();
        if attempt.answer != rules.win()
            && let NextMove::Guess(guess, _) =
                self.guesser().next(&self.bots_turns, resources, &mut context.rng)
        {
            let reply = pinned.sealed().answer(rules, &guess);
            game.bots_turns.push((guess, reply));
        }
        game.groups_turns.push(attempt);
        game.letters = rules.letters_proven_by(&attempt::history(&game.groups_turns));
        Ok(game)
    }
}

impl<V: Variant> GuessedTogether for Duel<V> {
    type Rules = V;

    fn rules(&self) -> V {
        self.rules
    }

    fn starter(&self) -> &Player {
        &self.starter
    }

    fn attempts(&self) -> &[Attempt<V>] {
        &self.groups_turns
    }

    fn attempt(&self, typed: &str, context: &Context) -> Result<Attempt<V>, Refusal> {
        Attempt::new(self.rules, &self.bots_secret, &self.groups_turns, typed, context)
    }

    fn group(&self) -> &Group {
        &self.group
    }

    fn group_mut(&mut self) -> &mut Group {
        &mut self.group
    }
}

//! How people who guess together share the turns, and how they give up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::{self, Attempt};
use super::board::{is_among, names};
use super::keypad::{Input, TakesInput, Wanted};
use super::notation::Notation;
use super::variant::Variant;
use crate::chat::{Button, Message, Player, Refusal, Text, Timestamp, Tone, text};
use crate::game_api::{Context, Effect, GameEffect, Halt};

/// For this long after their last press, a player is waiting for a turn.
const WAITING: Duration = Duration::from_mins(1);
/// The longest that one slow player holds up several who could take turns without them.
const ROUND_OF_TURNS: Duration = Duration::from_secs(30);
/// For this long after their last press, a player has a say in giving up.
const PRESENT: Duration = Duration::from_mins(3);
/// A command does not say when it was begun, but nobody reads a guess and types the next this fast.
const TYPING: Duration = Duration::from_secs(5);
/// Of more players than this, the one who has been away longest is forgotten.
const MOST_MEMBERS: usize = 50;

/// Everyone who has guessed, or begun to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// The most recently active comes last.
    members: Vec<Member>,
    last_guess_at: Option<Timestamp>,
    /// A proposal to give up, which the next guess withdraws.
    proposal: Option<Proposal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Member {
    player: Player,
    active_at: Timestamp,
    /// How many guesses the board had when they began theirs, if they are making one.
    seen: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Proposal {
    backers: Vec<Player>,
    /// How many more backers make a majority.
    lacking: usize,
    is_carried: bool,
}

impl Group {
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.members.iter().map(|member| &member.player)
    }

    /// Says how a game was halted.
    pub fn ending(&self, halt: &Halt) -> Text {
        match &self.proposal {
            Some(Proposal { backers, is_carried: true, .. }) => {
                text!("mastermind-gave-up", players = names(backers))
            }
            _ => halt.into(),
        }
    }

    /// Adds the proposal to give up, if there is one, and the row with these buttons.
    pub fn with_proposal<A>(
        &self,
        board: Message<A>,
        give_up: A,
        play_on: A,
        others: [Button<A>; 2],
    ) -> Message<A> {
        let give_up = Button::new(text!("mastermind-daily-give-up"), give_up);
        let Some(Proposal { backers, lacking, .. }) = &self.proposal else {
            return board.buttons([give_up].into_iter().chain(others));
        };
        let play_on = Button::new(text!("mastermind-daily-play-on"), play_on);
        board
            .line(match *lacking {
                0 => text!("mastermind-give-up-again", players = names(backers)),
                count => {
                    text!("mastermind-give-up-proposed", players = names(backers), count = count)
                }
            })
            .buttons([give_up.tone(Tone::Danger), play_on].into_iter().chain(others))
    }

    fn seen_by(&self, player: &Player) -> Option<usize> {
        self.members.iter().find(|member| member.player.id == player.id)?.seen
    }

    fn note(&mut self, context: &Context, seen: Option<usize>) {
        self.members.retain(|member| member.player.id != context.player.id);
        self.members.push(Member { player: context.player.clone(), active_at: context.now, seen });
        self.members.drain(..self.members.len().saturating_sub(MOST_MEMBERS));
    }

    fn others_active_within(&self, time: Duration, context: &Context) -> Vec<&Member> {
        let is_active =
            |it: &&Member| it.player.id != context.player.id && context.now < it.active_at + time;
        self.members.iter().filter(is_active).collect()
    }

    /// Why a player who has had a turn may not have the next yet. No press of the others puts that
    /// off past a minute from the last guess, so nobody can freeze a game.
    fn reason_to_wait<V: Variant>(
        &self,
        attempts: &[Attempt<V>],
        context: &Context,
    ) -> Option<Text> {
        let own = attempts.iter().rposition(|it| it.player.id == context.player.id)?;
        let since = &attempts[own + 1..];
        let mut waiting = self.others_active_within(WAITING, context);
        // Two quick players could otherwise take turns, and shut out one who is still typing.
        waiting.retain(|member| {
            let has_had_a_turn = since.iter().any(|it| it.player.id == member.player.id);
            since.is_empty() || (member.seen.is_some() && !has_had_a_turn)
        });
        let longest = if since.is_empty() { WAITING } else { ROUND_OF_TURNS };
        let until = (waiting.last()?.active_at + WAITING).min(self.last_guess_at? + longest);
        let (players, when) = (names(waiting.iter().map(|it| &it.player)), Text::Moment(until));
        (context.now < until)
            .then(|| text!("mastermind-others-first", players = players, when = when))
    }
}

/// A game in which a channel looks for the bot's secret.
pub trait GuessedTogether: TakesInput {
    type Rules: Variant;

    fn rules(&self) -> Self::Rules;

    fn starter(&self) -> &Player;

    fn attempts(&self) -> &[Attempt<Self::Rules>];

    /// What this guess would earn, unless it is refused.
    fn attempt(&self, typed: &str, context: &Context) -> Result<Attempt<Self::Rules>, Refusal>;

    fn group(&self) -> &Group;

    fn group_mut(&mut self) -> &mut Group;

    /// The starter, and everyone who has guessed or begun to.
    fn players(&self) -> Vec<&Player> {
        let guessers = attempt::guessers(self.attempts());
        [self.starter()].into_iter().chain(guessers).chain(self.group().players()).collect()
    }

    /// Takes a step towards a guess, or the guess itself if it is its player's to make.
    fn take_guess(&self, input: Input, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        self.require_wanted(Wanted::Guess)?;
        let (attempts, group, mut game) = (self.attempts(), self.group(), self.clone());
        let guessed_last = attempts.last().is_some_and(|it| it.player.id == context.player.id);
        let reason_to_wait = group.reason_to_wait(attempts, context);
        let seen = group.seen_by(context.player);

        let mut emptied = self.clone();
        let Some(typed) = emptied.drafts().hand_in(input.clone(), self.rules(), context)? else {
            let is_opening = matches!(input, Input::Open);
            if let Some(reason) = reason_to_wait.filter(|_| is_opening) {
                return Err(reason.into());
            }
            game.group_mut().note(context, seen.filter(|_| !is_opening).or(Some(attempts.len())));
            game.drafts().begin(context);
            return Ok(match game.take(Wanted::Guess, input, context)? {
                Effect::Tell(keypad) => Effect::MoveAndTell(game, keypad),
                Effect::Ask(form) => Effect::MoveAndAsk(game, form),
                effect => effect,
            });
        };

        let guess = self.attempt(&typed, context)?.guess;
        let seen = if let Input::Typed(_) = input {
            let is_fresh = group.last_guess_at.is_some_and(|at| context.now < at + TYPING);
            let has_missed_it = is_fresh && !guessed_last && seen != Some(attempts.len());
            attempts.len().saturating_sub(has_missed_it.into())
        } else {
            seen.unwrap_or(attempts.len())
        };
        let missed = attempts.get(seen..).unwrap_or_default();
        if let Some(reason) = reason_to_wait.or_else(|| news(self.rules(), missed)) {
            emptied.group_mut().note(context, Some(attempts.len()));
            return Ok(Effect::MoveAndTell(emptied, self.held(&guess, reason)));
        }
        let group = game.group_mut();
        group.note(context, None);
        (group.last_guess_at, group.proposal) = (Some(context.now), None);
        game.take(Wanted::Guess, input, context)
    }

    /// Says why a guess was not played, and offers to play it after all.
    fn held(
        &self,
        guess: &<Self::Rules as Notation>::Guess,
        reason: Text,
    ) -> Message<Self::Action> {
        let (plain, action) =
            (self.rules().plain(guess), |input| Self::action(Wanted::Guess, input));
        let play = text!("mastermind-play-held", guess = Text::data(&plain));
        self.recap()
            .line(reason)
            .line(text!("mastermind-held", guess = self.rules().show(guess)))
            .buttons([
                Button::new(play, action(Input::Confirm(plain))).tone(Tone::Primary),
                Button::new(text!("mastermind-other-guess"), action(Input::Open)),
            ])
    }

    /// The first press proposes to give up. A further one ends the game, once most of those who
    /// are there have pressed.
    fn giving_up(&self, context: &Context) -> Result<Self, Refusal> {
        self.require_player(context)?;
        let mut game = self.clone();
        let earlier = game.group_mut().proposal.take();
        let is_first_press = earlier.is_none();
        let mut backers = earlier.map(|proposal| proposal.backers).unwrap_or_default();
        backers.extend((!is_among(context.player, &backers)).then(|| context.player.clone()));
        let others = self.group().others_active_within(PRESENT, context);
        let voices =
            backers.len() + others.iter().filter(|it| !is_among(&it.player, &backers)).count();
        let lacking = (voices / 2 + 1).saturating_sub(backers.len());
        let is_carried = lacking == 0 && !is_first_press;
        game.group_mut().proposal = Some(Proposal { backers, lacking, is_carried });
        Ok(if is_carried { game.halted(Halt::StoppedBy(context.player.clone())) } else { game })
    }

    /// Withdraws the proposal to give up. Whoever does so is there, and has a say in the next.
    fn playing_on(&self, context: &Context) -> Result<Self, Refusal> {
        self.require_player(context)?;
        let mut game = self.clone();
        game.group_mut().note(context, self.group().seen_by(context.player));
        game.group_mut().proposal = None;
        Ok(game)
    }

    fn require_player(&self, context: &Context) -> Result<(), Refusal> {
        let is_player = self.players().iter().any(|it| it.id == context.player.id);
        is_player.then_some(()).ok_or_else(|| text!("mastermind-only-guessers").into())
    }
}

/// Tells of the guesses that came while a player was typing, if any did.
fn news<V: Variant>(rules: V, missed: &[Attempt<V>]) -> Option<Text> {
    match missed {
        [] => None,
        [only] => Some(text!("mastermind-meanwhile", guess = only.describe(rules))),
        _ => Some(text!("mastermind-meanwhile-several", count = missed.len())),
    }
}

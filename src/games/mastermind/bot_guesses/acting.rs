//! Carries out each action, if its player may take it.

use serde_json::Value;

use super::action::Action;
use super::poll::Vote;
use super::{Answerers, BotGuesses, Mode, Phase, Secret, results, view};
use crate::chat::{Message, Rank, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameEffect, Halt, LoadError, Needs, Resources,
    Score, Status, TimerContext,
};
use crate::games::mastermind::board::{self, FIELD};
use crate::games::mastermind::keypad::{Drafts, Input, TakesInput, Wanted};
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::notation::answers::read_reply;
use crate::games::mastermind::secret::{Pinned, Sealed};
use crate::games::mastermind::variant::Variant;

impl<V: Variant> BotGuesses<V> {
    fn permit(&self, action: &Action<V::Reply>, context: &Context) -> Result<(), Refusal> {
        let is_starter = context.player.id == self.starter.id;
        let is_moderator = context.rank >= Rank::Moderator;
        let reason = match action {
            Action::Again => return board::require_open_to_a_sequel(self, self.replayed),
            Action::ToBottom if self.is_over() => text!("game-over"),
            Action::Score | Action::Rules | Action::ToBottom => return Ok(()),
            Action::AskToSeal | Action::Seal if !is_starter => {
                text!("mastermind-only-starter-seals", player = &self.starter)
            }
            Action::AskToSeal | Action::Seal | Action::Pick if !self.can_take_secret() => {
                text!("mastermind-pin-too-late")
            }
            Action::AskToReveal | Action::Reveal | Action::Forgive if !self.is_stuck() => {
                text!("mastermind-not-stuck")
            }
            Action::Undo(_)
            | Action::Change(_)
            | Action::Amend(_)
            | Action::Forgive
            | Action::AskToReveal
            | Action::Reveal => {
                if is_moderator || self.has_played(context.player) {
                    return Ok(());
                }
                text!("mastermind-only-players")
            }
            _ if self.scores_itself() => text!("mastermind-sealed", player = &self.starter),
            _ if is_starter || self.answerers == Answerers::Anyone => return Ok(()),
            _ => text!("mastermind-starter-answers", player = &self.starter),
        };
        Err(reason.into())
    }

    /// The game after an action that bears on the answers, before the bot has guessed again.
    fn with_answers(&self, action: &Action<V::Reply>, context: &Context) -> Result<Self, Refusal> {
        let say = |question, reply| {
            self.with_vote(question, Vote { player: context.player.clone(), reply }, context.now)
        };
        match *action {
            Action::Say(question, reply) => say(question, reply),
            Action::SayTyped(question) => {
                let (guess, typed) = (self.guess_in(question)?, context.field(FIELD));
                say(question, read_reply(self.rules, guess, typed, context.locale)?)
            }
            Action::Answer(reply) => say(self.question(self.asked()?), reply),
            Action::Score => self.scored(),
            Action::Undo(index) | Action::Change(index) => self.undone(index, context.player),
            Action::Amend(index) => self.amended(index, context.player),
            Action::Forgive if self.mode == Mode::Honest => {
                Ok(Self { mode: Mode::Forgiving, ..self.clone() })
            }
            _ => Err(text!("unknown-control").into()),
        }
    }

    fn with_secret(&self, secret: Secret<V>, resources: &Resources) -> Self {
        let game = Self { secret, drafts: Drafts::default(), ..self.clone() };
        let is_rare = game.held_secret().is_some_and(|it| !it.is_common(self.rules, resources));
        Self { is_secret_rare: is_rare, ..game }
    }

    fn way_to_play(&self) -> Text {
        match self.par() {
            Some(par) => text!("mastermind-how-to-lie", par = par),
            None => text!("mastermind-how-to-answer"),
        }
    }
}

impl<V: Variant> Game for BotGuesses<V> {
    const KIND: &'static str = V::BOT_GUESSES;
    const VERSION: u32 = 2;

    type Action = Action<V::Reply>;

    fn upgrade(_: u32, state: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(state)?)
    }

    /// An answer names its question, so that a second player's press is late and not stale.
    fn role(action: &Self::Action) -> ActionRole {
        match action {
            Action::Answer(_)
            | Action::Score
            | Action::Undo(_)
            | Action::Change(_)
            | Action::Amend(_)
            | Action::Forgive => ActionRole::Move,
            Action::AskToSay(_) | Action::AskToSeal | Action::AskToReveal | Action::Rules => {
                ActionRole::Look
            }
            Action::Pin(input) => input.role(),
            _ => ActionRole::Change,
        }
    }

    fn needs(&self, action: &Self::Action, context: &Context) -> Needs {
        Needs::effort(match action {
            Action::Again => self.setup().effort(context.resources),
            Action::Pick | Action::Seal | Action::Reveal => self.rules.listing_effort(),
            Action::Pin(input) if input.is_final() => self.rules.listing_effort(),
            Action::Say(question, _) | Action::SayTyped(question) if self.is_late(*question) => {
                Effort::Light
            }
            _ => self
                .with_answers(action, context)
                .map_or(Effort::Light, |game| game.next_guess_effort(context.resources)),
        })
    }

    fn act(
        &self,
        action: Self::Action,
        context: &mut Context,
    ) -> Result<GameEffect<Self>, Refusal> {
        self.permit(&action, context)?;
        let (rules, resources) = (self.rules, context.resources);
        let ask_for_secret = |title, then| {
            let form = board::form(title, text!("mastermind-secret-field"), rules.example(), then);
            Ok(Effect::Ask(form))
        };
        let game = match action {
            Action::Rules => return Ok(Effect::Tell(board::rules_page(rules, self.way_to_play()))),
            Action::ToBottom => return Ok(Effect::MoveToBottom(self.clone())),
            Action::Again => {
                let ended = Self { replayed: true, ..self.clone() };
                return Ok(Effect::sequel(ended, Self::new(self.setup(), context)?));
            }
            Action::Pin(input) => return self.take(Wanted::Secret, input, context),
            Action::AskToSeal => return ask_for_secret(text!("mastermind-seal"), Action::Seal),
            Action::AskToReveal => {
                return ask_for_secret(text!("mastermind-reveal"), Action::Reveal);
            }
            Action::AskToSay(question) => {
                let guess = self.guess_in(question)?;
                let example = Text::data(rules.answer_example());
                let (title, label) =
                    (Text::Data(rules.plain(guess)), text!("mastermind-answer-field"));
                return Ok(Effect::Ask(board::form(
                    title,
                    label,
                    example,
                    Action::SayTyped(question),
                )));
            }
            Action::Pick => {
                self.with_secret(Secret::Pinned(Pinned::random(rules, context)?), resources)
            }
            Action::Seal => {
                let sealed = Sealed::read(rules, context.field(FIELD), resources)?;
                self.with_secret(Secret::Sealed(sealed), resources)
            }
            Action::Reveal => {
                let secret = rules.read_secret(context.field(FIELD))?;
                let is_secret_listed = Some(rules.require_playable(&secret, resources).is_ok());
                Self { secret: Secret::Revealed(secret), is_secret_listed, ..self.clone() }
            }
            Action::Say(question, _) | Action::SayTyped(question) if self.is_late(question) => {
                let game = self.with_answers(&action, context)?;
                if self.par().is_some() && !self.can_undo() {
                    return Ok(Effect::MoveAndTell(
                        game,
                        Message::new(text!("mastermind-too-late")),
                    ));
                }
                game
            }
            _ => self.with_answers(&action, context)?.with_next_guess(resources, &mut context.rng),
        };
        Ok(board::moved(game, context))
    }

    fn halted(&self, halt: Halt) -> Self {
        let mut game = Self { halt: Some(halt), ..self.clone() };
        game.poll.clear();
        game
    }

    fn view(&self, _: &Resources) -> Result<Message<Self::Action>, Refusal> {
        Ok(view::board(self))
    }

    fn status(&self) -> Status {
        let finished = matches!(self.phase(), Phase::Found(_) | Phase::Revealed(_));
        Status::new(self.halt.as_ref(), finished)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = V::name(), player = &self.starter)
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.poll.deadline()
    }

    fn timer_effort(&self, resources: &Resources) -> Effort {
        let Some(deadline) = self.deadline() else { return Effort::Light };
        let mut game = self.clone();
        game.close_poll(deadline);
        game.next_guess_effort(resources)
    }

    fn timed_out(&self, context: &mut TimerContext) -> Self {
        let Some(deadline) = self.deadline() else { return self.halted(Halt::Idle) };
        let mut game = self.clone();
        game.close_poll(context.now.max(deadline));
        game.with_next_guess(context.resources, &mut context.rng)
    }

    fn scores(&self) -> Vec<Score> {
        results::scores(self)
    }
}

impl<V: Variant> TakesInput for BotGuesses<V> {
    fn notation(&self) -> impl Notation {
        self.rules
    }

    fn drafts(&mut self) -> &mut Drafts {
        &mut self.drafts
    }

    fn wanted(&self) -> Option<Wanted> {
        self.can_take_secret().then_some(Wanted::Secret)
    }

    fn action(_: Wanted, input: Input) -> Self::Action {
        Action::Pin(input)
    }

    fn recap(&self) -> Message<Self::Action> {
        Message::new(match &self.secret {
            Secret::Pinned(pinned) => text!("mastermind-pinned", secret = pinned.show(self.rules)),
            _ => text!("mastermind-pin-prompt"),
        })
    }

    fn with_entry(&self, typed: &str, context: &mut Context) -> Result<Self, Refusal> {
        let pinned = Pinned::read(self.rules, typed, context)?;
        Ok(self.with_secret(Secret::Pinned(pinned), context.resources))
    }
}

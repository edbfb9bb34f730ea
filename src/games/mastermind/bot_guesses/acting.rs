//! Carries out each action, if its player may take it.

use std::time::Duration;

use serde_json::Value;

use super::action::{Action, Question};
use super::poll::Vote;
use super::{BotGuesses, Mode, Phase, Secret, results, table, view};
use crate::chat::{Message, Rank, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameEffect, Halt, LoadError, Needs, Resources,
    Score, Status, TimerContext,
};
use crate::games::mastermind::board::{self, FIELD};
use crate::games::mastermind::fair_play;
use crate::games::mastermind::keypad::{Drafts, Input, TakesInput, Wanted};
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::notation::answers::read_reply;
use crate::games::mastermind::options::Answerers;
use crate::games::mastermind::secret::{Pinned, Sealed};
use crate::games::mastermind::variant::Variant;

impl<V: Variant> BotGuesses<V> {
    fn permit(&self, action: &Action<V::Reply>, context: &Context) -> Result<(), Refusal> {
        if self.could_help_elsewhere(action) {
            fair_play::require_no_open_code::<V>(context)?;
        }
        let is_starter = context.player.id == self.starter.id;
        let is_moderator = context.rank >= Rank::Moderator;
        let reason = match action {
            Action::Again => return board::require_open_to_a_sequel(self, self.replayed),
            Action::ToBottom | Action::Join | Action::Score if self.is_over() => text!("game-over"),
            Action::Score | Action::Rules | Action::ToBottom => return Ok(()),
            Action::AskToSeal | Action::Seal if !is_starter => {
                text!("mastermind-only-starter-seals", player = &self.starter)
            }
            Action::AskToSeal
            | Action::Seal
            | Action::Pick
            | Action::Agree
            | Action::AllowLie(_)
                if !self.is_at_the_table() =>
            {
                if self.is_over() {
                    text!("game-over")
                } else {
                    text!("mastermind-pin-too-late")
                }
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

    /// Whether the action lets its player steer the bot by the answers from another game.
    fn could_help_elsewhere(&self, action: &Action<V::Reply>) -> bool {
        match action {
            Action::Agree | Action::Seal | Action::AskToSeal => true,
            Action::Pin(input) => !matches!(input, Input::Key(_) | Input::Delete),
            Action::Say(..) | Action::SayTyped(_) | Action::Amend(_) => {
                self.held_secret().is_none()
            }
            _ => false,
        }
    }

    /// The question and the reply of an action that answers a guess.
    fn answer_in(
        &self,
        action: &Action<V::Reply>,
        context: &Context,
    ) -> Result<Option<(Question, V::Reply)>, Refusal> {
        Ok(match *action {
            Action::Say(question, reply) => {
                Some((self.meant_question(question, reply, context.player), reply))
            }
            Action::SayTyped(question) => {
                let (guess, typed) = (self.guess_in(question)?, context.field(FIELD));
                Some((question, read_reply(self.rules, guess, typed, context.locale)?))
            }
            _ => None,
        })
    }

    /// The game after an action that bears on the answers, before the bot has guessed again.
    fn with_answers(&self, action: &Action<V::Reply>, context: &Context) -> Result<Self, Refusal> {
        if let Some((question, reply)) = self.answer_in(action, context)? {
            let vote = Vote { player: context.player.clone(), reply };
            return self.with_vote(question, vote, context.now);
        }
        match *action {
            Action::Score if self.scores_itself() => {
                let mut game = self.clone();
                game.answer_automatically();
                Ok(game)
            }
            Action::Undo(index) | Action::Change(index) => self.undone(index, context.player),
            Action::Amend(index) => self.amended(index, context.player),
            Action::Forgive if self.mode == Mode::Honest => {
                Ok(Self { mode: Mode::Forgiving, ..self.clone() })
            }
            _ => Err(text!("unknown-control").into()),
        }
    }

    /// The question that an action answers, if that has its answer already.
    fn late_question(&self, action: &Action<V::Reply>, context: &Context) -> Option<Question> {
        let (question, _) = self.answer_in(action, context).ok()??;
        self.is_late(question).then_some(question)
    }

    /// Tells a player what became of their late answer, unless the board does.
    fn after_late_answer(
        self,
        action: &Action<V::Reply>,
        Question(_, index): Question,
        context: &Context,
    ) -> GameEffect<Self> {
        let turn = &self.turns[index];
        let is_overruled = turn.votes.of(context.player) != turn.answer;
        let was_moved_back = matches!(*action, Action::Say(Question(_, at), _) if at != index);
        let note = match (self.can_undo(), turn.open_dispute()) {
            (false, _) if is_overruled && self.par().is_some() => {
                text!("mastermind-vote-too-late", number = index + 1)
            }
            (can_undo, _) if was_moved_back || !can_undo => {
                text!("mastermind-too-late", number = index + 1)
            }
            (true, None) if is_overruled => text!("mastermind-outvoted", number = index + 1),
            (true, Some(_)) if !is_overruled => {
                text!("mastermind-still-disputed", number = index + 1)
            }
            _ => return board::moved(self, context),
        };
        Effect::MoveAndTell(self, Message::new(note))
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
    const VERSION: u32 = 3;
    const SHORTEST_WAIT: Duration = board::LONGEST_BREAK;

    type Action = Action<V::Reply>;

    /// Earlier games had no table, took a secret until their first answer, and never played on by
    /// themselves.
    fn upgrade(_: u32, state: Value) -> Result<Self, LoadError> {
        let mut game: Self = serde_json::from_value(state)?;
        let is_untouched = matches!(&game.turns[..], [first] if first.answer.is_none());
        if is_untouched && game.players.is_empty() && matches!(game.secret, Secret::Kept) {
            game.secret = Secret::Unchosen;
            game.players.push(game.starter.clone());
        } else if game.automatic_answer().is_some() {
            game.poll.pause(Timestamp(0));
        }
        Ok(game)
    }

    /// An answer names its question, so that a second player's press is late and not stale.
    fn role(action: &Self::Action) -> ActionRole {
        match action {
            Action::Score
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
        let needs = Needs::effort(match action {
            Action::Again => self.setup().effort(context.resources),
            Action::AllowLie(is_allowed) => {
                self.setup().allowing_a_lie(*is_allowed).effort(context.resources)
            }
            Action::Pick | Action::Seal | Action::Reveal => self.rules.listing_effort(),
            Action::Pin(input) if input.is_final() => self.rules.listing_effort(),
            _ => self
                .with_answers(action, context)
                .map_or(Effort::Light, |game| game.next_guess_effort(context.resources)),
        });
        if self.could_help_elsewhere(action) {
            fair_play::with_open_codes(needs, context)
        } else {
            needs
        }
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
                return Ok(Effect::sequel(ended, self.sequel(context)?));
            }
            Action::Pin(input) => return self.take(Wanted::Secret, input, context),
            Action::AskToSeal => return ask_for_secret(text!("mastermind-seal"), Action::Seal),
            Action::AskToReveal => {
                return ask_for_secret(text!("mastermind-reveal"), Action::Reveal);
            }
            Action::AskToSay(question) => {
                let title = Text::Data(rules.plain(self.guess_in(question)?));
                let (label, example) =
                    (text!("mastermind-answer-field"), Text::data(rules.answer_example()));
                return Ok(Effect::Ask(board::form(
                    title,
                    label,
                    example,
                    Action::SayTyped(question),
                )));
            }
            Action::Join => {
                let mut game = self.clone();
                game.join(context.player);
                // The table lists its players, and a board in play does not.
                if !self.is_at_the_table() || self.has_played(context.player) {
                    return Ok(Effect::MoveAndTell(game, Message::new(text!("mastermind-joined"))));
                }
                game
            }
            Action::AllowLie(is_allowed) => self.with_lie(is_allowed, context)?,
            Action::Agree => self.with_secret(Secret::Kept, context),
            Action::Pick => {
                self.with_secret(Secret::Pinned(Pinned::random(rules, context)?), context)
            }
            Action::Seal => {
                let sealed = Sealed::read(rules, context.field(FIELD), context)?;
                self.with_secret(Secret::Sealed(sealed), context)
            }
            Action::Reveal => {
                let secret = rules.read_secret(context.field(FIELD), context.locale)?;
                let is_secret_listed = Some(rules.require_playable(&secret, resources).is_ok());
                Self { secret: Secret::Revealed(secret), is_secret_listed, ..self.clone() }
            }
            _ => {
                let game = self.with_answers(&action, context)?;
                if let Some(question) = self.late_question(&action, context)
                    && game.corrections == self.corrections
                {
                    return Ok(game.after_late_answer(&action, question, context));
                }
                game.played_on(context.now, resources, &mut context.rng)
            }
        };
        Ok(board::moved(game, context))
    }

    fn halted(&self, halt: Halt) -> Self {
        let mut game = Self { halt: Some(halt), ..self.clone() };
        game.poll.clear();
        game
    }

    fn view(&self, _: &Resources) -> Result<Message<Self::Action>, Refusal> {
        Ok(if self.is_at_the_table() { table::board(self) } else { view::board(self) })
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
        self.deadline()
            .map_or(Effort::Light, |at| self.after_deadline(at).next_guess_effort(resources))
    }

    fn timed_out(&self, context: &mut TimerContext) -> Self {
        let Some(deadline) = self.deadline() else { return self.halted(Halt::Idle) };
        let now = context.now.max(deadline);
        self.after_deadline(now).played_on(now, context.resources, &mut context.rng)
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
        self.is_at_the_table().then_some(Wanted::Secret)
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
        Ok(self.with_secret(Secret::Pinned(pinned), context))
    }
}

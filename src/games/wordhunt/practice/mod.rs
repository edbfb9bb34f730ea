//! `/wordhunt practice`: one turn, alone and unranked, with hints.

mod hint;

use serde::{Deserialize, Serialize};

use super::pace::GAME_SECONDS;
use super::turn::{Panel, Turn, TurnAction, TurnGame};
use super::{Board, Shape, boards, drawing, review, round, solve};
use crate::chat::{
    Audience, Button, Command, Message, Options, Refusal, Text, Timestamp, Tone, UserId, text,
};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameCommand, GameEffect, Halt, Needs, Resources,
    Status, TimerContext,
};
use crate::language::Language;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StartPractice {
    shape: Shape,
    language: Option<Language>,
    seconds: Option<u8>,
}

impl GameCommand for StartPractice {
    const COMMAND: &'static Command = &Command {
        path: "wordhunt practice",
        parameters: round::PARAMETERS,
        example: "seconds:80",
    };

    fn read(options: &Options, _: &Context) -> Result<Self, Refusal> {
        options.parse()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::effort(Effort::Heavy).seen_by(Audience::Private)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let language = self.language.unwrap_or(context.language);
        Ok(Effect::start(Practice::new(self.shape, language, self.seconds, context)?))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Practice {
    board: Board,
    shape: Shape,
    seconds: Option<u8>,
    turn: Turn,
    halt: Option<Halt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Counted from 0, since words were last entered.
    Hint(usize),
    /// Another board, with a clock of this many seconds or with none.
    Next(Option<u8>),
    AllWords,
    #[serde(untagged)]
    Turn(TurnAction),
}

impl From<TurnAction> for Action {
    fn from(action: TurnAction) -> Self {
        Self::Turn(action)
    }
}

impl Practice {
    fn new(
        shape: Shape,
        language: Language,
        seconds: Option<u8>,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let board = boards::make(shape, language, context.resources, &mut context.rng)?;
        let turn = Turn::new(context.player, context.now, seconds);
        Ok(Self { board, shape, seconds, turn, halt: None })
    }

    fn panel(&self) -> Panel<'_, Self> {
        Panel { game: self, turn: &self.turn }
    }

    fn finish(&self, now: Timestamp) -> Self {
        self.with_turn(self.turn.finish(now))
    }

    fn next_board(&self) -> Button<Action> {
        Button::new(text!("practice-next"), Action::Next(self.seconds))
    }

    /// The heading of a practice that is over.
    fn how_it_ended(&self) -> Text {
        match (&self.halt, self.turn.done_at()) {
            (None, Some(done)) => self.turn.how_it_ended(done),
            (halt, _) => halt.as_ref().map_or_else(review::heading, Text::from),
        }
    }

    /// It takes a search and a picture, so it answers a press and is no part of the view.
    fn review(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        let other_clock = match self.seconds {
            Some(_) => Button::new(text!("practice-no-clock"), Action::Next(None)),
            None => Button::new(text!("practice-clock"), Action::Next(Some(GAME_SECONDS))),
        };
        let all_words = Button::new(text!("wordhunt-all-words"), Action::AllWords);
        let message = Message::new(self.how_it_ended());
        let message = review::add(message, &self.board, &self.turn.words, resources)?;
        Ok(message.buttons([self.next_board().tone(Tone::Primary), other_clock, all_words]))
    }

    /// The panel with a hint, and a button for the one after it.
    fn hint(&self, number: usize, context: &Context) -> Result<Message<Action>, Refusal> {
        let lines = hint::lines(&self.board, &self.turn.words, number, context.resources)?;
        Ok(self.panel().show(context.now, lines).map(|action| match action {
            Action::Hint(_) => Action::Hint(number.saturating_add(1)),
            other => other,
        }))
    }
}

impl TurnGame for Practice {
    fn board(&self) -> &Board {
        &self.board
    }

    fn with_turn(&self, turn: Turn) -> Self {
        Self { turn, ..self.clone() }
    }

    fn running_buttons(&self) -> Vec<Button<Action>> {
        vec![Button::new(text!("practice-hint"), Action::Hint(0)), self.next_board()]
    }

    fn after_turn(&self, result: Message<Action>) -> Message<Action> {
        let review = Button::new(text!("review-button"), TurnAction::Finish.into());
        result.buttons([review.tone(Tone::Primary), self.next_board()])
    }
}

impl Game for Practice {
    const KIND: &'static str = "wordhunt-practice";
    const VERSION: u32 = 1;
    const AUDIENCE: Audience = Audience::Private;

    type Action = Action;

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Hint(_) | Action::AllWords => ActionRole::Look,
            Action::Next(_) => ActionRole::Move,
            Action::Turn(action) => action.role(),
        }
    }

    fn needs(&self, action: &Action, _: &Context) -> Needs {
        let searches = match action {
            Action::Hint(_) | Action::Next(_) | Action::Turn(TurnAction::Finish) => true,
            Action::Turn(TurnAction::Show | TurnAction::OpenForm) => self.is_over(),
            Action::Turn(TurnAction::SubmitForm | TurnAction::Typed(_)) | Action::AllWords => false,
        };
        Needs::effort(if searches { Effort::Heavy } else { Effort::Light })
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        if !self.belongs_to(context.player.id) {
            return Err(text!("practice-not-yours").into());
        }
        Ok(match action {
            Action::Turn(TurnAction::Show | TurnAction::OpenForm | TurnAction::Finish)
            | Action::Hint(_)
                if self.is_over() =>
            {
                Effect::Browse(self.review(context.resources)?)
            }
            Action::Turn(TurnAction::Finish) => {
                let finished = self.finish(context.now);
                let review = finished.review(context.resources)?;
                Effect::MoveAndTell(finished, review)
            }
            Action::Turn(action) => self.panel().act(&action, context),
            Action::Hint(number) => Effect::Browse(self.hint(number, context)?),
            Action::Next(seconds) => {
                let next = Self::new(self.shape, self.board.language(), seconds, context)?;
                Effect::sequel(self.finish(context.now), next)
            }
            Action::AllWords => Effect::Run(solve::all_words(&self.board)),
        })
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(if self.is_over() {
            let message = Message::new(self.how_it_ended()).code(drawing::board(&self.board, &[]));
            self.after_turn(message.line(self.panel().score()))
        } else {
            self.panel().running(Vec::new())
        })
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.turn.is_finished())
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.turn.player.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("practice-name"), player = &self.turn.player)
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.turn.done_at()
    }

    fn timed_out(&self, context: &mut TimerContext) -> Self {
        self.finish(context.now)
    }
}

//! The rules of a round.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Play, view};
use crate::chat::{Button, Invocation, Message, Player, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameCommand, GameEffect, Halt, LoadError, Measure,
    Needs, Note, Ranking, Resources, Score, Seat, Status, TimerContext,
};
use crate::games::wordhunt::pace::GAME_SECONDS;
use crate::games::wordhunt::practice::Practice;
use crate::games::wordhunt::turn::{Panel, Turn, TurnAction, TurnGame};
use crate::games::wordhunt::{Board, Shape, in_play, review, solve};

/// Rounds as `/wordhunt play` starts them with no options.
pub static STANDARD_ROUNDS: Ranking = Ranking::new("wordhunt-standard-round", Measure::Highest);
pub static OTHER_ROUNDS: Ranking =
    Ranking::new("wordhunt-other-round", Measure::Highest).stats_only();
/// The first release ranked all shapes together.
pub static EARLIER_ROUNDS: Ranking = Ranking::new("wordhunt-round", Measure::Highest).retired();

/// A round can be joined for at most as long as this many turns take.
const TURNS_TO_JOIN: u32 = 3;
/// After the last turn, for someone who is just reaching for Start.
const LAST_CALL: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub(super) starter: Player,
    pub(super) board: Board,
    pub(super) shape: Shape,
    pub(super) seconds: u8,
    /// Whether it has the default shape, time and language, and so counts for the leaderboard.
    is_standard: bool,
    pub(super) last_start: Timestamp,
    /// However soon its players are done.
    first_close: Timestamp,
    pub(super) turns: Vec<Turn>,
    closed: bool,
    pub(super) halt: Option<Halt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Starts the player's turn, or shows it again.
    Start,
    Close,
    #[serde(rename = "afterwards")]
    Another,
    Review,
    AllWords,
    #[serde(untagged)]
    Turn(TurnAction),
}

impl From<TurnAction> for Action {
    fn from(action: TurnAction) -> Self {
        Self::Turn(action)
    }
}

impl Round {
    pub(super) fn new(board: Board, shape: Shape, seconds: u8, context: &Context) -> Self {
        let turn = Duration::from_secs(seconds.into());
        Self {
            starter: context.player.clone(),
            is_standard: is_standard(shape, seconds) && board.language() == context.language,
            board,
            shape,
            seconds,
            last_start: context.now + TURNS_TO_JOIN * turn,
            first_close: context.now + turn,
            turns: Vec::new(),
            closed: false,
            halt: None,
        }
    }

    fn join(&self, context: &Context) -> Result<GameEffect<Self>, Refusal> {
        if self.is_over() {
            return Err(text!("round-over").into());
        }
        if context.now > self.last_start {
            return Err(text!("round-too-late").into());
        }
        let turn = Turn::new(context.player, context.now, Some(self.seconds));
        let message = Panel { game: self, turn: &turn }.running(Vec::new());
        let mut round = self.clone();
        round.turns.push(turn);
        Ok(Effect::MoveAndTell(round, message))
    }

    fn close(&self) -> Self {
        Self { closed: true, ..self.clone() }
    }

    fn another(&self) -> Invocation {
        Invocation::of(Play::COMMAND)
            .with("shape", json!(self.shape))
            .with("language", self.board.language().code())
            .with("seconds", self.seconds)
    }

    fn review(
        &self,
        own: Option<&Turn>,
        resources: &Resources,
    ) -> Result<Message<Action>, Refusal> {
        let found = own.map_or(&[][..], |turn| &turn.words);
        let message = review::add(Message::new(review::heading()), &self.board, found, resources)?;
        Ok(message.buttons([Button::new(text!("wordhunt-all-words"), Action::AllWords)]))
    }
}

fn is_standard(shape: Shape, seconds: u8) -> bool {
    shape == Shape::default() && seconds == GAME_SECONDS
}

impl TurnGame for Round {
    fn board(&self) -> &Board {
        &self.board
    }

    fn with_turn(&self, turn: Turn) -> Self {
        let mut round = self.clone();
        if let Some(old) = round.turns.iter_mut().find(|old| old.player.id == turn.player.id) {
            *old = turn;
        }
        round
    }

    fn after_turn(&self, result: Message<Action>) -> Message<Action> {
        if self.is_over() {
            result.buttons(view::after_round())
        } else {
            result.line(text!("round-still-open"))
        }
    }
}

impl Game for Round {
    const KIND: &'static str = "wordhunt-round";
    const VERSION: u32 = 2;
    const PLAYER_LIST: Option<&'static str> = Some("turns");

    type Action = Action;

    /// A round of version 1 stays open for as long as it promised.
    fn upgrade(_: u32, mut state: Value) -> Result<Self, LoadError> {
        let (shape, seconds) =
            (Shape::deserialize(&state["shape"])?, u8::deserialize(&state["seconds"])?);
        state["is_standard"] = is_standard(shape, seconds).into();
        state["first_close"] = state["last_start"].clone();
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Start | Action::Close => ActionRole::Change,
            Action::Another | Action::Review | Action::AllWords => ActionRole::Look,
            Action::Turn(action) => action.role(),
        }
    }

    fn needs(&self, action: &Action, _: &Context) -> Needs {
        Needs::effort(if matches!(action, Action::Review) { Effort::Heavy } else { Effort::Light })
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        let own = self.turns.iter().find(|turn| turn.player.id == context.player.id);
        let panel = own.map(|turn| Panel { game: self, turn });
        match (action, panel) {
            (Action::Start, None) => self.join(context),
            (Action::Start, Some(panel)) => Ok(Effect::Tell(panel.show(context.now, Vec::new()))),
            (Action::Close, _) if self.is_over() => Err(text!("round-over").into()),
            (Action::Close, _) if self.belongs_to(context.player.id) => {
                Ok(Effect::Move(self.close()))
            }
            (Action::Close, _) => Err(text!("round-starter-closes", player = &self.starter).into()),
            (Action::Another, _) => Ok(Effect::Run(self.another())),
            (Action::Review | Action::AllWords, _) if !self.is_over() => {
                Err(text!("round-still-open").into())
            }
            (Action::Review, _) => Ok(Effect::Tell(self.review(own, context.resources)?)),
            (Action::AllWords, _) => Ok(Effect::Run(solve::all_words(&self.board))),
            // Words from someone with no turn going here may be meant for their practice board.
            (Action::Turn(typed @ TurnAction::Typed(_)), Some(panel))
                if panel.turn.is_finished() =>
            {
                Ok(Effect::forward(&[Practice::KIND], typed, text!("turn-finished")))
            }
            (Action::Turn(typed @ TurnAction::Typed(_)), None) => {
                Ok(Effect::forward(&[Practice::KIND], typed, text!("round-start-first")))
            }
            (Action::Turn(_), None) => Err(text!("round-start-first").into()),
            (Action::Turn(action), Some(panel)) => Ok(panel.act(&action, context)),
        }
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        if self.is_over() { view::results(self, resources) } else { Ok(view::invitation(self)) }
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.closed)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = text!("round-name"), player = &self.starter)
    }

    /// Whoever starts at the last moment still gets their whole turn.
    fn deadline(&self) -> Option<Timestamp> {
        let all_done = self.turns.iter().filter_map(Turn::done_at).max();
        Some(all_done.map_or(self.last_start, |done| self.first_close.max(done + LAST_CALL)))
    }

    fn timed_out(&self, _: &mut TimerContext) -> Self {
        self.close()
    }

    fn seat(&self) -> Option<Seat> {
        Some(Seat::in_channel(Self::KIND, text!("round-one-at-a-time")))
    }

    fn scores(&self) -> Vec<Score> {
        let ranking = if self.is_standard { &STANDARD_ROUNDS } else { &OTHER_ROUNDS };
        self.turns.iter().map(|turn| ranking.count(&turn.player, turn.points())).collect()
    }

    fn notes(&self) -> Vec<Note> {
        in_play::notes(&self.board)
    }
}

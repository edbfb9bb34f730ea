//! A game that is one turn of one player, which only they ever see: practice, and the daily.

use std::fmt::Debug;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::page::TurnPage;
use super::panel::{self, Panel};
use super::{Turn, TurnAction, TurnGame, running_turn};
use crate::chat::{Audience, Button, Message, Player, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Game, GameEffect, Halt, LoadError, Needs, Note, Page, PageEffect,
    Resources, Score, Seat, Status, TimerContext,
};
use crate::games::wordhunt::Board;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solo<M> {
    pub player: Player,
    pub board: Board,
    pub seconds: Option<u8>,
    /// `None` while it waits for Start.
    pub turn: Option<Turn>,
    pub halt: Option<Halt>,
    #[serde(flatten)]
    pub mode: M,
}

/// What sets one such game apart. The names are those of [`Game`] and [`TurnGame`].
pub trait Mode: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: &'static str;
    const VERSION: u32;
    const GIVES_HINTS: bool;

    type Action: From<TurnAction> + Serialize + DeserializeOwned + Send;

    fn upgrade(version: u32, state: &mut Value);

    fn name() -> Text;

    fn role(action: &Self::Action) -> ActionRole;

    fn needs(_game: &Solo<Self>, _action: &Self::Action) -> Needs {
        Needs::default()
    }

    fn act(
        game: &Solo<Self>,
        action: Self::Action,
        context: &mut Context,
    ) -> Result<GameEffect<Solo<Self>>, Refusal>;

    fn running_buttons(_game: &Solo<Self>) -> Vec<Button<Self::Action>> {
        Vec::new()
    }

    fn after_turn(game: &Solo<Self>, result: Message<Self::Action>) -> Message<Self::Action>;

    /// The board of a game that is over.
    fn result(game: &Solo<Self>) -> Message<Self::Action>;

    fn review_needs(&self) -> Needs {
        Needs::default()
    }

    fn open_review(game: &Solo<Self>, context: &Context) -> Result<Vec<Turn>, Text>;

    fn practise(
        game: &Solo<Self>,
        is_same_board: bool,
        context: &mut Context,
    ) -> Result<PageEffect, Refusal>;

    fn seat(_game: &Solo<Self>) -> Option<Seat> {
        None
    }

    fn scores(&self, turn: &Turn) -> Vec<Score>;

    fn notes(_board: &Board) -> Vec<Note> {
        Vec::new()
    }
}

impl<M: Mode> Solo<M> {
    pub fn waiting(player: &Player, board: Board, seconds: Option<u8>, mode: M) -> Self {
        Self { player: player.clone(), board, seconds, turn: None, halt: None, mode }
    }

    pub fn started(self, now: Timestamp) -> Self {
        Self { turn: Some(Turn::new(&self.player, now, self.seconds)), ..self }
    }

    pub fn finished(&self, now: Timestamp) -> Self {
        match &self.turn {
            Some(turn) => self.with_turn(turn.finish(now)),
            None => self.halted(Halt::Idle),
        }
    }

    pub fn words(&self) -> &[String] {
        self.turn.as_ref().map_or(&[], |turn| &turn.words)
    }

    pub fn own_words(&self) -> Vec<Text> {
        self.turn.iter().flat_map(|turn| panel::own_words(turn, &self.board)).collect()
    }
}

impl<M: Mode> TurnGame for Solo<M> {
    fn name(&self) -> Text {
        M::name()
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn seconds(&self) -> Option<u8> {
        self.seconds
    }

    fn turn_of(&self, player: UserId) -> Option<(Option<usize>, &Turn)> {
        self.turn.as_ref().filter(|_| self.belongs_to(player)).map(|turn| (None, turn))
    }

    fn may_start(&self, player: UserId, _: Timestamp) -> Result<(), Refusal> {
        if !self.belongs_to(player) {
            return Err(text!("turn-not-yours").into());
        }
        if self.is_over() { Err(text!("game-over").into()) } else { Ok(()) }
    }

    fn with_turn(&self, turn: Turn) -> Self {
        Self { turn: Some(turn), ..self.clone() }
    }

    fn running_buttons(&self) -> Vec<Button<M::Action>> {
        M::running_buttons(self)
    }

    fn after_turn(&self, result: Message<M::Action>) -> Message<M::Action> {
        M::after_turn(self, result)
    }

    fn review_needs(&self) -> Needs {
        self.mode.review_needs()
    }

    fn open_review(&self, context: &Context) -> Result<Vec<Turn>, Text> {
        if !self.belongs_to(context.player.id) {
            return Err(text!("turn-not-yours"));
        }
        M::open_review(self, context)
    }

    fn gives_hints(&self) -> bool {
        M::GIVES_HINTS
    }

    fn practise(&self, is_same_board: bool, context: &mut Context) -> Result<PageEffect, Refusal> {
        M::practise(self, is_same_board, context)
    }
}

impl<M: Mode> Game for Solo<M> {
    const KIND: &'static str = M::KIND;
    const VERSION: u32 = M::VERSION;
    const AUDIENCE: Audience = Audience::Private;

    type Action = M::Action;

    /// Every earlier version began with its turn, which alone named the player.
    fn upgrade(version: u32, mut state: Value) -> Result<Self, LoadError> {
        let player = serde_json::json!(Turn::deserialize(&state["turn"])?.player);
        state["player"] = player;
        M::upgrade(version, &mut state);
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &M::Action) -> ActionRole {
        M::role(action)
    }

    fn needs(&self, action: &M::Action, _: &Context) -> Needs {
        M::needs(self, action)
    }

    fn act(&self, action: M::Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        if !self.belongs_to(context.player.id) {
            return Err(text!("turn-not-yours").into());
        }
        M::act(self, action, context)
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<M::Action>, Refusal> {
        Ok(match &self.turn {
            _ if self.is_over() => M::result(self),
            Some(turn) => Panel { game: self, turn }.running(Vec::new()),
            None => panel::waiting(self),
        })
    }

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        Some(Arc::new(TurnPage(self)))
    }

    fn expects(&self, player: UserId, now: Timestamp) -> bool {
        running_turn(self, player, now).is_some()
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.turn.as_ref().is_some_and(Turn::is_finished))
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.player.id
    }

    fn title(&self) -> Text {
        text!("game-of", game = M::name(), player = &self.player)
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.turn.as_ref()?.done_at()
    }

    fn timed_out(&self, context: &mut TimerContext) -> Self {
        self.finished(context.now)
    }

    fn seat(&self) -> Option<Seat> {
        M::seat(self)
    }

    fn scores(&self) -> Vec<Score> {
        self.turn.iter().flat_map(|turn| self.mode.scores(turn)).collect()
    }

    fn notes(&self) -> Vec<Note> {
        M::notes(&self.board)
    }
}

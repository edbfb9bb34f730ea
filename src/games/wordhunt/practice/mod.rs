//! `/wordhunt practice`: one turn, alone and unranked, with hints.

pub mod command;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pace::GAME_SECONDS;
use super::rules::Richness;
use super::turn::panel::{self, Panel};
use super::turn::solo::{Mode, Solo};
use super::turn::{Turn, TurnAction, TurnGame};
use super::{Board, Shape, boards, drawing, hint, review, solve};
use crate::chat::{Button, Message, Refusal, Text, Tone, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameEffect, Manner, Needs, PageEffect, Resources,
    Score,
};

pub type Practice = Solo<Practising>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Practising {
    /// Of the boards that follow.
    richness: Richness,
    /// Whether the player has seen the board's words, so that the turn says nothing of their progress.
    is_replay: bool,
    /// The board that was left for this one in mid-turn, with the words that were found on it.
    previous: Option<(Board, Vec<String>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Counted from 0, since words were last entered.
    Hint(usize),
    /// Another board, with a clock of this many seconds or with none.
    Next(Option<u8>),
    AllWords,
    PreviousReview,
    #[serde(untagged)]
    Turn(TurnAction),
}

impl From<TurnAction> for Action {
    fn from(action: TurnAction) -> Self {
        Self::Turn(action)
    }
}

/// Practice on a page: on a board whose words the player has seen, or on a new one like it.
pub fn after(
    board: &Board,
    is_same_board: bool,
    seconds: Option<u8>,
    richness: Richness,
    context: &mut Context,
) -> Result<PageEffect, Refusal> {
    let board = if is_same_board { board.clone() } else { board_like(board, richness, context)? };
    let mode = Practising { richness, is_replay: is_same_board, previous: None };
    let game = Practice::waiting(context.player, board, seconds, mode);
    Ok(PageEffect::Start(std::sync::Arc::new(game)))
}

fn board_like(board: &Board, richness: Richness, context: &mut Context) -> Result<Board, Refusal> {
    let shape = Shape::of(board).unwrap_or_default();
    Ok(boards::make(shape, richness, board.language(), context.resources, &mut context.rng)?)
}

impl Practice {
    /// A clock waits for Start if the player may want the time to open a page.
    fn in_chat(board: Board, seconds: Option<u8>, mode: Practising, context: &Context) -> Self {
        let game = Self::waiting(context.player, board, seconds, mode);
        let waits = seconds.is_some() && context.resources.page_address.is_some();
        if waits { game } else { game.started(context.now) }
    }

    fn next(&self, seconds: Option<u8>, context: &mut Context) -> Result<Self, Refusal> {
        let richness = self.mode.richness;
        let is_cut_short = !self.is_over() && !self.words().is_empty();
        let previous = is_cut_short.then(|| (self.board.clone(), self.words().to_vec()));
        let mode = Practising { richness, is_replay: false, previous };
        let next =
            Self::in_chat(board_like(&self.board, richness, context)?, seconds, mode, context);
        let has_typed = self.turn.as_ref().is_some_and(|turn| turn.manner == Some(Manner::Typed));
        Ok(if has_typed { next.started(context.now) } else { next })
    }

    fn next_board(&self) -> Button<Action> {
        Button::new(text!("practice-next"), Action::Next(self.seconds))
    }

    /// The heading of a practice that is over.
    fn how_it_ended(&self) -> Text {
        let by_turn = self.turn.as_ref().and_then(|turn| Some(turn.how_it_ended(turn.done_at()?)));
        self.halt.as_ref().map(Text::from).or(by_turn).unwrap_or_else(review::heading)
    }

    /// It takes a search and a picture, so it answers a press and is no part of the view.
    fn review(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        let other_clock = match self.seconds {
            Some(_) => Button::new(text!("practice-no-clock"), Action::Next(None)),
            None => Button::new(text!("practice-clock"), Action::Next(Some(GAME_SECONDS))),
        };
        let all_words = Button::new(text!("wordhunt-all-words"), Action::AllWords);
        let message = Message::new(self.how_it_ended()).lines(self.own_words());
        Ok(review::add(message, &self.board, self.words(), resources)?
            .page_link(text!("page-replay"))
            .buttons([self.next_board().tone(Tone::Primary), other_clock, all_words]))
    }

    /// The panel with a hint, and a button for the one after it.
    fn hint(&self, number: usize, context: &Context) -> Result<Message<Action>, Refusal> {
        let turn = self.turn.as_ref().ok_or_else(|| text!("turn-start-first"))?;
        let lines = hint::lines(&self.board, &turn.words, number, context.resources)?;
        Ok(Panel { game: self, turn }.show(context.now, lines).map(|action| match action {
            Action::Hint(_) => Action::Hint(number.saturating_add(1)),
            other => other,
        }))
    }
}

impl Mode for Practising {
    const KIND: &'static str = "wordhunt-practice";
    const VERSION: u32 = 2;
    const GIVES_HINTS: bool = true;

    type Action = Action;

    fn upgrade(_: u32, _: &mut Value) {}

    fn name() -> Text {
        text!("practice-name")
    }

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Hint(_) | Action::AllWords | Action::PreviousReview => ActionRole::Look,
            Action::Next(_) => ActionRole::Move,
            Action::Turn(action) => action.role(),
        }
    }

    fn needs(game: &Practice, action: &Action) -> Needs {
        use TurnAction::{Finish, OpenForm, Show, Start, SubmitForm, Typed};

        let searches = match action {
            Action::Hint(_) | Action::Next(_) | Action::PreviousReview | Action::Turn(Finish) => {
                true
            }
            Action::Turn(Start | Show | OpenForm) => game.is_over(),
            Action::Turn(SubmitForm | Typed(_)) | Action::AllWords => false,
        };
        Needs::effort(if searches { Effort::Heavy } else { Effort::Light })
    }

    fn act(
        game: &Practice,
        action: Action,
        context: &mut Context,
    ) -> Result<GameEffect<Practice>, Refusal> {
        use TurnAction::{Finish, OpenForm, Show, Start};

        Ok(match action {
            Action::Turn(Start | Show | OpenForm | Finish) | Action::Hint(_) if game.is_over() => {
                Effect::Browse(game.review(context.resources)?)
            }
            Action::Turn(Finish) => {
                let finished = game.finished(context.now);
                let review = finished.review(context.resources)?;
                Effect::MoveAndTell(finished, review)
            }
            Action::Turn(Start) if game.turn.is_some() => panel::act(game, &Show, context)?,
            Action::Turn(action) => panel::act(game, &action, context)?,
            Action::Hint(number) => Effect::Browse(game.hint(number, context)?),
            Action::Next(seconds) => {
                Effect::sequel(game.finished(context.now), game.next(seconds, context)?)
            }
            Action::AllWords => Effect::Run(solve::asking::all_words(&game.board)),
            Action::PreviousReview => {
                let (board, words) =
                    game.mode.previous.as_ref().ok_or_else(|| text!("unknown-control"))?;
                let message = Message::new(review::heading()).code(drawing::board(board, &[]));
                Effect::Tell(review::add(message, board, words, context.resources)?)
            }
        })
    }

    fn running_buttons(game: &Practice) -> Vec<Button<Action>> {
        let previous = Button::new(text!("practice-previous"), Action::PreviousReview);
        let previous = game.mode.previous.as_ref().map(|_| previous);
        let own = [Button::new(text!("practice-hint"), Action::Hint(0)), game.next_board()];
        own.into_iter().chain(previous).collect()
    }

    fn after_turn(game: &Practice, result: Message<Action>) -> Message<Action> {
        let review = Button::new(text!("review-button"), TurnAction::Finish.into());
        result.buttons([review.tone(Tone::Primary), game.next_board()])
    }

    fn result(game: &Practice) -> Message<Action> {
        let message = Message::new(game.how_it_ended()).code(drawing::board(&game.board, &[]));
        game.after_turn(message.lines(game.turn.as_ref().map(panel::score)).lines(game.own_words()))
    }

    fn open_review(game: &Practice, _: &Context) -> Result<Vec<Turn>, Text> {
        Ok(Vec::from_iter(game.turn.clone()))
    }

    fn practise(
        game: &Practice,
        is_same_board: bool,
        context: &mut Context,
    ) -> Result<PageEffect, Refusal> {
        after(&game.board, is_same_board, game.seconds, game.mode.richness, context)
    }

    fn scores(&self, turn: &Turn) -> Vec<Score> {
        Vec::from_iter(turn.progress().filter(|_| !self.is_replay))
    }
}

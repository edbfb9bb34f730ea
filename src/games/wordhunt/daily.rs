//! One player's turn at the board of the day. Only they ever see it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::in_play::{self, DailyBoard};
use super::pace::GAME_SECONDS;
use super::rules::solver::scoring::SHORTEST_WORD;
use super::turn::{Panel, Turn, TurnAction, TurnGame};
use super::{Board, Rules, Shape, boards, drawing, review, solve};
use crate::chat::{
    Audience, Button, Command, Day, Invocation, Message, Refusal, Text, Timestamp, UserId, text,
};
use crate::game_api::{
    ActionRole, Best, Contest, ContestSummary, Context, Effect, Game, GameEffect, Halt, LoadError,
    Measure, Note, Ranking, Resources, Score, Seat, Status, TimerContext, daily_seat,
};
use crate::language::Language;

/// Names the rows of the shared grid: words of 3 letters, and so on. The last has all longer ones.
const LENGTHS: [&str; 5] = ["3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣"];
const MOST_SQUARES: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    day: Day,
    board: Board,
    turn: Turn,
    halt: Option<Halt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Only on messages of the first release, as are the next two. It shows the turn.
    Start,
    /// Finishes the turn.
    Close,
    /// Shows how the day stands.
    Afterwards,
    #[serde(untagged)]
    Turn(TurnAction),
}

impl From<TurnAction> for Action {
    fn from(action: TurnAction) -> Self {
        Self::Turn(action)
    }
}

impl Daily {
    fn panel(&self) -> Panel<'_, Self> {
        Panel { game: self, turn: &self.turn }
    }

    /// A square for each word, in a row for each length. It tells only what this player found.
    fn grid(&self) -> Vec<Text> {
        let mut counts = [0; LENGTHS.len()];
        for word in &self.turn.words {
            counts[word.chars().count().saturating_sub(SHORTEST_WORD).min(LENGTHS.len() - 1)] += 1;
        }
        let row = |(length, count): (&str, usize)| match count {
            0 => Text::Data(format!("{length} ⬜")),
            1..=MOST_SQUARES => Text::Data(format!("{length} {}", "🟩".repeat(count))),
            _ => Text::Data(format!("{length} {} ×{count}", "🟩".repeat(MOST_SQUARES))),
        };
        LENGTHS.into_iter().zip(counts).map(row).collect()
    }
}

impl TurnGame for Daily {
    fn board(&self) -> &Board {
        &self.board
    }

    fn with_turn(&self, turn: Turn) -> Self {
        Self { turn, ..self.clone() }
    }

    fn after_turn(&self, result: Message<Action>) -> Message<Action> {
        result.buttons([Button::new(text!("daily-result"), TurnAction::Finish.into())])
    }
}

impl Game for Daily {
    const KIND: &'static str = in_play::DAILY;
    const VERSION: u32 = 2;
    const AUDIENCE: Audience = Audience::Private;

    type Action = Action;

    /// Version 1 kept beside the turn whether it was over.
    fn upgrade(_: u32, mut state: Value) -> Result<Self, LoadError> {
        if state["finished"] == true {
            state["turn"]["finished"] = state["started"].clone();
        }
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Start | Action::Afterwards => ActionRole::Look,
            Action::Close => ActionRole::Change,
            Action::Turn(action) => action.role(),
        }
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        if !self.belongs_to(context.player.id) {
            return Err(text!("daily-not-yours").into());
        }
        let overview = Effect::Run(Invocation::of(Self::COMMAND));
        Ok(match action {
            Action::Turn(words @ (TurnAction::SubmitForm | TurnAction::Typed(_))) => {
                self.panel().act(&words, context)
            }
            Action::Afterwards => overview,
            _ if self.is_over() => overview,
            Action::Start => self.panel().act(&TurnAction::Show, context),
            Action::Close => self.panel().act(&TurnAction::Finish, context),
            Action::Turn(action) => self.panel().act(&action, context),
        })
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        Ok(if self.is_over() {
            Message::new(Self::name().strong()).code(drawing::board(&self.board, &[]))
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
        text!("game-of", game = Self::name(), player = &self.turn.player)
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.turn.done_at()
    }

    fn timed_out(&self, context: &mut TimerContext) -> Self {
        self.with_turn(self.turn.finish(context.now))
    }

    fn seat(&self) -> Option<Seat> {
        Some(daily_seat(Self::KIND, self.day, self.turn.player.id))
    }

    fn scores(&self) -> Vec<Score> {
        vec![Self::RANKING.day(&self.turn.player, self.day, self.turn.points())]
    }

    /// The board stays hidden through a turn that runs past midnight.
    fn notes(&self) -> Vec<Note> {
        in_play::notes(&self.board)
    }
}

impl Contest for Daily {
    const COMMAND: &'static Command =
        &Command { path: "wordhunt daily", parameters: &[], example: "" };
    const RANKING: &'static Ranking = &Ranking::new(Self::KIND, Measure::Daily(Best::Highest));

    type Puzzle = DailyBoard;

    fn name() -> Text {
        text!("daily-name")
    }

    fn invitation() -> Text {
        text!("daily-invitation", seconds = GAME_SECONDS)
    }

    fn edition(language: Language) -> &'static str {
        language.code()
    }

    fn make_puzzle(
        language: Language,
        rng: &mut Rng,
        resources: &Resources,
    ) -> Result<DailyBoard, Refusal> {
        Ok(DailyBoard { board: boards::make(Shape::Four, language, resources, rng)? })
    }

    fn begin(
        DailyBoard { board }: DailyBoard,
        day: Day,
        _: Timestamp,
        context: &mut Context,
    ) -> Self {
        let turn = Turn::new(context.player, context.now, Some(GAME_SECONDS));
        Self { day, board, turn, halt: None }
    }

    fn recover_puzzle(&self) -> Option<(Day, Language, DailyBoard)> {
        Some((self.day, self.board.language(), DailyBoard { board: self.board.clone() }))
    }

    fn describe_score(score: u64) -> Text {
        score.into()
    }

    fn summary(&self, resources: &Resources) -> Result<ContestSummary, Refusal> {
        let dictionary = resources.lexicon.dictionary(self.board.language());
        let points = self.turn.points();
        let share =
            review::share(points, solve(&self.board, dictionary, Rules::WordHunt)?.points());
        let line = text!("round-share", points = points, share = share);
        Ok(ContestSummary { line, grid: self.grid() })
    }

    fn review(
        message: Message<Invocation>,
        DailyBoard { board }: &DailyBoard,
        own: Option<&Self>,
        context: &Context,
    ) -> Result<Message<Invocation>, Refusal> {
        let found = own.map_or(&[][..], |own| &own.turn.words);
        let message = message.code(drawing::board(board, &[]));
        let all_words = Button::new(text!("wordhunt-all-words"), solve::all_words(board));
        Ok(review::add(message, board, found, context.resources)?.buttons([all_words]))
    }
}

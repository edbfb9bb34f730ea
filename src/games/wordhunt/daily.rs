//! One player's turn at the board of the day. Only they ever see it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::in_play::{self, DailyBoard};
use super::pace::GAME_SECONDS;
use super::rules::Richness;
use super::rules::solver::scoring::SHORTEST_WORD;
use super::turn::solo::{Mode, Solo};
use super::turn::view::TurnView;
use super::turn::{Turn, TurnAction, panel};
use super::{Board, Rules, Shape, boards, drawing, practice, review, solve};
use crate::chat::{
    Button, Command, Day, Invocation, Locale, Message, Refusal, Text, Timestamp, text,
};
use crate::game_api::{
    ActionRole, Best, Contest, ContestSummary, Context, Effect, Game, GameEffect, Measure, Needs,
    Note, PageEffect, Ranking, Resources, Score, Seat, daily_seat,
};
use crate::language::Language;

/// Names the rows of the shared grid: words of 3 letters, and so on. The last has all longer ones.
const LENGTHS: [&str; 5] = ["3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣"];
const MOST_SQUARES: usize = 8;

pub type Daily = Solo<OfTheDay>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OfTheDay {
    day: Day,
}

impl Daily {
    /// A square for each word, in a row for each length. It tells only what this player found.
    fn grid(&self) -> Vec<Text> {
        let mut counts = [0; LENGTHS.len()];
        for word in self.words() {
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

impl Mode for OfTheDay {
    const KIND: &'static str = in_play::DAILY;
    const VERSION: u32 = 3;
    const GIVES_HINTS: bool = false;

    type Action = TurnAction;

    /// Version 1 kept beside the turn whether it was over.
    fn upgrade(version: u32, state: &mut Value) {
        if version == 1 && state["finished"] == true {
            state["turn"]["finished"] = state["started"].clone();
        }
        state["seconds"] = GAME_SECONDS.into();
    }

    fn name() -> Text {
        text!("daily-name")
    }

    fn role(action: &TurnAction) -> ActionRole {
        action.role()
    }

    fn act(
        game: &Daily,
        action: TurnAction,
        context: &mut Context,
    ) -> Result<GameEffect<Daily>, Refusal> {
        if game.is_over() && !matches!(action, TurnAction::SubmitForm | TurnAction::Typed(_)) {
            return Ok(Effect::Run(Invocation::of(Daily::COMMAND)));
        }
        panel::act(game, &action, context)
    }

    fn after_turn(_: &Daily, result: Message<TurnAction>) -> Message<TurnAction> {
        result.buttons([Button::new(text!("daily-result"), TurnAction::Finish)])
    }

    fn result(game: &Daily) -> Message<TurnAction> {
        let message = Message::new(Self::name().strong()).code(drawing::board(&game.board, &[]));
        message.lines(game.own_words())
    }

    fn review_needs(&self) -> Needs {
        Needs { contest_day: Some((Self::KIND, self.day)), ..Needs::default() }
    }

    fn open_review(game: &Daily, context: &Context) -> Result<Vec<Turn>, Text> {
        if context.facts.closes.is_none_or(|closes| context.now < closes) {
            return Err(text!("daily-review-later"));
        }
        let others =
            context.facts.leading_tries::<Daily>().filter(|it| !it.belongs_to(game.player.id));
        Ok([game].into_iter().chain(others).filter_map(|it| it.turn.clone()).collect())
    }

    fn practise(
        game: &Daily,
        is_same_board: bool,
        context: &mut Context,
    ) -> Result<PageEffect, Refusal> {
        practice::after(&game.board, is_same_board, game.seconds, Richness::Rich, context)
    }

    fn seat(game: &Daily) -> Option<Seat> {
        Some(daily_seat(Self::KIND, game.mode.day, game.player.id))
    }

    fn scores(&self, turn: &Turn) -> Vec<Score> {
        let of_the_day = turn.score(Daily::RANKING).map(|it| Score { day: Some(self.day), ..it });
        of_the_day.into_iter().chain(turn.progress()).collect()
    }

    /// The board stays hidden through a turn that runs past midnight.
    fn notes(board: &Board) -> Vec<Note> {
        in_play::notes(board)
    }
}

impl Contest for Daily {
    const COMMAND: &'static Command =
        &Command { path: "wordhunt daily", parameters: &[], example: "" };
    const RANKING: &'static Ranking = &Ranking::new(Self::KIND, Measure::Daily(Best::Highest));

    type Puzzle = DailyBoard;

    fn name() -> Text {
        OfTheDay::name()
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
        Ok(DailyBoard {
            board: boards::make(Shape::Four, Richness::Rich, language, resources, rng)?,
        })
    }

    fn begin(
        DailyBoard { board }: DailyBoard,
        day: Day,
        _: Timestamp,
        context: &mut Context,
    ) -> Self {
        Self::waiting(context.player, board, Some(GAME_SECONDS), OfTheDay { day })
            .started(context.now)
    }

    fn page_before_try(locale: Locale) -> Option<(Text, Value)> {
        let (title, outline) = (OfTheDay::name(), Shape::Four.pattern());
        let view = TurnView::waiting(&title, outline, Some(GAME_SECONDS), locale);
        Some((text!("turn-swipe"), json!(view)))
    }

    fn own_lines(&self) -> Vec<Text> {
        self.own_words()
    }

    fn recover_puzzle(&self) -> Option<(Day, Language, DailyBoard)> {
        Some((self.mode.day, self.board.language(), DailyBoard { board: self.board.clone() }))
    }

    fn describe_score(score: u64) -> Text {
        Self::RANKING.unit.amount(score)
    }

    fn summary(&self, resources: &Resources) -> Result<ContestSummary, Refusal> {
        let dictionary = resources.lexicon.dictionary(self.board.language());
        let points = self.turn.as_ref().map_or(0, Turn::points);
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
        let found = own.map_or(&[][..], Self::words);
        let message = message.code(drawing::board(board, &[]));
        let all_words = Button::new(text!("wordhunt-all-words"), solve::asking::all_words(board));
        Ok(review::add(message, board, found, context.resources)?.buttons([all_words]))
    }
}

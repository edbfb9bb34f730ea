//! A daily contest: one puzzle for each date, and one ranked try at it for each player.

use std::any::Any;
use std::sync::Arc;

use fastrand::Rng;
use serde_json::Value;

use super::any_game::erase;
use super::{AnyGame, Context, Game, Ranking, Resources, Scope, Seat, Versioned};
use crate::chat::{
    Button, Command, Day, Invocation, Locale, Message, Refusal, Text, Timestamp, UserId, text,
};
use crate::language::Language;

/// Implemented by the private game that is one player's try. The engine does the rest: the command,
/// the dates, storing the puzzle, the ranking, Share and the morning post.
///
/// The try must sit in its [`daily_seat`], and score by [`Ranking::day`]. The engine adds the
/// player's place and the buttons to the board of a try that is over.
pub trait Contest: Game {
    const COMMAND: &'static Command;
    /// Its id is the game's kind, and its measure is [`Measure::Daily`](super::Measure::Daily).
    const RANKING: &'static Ranking;

    type Puzzle: Versioned;

    fn name() -> Text;

    /// The rules in a sentence or two.
    fn invitation() -> Text;

    /// What sets apart the puzzles of one date, given a server's word language.
    fn edition(_language: Language) -> &'static str {
        Self::KIND
    }

    fn make_puzzle(
        language: Language,
        rng: &mut Rng,
        resources: &Resources,
    ) -> Result<Self::Puzzle, Refusal>;

    fn begin(puzzle: Self::Puzzle, day: Day, day_ends: Timestamp, context: &mut Context) -> Self;

    /// For a contest that can be played on a page: the link's label, and the view before a try.
    fn page_before_try(_locale: Locale) -> Option<(Text, Value)> {
        None
    }

    /// What a try that is over shows to its own player alone.
    fn own_lines(&self) -> Vec<Text> {
        Vec::new()
    }

    /// The date, language and puzzle of a try, for a contest that was played before its puzzles
    /// were stored.
    fn recover_puzzle(&self) -> Option<(Day, Language, Self::Puzzle)> {
        None
    }

    /// A score in a ranking.
    fn describe_score(score: u64) -> Text;

    /// How a try that is over went. Others see it while the puzzle is open, so it spoils nothing.
    fn summary(&self, resources: &Resources) -> Result<ContestSummary, Refusal>;

    /// Adds the answer to a message, beside the player's try if they had one. The puzzle has closed.
    fn review(
        message: Message<Invocation>,
        puzzle: &Self::Puzzle,
        own: Option<&Self>,
        context: &Context,
    ) -> Result<Message<Invocation>, Refusal>;
}

pub struct ContestSummary {
    /// The score, and how good that is.
    pub line: Text,
    /// A few rows of emoji, for Share.
    pub grid: Vec<Text>,
}

/// How the seats of all tries at one date start.
pub fn daily_seat_start(kind: &str, day: Day) -> String {
    format!("{kind}:{}:", day.0)
}

pub fn daily_seat(kind: &str, day: Day, user: UserId) -> Seat {
    let name = format!("{}{}", daily_seat_start(kind, day), user.0);
    Seat { name, scope: Scope::Everywhere, taken: text!("daily-one-try") }
}

/// A [`Contest`] in the registry, with JSON in place of its puzzle.
pub struct ContestEntry {
    pub kind: &'static str,
    pub command: &'static Command,
    pub ranking: &'static Ranking,
    pub name: fn() -> Text,
    pub invitation: fn() -> Text,
    pub edition: fn(Language) -> &'static str,
    pub make_puzzle: fn(Language, &mut Rng, &Resources) -> Result<String, Refusal>,
    pub begin: Begin,
    pub page_before_try: fn(Locale) -> Option<(Text, Value)>,
    pub own_lines: fn(&dyn AnyGame) -> Vec<Text>,
    pub recover_puzzle: RecoverPuzzle,
    pub describe_score: fn(u64) -> Text,
    pub summary: fn(&dyn AnyGame, &Resources) -> Result<ContestSummary, Refusal>,
    pub review: Review,
}

type Begin = fn(&str, Day, Timestamp, &mut Context) -> Result<Arc<dyn AnyGame>, Refusal>;
type RecoverPuzzle = fn(&dyn AnyGame) -> Option<(Day, Language, String)>;
type Review = fn(
    Message<Invocation>,
    &str,
    Option<&dyn AnyGame>,
    &Context,
) -> Result<Message<Invocation>, Refusal>;

impl ContestEntry {
    pub fn play_button<A: From<Invocation>>(&self) -> Button<A> {
        Button::new(
            text!("post-play", contest = (self.name)()),
            Invocation::of(self.command).into(),
        )
    }

    pub const fn of<C: Contest>() -> Self {
        Self {
            kind: C::KIND,
            command: C::COMMAND,
            ranking: C::RANKING,
            name: C::name,
            invitation: C::invitation,
            edition: C::edition,
            make_puzzle: |language, rng, resources| {
                Ok(C::make_puzzle(language, rng, resources)?.to_json())
            },
            begin: |puzzle, day, day_ends, context| {
                Ok(erase(C::begin(Versioned::from_json(puzzle)?, day, day_ends, context)))
            },
            page_before_try: C::page_before_try,
            own_lines: |game| downcast::<C>(game).map(C::own_lines).unwrap_or_default(),
            recover_puzzle: |game| {
                let (day, language, puzzle) = downcast::<C>(game)?.recover_puzzle()?;
                Some((day, language, puzzle.to_json()))
            },
            describe_score: C::describe_score,
            summary: |game, resources| {
                downcast::<C>(game).ok_or_else(|| text!("record-damaged"))?.summary(resources)
            },
            review: |message, puzzle, own, context| {
                C::review(message, &Versioned::from_json(puzzle)?, own.and_then(downcast), context)
            },
        }
    }
}

fn downcast<C: Contest>(game: &dyn AnyGame) -> Option<&C> {
    (game as &dyn Any).downcast_ref()
}

//! One player's time at a board. Rounds, practice and the daily are all made of turns.

pub mod page;
pub mod panel;
pub mod solo;
mod verdicts;
pub mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Board;
use super::rules::judge::points;
use crate::chat::{Button, Message, Player, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Game, Manner, Measure, Needs, PageEffect, Ranking, Score,
};

/// Every turn against the clock at a board that is new to its player.
pub static TIMED_TURNS: Ranking = Ranking::new("wordhunt-turns", Measure::Progress).stats_only();

/// A form hides the clock, so one that was opened in time may be sent this much late.
const FORM_GRACE: Duration = Duration::from_secs(15);
/// For a word that was swiped in time, and is still on its way.
const NETWORK_GRACE: Duration = Duration::from_secs(2);
/// Nobody has more words than these, and one more for each [`QUICKEST_WORD`] of their turn.
const HEAD_START_WORDS: u128 = 30;
const QUICKEST_WORD: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub player: Player,
    /// When the clock runs out, if there is one.
    pub ends: Option<Timestamp>,
    /// When the player finished, or the game saw that their time was up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    finished: Option<Timestamp>,
    /// In small letters.
    pub words: Vec<String>,
    /// Those that would have scored, had they come in time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub late_words: Vec<String>,
    /// `None` until the player has done anything.
    #[serde(default)]
    pub manner: Option<Manner>,
    /// Whether words came faster than a person finds them, which leaves the turn unranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_too_fast: bool,
}

/// What the controls of a turn do. A game's own actions take these in as an untagged variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnAction {
    /// Starts the player's turn, or shows it again.
    Start,
    /// Brings the panel up to date.
    Show,
    OpenForm,
    SubmitForm,
    /// From `/wordhunt enter`; never in a control.
    Typed(String),
    Finish,
}

/// A game that is played in turns, and what it adds to their panels and pages.
pub trait TurnGame: Game<Action: From<TurnAction>> + Clone {
    fn name(&self) -> Text;

    fn board(&self) -> &Board;

    /// How long a turn is, if it has a clock.
    fn seconds(&self) -> Option<u8>;

    /// With its place in the game's [list of players](Game::PLAYER_LIST), if it has one.
    fn turn_of(&self, player: UserId) -> Option<(Option<usize>, &Turn)>;

    /// Says why not, for a player who has no turn.
    fn may_start(&self, player: UserId, now: Timestamp) -> Result<(), Refusal>;

    /// The game with this as its player's turn.
    fn with_turn(&self, turn: Turn) -> Self;

    /// Beside Enter words and Finish.
    fn running_buttons(&self) -> Vec<Button<Self::Action>> {
        Vec::new()
    }

    /// Adds what comes next to the result of a turn that is over. The game may still be in play.
    fn after_turn(&self, result: Message<Self::Action>) -> Message<Self::Action>;

    /// What [`TurnGame::open_review`] needs.
    fn review_needs(&self) -> Needs {
        Needs::default()
    }

    /// The turns to set side by side, or else when the board's words may be shown.
    fn open_review(&self, context: &Context) -> Result<Vec<Turn>, Text>;

    /// Who has won, once a game that has a winner is over.
    fn winner_line(&self) -> Option<Text> {
        None
    }

    fn gives_hints(&self) -> bool {
        false
    }

    /// Practice that follows this game: on the same board, or on another like it.
    fn practise(&self, is_same_board: bool, context: &mut Context) -> Result<PageEffect, Refusal>;
}

impl TurnAction {
    pub fn role(&self) -> ActionRole {
        match self {
            Self::Show | Self::OpenForm => ActionRole::Look,
            Self::Start | Self::SubmitForm | Self::Typed(_) | Self::Finish => ActionRole::Change,
        }
    }
}

impl Turn {
    pub fn new(player: &Player, now: Timestamp, seconds: Option<u8>) -> Self {
        Self {
            player: player.clone(),
            ends: seconds.map(|seconds| now + Duration::from_secs(seconds.into())),
            finished: None,
            words: Vec::new(),
            late_words: Vec::new(),
            manner: None,
            is_too_fast: false,
        }
    }

    pub fn points(&self) -> u64 {
        self.words.iter().map(|word| points(word)).sum()
    }

    /// The turn with a longer list of words. `seconds` is its whole length.
    fn with_words(
        &self,
        words: Vec<String>,
        by: Manner,
        seconds: Option<u8>,
        now: Timestamp,
    ) -> Self {
        let has_grown = words.len() > self.words.len();
        let earlier = self.manner.filter(|_| !self.words.is_empty());
        let manner = if has_grown { Some(by.after(earlier)) } else { self.manner };
        let is_too_fast = self.ends.zip(seconds).is_some_and(|(ends, seconds)| {
            let elapsed = Duration::from_secs(seconds.into()).saturating_sub(ends.since(now));
            words.len() as u128 > HEAD_START_WORDS + elapsed.as_millis() / QUICKEST_WORD.as_millis()
        });
        Self { words, manner, is_too_fast: self.is_too_fast || is_too_fast, ..self.clone() }
    }

    /// What it adds to a ranking of points.
    pub fn score(&self, ranking: &'static Ranking) -> Option<Score> {
        let score = Score { manner: self.manner, ..ranking.count(&self.player, self.points()) };
        (!self.is_too_fast).then_some(score)
    }

    /// What it adds to [`TIMED_TURNS`]. A board that was only glanced at would spoil the mean.
    pub fn progress(&self) -> Option<Score> {
        self.score(&TIMED_TURNS).filter(|_| self.ends.is_some() && !self.words.is_empty())
    }

    /// The turn, ended by its player unless it was done already.
    pub fn finish(&self, now: Timestamp) -> Self {
        let finished = self.done_at().map_or(now, |done| done.min(now));
        Self { finished: Some(finished), ..self.clone() }
    }

    pub fn is_finished(&self) -> bool {
        self.finished.is_some()
    }

    /// The moment after which no word can count.
    pub fn done_at(&self) -> Option<Timestamp> {
        self.finished.or(self.ends.map(|ends| ends + FORM_GRACE))
    }

    /// Whether the player is still at it, or was no longer ago than this.
    fn is_running(&self, now: Timestamp, grace: Duration) -> bool {
        !self.is_finished() && self.ends.is_none_or(|ends| now < ends + grace)
    }

    /// The heading of a turn that is over.
    pub fn how_it_ended(&self, now: Timestamp) -> Text {
        let has_run_out = self.ends.is_some_and(|ends| self.finished.unwrap_or(now) >= ends);
        if has_run_out { text!("turn-over") } else { text!("turn-finished") }
    }
}

/// The player's turn, if it takes words.
pub fn running_turn(game: &impl TurnGame, player: UserId, now: Timestamp) -> Option<&Turn> {
    let (_, turn) = game.turn_of(player)?;
    (!game.is_over() && turn.is_running(now, Duration::ZERO)).then_some(turn)
}

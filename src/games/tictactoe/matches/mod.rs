//! What both games share, and what the engine sees of them: a challenge, and then a match.

mod challenge;
mod command;
mod controls;
mod pace;
mod state;
mod variant;
pub mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::challenge::Challenge;
pub use self::command::{Play, parameters};
pub use self::controls::{Action, Controls, MatchEffect};
use self::pace::Pace;
pub use self::state::Match;
pub use self::variant::Variant;
use crate::chat::{Message, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Facts, Game, GameEffect, Halt, Lesson, LoadError, Needs, Notice,
    Resources, Score, Status, TimerContext,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub enum TicTacToe<V: Variant> {
    Challenge(Challenge),
    #[serde(alias = "bout")]
    Match(Match<V>),
}

impl<V: Variant> TicTacToe<V> {
    fn as_match(&self) -> Option<&Match<V>> {
        match self {
            Self::Challenge(_) => None,
            Self::Match(game) => Some(game),
        }
    }
}

impl<V: Controls> Match<V> {
    /// Starts the match that `next` makes, of either game, as the sequel of this one.
    pub fn followed_by<W: Controls>(
        &self,
        context: &mut Context,
        next: impl FnOnce(&Self, &mut Context) -> Result<Match<W>, Refusal>,
    ) -> Result<MatchEffect<V>, Refusal> {
        let ended = self.followed_up_by(context.player)?;
        Ok(Effect::sequel(ended, TicTacToe::Match(next(self, context)?)))
    }
}

impl<V: Controls> Game for TicTacToe<V> {
    const KIND: &'static str = V::KIND;
    const VERSION: u32 = V::VERSION;
    /// Only a game against the bot has no deadline. It keeps nobody waiting, so a weekend may pass.
    const SHORTEST_WAIT: Duration = Duration::from_hours(3 * 24);

    type Action = Action<V::Action>;

    /// What has changed since version 1 has an alias or a default.
    fn upgrade(_version: u32, state: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &Self::Action) -> ActionRole {
        match action {
            Action::Accept | Action::Decline | Action::Withdraw | Action::Resign => {
                ActionRole::Move
            }
            Action::Rematch | Action::LevelUp => ActionRole::Change,
            Action::Own(action) => V::role(action),
        }
    }

    fn needs(&self, action: &Self::Action, _: &Context) -> Needs {
        match (self, action) {
            (Self::Match(game), Action::Own(action)) => V::needs(game, action),
            (Self::Match(game), Action::Rematch) => game.bot_needs(),
            (Self::Match(game), Action::LevelUp) => {
                game.next_level().map(V::bot_needs).unwrap_or_default()
            }
            _ => Needs::default(),
        }
    }

    fn act(
        &self,
        action: Self::Action,
        context: &mut Context,
    ) -> Result<GameEffect<Self>, Refusal> {
        if Self::role(&action) == ActionRole::Move && self.is_over() {
            return Err(text!("game-over").into());
        }
        let player = context.player;
        let effect = match (self, action) {
            (Self::Challenge(challenge), Action::Accept) => {
                Effect::Move(challenge.accepted(context)?)
            }
            (Self::Challenge(challenge), Action::Decline) => {
                return Ok(Effect::Move(Self::Challenge(challenge.declined::<V>(player)?)));
            }
            (Self::Challenge(challenge), Action::Withdraw) => {
                return Ok(Effect::Move(Self::Challenge(challenge.withdrawn(player)?)));
            }
            (Self::Match(game), Action::Resign) => Effect::Move(game.resigned(player)?),
            (Self::Match(game), Action::Rematch) => game.followed_by(context, Match::rematch)?,
            (Self::Match(game), Action::LevelUp) => game.followed_by(context, Match::level_up)?,
            (Self::Match(game), Action::Own(action)) => V::act(game, action, context)?,
            _ => return Err(text!("unknown-control").into()),
        };
        Ok(effect.map(Self::Match, |action| action))
    }

    fn halted(&self, halt: Halt) -> Self {
        match self {
            Self::Challenge(challenge) => Self::Challenge(challenge.halted(halt)),
            Self::Match(game) => Self::Match(game.halted(halt)),
        }
    }

    fn view(&self, _: &Resources) -> Result<Message<Self::Action>, Refusal> {
        Ok(match self {
            Self::Challenge(challenge) => view::challenge::<V>(challenge),
            Self::Match(game) => V::view(game),
        })
    }

    fn status(&self) -> Status {
        match self {
            Self::Challenge(challenge) => challenge.status(),
            Self::Match(game) => game.status(),
        }
    }

    fn belongs_to(&self, user: UserId) -> bool {
        match self {
            Self::Challenge(challenge) => challenge.host.id == user,
            Self::Match(game) => game.mark_of(user).is_some(),
        }
    }

    fn title(&self) -> Text {
        let (Self::Challenge(Challenge { host, .. }) | Self::Match(Match { host, .. })) = self;
        text!("game-of", game = V::name(), player = host)
    }

    fn deadline(&self) -> Option<Timestamp> {
        match self {
            Self::Challenge(challenge) => Some(challenge.lapses),
            Self::Match(game) => game.move_due(),
        }
    }

    fn timed_out(&self, _: &mut TimerContext) -> Self {
        match self {
            Self::Challenge(challenge) => Self::Challenge(challenge.lapsed()),
            Self::Match(game) => Self::Match(game.timed_out()),
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.as_match().map(Match::scores).unwrap_or_default()
    }

    fn notice(&self) -> Option<Notice> {
        view::notice(self.as_match()?)
    }

    fn lesson(&self) -> Option<Lesson> {
        V::lesson(self.as_match()?)
    }

    fn after_learning(&self, facts: &Facts) -> Option<Self> {
        let game = self.as_match()?;
        Some(Self::Match(game.with(game.variant.after_learning(facts)?)))
    }
}

//! What the buttons of a match do.

use serde::{Deserialize, Serialize};

use super::state::Match;
use super::variant::{Storable, Variant};
use crate::chat::{Message, Refusal};
use crate::game_api::{ActionRole, Context, Effect, Lesson, Needs};

/// What a button of either game does. `Own` is for the buttons that only one variant has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<Own> {
    Accept,
    Decline,
    Withdraw,
    Resign,
    Rematch,
    LevelUp,
    #[serde(untagged)]
    Own(Own),
}

pub type MatchEffect<V> = Effect<Match<V>, Action<<V as Controls>::Action>>;

/// A variant's part of [`Game`](crate::game_api::Game): its board, and its own buttons.
pub trait Controls: Variant {
    type Action: Storable;

    fn role(action: &Self::Action) -> ActionRole;

    fn needs(game: &Match<Self>, action: &Self::Action) -> Needs;

    fn act(
        game: &Match<Self>,
        action: Self::Action,
        context: &mut Context,
    ) -> Result<MatchEffect<Self>, Refusal>;

    fn view(game: &Match<Self>) -> Message<Action<Self::Action>>;

    fn lesson(_game: &Match<Self>) -> Option<Lesson> {
        None
    }
}

//! What a match needs to know of the game that is played in it.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::chat::{Command, Player, Refusal, Text};
use crate::game_api::{Context, Facts, Needs, Ranking};
use crate::games::tictactoe::rules::GamePosition;

/// What can be part of a game's state.
pub trait Storable: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Storable for T {}

pub type MoveOf<V> = <<V as Variant>::Position as GamePosition>::Move;

/// Classic or ultimate. A value of it is what a match of that game keeps besides its moves.
pub trait Variant: Default + Storable {
    const KIND: &'static str;
    const VERSION: u32;
    /// The command that starts it.
    const COMMAND: &'static Command;

    type Position: GamePosition<IllegalMove: Into<Text>>;
    /// Which of the bot's opponents is playing.
    type Bot: Copy + Default + Storable + Into<Text>;

    fn name() -> Text;

    /// Where a game against this bot counts or, with none, a game between people.
    fn ranking(bot: Option<Self::Bot>) -> &'static Ranking;

    /// Whom to offer to a player who has beaten this bot.
    fn harder(bot: Self::Bot) -> Option<Self::Bot>;

    /// What it takes for this bot to start a match, or to move.
    fn bot_needs(bot: Self::Bot) -> Needs;

    /// The state at the start of a match against this bot.
    fn against(_bot: Self::Bot, _context: &Context) -> Result<Self, Refusal> {
        Ok(Self::default())
    }

    /// The bot's move, or `None` once the game is over.
    fn bot_move(
        &mut self,
        bot: Self::Bot,
        position: Self::Position,
        context: &mut Context,
    ) -> Result<Option<MoveOf<Self>>, Refusal>;

    /// Says that a player or, with none, the bot made this move.
    fn announce(player: Option<&Player>, played: MoveOf<Self>) -> Text;

    /// See [`Game::after_learning`](crate::game_api::Game::after_learning).
    fn after_learning(&self, _facts: &Facts) -> Option<Self> {
        None
    }
}

//! The games, as pure state machines. Nothing here knows of Discord, the runtime or SQL.

mod erased;
mod game;
pub mod mastermind;
pub mod tictactoe;
pub mod wordhunt;

pub use erased::{AnyAction, AnyGame, AnyOutcome, Entry, LoadError};
pub use game::{Context, Effort, Game, GameCommand, Halt, Launch, Outcome, Resources, Status};

/// Every kind of game, in the order that `/help` lists their commands.
pub fn registry() -> impl Iterator<Item = &'static Entry> {
    [wordhunt::GAMES, tictactoe::GAMES, mastermind::GAMES].into_iter().flatten()
}

//! `/tictactoe play`.

use std::sync::Arc;

use serde::Deserialize;

use super::TicTacToe;
use super::board::Mark;
use crate::chat::{Audience, Command, Options, Parameter, Refusal, ValueKind};
use crate::games::{Context, GameCommand, Launch};

pub const PLAY: GameCommand = GameCommand {
    command: Command {
        path: "tictactoe play",
        parameters: &[Parameter {
            name: "first",
            kind: ValueKind::Choice(&["me", "opponent", "random"]),
        }],
        example: "first:opponent",
    },
    run: play,
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct PlayOptions {
    first: First,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum First {
    #[default]
    Me,
    Opponent,
    Random,
}

fn play(options: &Options, context: &mut Context) -> Result<Launch, Refusal> {
    let PlayOptions { first } = options.parse()?;
    let player_starts = match first {
        First::Me => true,
        First::Opponent => false,
        First::Random => context.rng.bool(),
    };
    let mark = if player_starts { Mark::X } else { Mark::O };
    let game = TicTacToe::new(context.player.clone(), mark, &mut context.rng)?;
    Ok(Launch::Start(Arc::new(game), Audience::Channel))
}

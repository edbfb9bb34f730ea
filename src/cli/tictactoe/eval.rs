//! `parlor eval tictactoe`.

use crate::chat::{Text, text};
use crate::cli::output::Output;
use crate::cli::setup;
use crate::config::Config;
use crate::games::tictactoe::{Defeat, Level, Odds, Strength};

#[derive(clap::Subcommand)]
pub enum Eval {
    /// Work out a tic-tac-toe level's exact odds against a random player
    Tictactoe {
        /// Which opponent to measure
        #[arg(long, value_enum, default_value_t)]
        level: Level,
        #[command(flatten)]
        output: Output,
    },
}

pub fn eval(game: &Eval, config: &Config) -> anyhow::Result<()> {
    let Eval::Tictactoe { level, output } = game;
    let opponents = setup::opponents(config)?;
    let strength = Strength::of(|board| opponents.moves(*level, board));
    output.print(&strength, report(*level, &strength))
}

pub(super) fn report(level: Level, strength: &Strength) -> [Text; 5] {
    [
        text!("tictactoe-eval-heading", level = level),
        text!("tictactoe-eval-first", odds = odds(strength.first)),
        text!("tictactoe-eval-second", odds = odds(strength.second)),
        text!("tictactoe-eval-optimal", share = percent(strength.optimal)),
        strength.beaten_by.as_ref().map_or_else(|| text!("tictactoe-eval-unbeatable"), defeat),
    ]
}

fn odds(Odds { win, draw, loss }: Odds) -> Text {
    text!("tictactoe-eval-odds", win = percent(win), draw = percent(draw), loss = percent(loss))
}

fn defeat(Defeat { winner, moves }: &Defeat) -> Text {
    text!("tictactoe-eval-beaten", mark = *winner, cells = Text::join(moves.iter().copied(), " "))
}

fn percent(share: f64) -> Text {
    Text::Data(format!("{:.2}", 100.0 * share))
}

//! `parlor assist`.

use serde_json::json;

use super::options::PegGame;
use crate::chat::{Refusal, Text, text};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::{Clue, Deduction};

#[derive(clap::Subcommand)]
pub enum Assist {
    /// The next guess in Mastermind with pegs
    Pegs {
        #[command(flatten)]
        game: PegGame,
        /// The guesses so far, each as GUESS=BLACK,WHITE, such as 1122=1,0
        #[arg(value_name = "CLUE")]
        clues: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
}

pub fn assist(game: &Assist, _: &Config) -> anyhow::Result<()> {
    let Assist::Pegs { game, clues: typed, output } = game;
    let rules = game.rules()?;
    let clues = typed.iter().map(|clue| Clue::read(rules, clue)).collect::<Result<Vec<_>, _>>()?;
    let Deduction { candidates, suspects, .. } = Deduction::new(rules, &clues);

    let Some(guess) = game.strategy.guess(rules, &clues, &candidates, &mut game.rng()) else {
        let named = Text::join(suspects.iter().map(|&index| Text::data(&typed[index])), " ");
        return Err(Refusal(if suspects.is_empty() {
            text!("mastermind-assist-stuck-twice", clues = Text::data(typed.join(" ")))
        } else {
            text!("mastermind-assist-stuck", clues = named)
        })
        .into());
    };
    let lines = [
        text!("mastermind-left", count = candidates.len()),
        text!("mastermind-assist-guess", guess = Text::data(guess)),
    ];
    output.print(&json!({ "remaining": candidates.len(), "guess": guess }), lines)
}

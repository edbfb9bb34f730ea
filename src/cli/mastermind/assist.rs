//! `parlor assist`.

use serde_json::json;

use super::options::{Guesser, PegGame, WordGame};
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::assist::{self, split_clues};
use crate::games::mastermind::words::{self, WordPuzzle};

#[derive(clap::Subcommand)]
pub enum Assist {
    /// The next guess in Mastermind with pegs
    Pegs {
        #[command(flatten)]
        game: PegGame,
        #[command(flatten)]
        guesser: Guesser,
        /// The guesses so far, each as GUESS=BLACK,WHITE, such as 1122=1,0
        #[arg(value_name = "CLUE")]
        clues: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// The next guess in Mastermind with words
    Words {
        #[command(flatten)]
        game: WordGame,
        /// How many letters the secret has, if that is told
        #[arg(long, value_name = "N")]
        length: Option<u8>,
        #[command(flatten)]
        guesser: Guesser,
        /// The guesses so far, each as WORD=COUNT, such as stone=2
        #[arg(value_name = "CLUE")]
        clues: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
}

pub fn assist(game: &Assist, config: &Config) -> anyhow::Result<()> {
    let (Assist::Pegs { guesser, clues, output, .. }
    | Assist::Words { guesser, clues, output, .. }) = game;
    let line = clues.join(" ");
    let (clues, strategy, rng) = (split_clues(&line)?, guesser.strategy, &mut guesser.rng());
    match *game {
        Assist::Pegs { ref game, .. } => {
            let advice = assist::pegs(game.rules()?, &clues, strategy, rng)?;
            output.print(
                &json!({ "remaining": advice.remaining, "guess": advice.guess }),
                advice.lines(),
            )
        }
        Assist::Words { ref game, length, .. } => {
            let (rules, pool) = game.load(config)?;
            let puzzle = WordPuzzle::new(&pool, rules.counting, length);
            let advice =
                assist::words(words::Rules { length, ..rules }, &puzzle, &clues, strategy, rng)?;
            let report = json!({
                "remaining": advice.remaining,
                "candidates": advice.candidates,
                "guess": advice.guess,
            });
            output.print(&report, advice.lines())
        }
    }
}

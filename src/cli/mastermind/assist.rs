//! `parlor assist`.

use serde_json::{Value, json};

use super::options::{GuesserOptions, PegGame, WordGame};
use crate::chat::Locale;
use crate::cli::output::Output;
use crate::config::Config;
use crate::games::mastermind::assist::{Question, Reading, split_clues};
use crate::games::mastermind::rules::words::{self, WordPool, WordPuzzle};

#[derive(clap::Subcommand)]
pub enum Assist {
    /// The next guess in Mastermind with pegs
    Pegs {
        #[command(flatten)]
        game: PegGame,
        #[command(flatten)]
        guesser: GuesserOptions,
        /// The guesses so far, each with its answer, such as 1122=1,0 or RRGG=1B2W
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
        #[arg(long, value_name = "N", required_if_eq("counting", "places"))]
        length: Option<u8>,
        #[command(flatten)]
        guesser: GuesserOptions,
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
    let (clues, rng) = (split_clues(&clues.join(" "), Locale::En)?, &mut guesser.rng());
    let question = Question { clues: &clues, strategy: guesser.strategy, lies: guesser.lies };
    match *game {
        Assist::Pegs { ref game, .. } => {
            let (advice, palette) = question.about_pegs(game.rules()?, rng)?;
            let mut report = json!({
                "clues": to_json(&advice.readings),
                "remaining": advice.remaining,
                "guess": advice.guess,
            });
            if let Some(palette) = &palette {
                report["colors"] = palette.names().into();
                report["named_guess"] = palette.spell(advice.guess).to_string().into();
            }
            output.print(&report, advice.lines_in(palette.as_ref()))
        }
        Assist::Words { ref game, length, .. } => {
            let (rules, dictionary) = game.load(config)?;
            let pool = WordPool::new(rules.language, &dictionary);
            let puzzle = WordPuzzle::new(pool, words::Rules { length, ..rules }, game.vocabulary());
            let advice = question.about_words(&puzzle, rng)?;
            let report = json!({
                "clues": to_json(&advice.readings),
                "remaining": advice.remaining,
                "candidates": advice.candidates,
                "guess": advice.guess,
            });
            output.print(&report, advice.lines())
        }
    }
}

fn to_json(readings: &[Reading]) -> Value {
    readings
        .iter()
        .map(|it| json!({ "guess": it.guess, "answer": it.answer.to_string() }))
        .collect()
}

//! The options that describe a game.

use fastrand::Rng;

use crate::chat::Refusal;
use crate::games::mastermind::{Rules, Strategy};

#[derive(clap::Args)]
pub struct PegGame {
    /// How many pegs a code has, 3 to 6
    #[arg(long, value_name = "N", default_value_t = Rules::CLASSIC.pegs())]
    pegs: u8,
    /// How many colours there are, 2 to 10; they are written 1 to 9, then 0
    #[arg(long, value_name = "N", default_value_t = Rules::CLASSIC.colors())]
    colors: u8,
    /// No colour comes twice in a code
    #[arg(long)]
    no_repeats: bool,
    /// How guesses are picked
    #[arg(long, value_enum, default_value_t)]
    pub strategy: Strategy,
    /// Make the random strategy repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl PegGame {
    pub fn rules(&self) -> Result<Rules, Refusal> {
        Rules::new(self.pegs, self.colors, !self.no_repeats)
    }

    pub fn rng(&self) -> Rng {
        self.seed.map_or_else(Rng::new, Rng::with_seed)
    }
}

//! The options that describe a game.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use fastrand::Rng;

use crate::chat::Refusal;
use crate::cli::language::WordList;
use crate::config::Config;
use crate::games::mastermind::rules::pegs;
use crate::games::mastermind::rules::solver::{Lies, Strategy};
use crate::games::mastermind::rules::words::{self, Counting, MAX_LETTERS, Probes, Vocabulary};
use crate::language::{Dictionary, Language, ListError};

#[derive(clap::Args)]
pub struct PegGame {
    /// How many pegs a code has, 3 to 6
    #[arg(long, value_name = "N", default_value_t = pegs::Rules::CLASSIC.pegs())]
    pegs: u8,
    /// How many colours there are, 2 to 10; they are written 1 to 9, then 0
    #[arg(long, value_name = "N", default_value_t = pegs::Rules::CLASSIC.colors())]
    colors: u8,
    /// No colour comes twice in a code
    #[arg(long)]
    no_repeats: bool,
}

#[derive(clap::Args)]
pub struct WordGame {
    /// The language of the words [default: the config's]
    #[arg(long, value_enum)]
    language: Option<Language>,
    #[command(flatten)]
    list: WordList,
    /// How shared letters are counted
    #[arg(long, value_enum, default_value_t)]
    counting: Counting,
    /// Which words the bot may guess although they cannot be the secret
    #[arg(long, value_enum, default_value_t = Probes::Any)]
    probes: Probes,
    /// The most letters in a guess, unless it names the secret; 0 for no cap [default: 10, or 7
    /// with `--probes common`]
    #[arg(long, value_name = "N")]
    longest_guess: Option<u8>,
}

#[derive(clap::Args)]
pub struct GuesserOptions {
    /// How guesses are picked
    #[arg(long, value_enum, default_value_t)]
    pub strategy: Strategy,
    /// How many answers may be false, 0 or 1
    #[arg(long, value_name = "N", default_value = "0", value_parser = read_lies)]
    pub lies: Lies,
    /// Make whatever is random repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl PegGame {
    pub fn rules(&self) -> Result<pegs::Rules, Refusal> {
        Ok(pegs::Rules::new(self.pegs, self.colors, !self.no_repeats)?)
    }
}

impl WordGame {
    /// The rules with the length untold, and the words.
    pub fn load(&self, config: &Config) -> Result<(words::Rules, Dictionary), ListError> {
        let language = self.language.unwrap_or(config.words.default_language);
        let dictionary = self.list.load(config, language)?;
        let rules = words::Rules { language, length: None, counting: self.counting };
        Ok((rules, dictionary))
    }

    pub fn vocabulary(&self) -> Vocabulary {
        let usual = if self.probes == Probes::Common { Vocabulary::CHAT } else { Vocabulary::WIDE };
        let longest = self.longest_guess.map(|it| if it == 0 { MAX_LETTERS } else { it });
        Vocabulary { longest: longest.unwrap_or(usual.longest), ..usual }
    }
}

impl GuesserOptions {
    pub fn rng(&self) -> Rng {
        self.seed.map_or_else(Rng::new, Rng::with_seed)
    }
}

fn read_lies(typed: &str) -> Result<Lies, &'static str> {
    typed.parse().unwrap_or(u8::MAX).try_into()
}

/// The games know nothing of `clap`, so their enums get their values and help here.
macro_rules! values {
    ($enum:ident: $($variant:ident = $name:literal, $help:literal;)*) => {
        impl ValueEnum for $enum {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name).help($help),)*
                })
            }
        }
    };
}

values! { Strategy:
    Random = "random", "Any secret that still fits";
    Knuth = "knuth", "The guess whose worst answer leaves the fewest secrets";
    Best = "best", "The fewest guesses on average that a search can find";
}
values! { Counting:
    Multiset = "multiset", "Each letter pairs off once";
    Cartesian = "cartesian", "Every pair of equal letters counts";
    Both = "both", "Both of those, as WORD=MULTISET,CARTESIAN";
    Places = "places", "Black and white pegs, as WORD=BLACK,WHITE; the length must be told";
}
values! { Probes:
    Common = "common", "Common words, of the secret's length if that is told, as in a chat";
    Any = "any", "Any word in the list";
}

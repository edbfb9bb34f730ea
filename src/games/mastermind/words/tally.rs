//! How often each letter comes in a word, which is all that a score depends on.

use crate::games::mastermind::solver::{Counting, Feature};
use crate::words::{Language, Letter};

/// The longest word that is played with. It fills a line of a board on a phone.
pub const MAX_LETTERS: u8 = 28;

/// A nibble for each letter. The loops below compile to a few vector instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally([u8; 16]);

impl Tally {
    /// `None` if the word is empty or too long, or has one letter more than 15 times.
    pub fn new(letters: &[Letter]) -> Option<Self> {
        let mut tally = Self::default();
        for letter in letters {
            let (pair, shift) = (&mut tally.0[letter.index() / 2], letter.index() % 2 * 4);
            if *pair >> shift & 0xf == 0xf {
                return None;
            }
            *pair += 1 << shift;
        }
        (1..=MAX_LETTERS.into()).contains(&letters.len()).then_some(tally)
    }

    /// `None` also if a character is not in the language.
    pub fn of(language: Language, spelling: &str) -> Option<Self> {
        Self::new(&spelling.chars().map(|it| language.letter(it)).collect::<Option<Vec<_>>>()?)
    }

    pub fn len(self) -> u8 {
        self.0.iter().map(|pair| (pair & 0xf) + (pair >> 4)).sum()
    }

    pub fn shared(self, other: Self, counting: Counting) -> u16 {
        let pairs = self.0.into_iter().zip(other.0);
        match counting {
            Counting::Multiset => {
                pairs.map(|(a, b)| (a & 0xf).min(b & 0xf) + (a >> 4).min(b >> 4)).sum::<u8>().into()
            }
            Counting::Cartesian => pairs
                .map(|(a, b)| u16::from((a & 0xf) * (b & 0xf)) + u16::from((a >> 4) * (b >> 4)))
                .sum(),
        }
    }

    pub fn features(self) -> impl Iterator<Item = Feature> {
        let mut rest = u128::from_le_bytes(self.0);
        std::iter::from_fn(move || {
            let kind = u8::try_from(rest.trailing_zeros() / 4).ok().filter(|_| rest != 0)?;
            let amount = (rest >> (4 * kind) & 0xf) as u8;
            rest &= !(0xf << (4 * kind));
            Some(Feature { kind, amount })
        })
    }
}

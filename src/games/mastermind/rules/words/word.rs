//! A word, packed so that it is scored without a loop over its letters.

use std::hash::{Hash, Hasher};

use crate::language::{Language, Letter};

/// The longest word that is played with. It fills a line of a board on a phone.
pub const MAX_LETTERS: u8 = 28;
/// The most times that one letter may come in a word.
const MOST_OF_A_KIND: u8 = 0xf;

/// Words are ordered as their pool lists them: the common ones, then the rare, each by its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Its place among the common words, or [`Word::RARE`] or [`Word::UNLISTED`].
    pub(super) index: u32,
    /// Each letter's place in the alphabet, counted from 1. Zeros follow the last.
    letters: [u8; MAX_LETTERS as usize],
    pub(super) counts: LetterCounts,
}

/// How often each letter comes in a word: four bits for each letter of the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LetterCounts([u8; 16]);

/// Searches hash long lists of words, so each adds only eight bytes.
impl Hash for Word {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [low, high]: [u64; 2] = bytemuck::cast(self.counts.0);
        state.write_u64(low ^ high);
    }
}

impl Word {
    pub const RARE: u32 = u32::MAX - 1;
    pub const UNLISTED: u32 = u32::MAX;

    /// Whether a word with these letters can be packed.
    fn fits(letters: &[Letter]) -> bool {
        let most = usize::from(MOST_OF_A_KIND);
        let is_too_frequent =
            |letter| letters.iter().filter(|&it| it == letter).nth(most).is_some();
        (1..=MAX_LETTERS.into()).contains(&letters.len())
            && (letters.len() <= most || !letters.iter().any(is_too_frequent))
    }

    /// `None` if the letters do not fit.
    pub fn new(index: u32, letters: &[Letter]) -> Option<Self> {
        Self::fits(letters).then(|| Self::pack(index, letters))
    }

    #[expect(clippy::cast_possible_truncation, reason = "a letter's index is below 32")]
    fn pack(index: u32, letters: &[Letter]) -> Self {
        let (mut counts, mut packed) = (0u128, [0; MAX_LETTERS as usize]);
        for (place, &letter) in packed.iter_mut().zip(letters) {
            counts += 1 << (4 * letter.index());
            *place = letter.index() as u8 + 1;
        }
        Self { index, letters: packed, counts: LetterCounts(counts.to_le_bytes()) }
    }

    /// `None` if it does not fit, or has a character that the language lacks.
    pub fn unlisted(language: Language, spelling: &str) -> Option<Self> {
        let letters = spelling.chars().map(|it| language.letter(it)).collect::<Option<Vec<_>>>()?;
        Self::new(Self::UNLISTED, &letters)
    }

    /// As [`Word::unlisted`], for a spelling that has been checked. Any other shares no letter.
    pub fn of(language: Language, spelling: &str) -> Self {
        Self::unlisted(language, spelling).unwrap_or_else(|| Self::pack(Self::UNLISTED, &[]))
    }

    pub(super) fn with_index(self, index: u32) -> Self {
        Self { index, ..self }
    }

    pub fn is_common(self) -> bool {
        self.index < Self::RARE
    }

    pub fn len(&self) -> u8 {
        self.counts.0.into_iter().map(|both| (both & 0xf) + (both >> 4)).sum()
    }

    pub fn letters(self) -> impl Iterator<Item = u8> {
        self.letters.into_iter().map_while(|letter| letter.checked_sub(1))
    }

    /// In small letters.
    pub fn spelling(self, language: Language) -> String {
        let alphabet = language.descriptor().alphabet;
        self.letters().filter_map(|letter| alphabet.chars().nth(letter.into())).collect()
    }

    /// How many places hold the same letter in both words.
    pub fn same_places(&self, other: &Self) -> u8 {
        let places = self.letters.iter().zip(&other.letters);
        places.map(|(&ours, &theirs)| u8::from(ours == theirs) & u8::from(ours != 0)).sum()
    }
}

impl LetterCounts {
    /// How many letters pair off, each once. This compiles to a few vector instructions.
    #[inline]
    pub fn paired(self, other: Self) -> u8 {
        let lesser = |a: u8, b: u8| (a & 0xf).min(b & 0xf) + (a >> 4).min(b >> 4);
        self.0.iter().zip(&other.0).map(|(&a, &b)| lesser(a, b)).sum()
    }

    /// How many pairs of equal letters there are.
    #[inline]
    pub fn pairs(self, other: Self) -> u16 {
        let products = |a: u16, b: u16| (a & 0xf) * (b & 0xf) + (a >> 4) * (b >> 4);
        self.0.iter().zip(&other.0).map(|(&a, &b)| products(a.into(), b.into())).sum()
    }

    /// Each letter that the word has, with how often.
    pub fn iter(self) -> impl Iterator<Item = (u8, u8)> {
        let mut rest = u128::from_le_bytes(self.0);
        std::iter::from_fn(move || {
            let letter = u8::try_from(rest.trailing_zeros() / 4).ok().filter(|_| rest != 0)?;
            let count = (rest >> (4 * letter) & 0xf) as u8;
            rest &= !(0xf << (4 * letter));
            Some((letter, count))
        })
    }
}

//! The letters of a language, and the characters that stand for each.

use std::sync::LazyLock;

use super::{ByLanguage, Language};

/// A letter's place in its language's alphabet. Below 32, so that a set of letters fits a `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub fn bit(self) -> u32 {
        1 << self.0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The letters whose [`Letter::bit`] is set, in order.
    pub fn in_set(mut set: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = u8::try_from(set.trailing_zeros()).ok().filter(|_| set != 0)?;
            set &= set - 1;
            Some(Self(lowest))
        })
    }
}

/// A descriptor's letters as tables, since loading a list looks up millions of them.
struct Alphabet {
    small_letters: Vec<char>,
    by_code_point: Vec<Option<Letter>>,
}

static ALPHABETS: LazyLock<ByLanguage<Alphabet>> =
    LazyLock::new(|| ByLanguage::from_fn(Alphabet::of));

impl Alphabet {
    fn of(language: Language) -> Self {
        let descriptor = language.descriptor();
        let small_letters: Vec<char> = descriptor.alphabet.chars().collect();
        let accents = descriptor.accents.iter().chain(descriptor.rare_accents);
        let mut by_code_point = Vec::new();
        for (place, &small) in (0..).zip(&small_letters) {
            let accented = accents.clone().filter(|(_, plain)| *plain == small);
            let forms = accented.map(|&(accented, _)| accented).chain([small]);
            for character in forms.flat_map(|form| [form, language.capital(form)]) {
                by_code_point.resize(by_code_point.len().max(character as usize + 1), None);
                by_code_point[character as usize] = Some(Letter(place));
            }
        }
        Self { small_letters, by_code_point }
    }
}

impl Language {
    /// The letter that a composed character of either case stands for, accents included.
    #[inline]
    pub fn letter(self, character: char) -> Option<Letter> {
        *ALPHABETS[self].by_code_point.get(character as usize)?
    }

    #[inline]
    pub fn lower(self, letter: Letter) -> char {
        let small = ALPHABETS[self].small_letters.get(letter.index());
        small.copied().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// The capital of a small letter.
    pub fn capital(self, small: char) -> char {
        match self.descriptor().capitals.iter().find(|&&(special, _)| special == small) {
            Some(&(_, capital)) => capital,
            None => small.to_uppercase().next().unwrap_or(small),
        }
    }

    pub fn capitals(self, word: &str) -> String {
        word.chars().map(|small| self.capital(small)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_descriptor_has_an_alphabet_that_the_trie_can_hold() {
        for language in Language::ALL {
            let descriptor = language.descriptor();
            let small: Vec<char> = descriptor.alphabet.chars().collect();
            assert!(small.len() <= 32 && small.is_sorted_by(|a, b| a < b), "{language:?}");
            let mut accents = descriptor.accents.iter().chain(descriptor.rare_accents);
            assert!(accents.all(|(_, plain)| small.contains(plain)));
            for (from, to) in descriptor.ligatures {
                assert!(language.letter(*from).is_none() && to.chars().all(|c| small.contains(&c)));
            }
        }
    }

    #[test]
    fn every_letter_comes_back_from_its_capital() {
        for language in Language::ALL {
            for small in language.descriptor().alphabet.chars() {
                let letter = language.letter(language.capital(small)).unwrap();
                assert_eq!(language.lower(letter), small);
            }
        }
    }
}

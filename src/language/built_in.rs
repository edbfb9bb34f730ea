//! The word lists in `dictionaries/`, embedded in the binary.

use super::{Language, Trie};

impl Language {
    /// Familiar, pleasant words in their dictionary form. An operator's list may lack some.
    pub fn secret_words(self) -> impl Iterator<Item = &'static str> {
        self.lists().secrets.lines()
    }

    pub(super) fn built_in_trie(self) -> Trie {
        Trie::in_place(&self.lists().nodes.0, self.lists().tiers)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::fs;

    use super::*;
    use crate::language::{Dictionary, Tier};

    fn words(language: Language) -> Vec<(String, Tier)> {
        let mut words = Vec::new();
        language.built_in_trie().for_each_word(|letters, tier| {
            words.push((letters.iter().map(|&letter| language.lower(letter)).collect(), tier));
        });
        words
    }

    #[test]
    fn every_language_has_the_words_and_tiers_of_its_files() {
        for language in Language::ALL {
            let folder = format!("{}/dictionaries/{}", env!("CARGO_MANIFEST_DIR"), language.code());
            let read = |name| fs::read_to_string(format!("{folder}/{name}.txt")).unwrap();
            let words = words(language);
            assert!(words.iter().map(|(word, _)| word).eq(read("words").lines()), "{language:?}");
            let in_tier = |tier| words.iter().filter(move |it| it.1 == tier).map(|it| &it.0);
            assert!(in_tier(Tier::Common).eq(read("common").lines()), "{language:?}");
            let common: HashSet<&str> = in_tier(Tier::Common).map(String::as_str).collect();
            assert!(language.secret_words().all(|word| common.contains(word)), "{language:?}");
            assert!(in_tier(Tier::Rare).eq(read("rare").lines()), "{language:?}");
            let blocked: HashSet<&str> = language.lists().blocked.lines().collect();
            assert!(words.iter().all(|it| blocked.contains(&*it.0) == (it.1 == Tier::Blocked)));
            assert!(in_tier(Tier::Common).any(|word| word == language.descriptor().example_word));
        }
    }

    #[test]
    fn english_is_unsure_only_of_words_that_lists_differ_on() {
        let english = Dictionary::built_in(Language::English);
        for (word, tier) in [
            ("stone", Some(Tier::Common)),
            ("dolt", Some(Tier::Sure)),
            ("learner", Some(Tier::Sure)),
            ("unmute", Some(Tier::Rare)),
            ("psi", Some(Tier::Rare)),
            ("dna", None),
        ] {
            assert_eq!(english.tier(word), tier, "{word}");
        }
    }

    #[test]
    fn an_operators_list_takes_the_tiers_and_keeps_its_own_words() {
        let list = ["dolt", "pikeys", "stone", "zzyzx"];
        let own = Dictionary::from_sorted(Language::English, list).with_built_in_tiers();
        let tiers = [Tier::Sure, Tier::Blocked, Tier::Common, Tier::Rare];
        assert_eq!(list.map(|word| own.tier(word)), tiers.map(Some));
        assert_eq!(own.tier("learner"), None);
        let mut common = Vec::new();
        own.for_each_common_word(|word| common.push(word.len()));
        assert_eq!(common, ["stone".len()]);
    }
}

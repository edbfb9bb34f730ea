//! The words of one language that the bot plays with.

use std::sync::{Arc, OnceLock};

use quick_cache::sync::Cache;

use super::rare::{Sieve, rare_words};
use super::vocabulary::ProbeSet;
use super::word::Word;
use crate::games::mastermind::rules::solver::GuessTable;
use crate::language::{ByLanguage, Dictionary, Language, Letter, Lexicon, Tier};

/// How many tables of probes a language keeps. One takes up to a few megabytes.
const MOST_TABLES: usize = 4;

/// A list without its blocked words.
///
/// Nearly every move reads the common words and no others, so only those are kept packed. The rare
/// ones, up to thirty times as many, are read from the dictionary each time.
#[derive(Clone, Debug)]
pub struct WordPool<'a> {
    dictionary: &'a Dictionary,
    common: Arc<CommonWords>,
}

#[derive(Debug)]
struct CommonWords {
    language: Language,
    /// Sorted by their letters.
    words: Box<[Word]>,
    /// Set if the list marks no word as common, so that all are.
    is_whole_list: bool,
    probe_tables: Cache<ProbeSet, Arc<GuessTable<Word>>>,
}

/// Each language's pool, made when it is first needed.
#[derive(Debug, Default)]
pub struct WordPools(ByLanguage<OnceLock<Arc<CommonWords>>>);

impl WordPools {
    pub fn get<'a>(&self, lexicon: &'a Lexicon, language: Language) -> WordPool<'a> {
        let dictionary = lexicon.dictionary(language);
        let common = self.0[language].get_or_init(|| WordPool::new(language, dictionary).common);
        WordPool { dictionary, common: Arc::clone(common) }
    }
}

impl<'a> WordPool<'a> {
    pub fn new(language: Language, dictionary: &'a Dictionary) -> Self {
        let mut words = Vec::new();
        dictionary.for_each_common_word(|word| add(&mut words, word));
        let is_whole_list = words.is_empty();
        if is_whole_list {
            dictionary.for_each_playable_word(|word| add(&mut words, word));
        }
        let (words, probe_tables) = (words.into(), Cache::new(MOST_TABLES));
        let common = CommonWords { language, words, is_whole_list, probe_tables };
        Self { dictionary, common: Arc::new(common) }
    }

    /// Every word, or those of one length. The common ones come first.
    pub fn words(&self, length: Option<u8>) -> impl Iterator<Item = Word> {
        self.sifted_words(length, Sieve::default())
    }

    /// Like [`WordPool::words`], less the rare words that the sieve rules out.
    pub(super) fn sifted_words(
        &self,
        length: Option<u8>,
        sieve: Sieve,
    ) -> impl Iterator<Item = Word> {
        let rare = rare_words(self.dictionary.trie(), length, sieve);
        let rare = (!self.common.is_whole_list).then_some(rare).into_iter().flatten();
        self.common_words(length).chain(rare)
    }

    pub(super) fn common_words(&self, length: Option<u8>) -> impl Iterator<Item = Word> {
        let words = self.common.words.iter().copied();
        words.filter(move |word| length.is_none_or(|length| word.len() == length))
    }

    /// Any word in small letters, whether in the pool or not.
    pub fn word(&self, spelling: &str) -> Word {
        let (word, common) = (Word::of(self.common.language, spelling), &self.common.words);
        if let Ok(index) = common.binary_search_by(|it| it.letters().cmp(word.letters())) {
            return common[index];
        }
        let is_rare = matches!(self.dictionary.tier(spelling), Some(Tier::Sure | Tier::Rare));
        // A word that is too long to pack has no letters.
        if is_rare && word.len() > 0 { word.with_index(Word::RARE) } else { word }
    }

    pub fn holds(&self, spelling: &str) -> bool {
        self.word(spelling).index != Word::UNLISTED
    }

    pub(super) fn probe_tables(&self) -> &Cache<ProbeSet, Arc<GuessTable<Word>>> {
        &self.common.probe_tables
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a list has fewer than 2^32 words")]
fn add(words: &mut Vec<Word>, letters: &[Letter]) {
    words.extend(Word::new(words.len() as u32, letters));
}

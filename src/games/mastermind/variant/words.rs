//! Words, as the games see them.

use super::{Answered, Item, Variant};
use crate::chat::{Refusal, text};
use crate::game_api::{Effort, Resources};
use crate::games::mastermind::rankings::{self, Rankings};
use crate::games::mastermind::rules::par;
use crate::games::mastermind::rules::solver::Answer;
use crate::games::mastermind::rules::words::{
    Counting, KnownLetters, Rules, Vocabulary, WordPools, WordPuzzle,
};

impl Variant for Rules {
    const BOT_GUESSES: &'static str = "mastermind-words-bot-guesses";
    const WE_GUESS: &'static str = "mastermind-words-we-guess";
    const DUEL: &'static str = "mastermind-words-duel";
    const RANKINGS: &'static Rankings = rankings::WORDS;

    type Puzzle<'a> = WordPuzzle<'a>;

    fn puzzle(self, resources: &Resources) -> WordPuzzle<'_> {
        let pool = resources.get::<WordPools>().get(&resources.lexicon, self.language);
        WordPuzzle::new(pool, self, Vocabulary::CHAT)
    }

    fn item<'a>(puzzle: &Self::Puzzle<'a>, spelling: &String) -> Item<'a, Self> {
        puzzle.pool.word(spelling)
    }

    fn guess<'a>(puzzle: &Self::Puzzle<'a>, word: Item<'a, Self>) -> String {
        word.spelling(puzzle.rules.language)
    }

    /// The refusal does not quote the word, which may be a blocked one.
    fn require_playable(self, spelling: &String, resources: &Resources) -> Result<(), Refusal> {
        let is_listed = self.puzzle(resources).pool.holds(spelling);
        is_listed.then_some(()).ok_or_else(|| text!("mastermind-word-unlisted").into())
    }

    fn pleasant_secrets(self, resources: &Resources) -> Vec<String> {
        let dictionary = resources.lexicon.dictionary(self.language);
        let fits =
            |word: &&str| self.length.is_none_or(|it| word.chars().count() == usize::from(it));
        let words = self.language.secret_words().filter(fits);
        words.filter(|word| dictionary.tier(word).is_some()).map(String::from).collect()
    }

    fn letters_proven_by(self, history: &[Answered<Self>]) -> KnownLetters {
        let scored = history.iter().filter_map(|(guess, answer)| match *answer {
            Answer::Score(score) => Some((guess.as_str(), score)),
            Answer::Found => None,
        });
        let KnownLetters { present, absent } = self.known_letters(&scored.collect::<Vec<_>>());
        KnownLetters {
            present: self.language.capitals(&present),
            absent: self.language.capitals(&absent),
        }
    }

    fn listing_effort(self) -> Effort {
        Effort::Heavy
    }

    /// About three times what the bot needs with shared letters alone.
    fn tries(self) -> usize {
        20
    }

    fn par(self, secrets: usize) -> usize {
        par::of_words(self, secrets)
    }

    fn is_default_for_the_bot(self) -> bool {
        (self.counting, self.length) == (Counting::Multiset, None)
    }

    fn is_default_for_people(self) -> bool {
        (self.counting, self.length) == (Counting::Places, Some(Self::USUAL_LENGTH))
    }
}

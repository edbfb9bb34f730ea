//! Puts the verdicts on entered words into lines.

use crate::chat::{Text, text};
use crate::games::wordhunt::rules::judge::{Judged, WordVerdict, points};

const LETTERS_SHOWN: usize = 16;
/// Of the words with one verdict, which keeps any reply within one message.
const CHARACTERS_SHOWN: usize = 200;

impl Judged {
    /// A line for each verdict that some word got.
    pub fn lines(&self) -> Vec<Text> {
        let lines = [
            self.list(WordVerdict::Scores).map(|words| text!("verdict-scores", words = words)),
            self.list(WordVerdict::AlreadyFound)
                .map(|it| text!("verdict-already-found", words = it)),
        ];
        lines.into_iter().flatten().chain(self.mistakes()).collect()
    }

    /// The lines for the words that could never score.
    pub fn mistakes(&self) -> impl Iterator<Item = Text> {
        let lines = [
            self.list(WordVerdict::NotOnBoard).map(|it| text!("verdict-not-on-board", words = it)),
            self.list(WordVerdict::NotInList)
                .map(|words| text!("verdict-not-in-list", words = words)),
            self.list(WordVerdict::TooShort).map(|words| text!("verdict-too-short", words = words)),
            self.words.is_empty().then(|| text!("verdict-no-words")),
        ];
        lines.into_iter().flatten()
    }

    fn list(&self, verdict: WordVerdict) -> Option<Text> {
        let words = || self.words.iter().filter(|(_, its)| *its == verdict).map(|(word, _)| word);
        let mut room = CHARACTERS_SHOWN;
        let entries = words().map_while(|word| {
            let shown: String = self.language.capitals(word).chars().take(LETTERS_SHOWN).collect();
            room = room.checked_sub(shown.chars().count() + ", ".len())?;
            let points = (verdict == WordVerdict::Scores).then(|| points(word).into());
            Some(Text::join([Text::Data(shown)].into_iter().chain(points), " +"))
        });
        let mut entries: Vec<_> = entries.collect();
        let more = words().count() - entries.len();
        entries.extend((more > 0).then(|| text!("and-more", count = more)));
        (!entries.is_empty()).then(|| Text::join(entries, ", "))
    }
}

//! Collects a list's words, and keeps account of all else that it holds.

use super::fault::{ListFault, MOST_ENTRIES, Place};
use super::line::{self, Entry, Rest, is_number};
use super::other_language;
use crate::language::Language;

/// No board or secret has room for more.
const LONGEST_WORD: usize = 64;
/// A plain list has the odd `and/or`. With more slashes than this, they mean something.
const SLASH_ONE_IN: usize = 1000;

/// How many there are of something, and where the first is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: usize,
    pub first: Option<Place>,
}

impl Tally {
    fn add(&mut self, count: usize, place: Place) {
        self.count += count;
        self.first = Some(self.first.map_or(place, |first| first.min(place)));
    }

    fn first_if_over(self, limit: usize) -> Option<Place> {
        self.first.filter(|_| self.count > limit)
    }
}

#[derive(Default)]
pub struct Words {
    language: Language,
    /// Spelled as the language's lists are, each on a line: those in ordinary case, and the others.
    ordinary: String,
    capitalised: String,
    ordinary_count: usize,
    capitalised_tally: Tally,
    /// Words with letters that the language lacks, each on a line.
    foreign: String,
    skipped: Tally,
    in_phrases: Tally,
    slashed: Tally,
    definitions: usize,
    maybe_definitions: Tally,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// Takes a line, a cell or a JSON string.
    pub fn add(&mut self, place: Place, text: &str) -> Result<(), ListFault> {
        let language = self.language;
        let is_small = |c| language.letter(c).is_some_and(|letter| language.lower(letter) == c);
        if (1..=LONGEST_WORD).contains(&text.len()) && text.chars().all(is_small) {
            // Most lines need no parsing or respelling, which are slow.
            self.ordinary.extend([text, "\n"]);
            self.ordinary_count += 1;
        } else {
            self.add_parsed(place, text)?;
        }
        let has_room = self.count() + self.skipped.count <= MOST_ENTRIES;
        if has_room { Ok(()) } else { Err(ListFault::TooManyEntries) }
    }

    fn add_parsed(&mut self, place: Place, text: &str) -> Result<(), ListFault> {
        let (entry, rest) = line::parse(text);
        match entry {
            // The first line may say how many follow.
            Entry::Nothing if is_number(text) && place != Place::Line(1) => self.skip(place),
            Entry::Nothing => {}
            Entry::Word(word) => self.add_word(place, word),
            Entry::NoWord => self.skip(place),
            Entry::Phrase(count) => {
                self.skip(place);
                let is_title = place == Place::Line(1)
                    && text.starts_with(char::is_uppercase)
                    && text.contains(char::is_lowercase);
                if !is_title {
                    self.in_phrases.add(count, place);
                }
            }
            Entry::Slashed => {
                self.skip(place);
                self.slashed.add(1, place);
                return Ok(());
            }
            Entry::SourceCode => return Err(ListFault::SourceCode(place)),
            Entry::Unknown => {
                return Err(ListFault::Unknown(place, text.chars().take(40).collect()));
            }
        }
        match rest {
            Rest::Nothing => {}
            Rest::Definition => self.definitions += usize::from(matches!(entry, Entry::Word(_))),
            Rest::WordsOrDefinition => self.maybe_definitions.add(1, place),
            Rest::Words => return Err(ListFault::SeveralWords(place)),
        }
        Ok(())
    }

    fn add_word(&mut self, place: Place, word: &str) {
        if word.chars().nth(LONGEST_WORD).is_some() {
            return self.skip(place);
        }
        let Some(spelled) = self.language.spell(word.chars()) else {
            self.foreign.extend([word, "\n"]);
            return self.skip(place);
        };
        let may_be_capital = usize::from(self.language.descriptor().capitalises_nouns);
        if word.chars().skip(may_be_capital).any(char::is_uppercase) {
            self.capitalised.extend([&spelled, "\n"]);
            self.capitalised_tally.add(1, place);
        } else {
            self.ordinary.extend([&spelled, "\n"]);
            self.ordinary_count += 1;
        }
    }

    /// Counts what is no word, so that nothing is passed over in silence.
    pub fn skip(&mut self, place: Place) {
        self.skipped.add(1, place);
    }

    fn count(&self) -> usize {
        self.ordinary_count + self.capitalised_tally.count
    }

    /// The sorted words and what was skipped, unless that may hold words of the list.
    pub fn finish(&self) -> Result<(Vec<&str>, Tally), ListFault> {
        let foreign: Vec<&str> = self.foreign.lines().collect();
        let total = self.count() + foreign.len();
        if let Some(place) = self.slashed.first_if_over(total / SLASH_ONE_IN) {
            return Err(ListFault::Slashes(place));
        }
        let several = self.in_phrases.first_if_over(total);
        if let Some(place) = several.or(self.maybe_definitions.first_if_over(self.definitions)) {
            return Err(ListFault::SeveralWords(place));
        }

        let (mut words, mut skipped): (Vec<&str>, _) =
            (self.ordinary.lines().collect(), self.skipped);
        match self.capitalised_tally {
            Tally { count, first: Some(first) } if count < self.ordinary_count => {
                skipped.add(count, first);
            }
            _ => words.extend(self.capitalised.lines()),
        }
        other_language::check(self.language, &words, &foreign)?;
        if words.is_empty() {
            return Err(ListFault::NoWords(self.language));
        }
        if let Some(place) = self.skipped.first_if_over(total + foreign.len()) {
            return Err(ListFault::MostlyNoWords(place));
        }
        words.sort_unstable();
        words.dedup();
        Ok((words, skipped))
    }
}

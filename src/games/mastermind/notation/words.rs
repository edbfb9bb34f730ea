//! Words, as people see and type them.

use super::explanation::explain;
use super::pegs::black_and_white_pad;
use super::{AnswerPad, Notation};
use crate::chat::{Locale, MENU_ENTRIES, Refusal, Text, text};
use crate::games::mastermind::board::{even_rows, quoted};
use crate::games::mastermind::history::key_pegs;
use crate::games::mastermind::rules::pegs::Feedback;
use crate::games::mastermind::rules::solver::Answer;
use crate::games::mastermind::rules::words::{Counting, MAX_LETTERS, Rules, Word};

/// Counts from this one up go into a menu, below two rows of buttons.
const FIRST_IN_A_MENU: u16 = 10;
/// Under `both`, the menus go up to so many more pairs than shared letters.
const MOST_FURTHER_PAIRS: u16 = 6;
const MOST_MENUS: usize = 3;
/// A longer word leaves no room in the history for a key peg in each place.
const MOST_KEY_PEGS: u8 = 8;

impl Rules {
    /// Any word that can be scored, in small letters.
    pub fn read_word(self, typed: &str) -> Result<String, Refusal> {
        let (word, language) = (quoted(typed), self.language.name());
        let Some(spelling) = self.language.spell(typed.trim().chars()).filter(|it| !it.is_empty())
        else {
            return Err(text!("mastermind-word-letters", word = word, language = language).into());
        };
        let Some(packed) = Word::unlisted(self.language, &spelling) else {
            return Err(text!("mastermind-word-too-long", word = word, most = MAX_LETTERS).into());
        };
        match self.length {
            Some(length) if self.counting == Counting::Places && packed.len() != length => {
                Err(text!("mastermind-word-length", length = length, count = packed.len()).into())
            }
            _ => Ok(spelling),
        }
    }

    /// The most letters of this guess that can pair off.
    fn most_shared(self, guess: &str) -> u16 {
        u16::from(Word::of(self.language, guess).len().min(self.length.unwrap_or(MAX_LETTERS)))
    }

    fn spelled_out_pairs(self, guess: &[char], secret: &[char]) -> Text {
        let count = |word: &[char], letter| word.iter().filter(|&&it| it == letter).count();
        let is_first = |place: &usize| !guess[..*place].contains(&guess[*place]);
        let letters = (0..guess.len()).filter(is_first).map(|place| guess[place]);
        let products = letters.filter(|letter| secret.contains(letter)).map(|letter| {
            let (ours, theirs) = (count(guess, letter), count(secret, letter));
            Text::Data(format!("{}\u{a0}{ours}×{theirs}", self.language.capital(letter)))
        });
        text!("mastermind-why-pairs", which = Text::join(products, " + "))
    }

    fn count_pad(self, guess: &str) -> AnswerPad<Answer> {
        let has_more = self.counting == Counting::Cartesian;
        let highest = if has_more { u16::MAX } else { self.most_shared(guess) };
        let low: Vec<_> = (0..=highest.min(FIRST_IN_A_MENU - 1)).map(Answer::Score).collect();
        let high: Vec<_> = (FIRST_IN_A_MENU..=highest).take(MENU_ENTRIES).collect();
        let menu = high.last().map(|&most| {
            let replies = high.iter().copied().map(Answer::Score).collect();
            (shared_prompt(FIRST_IN_A_MENU, most), replies)
        });
        let button_rows = even_rows(&low).map(<[_]>::to_vec).collect();
        AnswerPad { button_rows, menus: Vec::from_iter(menu), has_more }
    }

    fn both_pad(self, guess: &str) -> AnswerPad<Answer> {
        let counts: Vec<u16> = (0..=self.most_shared(guess)).collect();
        let with_pairs = |&shared: &u16| {
            let further = if shared == 0 { 0 } else { MOST_FURTHER_PAIRS };
            (shared..=shared + further).filter_map(move |pairs| self.reply_from(&[shared, pairs]))
        };
        let menu = |counts: &[u16]| {
            let prompt = shared_prompt(counts[0], counts[counts.len() - 1]);
            (prompt, counts.iter().flat_map(with_pairs).collect())
        };
        // No shared letter makes no pair, so the first menu has room for one more count.
        let in_a_menu = MENU_ENTRIES / usize::from(MOST_FURTHER_PAIRS + 1);
        let (first, rest) = counts.split_at(counts.len().min(in_a_menu + 1));
        let menus = [first].into_iter().chain(rest.chunks(in_a_menu)).take(MOST_MENUS).map(menu);
        AnswerPad { button_rows: Vec::new(), menus: menus.collect(), has_more: true }
    }

    fn places_pad(self) -> AnswerPad<Answer> {
        let length = self.length.unwrap_or(Self::USUAL_LENGTH);
        let with_white = |black| (0..=length - black).map(move |white| Feedback { black, white });
        let mut answers: Vec<_> = (0..length).flat_map(with_white).collect();
        // If all letters but one are in place, that one has nowhere else to be.
        answers.pop();
        black_and_white_pad(length, &answers, |Feedback { black, white }| {
            Answer::Score(self.score_of(black.into(), white.into()).unwrap_or_default())
        })
    }
}

fn shared_prompt(fewest: u16, most: u16) -> Text {
    text!("mastermind-shared-menu", fewest = u32::from(fewest), most = u32::from(most))
}

impl Notation for Rules {
    /// In small letters.
    type Guess = String;
    type Reply = Answer;

    fn reply(self, answer: Answer) -> Answer {
        answer
    }

    fn meaning(self, answer: Answer) -> Answer {
        answer
    }

    fn judge(self, guess: &String, secret: &String) -> Answer {
        self.answer(guess, secret)
    }

    fn explain(self, guess: &String, secret: &String) -> Vec<Text> {
        let [guess, secret] = [guess, secret].map(|word| word.chars().collect::<Vec<_>>());
        let show = |letter| Text::data(self.language.capital(letter));
        let mut lines = explain(&guess, &secret, self.counting == Counting::Places, show);
        let counts_pairs = matches!(self.counting, Counting::Cartesian | Counting::Both);
        if counts_pairs && guess.iter().any(|letter| secret.contains(letter)) {
            if self.counting == Counting::Cartesian {
                lines.clear();
            }
            lines.push(self.spelled_out_pairs(&guess, &secret));
        }
        lines
    }

    fn read(self, typed: &str, _: Locale) -> Result<String, Refusal> {
        self.read_word(typed)
    }

    fn require_could_be_secret(self, spelling: &String) -> Result<(), Refusal> {
        match (self.length, spelling.chars().count()) {
            (Some(length), count) if usize::from(length) != count => {
                Err(text!("mastermind-word-length", length = length, count = count).into())
            }
            _ => Ok(()),
        }
    }

    fn reply_from(self, numbers: &[u16]) -> Option<Answer> {
        let all_in_place = self.length.filter(|_| self.counting == Counting::Places).map(u16::from);
        match (numbers, self.counting.has_two_numbers()) {
            (&[0], _) => Some(Answer::Score(0)),
            (&[count], false) => Some(Answer::Score(count)),
            (&[black, 0], true) if Some(black) == all_in_place => Some(Answer::Found),
            (&[first, second], true) => self.score_of(first, second).map(Answer::Score),
            _ => None,
        }
    }

    fn is_possible(self, guess: &String, answer: Answer) -> bool {
        let Answer::Score(score) = answer else { return true };
        let (most, (first, second)) = (self.most_shared(guess), self.numbers(score));
        match self.counting {
            Counting::Multiset => score <= most,
            Counting::Cartesian => score <= most.max(1) * u16::from(MAX_LETTERS),
            Counting::Both => first <= most && (first > 0 || second == 0),
            Counting::Places => (first + 1, second) != (most, 1),
        }
    }

    fn name() -> Text {
        text!("mastermind-name-words")
    }

    fn summary(self) -> Vec<Text> {
        let length = match self.length {
            Some(length) => text!("mastermind-length", length = length),
            None => text!("mastermind-any-length"),
        };
        let pairs =
            (self.counting == Counting::Cartesian).then(|| text!("mastermind-counting-pairs"));
        [self.language.name(), length].into_iter().chain(pairs).collect()
    }

    fn legend(self) -> Text {
        match self.counting {
            Counting::Multiset => text!("mastermind-legend-multiset"),
            Counting::Cartesian => text!("mastermind-legend-cartesian"),
            Counting::Both => text!("mastermind-legend-both"),
            Counting::Places => text!("mastermind-legend-places"),
        }
    }

    fn lesson(self) -> Vec<Text> {
        let example = match self.counting {
            Counting::Multiset => text!("mastermind-example-multiset"),
            Counting::Cartesian => text!("mastermind-example-cartesian"),
            Counting::Both => text!("mastermind-example-both"),
            Counting::Places => text!("mastermind-example-places"),
        };
        vec![self.legend(), example]
    }

    fn example(self) -> Text {
        match self.length {
            Some(length) => Text::Data(vec!["_"; length.into()].join(" ")),
            None => Text::data(self.language.descriptor().example_word),
        }
    }

    fn answer_example(self) -> &'static str {
        if self.counting.has_two_numbers() { "1,2" } else { "2" }
    }

    fn plain(self, spelling: &String) -> String {
        self.language.capitals(spelling)
    }

    fn show(self, spelling: &String) -> Text {
        Text::Data(self.plain(spelling)).strong()
    }

    fn label(self, answer: Answer) -> Text {
        let Answer::Score(score) = answer else { return self.win_label() };
        let [first, second] = <[u16; 2]>::from(self.numbers(score)).map(u32::from);
        match self.counting {
            Counting::Both => text!("mastermind-shared-and-pairs", count = first, pairs = second),
            Counting::Places => text!("mastermind-answer-short", black = first, white = second),
            _ => text!("mastermind-shared", count = u32::from(score)),
        }
    }

    fn win_label(self) -> Text {
        text!("mastermind-win")
    }

    fn guess_cell(self, spelling: &String) -> String {
        self.plain(spelling)
    }

    fn answer_cell(self, answer: Answer) -> String {
        let Answer::Score(score) = answer else { return "✓".to_owned() };
        let (first, second) = self.numbers(score);
        match (self.counting, self.length) {
            (Counting::Places, Some(length @ ..=MOST_KEY_PEGS)) => {
                key_pegs(first.into(), second.into(), length.into())
            }
            (Counting::Places, _) => format!("{first}● {second}○"),
            (Counting::Both, _) => format!("{first}/{second}"),
            _ => score.to_string(),
        }
    }

    fn left(count: usize) -> Text {
        text!("mastermind-words-left", count = count)
    }

    fn doubt_about_list() -> Option<Text> {
        Some(text!("mastermind-may-be-unlisted"))
    }

    fn answer_pad(self, guess: &String) -> AnswerPad<Answer> {
        match self.counting {
            Counting::Multiset | Counting::Cartesian => self.count_pad(guess),
            Counting::Both => self.both_pad(guess),
            Counting::Places => self.places_pad(),
        }
    }
}

//! How guesses and answers are typed and shown. Nothing here reads a word list, so views use it.

pub mod answers;
pub mod colors;
mod explanation;
mod pegs;
mod words;

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rules::solver::Answer;
use crate::chat::{Button, Locale, Refusal, Text, text};

/// What a game's state may hold.
pub trait Stored:
    Clone + Debug + Eq + Hash + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Stored for T where
    T: Clone + Debug + Eq + Hash + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// The answers that a board offers to a guess, less "that's it". They take at most three rows.
///
/// Answers that clash with earlier ones are offered too, since the earlier one may be the slip.
pub struct AnswerPad<Reply> {
    pub button_rows: Vec<Vec<Reply>>,
    /// Menus of answers, each with its prompt.
    pub menus: Vec<(Text, Vec<Reply>)>,
    /// Whether there are too many to list, so that the rare ones must be typed.
    pub has_more: bool,
}

/// Buttons that build a code, one peg at a time.
pub struct Keypad {
    pub preview: Text,
    pub keys: Vec<Button<char>>,
}

/// Implemented by the rules of a game.
pub trait Notation: Stored + Copy {
    /// A guess or a secret, in a form that outlives any change to a word list.
    type Guess: Stored;
    /// An answer as people give it.
    type Reply: Stored + Copy;

    fn reply(self, answer: Answer) -> Self::Reply;

    fn meaning(self, reply: Self::Reply) -> Answer;

    /// "That's it".
    fn win(self) -> Self::Reply {
        self.reply(Answer::Found)
    }

    /// The true answer.
    fn judge(self, guess: &Self::Guess, secret: &Self::Guess) -> Self::Reply;

    /// Why that is the true answer, in up to four lines.
    fn explain(self, guess: &Self::Guess, secret: &Self::Guess) -> Vec<Text>;

    /// Reads anything that can be scored. The locale is the player's, for the initials of colours.
    fn read(self, typed: &str, locale: Locale) -> Result<Self::Guess, Refusal>;

    /// Reads what has the shape of a secret, whether or not the bot knows it.
    fn read_secret(self, typed: &str, locale: Locale) -> Result<Self::Guess, Refusal> {
        let secret = self.read(typed, locale)?;
        self.require_could_be_secret(&secret).map(|()| secret)
    }

    /// Refuses a guess that no secret of this game is shaped like.
    fn require_could_be_secret(self, guess: &Self::Guess) -> Result<(), Refusal>;

    /// The answer that these numbers stand for, if they have the right form.
    fn reply_from(self, numbers: &[u16]) -> Option<Self::Reply>;

    /// Whether anything could earn this answer.
    fn is_possible(self, guess: &Self::Guess, reply: Self::Reply) -> bool;

    /// The name of a game with pegs, or of one with words.
    fn name() -> Text;

    /// The rules, in a few words each.
    fn summary(self) -> Vec<Text>;

    /// What an answer counts, in a line or two.
    fn legend(self) -> Text;

    /// The rules of answering, with a worked example in which something is repeated.
    fn lesson(self) -> Vec<Text>;

    /// An example of a guess, for the empty field of a form.
    fn example(self) -> Text;

    /// An answer as it is typed.
    fn answer_example(self) -> &'static str;

    /// A guess as it is typed.
    fn plain(self, guess: &Self::Guess) -> String;

    /// A guess as it stands in a sentence.
    fn show(self, guess: &Self::Guess) -> Text;

    /// An answer as it stands on a button or in a sentence.
    fn label(self, reply: Self::Reply) -> Text;

    /// The label of the button that says that a guess is the secret.
    fn win_label(self) -> Text;

    /// A guess as it stands in a row of the history.
    fn guess_cell(self, guess: &Self::Guess) -> String;

    fn answer_cell(self, reply: Self::Reply) -> String;

    /// Says how many secrets fit.
    fn left(count: usize) -> Text;

    /// The same, where rare words may have been left out of the count.
    fn left_among(count: usize, only_common: bool) -> Text {
        if only_common { text!("mastermind-common-left", count = count) } else { Self::left(count) }
    }

    /// Said when nothing fits, if the bot may not know the secret.
    fn doubt_about_list() -> Option<Text> {
        None
    }

    fn answer_pad(self, guess: &Self::Guess) -> AnswerPad<Self::Reply>;

    /// The keypad once this much is typed, unless guesses need a real keyboard.
    fn keypad(self, _typed: &str) -> Option<Keypad> {
        None
    }
}

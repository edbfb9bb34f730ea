//! The next guess for a game that is played elsewhere.

mod clues;
mod numbering;
mod palette;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub use self::clues::{TypedClue, split_clues};
use self::palette::Palette;
use super::board::{self, quoted};
use super::fair_play::require_no_open_code;
use super::notation::Notation;
use super::options::{FromOptions, Given};
use super::rules::pegs::{self, Code, PegPuzzle};
use super::rules::solver::{self, Candidates, Lies, Puzzle, Strategy};
use super::rules::words::{self, Counting, WordPuzzle};
use super::variant::Variant;
use crate::chat::{Invocation, Message, Refusal, Text, text};
use crate::game_api::Context;
use crate::language::Language;

const MOST_CANDIDATES: usize = 100;
/// When this few are left, the reply lists them. Codes in a table's own names take more room.
const MOST_LISTED: usize = 12;
const MOST_LISTED_BY_NAME: usize = 4;
/// With guesses cut to this length, the readings of the most clues still fit a message.
const LONGEST_READING: usize = 28;

pub struct Question<'a> {
    pub clues: &'a [TypedClue],
    pub strategy: Strategy,
    pub lies: Lies,
}

pub struct Advice<V: Notation> {
    rules: V,
    /// Each clue as it was understood.
    pub readings: Vec<Reading>,
    pub remaining: usize,
    /// The first of those that remain.
    pub candidates: Vec<V::Guess>,
    pub guess: V::Guess,
    is_probe: bool,
    counts_only_common: bool,
}

/// Some clues can be meant in two ways, so a reply says which was taken.
pub struct Reading {
    pub guess: String,
    pub answer: Text,
}

impl Reading {
    fn line(&self) -> Text {
        Text::join([Text::clipped(&self.guess, LONGEST_READING), self.answer.clone()], " = ")
    }
}

impl Question<'_> {
    /// The palette is set if the clues name colours of their own.
    pub fn about_pegs(
        &self,
        rules: pegs::Rules,
        rng: &mut Rng,
    ) -> Result<(Advice<pegs::Rules>, Option<Palette>), Refusal> {
        let typed: Vec<_> = self.clues.iter().map(|clue| clue.guess.as_str()).collect();
        let (codes, palette) = Palette::read(rules, &typed)?;
        let name = |code: &Code| match &palette {
            Some(palette) => palette.spell(*code).to_string().replace(", ", " "),
            None => code.to_string(),
        };
        Ok((self.advise(rules, &PegPuzzle::new(rules), codes, name, rng)?, palette))
    }

    pub fn about_words(
        &self,
        puzzle: &WordPuzzle,
        rng: &mut Rng,
    ) -> Result<Advice<words::Rules>, Refusal> {
        let words = self.clues.iter().map(|clue| puzzle.rules.read_word(&clue.guess));
        let name = |word: &String| puzzle.rules.plain(word);
        self.advise(puzzle.rules, puzzle, words.collect::<Result<_, _>>()?, name, rng)
    }

    fn advise<V: Variant>(
        &self,
        rules: V,
        puzzle: &V::Puzzle<'_>,
        guesses: Vec<V::Guess>,
        name: impl Fn(&V::Guess) -> String,
        rng: &mut Rng,
    ) -> Result<Advice<V>, Refusal> {
        if puzzle.secrets().next().is_none() {
            return Err(text!("mastermind-no-secrets").into());
        }
        let answered = |(guess, clue)| self.reply(rules, &guess, clue).map(|reply| (guess, reply));
        let history: Result<Vec<_>, _> =
            guesses.into_iter().zip(self.clues).map(answered).collect();
        let history = history?;
        let reading =
            |(guess, reply): &(_, _)| Reading { guess: name(guess), answer: rules.label(*reply) };
        let readings: Vec<_> = history.iter().map(reading).collect();
        let clues = rules.clues(puzzle, &history);
        let candidates = Candidates::focused(puzzle, self.lies, &clues);
        let Some(guess) = self.strategy.guess(puzzle, puzzle.plan(), &clues, &candidates, rng)
        else {
            let suspects = (self.lies == Lies::None).then(|| solver::suspects(puzzle, &clues));
            let reasons = [contradiction(&readings, &suspects.unwrap_or_default())].into_iter();
            return Err(Text::join(reasons.chain(V::doubt_about_list()), " ").into());
        };
        let (remaining, first) =
            Candidates::count_and_first(puzzle, self.lies, &clues, MOST_CANDIDATES);
        Ok(Advice {
            rules,
            readings,
            remaining,
            candidates: first.into_iter().map(|it| V::guess(puzzle, it)).collect(),
            guess: V::guess(puzzle, guess),
            is_probe: !candidates.contains(guess),
            counts_only_common: false,
        })
    }

    /// A lie need not be an answer that any secret would give.
    fn reply<V: Notation>(
        &self,
        rules: V,
        guess: &V::Guess,
        clue: &TypedClue,
    ) -> Result<V::Reply, Refusal> {
        let has_right_form = rules.reply_from(&[1, 1][..clue.numbers.len()]).is_some();
        match rules.reply_from(&clue.numbers) {
            Some(reply) if self.lies == Lies::One || rules.is_possible(guess, reply) => Ok(reply),
            None if !has_right_form => Err(clues::malformed(&clue.whole)),
            _ => Err(text!("mastermind-clue-impossible", clue = quoted(&clue.whole)).into()),
        }
    }
}

fn contradiction(readings: &[Reading], suspects: &[usize]) -> Text {
    let is_named = |index: &usize| suspects.is_empty() || suspects.contains(index);
    let clues =
        Text::join((0..readings.len()).filter(is_named).map(|at| readings[at].line()), ", ");
    if suspects.is_empty() {
        text!("mastermind-assist-stuck-twice", clues = clues)
    } else {
        text!("mastermind-assist-stuck", clues = clues)
    }
}

impl<V: Notation> Advice<V> {
    pub fn lines(&self) -> Vec<Text> {
        let plain = |guess: &V::Guess| Text::Data(self.rules.plain(guess));
        let listed = (2..=MOST_LISTED).contains(&self.remaining);
        let listed = listed.then(|| Text::join(self.candidates.iter().map(plain), ", "));
        self.lines_with(listed, self.rules.show(&self.guess))
    }

    fn lines_with(&self, listed: impl IntoIterator<Item = Text>, guess: Text) -> Vec<Text> {
        let readings = self.readings.iter().map(Reading::line);
        let heading = (!self.readings.is_empty()).then(|| text!("mastermind-assist-read"));
        let left = V::left_among(self.remaining, self.counts_only_common);
        let lines = heading.into_iter().chain(readings).chain([left]).chain(listed);
        let lines = lines.chain([text!("mastermind-assist-guess", guess = guess)]);
        lines.chain(self.is_probe.then(|| text!("mastermind-probe"))).collect()
    }
}

impl Advice<pegs::Rules> {
    pub fn lines_in(&self, palette: Option<&Palette>) -> Vec<Text> {
        let Some(palette) = palette else { return self.lines() };
        let is_listed = (2..=MOST_LISTED_BY_NAME).contains(&self.remaining);
        let listed = self.candidates.iter().filter(|_| is_listed).map(|&it| palette.spell(it));
        let lines = self.lines_with(listed, palette.spell(self.guess).strong());
        [palette.legend()].into_iter().chain(lines).collect()
    }
}

/// The options show whether the game has pegs or words. Failing that the clues do, and they also
/// show how many pegs or letters it has, and which alphabet.
pub(super) fn in_chat(
    question: &Question,
    given: &Given,
    context: &mut Context,
) -> Result<Message<Invocation>, Refusal> {
    let message = if let Some(rules) = word_rules(question.clues, given, context)? {
        require_no_open_code::<words::Rules>(context)?;
        let mut puzzle = rules.puzzle(context.resources);
        // The size of the whole list is no news, and takes longer to count than the guess to find.
        if question.clues.is_empty() {
            puzzle = puzzle.with_common_secrets();
        }
        let mut advice = question.about_words(&puzzle, &mut context.rng)?;
        advice.counts_only_common = puzzle.has_only_common_secrets;
        board::heading(rules, []).lines(advice.lines())
    } else {
        require_no_open_code::<pegs::Rules>(context)?;
        let typed = question.clues.first().map(|clue| Palette::count_pegs(&clue.guess));
        let pegs = given.pegs.or(typed.map(|count| count.try_into().unwrap_or(u8::MAX)));
        let mut given = given.clone();
        given.pegs = pegs;
        let rules = pegs::Rules::from_options(&given, context)?;
        let (advice, palette) = question.about_pegs(rules, &mut context.rng)?;
        board::heading(rules, []).lines(advice.lines_in(palette.as_ref()))
    };
    Ok(message.line(text!("mastermind-assist-next")))
}

/// `None` for a game with pegs.
fn word_rules(
    clues: &[TypedClue],
    given: &Given,
    context: &Context,
) -> Result<Option<words::Rules>, Refusal> {
    let mut rules = words::Rules::from_options(given, context)?;
    let has_word_options =
        given.language.is_some() || given.length.is_some() || given.counting.is_some();
    let Some(first) = clues.first() else { return Ok(has_word_options.then_some(rules)) };
    if !first.guess.chars().all(char::is_alphabetic) {
        return Ok(None);
    }
    let spell = |language: Language, clue: &TypedClue| language.spell(clue.guess.chars());
    if given.language.is_none() {
        let guesses: String = clues.iter().map(|clue| clue.guess.as_str()).collect();
        let detected =
            Language::detect_in_words(&guesses, rules.language, context.locale.word_language());
        rules.language = detected.map_or(rules.language, |it| it.language);
    }

    if given.counting.is_none() && clues.iter().any(|clue| clue.numbers.len() == 2) {
        // Black and white pegs go with colours' initials, as in RRGB, or with words, as in CRANE.
        let has_peg_options = given.pegs.or(given.colors).is_some() || given.repeats.is_some();
        let is_listed = |clue| {
            let word = spell(rules.language, clue);
            word.is_some_and(|word| rules.require_playable(&word, context.resources).is_ok())
        };
        if has_peg_options || !(has_word_options || clues.iter().all(is_listed)) {
            return Ok(None);
        }
        rules.counting = Counting::Places;
    }
    if rules.counting == Counting::Places && given.length.is_none() {
        let letters = spell(rules.language, first).map(|word| word.chars().count());
        rules.length =
            letters.and_then(|it| it.try_into().ok()).or(Some(words::Rules::USUAL_LENGTH));
    }
    Ok(Some(rules))
}

//! The next guess for a game that is played elsewhere.

use fastrand::Rng;

use super::Variant;
use super::board::quoted;
use super::pegs::{self, Feedback, PegPuzzle};
use super::solver::{self, Answer, Deduction, Puzzle, Strategy};
use super::words::{self, WordPuzzle};
use crate::chat::{Refusal, Text, text};

/// More than any real game has, and few enough to name in one message.
const MOST_CLUES: usize = 30;
const MOST_CANDIDATES: usize = 100;
/// When this few are left, the reply lists them.
const MOST_LISTED: usize = 12;

/// A clue as it was typed: `GUESS=BLACK,WHITE` or `WORD=COUNT`.
#[derive(Debug, PartialEq, Eq)]
pub struct TypedClue<'a> {
    whole: &'a str,
    pub guess: &'a str,
    pub numbers: Vec<u16>,
}

pub struct Advice<V: Variant> {
    rules: V,
    pub remaining: usize,
    /// The first of those that remain.
    pub candidates: Vec<V::Guess>,
    pub guess: V::Guess,
    pub is_probe: bool,
}

/// Splits a line into clues. A guess may have spaces in it, so each clue ends with its numbers.
pub fn split_clues(mut rest: &str) -> Result<Vec<TypedClue<'_>>, Refusal> {
    let mut clues = Vec::new();
    loop {
        let start = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;/".contains(c));
        if start.is_empty() {
            return Ok(clues);
        } else if clues.len() == MOST_CLUES {
            return Err(text!("mastermind-too-many-clues", most = MOST_CLUES).into());
        }
        let malformed = || text!("mastermind-clue-form", clue = quoted(start));
        let (guess, answer) = start.split_once('=').ok_or_else(malformed)?;
        let (first, after) = leading_number(answer).ok_or_else(malformed)?;
        let second = after.trim_start().strip_prefix(',').and_then(leading_number);
        rest = second.map_or(after, |(_, after)| after);
        clues.push(TypedClue {
            whole: &start[..start.len() - rest.len()],
            guess: guess.trim(),
            numbers: [first].into_iter().chain(second.map(|(second, _)| second)).collect(),
        });
    }
}

fn leading_number(typed: &str) -> Option<(u16, &str)> {
    let typed = typed.trim_start();
    let (digits, rest) =
        typed.split_at(typed.find(|c: char| !c.is_ascii_digit()).unwrap_or(typed.len()));
    Some((digits.parse().ok()?, rest))
}

pub fn pegs(
    rules: pegs::Rules,
    typed: &[TypedClue],
    strategy: Strategy,
    rng: &mut Rng,
) -> Result<Advice<pegs::Rules>, Refusal> {
    let read = |clue: &TypedClue| {
        let &[black, white] = &clue.numbers[..] else {
            return Err(text!("mastermind-clue-form", clue = quoted(clue.whole)).into());
        };
        let guess = rules.read(clue.guess)?;
        let is_given = |it: &Feedback| (it.black.into(), it.white.into()) == (black, white);
        let answer = rules.answers_to(guess).into_iter().find(is_given);
        Ok((guess, answer.ok_or(text!("mastermind-clue-impossible", clue = quoted(clue.whole)))?))
    };
    advise(rules, &PegPuzzle::new(rules), typed, read, strategy, rng)
}

pub fn words(
    rules: words::Rules,
    puzzle: &WordPuzzle,
    typed: &[TypedClue],
    strategy: Strategy,
    rng: &mut Rng,
) -> Result<Advice<words::Rules>, Refusal> {
    let read = |clue: &TypedClue| match clue.numbers[..] {
        [shared] => Ok((rules.read(clue.guess)?, Answer::Score(shared))),
        _ => Err(text!("mastermind-clue-form", clue = quoted(clue.whole)).into()),
    };
    advise(rules, puzzle, typed, read, strategy, rng)
}

fn advise<V: Variant>(
    rules: V,
    puzzle: &V::Puzzle<'_>,
    typed: &[TypedClue],
    read: impl Fn(&TypedClue) -> Result<(V::Guess, V::Reply), Refusal>,
    strategy: Strategy,
    rng: &mut Rng,
) -> Result<Advice<V>, Refusal> {
    let clue = |typed| read(typed).map(|(guess, reply)| rules.clue(puzzle, &guess, reply));
    let clues = typed.iter().map(clue).collect::<Result<Vec<_>, _>>()?;
    let candidates = solver::candidates(puzzle, &clues);
    let Some(guess) = strategy.guess(puzzle, &clues, &candidates, rng) else {
        let suspects = Deduction::new(puzzle, &clues).suspects;
        let named = |index: usize| quoted(typed[index].whole);
        return Err(Refusal(if puzzle.secrets().next().is_none() {
            text!("mastermind-no-secrets")
        } else if suspects.is_empty() {
            text!(
                "mastermind-assist-stuck-twice",
                clues = Text::join((0..typed.len()).map(named), " ")
            )
        } else {
            text!(
                "mastermind-assist-stuck",
                clues = Text::join(suspects.into_iter().map(named), " ")
            )
        }));
    };
    Ok(Advice {
        rules,
        remaining: candidates.len(),
        candidates: candidates
            .iter()
            .take(MOST_CANDIDATES)
            .map(|&it| V::guess(puzzle, it))
            .collect(),
        guess: V::guess(puzzle, guess),
        is_probe: !candidates.contains(&guess),
    })
}

impl<V: Variant> Advice<V> {
    pub fn lines(&self) -> Vec<Text> {
        let listed = self.candidates.iter().map(|it| Text::Data(self.rules.plain(it)));
        let lines = [
            Some(V::left(self.remaining)),
            (2..=MOST_LISTED).contains(&self.remaining).then(|| Text::join(listed, ", ")),
            Some(text!("mastermind-assist-guess", guess = self.rules.show(&self.guess))),
            self.is_probe.then(|| text!("mastermind-probe")),
        ];
        lines.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classic(line: &str) -> Result<Advice<pegs::Rules>, Refusal> {
        pegs(pegs::Rules::CLASSIC, &split_clues(line)?, Strategy::Knuth, &mut Rng::new())
    }

    #[test]
    fn clues_are_read_in_any_spacing() {
        for line in [
            "1122=1,0 1344=0,1",
            "1122=1,0,1344=0,1;",
            "red red orange orange = 1, 0 / 🔴🟡🟢🟢 = 0 , 1",
            "1 1 2 2=1,0\n1 3 4 4=0,1",
        ] {
            let advice = classic(line).unwrap();
            assert_eq!((advice.remaining, advice.guess.to_string()), (44, "3526".into()), "{line}");
        }
    }

    #[test]
    fn a_bad_clue_is_refused_by_its_cause() {
        for (line, cause) in [
            ("1122", "GUESS=BLACK,WHITE"),
            ("1122=x,0", "GUESS=BLACK,WHITE"),
            ("1122=1", "GUESS=BLACK,WHITE"),
            ("1122=99999999,0", "GUESS=BLACK,WHITE"),
            ("112=1,0", "4 pegs"),
            ("1127=1,0", "1 to 6"),
            ("1234=3,1", "No code"),
            ("1234=257,0", "No code"),
            ("1111=0,0 2222=1,0 1111=1,0", "among: 1111=0,0 1111=1,0"),
            ("1111=0,0 1111=1,0 2222=0,0 2222=1,0", "more than one"),
            (&"1122=1,0 ".repeat(MOST_CLUES + 1), "at most 30"),
        ] {
            let refusal = classic(line).err().unwrap().to_string();
            assert!(refusal.contains(cause), "{line}: {refusal}");
        }
    }
}

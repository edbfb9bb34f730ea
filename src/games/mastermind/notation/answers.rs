//! Reads an answer as people write it: `1,2`, `1B 2W`, `1A2B`, `1 bull 2 cows`, `●○○`, `+1-2`.

use std::sync::LazyLock;

use super::Notation;
use crate::chat::{Locale, Refusal, Text, text};
use crate::games::mastermind::board::quoted;
use crate::language::{compose, fold_for_any_keyboard as fold};

/// The words for a black peg and for a white one, besides those of the bot's own boards.
const OTHER_NAMES: [[&str; 2]; 4] = [
    ["a", "b"],
    ["b bull bulls", "c cow cows"],
    ["r red reds", "w white whites"],
    ["б бык быка быков", "к корова коровы коров"],
];
const NOTHING: [&str; 5] = ["none", "nothing", "-", "–", "—"];
/// These may follow a number, and add nothing.
const UNITS: [&str; 3] = ["shared", "pegs", "peg"];

const BLACK_KEYS: &str = "●•⚫";
const WHITE_KEYS: &str = "○◦◯⚪";
const BLANK_KEYS: &str = "·\u{fe0e}\u{fe0f}";
const MINUS: [char; 3] = ['-', '−', '–'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written<'a> {
    /// One number or two, as their digits.
    Numbers(Vec<&'a str>),
    Pegs {
        black: u16,
        white: u16,
    },
    /// What a name means depends on the others: B is black beside W, and white beside A.
    Named(Vec<(String, u16)>),
}

/// The names of the two key pegs in one notation.
pub struct KeyNames([Vec<String>; 2]);

/// The key pegs' names in each locale in turn, and then [`OTHER_NAMES`].
static KEY_NAMES: LazyLock<Vec<KeyNames>> = LazyLock::new(|| {
    let own = Locale::ALL.map(|locale| {
        [text!("mastermind-black-names"), text!("mastermind-white-names")]
            .map(|it| it.plain(locale))
    });
    let all = own.into_iter().chain(OTHER_NAMES.map(|names| names.map(String::from)));
    all.map(|names| KeyNames(names.map(|it| it.split(' ').map(fold).collect()))).collect()
});

impl KeyNames {
    /// The notation that has all the names in these answers. The player's own comes first.
    pub fn shared_by(answers: &[&Written], locale: Locale) -> Option<&'static Self> {
        let named = || answers.iter().filter(|it| matches!(it, Written::Named(_)));
        let reads_all = |names: &&Self| named().all(|it| it.numbers(Some(names)).is_some());
        [&KEY_NAMES[locale as usize]].into_iter().chain(KEY_NAMES.iter()).find(reads_all)
    }

    fn side_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|names| names.iter().any(|it| it == name))
    }
}

impl Written<'_> {
    /// One number, or two of which the black pegs are the first.
    pub fn numbers(&self, names: Option<&KeyNames>) -> Option<Vec<u16>> {
        match self {
            Self::Numbers(numbers) => numbers.iter().map(|digits| digits.parse().ok()).collect(),
            Self::Pegs { black, white } => Some(vec![*black, *white]),
            Self::Named(counts) => {
                let mut sides = [None; 2];
                for (name, count) in counts {
                    if sides[names?.side_of(name)?].replace(*count).is_some() {
                        return None;
                    }
                }
                Some(sides.map(Option::unwrap_or_default).to_vec())
            }
        }
    }
}

/// Reads an answer that was typed by itself, into a form.
pub fn read_reply<V: Notation>(
    rules: V,
    guess: &V::Guess,
    typed: &str,
    locale: Locale,
) -> Result<V::Reply, Refusal> {
    let composed = compose(typed);
    let written = leading_answer(&composed).filter(|(_, rest)| rest.trim().is_empty());
    let numbers = written.and_then(|(it, _)| it.numbers(KeyNames::shared_by(&[&it], locale)));
    let reply = numbers.and_then(|numbers| rules.reply_from(&numbers));
    reply.filter(|&reply| rules.is_possible(guess, reply)).ok_or_else(|| {
        let example = Text::data(rules.answer_example());
        text!("mastermind-not-an-answer", typed = quoted(typed), example = example).into()
    })
}

/// The answer at the start of this text, and what follows it.
pub fn leading_answer(typed: &str) -> Option<(Written<'_>, &str)> {
    let typed = typed.trim_start();
    let inner = typed.trim_start_matches(['(', '[']).trim_start();
    let forms = [nothing, counted_key_pegs, key_pegs, signs, named_counts, initials, numbers];
    let (written, rest) = forms.into_iter().find_map(|form| form(inner))?;
    let rest = without_unit(rest);
    let closed = rest.trim_start().strip_prefix([')', ']']).filter(|_| inner.len() < typed.len());
    Some((written, closed.unwrap_or(rest)))
}

fn nothing(typed: &str) -> Option<(Written<'_>, &str)> {
    let (word, rest) = split_while(typed, |c| !c.is_whitespace() && !",;/)]".contains(c));
    NOTHING.contains(&fold(word).as_str()).then_some((Written::Numbers(vec!["0"]), rest))
}

/// `1● 2○`, as a board writes the answer to a long word.
fn counted_key_pegs(typed: &str) -> Option<(Written<'_>, &str)> {
    let counted = |typed, keys: &str| {
        let (digits, rest) = leading_digits(typed)?;
        Some((digits.parse().ok()?, rest.strip_prefix(|c| keys.contains(c))?))
    };
    let (black, rest) = counted(typed, BLACK_KEYS)?;
    let (white, rest) = counted(rest, WHITE_KEYS)?;
    Some((Written::Pegs { black, white }, rest))
}

fn key_pegs(typed: &str) -> Option<(Written<'_>, &str)> {
    // The next guess may start with a black or a white emoji, so a gap ends those.
    let may_have_gaps = !typed.starts_with(['⚫', '⚪']) || !typed.contains('=');
    let is_key = |c| [BLACK_KEYS, WHITE_KEYS, BLANK_KEYS].iter().any(|keys| keys.contains(c));
    let is_drawn = |c| is_key(c) && (typed.starts_with(['⚫', '⚪']) || !"⚫⚪".contains(c));
    let (keys, _) = split_while(typed, |c| is_drawn(c) || (c == ' ' && may_have_gaps));
    let [black, white] = [BLACK_KEYS, WHITE_KEYS].map(|kind| count(keys, |c| kind.contains(c)));
    let rest = &typed[keys.trim_end().len()..];
    (!keys.is_empty()).then_some((Written::Pegs { black, white }, rest))
}

/// `+1 -2`, either half alone, or a sign for each peg.
fn signs(typed: &str) -> Option<(Written<'_>, &str)> {
    let (mut sides, mut rest) = ([None; 2], typed);
    loop {
        let start = rest.trim_start();
        let side = usize::from(!start.starts_with('+'));
        let is_sign = |c| if side == 0 { c == '+' } else { MINUS.contains(&c) };
        let (signs, after) = split_while(start, is_sign);
        if signs.is_empty() || sides[side].is_some() {
            let [black, white] = sides.map(Option::unwrap_or_default);
            return (sides != [None; 2]).then_some((Written::Pegs { black, white }, rest));
        }
        let (digits, after) = split_while(after, |c| c.is_ascii_digit());
        let number =
            if digits.is_empty() { count(signs, |_| true) } else { digits.parse().ok()? };
        (sides[side], rest) = (Some(number), after);
    }
}

/// `1B 2W`, `B1 W2` or `black=1 white=2`, or either half alone.
fn named_counts(typed: &str) -> Option<(Written<'_>, &str)> {
    let is_name_first = typed.starts_with(char::is_alphabetic);
    let has_signs = typed.trim_start_matches(char::is_alphabetic).starts_with(['=', ':']);
    let one = |typed| {
        if is_name_first {
            let (name, rest) = split_while(str::trim_start(typed), char::is_alphabetic);
            let name = Some(fold(name)).filter(|name| is_name(name))?;
            // An `=` after the first name too tells `black=1 white=2` from `B1 cow=2`.
            let (digits, rest) = leading_digits(
                rest.strip_prefix(['=', ':']).filter(|_| has_signs).unwrap_or(rest),
            )?;
            Some(((name, digits.parse().ok()?), rest))
        } else {
            let (digits, rest) = leading_digits(typed)?;
            let (name, rest) = leading_name(rest)?;
            Some(((name, digits.parse().ok()?), without_unit(rest)))
        }
    };
    let (first, rest) = one(typed)?;
    let gap = rest.trim_start_matches([' ', ',', '/', '&', '+']);
    Some(match one(gap.strip_prefix("and ").unwrap_or(gap)) {
        Some((second, rest)) => (Written::Named(vec![first, second]), rest),
        None => (Written::Named(vec![first]), rest),
    })
}

/// A letter for each peg: `BWW`.
fn initials(typed: &str) -> Option<(Written<'_>, &str)> {
    let (word, rest) = split_while(typed, char::is_alphabetic);
    let mut letters: Vec<_> = fold(word).chars().map(String::from).collect();
    letters.sort_unstable();
    let runs = letters.chunk_by(|a, b| a == b);
    let counts = runs.map(|run| Some((run[0].clone(), run.len().try_into().ok()?)));
    let is_answer = !word.is_empty() && letters.iter().all(|it| is_name(it)) && !is_guess(rest);
    Some((Written::Named(counts.collect::<Option<_>>()?), rest)).filter(|_| is_answer)
}

fn numbers(typed: &str) -> Option<(Written<'_>, &str)> {
    let (first, rest) = leading_digits(typed)?;
    let second = match rest.trim_start().strip_prefix([',', '/', '-', ':', '.']) {
        Some(after) => leading_digits(after),
        // A longer number is the next guess.
        None => {
            leading_digits(rest).filter(|(digits, after)| digits.len() <= 2 && !is_guess(after))
        }
    };
    Some(match second {
        Some((second, rest)) => (Written::Numbers(vec![first, second]), rest),
        None => (Written::Numbers(vec![first]), rest),
    })
}

fn leading_digits(typed: &str) -> Option<(&str, &str)> {
    Some(split_while(typed.trim_start(), |c| c.is_ascii_digit())).filter(|it| !it.0.is_empty())
}

fn leading_name(typed: &str) -> Option<(String, &str)> {
    let (word, rest) = split_while(typed.trim_start(), char::is_alphabetic);
    Some((fold(word), rest)).filter(|(name, _)| is_name(name) && !is_guess(rest))
}

fn without_unit(typed: &str) -> &str {
    let (word, rest) = split_while(typed.trim_start(), char::is_alphabetic);
    if UNITS.contains(&fold(word).as_str()) && !is_guess(rest) { rest } else { typed }
}

/// Whether the text starts with a word that follows a number in an answer, such as `white`.
pub fn is_part_of_an_answer(typed: &str) -> bool {
    leading_name(typed).is_some() || without_unit(typed).len() < typed.len()
}

fn is_name(folded: &str) -> bool {
    KEY_NAMES.iter().any(|names| names.side_of(folded).is_some())
}

/// Whether what came just before this text was a guess, such as the word COW.
fn is_guess(rest: &str) -> bool {
    rest.trim_start().starts_with('=')
}

fn split_while(typed: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    typed.split_at(typed.find(|c| !belongs(c)).unwrap_or(typed.len()))
}

fn count(typed: &str, counts: impl Fn(char) -> bool) -> u16 {
    typed.chars().filter(|&c| counts(c)).count().try_into().unwrap_or(u16::MAX)
}

//! The colours of a real table, which need not be the bot's.
//!
//! A colour that the game has keeps its digit. Any other name or letter takes a digit that the
//! clues leave unused.

use crate::chat::{Refusal, Text, text};
use crate::games::mastermind::board::cut_to;
use crate::games::mastermind::notation::colors::{name, read_word, words};
use crate::games::mastermind::rules::pegs::{Code, MIN_PEGS, Rules, digit};
use crate::language::fold_for_any_keyboard as fold;

const LONGEST_NAME: usize = 20;

/// What the clues call each colour of the game, if they name it.
#[derive(Debug)]
pub struct Palette(Vec<Option<Text>>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Color {
    Known(u8),
    /// A colour that the bot does not know, by its folded name.
    Other(String),
}

struct Peg {
    color: Color,
    name: Text,
    /// A digit beyond the game's colours is a mistake, and no name.
    is_digit: bool,
}

impl Palette {
    /// Each guess as a code, and the palette unless all their colours are the game's own.
    pub fn read(rules: Rules, guesses: &[&str]) -> Result<(Vec<Code>, Option<Self>), Refusal> {
        let rows: Vec<_> = guesses.iter().map(|typed| pegs(typed, rules.pegs().into())).collect();
        for (row, typed) in rows.iter().zip(guesses) {
            let checked = |peg: &Peg| match peg.color {
                Color::Known(color) if peg.is_digit => color,
                _ => 0,
            };
            rules.code_of(&row.iter().map(checked).collect::<Vec<_>>(), typed)?;
        }
        require_one_case_for_each_letter(&rows)?;
        let mut named: Vec<&Peg> = Vec::new();
        for peg in rows.iter().flatten() {
            if named.iter().all(|earlier| earlier.color != peg.color) {
                named.push(peg);
            }
        }
        require_no_initial_beside_its_name(&named)?;
        if named.len() > rules.colors().into() {
            let (count, colors) = (named.len(), rules.colors());
            let list = named.iter().take(usize::from(colors) + 1).map(|it| it.name.clone());
            return Err(text!(
                "mastermind-too-many-colors",
                count = count,
                colors = colors,
                names = Text::join(list, ", ")
            )
            .into());
        }

        let is_own = |peg: &&Peg| matches!(peg.color, Color::Known(it) if it < rules.colors());
        let mut others = named.iter().copied().filter(|peg| !is_own(peg));
        let holder = |color| named.iter().copied().find(|peg| peg.color == Color::Known(color));
        let slots: Vec<_> =
            (0..rules.colors()).map(|it| holder(it).or_else(|| others.next())).collect();
        let digit_of = |peg: &Peg| {
            let holds_it =
                |&digit: &u8| slots[usize::from(digit)].is_some_and(|it| it.color == peg.color);
            (0..rules.colors()).find(holds_it).unwrap_or(0)
        };
        let codes =
            rows.iter().map(|row| row.iter().map(digit_of).fold(Code::default(), Code::with));
        let palette = Self(slots.iter().map(|slot| slot.map(|peg| peg.name.clone())).collect());
        Ok((codes.collect(), (!named.iter().all(is_own)).then_some(palette)))
    }

    /// How many pegs a guess seems to have, if the rules are not known yet.
    pub fn count_pegs(typed: &str) -> usize {
        let by_commas = typed.split(',').filter(|name| !name.trim().is_empty()).count();
        if by_commas >= MIN_PEGS.into() { by_commas } else { pegs(typed, 0).len() }
    }

    /// The colours that no clue has named are numbered, if the code has several.
    pub fn spell(&self, code: Code) -> Text {
        let name_of = |color: u8| self.0.get(usize::from(color)).cloned().flatten();
        let mut unnamed = Vec::new();
        for color in code.colors().filter(|&color| name_of(color).is_none()) {
            unnamed.extend((!unnamed.contains(&color)).then_some(color));
        }
        let spelled = code.colors().map(|color| match unnamed.iter().position(|&it| it == color) {
            Some(_) if unnamed.len() == 1 => text!("mastermind-another-color"),
            Some(index) => text!("mastermind-another-color-numbered", number = index + 1),
            None => name_of(color).unwrap_or_else(|| name(color)),
        });
        Text::join(spelled, ", ")
    }

    /// Lists the names, so that a misspelled one stands out.
    pub fn legend(&self) -> Text {
        text!("mastermind-your-colors", names = Text::join(self.0.iter().flatten().cloned(), ", "))
    }

    /// The English name of each digit's colour, if a clue names it.
    pub fn names(&self) -> Vec<Option<String>> {
        self.0.iter().map(|name| name.as_ref().map(ToString::to_string)).collect()
    }
}

/// Takes each word as a name. If that gives the wrong count, tries names with spaces between
/// commas, and then a letter for each peg.
fn pegs(typed: &str, wanted: usize) -> Vec<Peg> {
    let words = words(typed);
    let by_words: Vec<_> = words.iter().flat_map(|word| pegs_in(word)).collect();
    if by_words.len() == wanted {
        return by_words;
    }
    let names = typed.split(',').map(|name| self::words(name).join(" "));
    let by_commas: Vec<_> = names.flat_map(|name| pegs_in(&name)).collect();
    if typed.contains(',') && by_commas.len() == wanted {
        return by_commas;
    }
    let letters = words.iter().flat_map(|word| word.chars());
    let by_letters: Vec<_> = letters.flat_map(|letter| pegs_in(&letter.to_string())).collect();
    let has_no_known_name = by_words.iter().all(|peg| matches!(peg.color, Color::Other(_)));
    if has_no_known_name && (words.len() == 1 || by_letters.len() == wanted) {
        by_letters
    } else {
        by_words
    }
}

fn pegs_in(word: &str) -> Vec<Peg> {
    let as_typed = || Text::Data(cut_to(word, LONGEST_NAME));
    let Some(colors) = read_word(word) else {
        return vec![Peg { color: Color::Other(fold(word)), name: as_typed(), is_digit: false }];
    };
    let is_digit = word.chars().all(|c| c.is_ascii_digit());
    let peg = |&color: &u8| {
        let name = match colors.len() {
            1 => as_typed(),
            _ if is_digit => Text::data(digit(color)),
            _ => name(color),
        };
        Peg { color: Color::Known(color), name, is_digit }
    };
    colors.iter().map(peg).collect()
}

/// In `bbBB` the two may be blue and black, or a phone may have put in a capital.
fn require_one_case_for_each_letter(rows: &[Vec<Peg>]) -> Result<(), Refusal> {
    let letter = |peg: &Peg| peg.name.to_string().parse::<char>().ok();
    let letters = |row: &Vec<Peg>| row.iter().filter_map(letter).collect::<Vec<_>>();
    let rows: Vec<_> = rows.iter().map(letters).collect();
    let is_mixed = |row: &Vec<char>| {
        row.iter().any(|it| it.is_lowercase()) && row.iter().any(|it| it.is_uppercase())
    };
    let all = rows.concat();
    let in_both_cases = all.iter().filter(|it| it.is_lowercase()).find_map(|&small| {
        Some((
            small,
            small.to_uppercase().find(|capital| *capital != small && all.contains(capital))?,
        ))
    });
    match in_both_cases.filter(|_| rows.iter().any(is_mixed)) {
        Some((small, capital)) => Err(text!(
            "mastermind-small-and-capital",
            small = Text::data(small),
            capital = Text::data(capital)
        )
        .into()),
        None => Ok(()),
    }
}

/// R beside red is probably the same colour, but B could be blue, black or brown.
fn require_no_initial_beside_its_name(named: &[&Peg]) -> Result<(), Refusal> {
    for letter in named {
        let Color::Other(initial) = &letter.color else { continue };
        let starts_so = |peg: &&&Peg| {
            peg.color != letter.color && fold(&peg.name.to_string()).starts_with(initial)
        };
        if let Some(peg) = named.iter().find(starts_so).filter(|_| initial.chars().count() == 1) {
            let (letter, name) = (letter.name.clone(), peg.name.clone());
            return Err(text!("mastermind-initial-and-name", letter = letter, name = name).into());
        }
    }
    Ok(())
}

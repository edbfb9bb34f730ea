//! Settles a board's language, and checks that every tile is one of its letters.

use super::{PasteError, Reader};
use crate::games::wordhunt::rules::board::HOLE;
use crate::language::{Detection, Language, Script};

/// The language asked for, else the one that [`Language::detect`] gives.
pub fn settle(rows: &[String], reader: Reader) -> Result<Detection, PasteError> {
    check_tiles(rows)?;
    if let Some(language) = reader.language {
        return match numbered(rows).find(|&(_, letter)| language.letter(letter).is_none()) {
            Some((row, letter)) => Err(PasteError::NotInAlphabet { row, letter, language }),
            None => Ok(Detection { language, alternative: None }),
        };
    }
    let letters: String = numbered(rows).map(|(_, letter)| letter).collect();
    Language::detect(&letters, reader.default_language, reader.own_language)
        .ok_or_else(|| why_no_language_fits(rows))
}

/// Refuses the first tile that is no letter of any alphabet.
pub fn check_tiles(rows: &[String]) -> Result<(), PasteError> {
    match numbered(rows).find(|(_, tile)| !tile.is_alphabetic()) {
        Some((row, digit @ '0'..='9')) => {
            let (digits, letters) = match usual_script(rows) {
                Script::Latin => ("01258", "OIZSB"),
                Script::Cyrillic => ("0346", "ОЗЧБ"),
            };
            let meant = digits.find(digit).and_then(|place| letters.chars().nth(place));
            // Many digits are no slip, but labels or the tiles' values.
            let is_slip = numbered(rows).filter(|(_, tile)| tile.is_ascii_digit()).count() < 3;
            Err(PasteError::Digit { row, digit, meant: meant.filter(|_| is_slip) })
        }
        Some((row, character)) => Err(PasteError::NotATile { row, character }),
        None => Ok(()),
    }
}

fn why_no_language_fits(rows: &[String]) -> PasteError {
    if let Some((row, letter)) = numbered(rows).find(|&(_, letter)| script(letter).is_none()) {
        let spellings = Language::ALL.into_iter().filter_map(|language| language.spell([letter]));
        return match spellings.max_by_key(String::len).filter(|it| it.chars().count() > 1) {
            Some(letters) => PasteError::Ligature { letter, letters },
            None => PasteError::UnknownLetter { row, letter },
        };
    }
    let usual = usual_script(rows);
    if let Some((row, letter)) = numbered(rows).find(|&(_, letter)| script(letter) != Some(usual)) {
        return match usual {
            Script::Latin => PasteError::NotLatin { row, letter },
            Script::Cyrillic => PasteError::NotCyrillic { row, letter },
        };
    }
    // Leave out each letter without which the rest would still fit no language.
    let mut letters: Vec<char> = numbered(rows).map(|(_, letter)| letter).collect();
    for index in (0..letters.len()).rev() {
        let letter = letters.remove(index);
        let fits = |language: Language| letters.iter().all(|&it| language.letter(it).is_some());
        if Language::ALL.into_iter().any(fits) {
            letters.insert(index, letter);
        }
    }
    PasteError::MixedLanguages(letters)
}

/// By majority, so that the stray letter is the one that gets named.
fn usual_script(rows: &[String]) -> Script {
    let cyrillic = numbered(rows).filter(|&(_, letter)| script(letter) == Some(Script::Cyrillic));
    if 2 * cyrillic.count() > numbered(rows).count() { Script::Cyrillic } else { Script::Latin }
}

fn script(letter: char) -> Option<Script> {
    let language = Language::ALL.into_iter().find(|language| language.letter(letter).is_some())?;
    Some(language.descriptor().script)
}

/// Every tile with the number of its row.
fn numbered(rows: &[String]) -> impl Iterator<Item = (usize, char)> {
    let tiles =
        (1..).zip(rows).flat_map(|(number, row)| row.chars().map(move |tile| (number, tile)));
    tiles.filter(|&(_, tile)| tile != HOLE)
}

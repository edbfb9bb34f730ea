//! Numbers, as libfann and people write them.

/// Enough of a word to find it by.
const QUOTED_CHARACTERS: usize = 30;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a finite number")]
pub struct NotANumber(String);

/// Also takes a typeset minus sign, and the decimal comma that libfann writes in many locales.
pub fn read_number(word: &str) -> Result<f32, NotANumber> {
    let number = word.parse::<f32>().or_else(|_| word.replace(',', ".").replace('−', "-").parse());
    number.ok().filter(|number| number.is_finite()).ok_or_else(|| NotANumber(excerpt(word)))
}

pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARACTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_a_finite_number_and_nothing_else() {
        for word in ["-0.75", "-0,75", "−.75", "-7,50000000000000000000e-01"] {
            assert_eq!(read_number(word), Ok(-0.75), "{word}");
        }
        for word in ["", "nan", "-inf", "1e39", "1,0,1", "1.000,5", "one"] {
            assert!(read_number(word).is_err(), "{word}");
        }
    }
}

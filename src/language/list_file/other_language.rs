//! Notices a list that is in another language than the one asked for.

use super::fault::ListFault;
use crate::language::{Dictionary, Language};

const SAMPLE_SIZE: usize = 500;
/// Fewer words than this, all in the right letters, may be another language's by chance.
const FEWEST_TO_TELL: usize = 5;

/// `foreign` are the words with letters that `asked` lacks.
pub fn check(asked: Language, words: &[&str], foreign: &[&str]) -> Result<(), ListFault> {
    if foreign.is_empty() && words.len() < FEWEST_TO_TELL {
        return Ok(());
    }
    let step = (words.len() + foreign.len()).div_ceil(SAMPLE_SIZE).max(1);
    let sample: Vec<&str> = words.iter().chain(foreign).step_by(step).copied().collect();
    let known = |language: Language| {
        let dictionary = Dictionary::built_in(language);
        let spelled = sample.iter().filter_map(|word| language.spell(word.chars()));
        spelled.filter(|word| dictionary.tier(word).is_some()).count()
    };
    let is_mostly_foreign = foreign.len() > words.len();
    let own = known(asked);
    if 2 * own >= sample.len() && !is_mostly_foreign {
        return Ok(());
    }
    // Among equals the earlier language wins.
    let others =
        Language::ALL.into_iter().rev().filter(|&it| it != asked).map(|it| (it, known(it)));
    let best = others.max_by_key(|&(_, count)| count).filter(|&(_, count)| match foreign {
        _ if is_mostly_foreign => count > own,
        [] => count > 2 * own && 2 * count > sample.len(),
        _ => count > 2 * own && 4 * count > sample.len(),
    });
    match best {
        Some((found, _)) => Err(ListFault::OtherLanguage { asked, found }),
        None if is_mostly_foreign => {
            Err(ListFault::UnknownLanguage { asked, example: foreign[0].into() })
        }
        None => Ok(()),
    }
}

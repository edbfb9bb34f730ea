//! Which language a board or a clue is in, when the player has not said.

use super::{Language, compose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detection {
    pub language: Language,
    /// A language that the letters show just as well, if no preference decided between the two.
    pub alternative: Option<Language>,
}

impl Language {
    /// The language that has all these letters, if any has.
    ///
    /// Among several, the server's word language decides, then the player's own language, then
    /// the order of the descriptors. The letters a to z show no language, and so the player's own
    /// does not count for them: a German who copies a board from the phone game wants English.
    pub fn detect(letters: &str, server: Self, player: Option<Self>) -> Option<Detection> {
        let fits = |language: &Self| letters.chars().all(|it| language.letter(it).is_some());
        choose(letters, Self::ALL.into_iter().filter(fits).collect(), server, player)
    }

    /// As [`Language::detect`], for typed words, which unlike tiles may have ß or œ.
    pub fn detect_in_words(words: &str, server: Self, player: Option<Self>) -> Option<Detection> {
        let letters: String = compose(words).chars().filter(|it| it.is_alphabetic()).collect();
        let fits = |language: &Self| language.spell(letters.chars()).is_some();
        choose(&letters, Self::ALL.into_iter().filter(fits).collect(), server, player)
    }
}

fn choose(
    letters: &str,
    mut fitting: Vec<Language>,
    server: Language,
    player: Option<Language>,
) -> Option<Detection> {
    // French can spell an ü, but that letter shows German or Turkish.
    let small = letters.to_lowercase();
    let is_shown =
        |it: &Language| !it.descriptor().rare_accents.iter().any(|&(rare, _)| small.contains(rare));
    if fitting.iter().any(is_shown) {
        fitting.retain(is_shown);
    }
    let shows_a_language = !letters.is_ascii();
    let mut preferred = [server].into_iter().chain(player.filter(|_| shows_a_language));
    Some(match preferred.find(|language| fitting.contains(language)) {
        Some(language) => Detection { language, alternative: None },
        None => Detection {
            language: *fitting.first()?,
            alternative: fitting.get(1).copied().filter(|_| shows_a_language),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::Language::{English, French, German, Russian, Spanish, Turkish};
    use super::*;

    #[test]
    fn letters_decide_then_the_server_then_the_player() {
        for (letters, server, player, detected) in [
            ("tea", English, Some(Turkish), Some((English, None))),
            ("tea", Turkish, None, Some((Turkish, None))),
            ("tea", Russian, Some(Turkish), Some((English, None))),
            ("quiz", Turkish, None, Some((English, None))),
            ("ışık", English, None, Some((Turkish, None))),
            ("ёж", English, None, Some((Russian, None))),
            ("tea", German, Some(French), Some((German, None))),
            ("grün", English, None, Some((Turkish, Some(German)))),
            ("GRÜN", French, Some(Spanish), Some((Turkish, Some(German)))),
            ("grün", English, Some(German), Some((German, None))),
            ("grün", Turkish, Some(German), Some((Turkish, None))),
            ("würfel", English, None, Some((German, None))),
            ("bär", English, Some(French), Some((German, None))),
            ("año", English, None, Some((Spanish, None))),
            ("cigüeña", English, None, Some((Spanish, None))),
            ("ñä", German, None, None),
            ("été", English, None, Some((Spanish, Some(French)))),
            ("été", German, Some(French), Some((French, None))),
            ("fuß", German, None, None),
            ("qş", English, None, None),
            ("łza", English, None, None),
        ] {
            let detection = Language::detect(letters, server, player);
            assert_eq!(detection.map(|it| (it.language, it.alternative)), detected, "{letters}");
        }
    }

    #[test]
    fn a_ligature_in_a_word_shows_its_language() {
        let detect = |words| Language::detect_in_words(words, English, None).unwrap().language;
        assert_eq!(["Fuß=2 rot=1", "œuf", "tea, pot"].map(detect), [German, French, English]);
    }
}

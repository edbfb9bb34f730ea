//! Which language a board or a clue is in, when the player has not said.

use super::{Language, compose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detection {
    pub language: Language,
    /// A language that the letters show just as well, if no preference decided between the two.
    pub alternative: Option<Language>,
}

impl Language {
    /// The language that has all these tiles, if any has.
    ///
    /// Among several, the server's word language decides, then the player's own language, then
    /// the order of the descriptors. The letters a to z show no language, and so the player's own
    /// does not count for them: a German who copies a board from the phone game wants English.
    pub fn detect(letters: &str, server: Self, player: Option<Self>) -> Option<Detection> {
        let fits = |language: &Self| letters.chars().all(|it| language.has_tile(it));
        choose(letters, &Self::ALL.into_iter().filter(fits).collect::<Vec<_>>(), server, player)
    }

    /// As [`Language::detect`], for typed words, which may have ß, œ or a rare accent.
    pub fn detect_in_words(words: &str, server: Self, player: Option<Self>) -> Option<Detection> {
        let letters: String = compose(words).chars().filter(|it| it.is_alphabetic()).collect();
        let fits = |language: &Self| language.spell(letters.chars()).is_some();
        let mut fitting: Vec<_> = Self::ALL.into_iter().filter(fits).collect();
        // French can spell an ü, but that letter shows German or Turkish.
        let is_shown = |language: &Self| !letters.chars().any(|it| language.is_rare_accent(it));
        if fitting.iter().any(is_shown) {
            fitting.retain(is_shown);
        }
        choose(&letters, &fitting, server, player)
    }
}

fn choose(
    letters: &str,
    fitting: &[Language],
    server: Language,
    player: Option<Language>,
) -> Option<Detection> {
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
            ("été", English, None, Some((Spanish, Some(French)))),
            ("été", German, Some(French), Some((French, None))),
            ("fuß", German, None, None),
            ("ñä", German, None, None),
            ("ÑÜ", Spanish, None, None),
            ("éä", French, None, None),
            ("qş", English, None, None),
            ("łza", English, None, None),
        ] {
            let detection = Language::detect(letters, server, player);
            assert_eq!(detection.map(|it| (it.language, it.alternative)), detected, "{letters}");
        }
    }

    #[test]
    fn words_may_have_ligatures_and_rare_accents() {
        let detect = |words| Language::detect_in_words(words, English, None).unwrap().language;
        assert_eq!(["Fuß=2 rot=1", "œuf", "tea, pot"].map(detect), [German, French, English]);
        assert_eq!(["año", "cigüeña", "würfel"].map(detect), [Spanish, Spanish, German]);
    }
}

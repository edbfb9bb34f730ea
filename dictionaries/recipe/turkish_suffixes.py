"""Attach Turkish suffixes, written as grammars write them.

A is a or e, and I is ı, i, u or ü, by vowel harmony. C is c or ç, and D is d or t, by voicing.
"""

VOWELS = "aeıioöuü"
_VOICELESS = "çfhkpsşt"
_HARMONY = {
    "A": dict(zip(VOWELS, "aeaeaeae", strict=True)),
    "I": dict(zip(VOWELS, "ıiıiuüuü", strict=True)),
}
_VOICED_AND_VOICELESS = {"C": ("c", "ç"), "D": ("d", "t")}
_FRONTED = str.maketrans("aıou", "eiöü")


def attach(stem: str, suffix: str, *, inverse_harmony: bool = False) -> str:
    """Some loanwords have inverse harmony: front vowels follow a back one (saat, saatli)."""
    vowel = _last_vowel(stem).translate(_FRONTED) if inverse_harmony else _last_vowel(stem)
    word = stem
    for symbol in suffix:
        if symbol in _HARMONY:
            vowel = _HARMONY[symbol][vowel]
            word += vowel
        elif symbol in _VOICED_AND_VOICELESS:
            voiced, voiceless = _VOICED_AND_VOICELESS[symbol]
            word += voiceless if word[-1] in _VOICELESS else voiced
        else:
            word += symbol
    return word


def attach_buffered(stem: str, buffer: str, suffix: str) -> str:
    """A buffer consonant keeps the vowel of a suffix apart from a final vowel."""
    return attach(stem, buffer + suffix if stem[-1] in VOWELS else suffix)


def infinitive(verb: str) -> str:
    return attach(verb, "mAk")


def passive(verb: str) -> str:
    if verb[-1] in VOWELS:
        return verb + "n"
    return attach(verb, "In" if verb.endswith("l") else "Il")


def causative(verb: str) -> str:
    if _syllables(verb) > 1 and verb[-1] in VOWELS + "lr":
        return verb + "t"
    return attach(verb, "DIr")


def case_forms(noun: str) -> set[str]:
    """The accusative, dative, genitive, locative and ablative."""
    softens = noun.endswith("k") and _syllables(noun) > 1
    before_vowel = noun[:-1] + "ğ" if softens else noun
    return {
        attach_buffered(before_vowel, "y", "I"),
        attach_buffered(before_vowel, "y", "A"),
        attach_buffered(before_vowel, "n", "In"),
        attach(noun, "DA"),
        attach(noun, "DAn"),
    }


def _syllables(word: str) -> int:
    return sum(letter in VOWELS for letter in word)


def _last_vowel(word: str) -> str:
    # Letter names end in e, so that is how a word with no vowel is read out.
    return next((letter for letter in reversed(word) if letter in VOWELS), "e")

"""The words that the bot keeps as secrets in Mastermind: familiar, pleasant dictionary forms."""

import fnmatch
import importlib

from alphabets import Alphabet
from frequencies import read_frequencies
from lists import most_frequent
from packages import REQUIREMENTS, Cache

COUNT = 4000
# wordfreq has no large table for these languages.
SMALL_ONLY = ("tr",)


def secret_words(
    cache: Cache, code: str, alphabet: Alphabet, common: set[str], unfit: set[str]
) -> set[str]:
    cache.make_importable(REQUIREMENTS)
    lemmatize = importlib.import_module("simplemma").lemmatize
    written = read_frequencies(cache, code, "small" if code in SMALL_ONLY else "large")
    forms: dict[str, float] = {}
    for spelling, frequency in written.items():
        word = alphabet.fold(spelling)
        if word in common and alphabet.fold(lemmatize(spelling, lang=code).lower()) == word:
            forms[word] = max(frequency, forms.get(word, 0.0))
    familiar = most_frequent(forms, COUNT)
    return familiar - {word for pattern in unfit for word in fnmatch.filter(familiar, pattern)}

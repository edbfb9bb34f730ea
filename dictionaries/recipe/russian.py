"""Russian: common nouns in the nominative, as Russian word games have it."""

from collections import defaultdict
from functools import partial

from alphabets import RUSSIAN
from lists import Material, most_frequent
from packages import Cache
from profanity import naughty_words
from russian_libraries import Libraries, Reading

SHORTEST_WORD = 2
SHORTEST_COMMON_WORD = 3
COMMON_COUNT = 6000
FORMS_TO_RANK = 100_000
NAME_TAGS = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
ABBREVIATION_AND_MISSPELLING_TAGS = frozenset({"Abbr", "Init", "Erro", "Dist"})
# OpenCorpora gives nearly every noun in -ие a twin in -ье, and few of those are in use.
VARIANT_TAG = "V-be"
RAREST_VARIANT = 3e-7


def gather(cache: Cache) -> Material:
    libraries = Libraries(cache)
    words = _headwords(libraries)
    return Material(
        words=words,
        common=_common_words(libraries, words),
        offensive=RUSSIAN.words_among(naughty_words(cache, "ru")),
        inflect=partial(_inflections, libraries),
    )


def _headwords(libraries: Libraries) -> set[str]:
    # Going by tags and not by lemma keeps "счастье", which is filed under "счастие".
    forms = (
        form
        for form, tags in libraries.tagged_forms()
        if _is_dictionary_form(tags) and len(form) >= SHORTEST_WORD
        if VARIANT_TAG not in tags or libraries.frequency(RUSSIAN.fold(form)) > RAREST_VARIANT
    )
    return RUSSIAN.words_among(forms)


def _is_common_noun(tags: frozenset[str]) -> bool:
    return (
        "NOUN" in tags
        and tags.isdisjoint(NAME_TAGS)
        and tags.isdisjoint(ABBREVIATION_AND_MISSPELLING_TAGS)
    )


def _is_dictionary_form(tags: frozenset[str]) -> bool:
    # Pltm marks nouns that have no singular.
    return "nomn" in tags and ("sing" in tags or "Pltm" in tags) and _is_common_noun(tags)


def _common_words(libraries: Libraries, words: set[str]) -> set[str]:
    readings = _frequent_noun_readings(libraries)
    totals: dict[str, float] = defaultdict(float)
    for reading in readings:
        totals[_headword_of(reading)] += libraries.frequency(reading.form)
    # The headword itself must read as this noun, or "лет" and "тут" would count as common nouns.
    forms_read_as_headwords = {
        RUSSIAN.fold(reading.form)
        for reading in readings
        if RUSSIAN.fold(reading.form) == _headword_of(reading)
    }
    candidates = words & forms_read_as_headwords
    scores = {word: totals[word] for word in candidates if len(word) >= SHORTEST_COMMON_WORD}
    return most_frequent(scores, COMMON_COUNT)


def _frequent_noun_readings(libraries: Libraries) -> list[Reading]:
    readings = (
        libraries.likeliest_reading(form)
        for form in libraries.most_written(FORMS_TO_RANK)
        if RUSSIAN.spells(RUSSIAN.fold(form))
    )
    return [reading for reading in readings if _is_common_noun(reading.tags)]


def _headword_of(reading: Reading) -> str:
    """The lemma, except that the forms of a noun in -ье do not count for its twin in -ие."""
    stem = reading.lemma.removesuffix("ие")
    is_variant = stem != reading.lemma and reading.form.startswith(stem + "ь")
    return RUSSIAN.fold(stem + "ье" if is_variant else reading.lemma)


def _inflections(libraries: Libraries, word: str, words: set[str]) -> set[str]:
    # A form that is a headword is another word ("сук" is a bough).
    return RUSSIAN.words_among(libraries.inflections(word)) - words

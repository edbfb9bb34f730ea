"""Read the lexicon and the word frequencies that ship inside Zemberek."""

import io
import struct
from collections import defaultdict
from dataclasses import dataclass

from alphabets import TURKISH
from packages import ZEMBEREK, Cache


@dataclass(frozen=True)
class Entry:
    lemma: str
    root: str
    part_of_speech: str
    subclass: str
    attributes: frozenset[str]


def read_lexicon(cache: Cache) -> list[Entry]:
    table = cache.read_from_wheel(ZEMBEREK, "zemberek/resources/lexicon.csv").decode()
    return [_parse_entry(row) for row in table.splitlines()]


def read_frequencies(cache: Cache) -> dict[str, float]:
    """Each word form's share of Zemberek's lower-cased corpus."""
    model = io.BytesIO(cache.read_from_wheel(ZEMBEREK, "zemberek/resources/lm-unigram.slm"))
    # Version, type, logarithm base, order and unigram count, none of which is needed.
    model.seek(struct.calcsize(">iidii"))
    log_probabilities = _read_doubles(model)
    levels = _read_probability_levels(model)
    frequencies: dict[str, float] = defaultdict(float)
    for form, level in zip(_read_vocabulary(model), levels, strict=False):
        frequencies[TURKISH.fold(form)] += 10 ** log_probabilities[level]
    return dict(frequencies)


def _parse_entry(row: str) -> Entry:
    _, lemma, root, part_of_speech, subclass, *_, attributes = TURKISH.fold(row).split("\t")
    return Entry(lemma, root, part_of_speech, subclass, frozenset(attributes.split()))


def _read_integer(model: io.BytesIO, size: int = 4) -> int:
    return int.from_bytes(model.read(size), "big")


def _read_doubles(model: io.BytesIO) -> tuple[float, ...]:
    layout = struct.Struct(f">{_read_integer(model)}d")
    return layout.unpack(model.read(layout.size))


def _read_probability_levels(model: io.BytesIO) -> bytes:
    """For each word, the one-byte index of its quantised probability."""
    count, fingerprint_size, level_size, backoff_size = (_read_integer(model) for _ in range(4))
    record_size = fingerprint_size + level_size + backoff_size
    return model.read(count * record_size)[fingerprint_size::record_size]


def _read_vocabulary(model: io.BytesIO) -> list[str]:
    count = _read_integer(model)
    return [model.read(_read_integer(model, size=2)).decode() for _ in range(count)]

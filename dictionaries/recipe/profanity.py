"""Read the published lists of offensive words."""

import json
import re

from packages import CUSS, NAUGHTY_WORDS, Cache

# cuss rates each entry from 0 to 2. The lower ratings are mostly words like "banana".
_SURELY_PROFANE = re.compile(r"^ +([a-z]+): 2,?$", re.MULTILINE)


def naughty_words(cache: Cache, language: str) -> list[str]:
    entries: list[str] = json.loads(cache.read_from_npm(NAUGHTY_WORDS, f"{language}.json"))
    return [entry.lower() for entry in entries]


def english_cuss_words(cache: Cache) -> list[str]:
    return _SURELY_PROFANE.findall(cache.read_from_npm(CUSS, "index.js"))

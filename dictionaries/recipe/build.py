"""Rebuild the word lists from pinned packages and the edits beside each list."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import english
import french
import german
import russian
import spanish
import turkish
from alphabets import ENGLISH, FRENCH, GERMAN, RUSSIAN, SPANISH, TURKISH, Alphabet
from edits import read_edits
from lists import Material, make_lists
from packages import Cache
from secret_words import secret_words

DICTIONARIES = Path(__file__).resolve().parent.parent
LANGUAGES: dict[str, tuple[Alphabet, Callable[[Cache], Material]]] = {
    "en": (ENGLISH, english.gather),
    "tr": (TURKISH, turkish.gather),
    "ru": (RUSSIAN, russian.gather),
    "de": (GERMAN, german.gather),
    "es": (SPANISH, spanish.gather),
    "fr": (FRENCH, french.gather),
}


def build_lists(cache: Cache, languages: list[str]) -> Iterator[tuple[Path, set[str]]]:
    for language in languages:
        alphabet, gather = LANGUAGES[language]
        folder = DICTIONARIES / language
        edits = read_edits(folder / "edits", alphabet)
        lists = make_lists(gather(cache), edits)
        common = lists["common.txt"]
        lists["secrets.txt"] = secret_words(cache, language, alphabet, common, edits.no_secret)
        for name, words in lists.items():
            yield folder / name, words


def render(words: set[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode()


def update_lists(cache: Cache, languages: list[str], *, write: bool) -> bool:
    """Report on every list, and return whether all are now up to date."""
    all_current = True
    for path, words in build_lists(cache, languages):
        content = render(words)
        if path.exists() and path.read_bytes() == content:
            status = "up to date"
        elif write:
            path.write_bytes(content)
            status = "written"
        else:
            all_current = False
            status = "DIFFERS"
        print(f"{path.relative_to(DICTIONARIES)!s:15} {len(words):7}  {status}")
    return all_current


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        nargs="+",
        choices=LANGUAGES,
        default=list(LANGUAGES),
        help="the languages to build",
    )
    parser.add_argument("--check", action="store_true", help="write no list; fail if one differs")
    parser.add_argument(
        "--cache",
        type=Path,
        default=DICTIONARIES / ".cache",
        metavar="DIR",
        help="where to keep the packages (default: dictionaries/.cache)",
    )
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    try:
        cache = Cache(arguments.cache.resolve())
        all_current = update_lists(cache, arguments.only, write=not arguments.check)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    sys.exit(0 if all_current else 1)


if __name__ == "__main__":
    main()

"""Read the word-level judgments in a language's edits folder."""

from dataclasses import dataclass
from pathlib import Path

from alphabets import Alphabet

WILDCARD = "*"


@dataclass(frozen=True)
class Edits:
    add: set[str]
    remove: set[str]
    demote: set[str]
    block: set[str]
    allow: set[str]
    no_secret: set[str]


def read_edits(folder: Path, alphabet: Alphabet) -> Edits:
    edits = Edits(
        add=_read_entries(folder / "add.txt", alphabet),
        remove=_read_entries(folder / "remove.txt", alphabet),
        demote=_read_entries(folder / "demote.txt", alphabet),
        block=_read_entries(folder / "block.txt", alphabet, wildcards=True),
        allow=_read_entries(folder / "allow.txt", alphabet),
        no_secret=_read_entries(folder / "no-secret.txt", alphabet, wildcards=True),
    )
    if contested := (edits.add & edits.remove) | (edits.block & edits.allow):
        raise ValueError(f"{folder} has opposite edits for: {', '.join(sorted(contested))}")
    return edits


def _read_entries(path: Path, alphabet: Alphabet, *, wildcards: bool = False) -> set[str]:
    if not path.exists():
        return set()
    lines = path.read_text(encoding="utf-8").splitlines()
    entries = {entry for line in lines for entry in line.partition("#")[0].split()}
    for entry in sorted(entries):
        if not alphabet.spells(entry.replace(WILDCARD, "") if wildcards else entry):
            raise ValueError(f"{path}: {entry!r} is not spelled in the language's letters")
    return entries

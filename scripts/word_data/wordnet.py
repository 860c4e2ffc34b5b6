"""Reads WordNet's senses and irregular forms. Its wndb(5) page gives the formats."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .own_lists import is_plain

DIRECTORY = "usr/share/wordnet"
FILE_NAMES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
# The type in a sense key, where 5 is a "satellite" adjective.
KEY_TYPES = {
    "1": "noun",
    "2": "verb",
    "3": "adjective",
    "4": "adverb",
    "5": "adjective",
}


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that share it."""

    words: tuple[str, ...]
    gloss: str
    # The offsets of the noun synsets that name its usage, such as "slang".
    usages: frozenset[str]
    # The number of its lexicographer file, such as that of foods.
    topic: int


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    part_of_speech: str
    synset: Synset
    # How often WordNet's tagged texts use it.
    count: int
    number: int


def read_senses(base: Path, sense_index: Path) -> dict[str, list[Sense]]:
    """Return the senses in which each word is in lower case."""
    synsets = {
        part: _read_synsets(base / DIRECTORY / f"data.{name}")
        for part, name in FILE_NAMES.items()
    }
    senses = defaultdict(list)
    for line in _lines(sense_index / DIRECTORY / "index.sense"):
        key, offset, number, count = line.split()
        word, _, key_type = key.partition("%")
        part = KEY_TYPES[key_type[0]]
        synset = synsets[part][offset]
        if is_plain(word) and word in synset.words:
            senses[word].append(Sense(part, synset, int(count), int(number)))
    return dict(senses)


def read_irregular_forms(base: Path) -> dict[tuple[str, str], list[str]]:
    """Return the base words of each irregular form, by form and part of speech.

    A word that only looks inflected, such as "seed", is its own base.
    """
    bases: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for part, name in FILE_NAMES.items():
        for line in _lines(base / DIRECTORY / f"{name}.exc"):
            form, *words = line.split()
            bases[form, part] += words
    return dict(bases)


def _read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in _lines(path):
        head, _, gloss = line.partition(" | ")
        offset, topic, _, word_count, *fields = head.split()
        # An adjective may carry a marker of its position, as in "galore(ip)".
        words = (
            word.partition("(")[0] for word in fields[: 2 * int(word_count, 16) : 2]
        )
        usages = frozenset(re.findall(r";u (\d+) n", head))
        synsets[offset] = Synset(tuple(words), gloss.strip(), usages, int(topic))
    return synsets


def _lines(path: Path) -> list[str]:
    """Return the lines of a file, without the indented licence that may head it."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]

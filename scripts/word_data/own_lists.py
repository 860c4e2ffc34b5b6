"""Reads the project's own short lists, kept in lists/."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

DIRECTORY = Path(__file__).parent / "lists"


def is_plain(word: str) -> bool:
    """Whether the word is made of a-z only."""
    return re.fullmatch("[a-z]+", word) is not None


def read_rows(name: str) -> list[list[str]]:
    """Return the fields of each line, without `#` comments and blank lines."""
    lines = (DIRECTORY / name).read_text(encoding="utf-8").splitlines()
    return [fields for line in lines if (fields := line.partition("#")[0].split())]


def read_words(name: str) -> set[str]:
    """Return the words of a list that may hold several to a line."""
    return _checked(name, [word for row in read_rows(name) for word in row])


def read_any_words(name: str) -> set[str]:
    """Return the words or `*` patterns of a list in any alphabet."""
    words = [word for row in read_rows(name) for word in row]
    for word in words:
        if not (word.islower() and re.sub("[-']", "", word.strip("*")).isalpha()):
            raise ValueError(f"{name}: {word!r} is not lower-case letters")
    return set(words)


def matcher(patterns: Iterable[str]) -> Callable[[str], bool]:
    """Return a test for whole words. A `*` at either end stands for any letters."""
    kinds: dict[tuple[bool, bool], list[str]] = defaultdict(list)
    for pattern in patterns:
        kinds[pattern[0] == "*", pattern[-1] == "*"].append(pattern.strip("*"))
    whole = set(kinds[False, False])
    starts, ends = tuple(kinds[False, True]), tuple(kinds[True, False])
    inside = re.compile("|".join(kinds[True, True]) or "(?!)")
    return lambda word: (
        word in whole
        or word.startswith(starts)
        or word.endswith(ends)
        or inside.search(word) is not None
    )


def read_pairs(name: str) -> list[tuple[str, str]]:
    """Return the `first/second` pairs of a list that may hold several to a line."""
    fields = [field.partition("/") for row in read_rows(name) for field in row]
    pairs = [(first, second) for first, _, second in fields]
    _checked(name, [word for pair in pairs for word in pair])
    return pairs


def read_tiered_words(name: str, tiers: tuple[int, ...]) -> dict[str, int]:
    """Return the tier of each word in a list of `TIER WORD...` lines."""
    by_label = {str(tier): tier for tier in tiers}
    tiered: dict[str, int] = {}
    for label, *words in read_rows(name):
        if label not in by_label:
            raise ValueError(f"{name}: {label!r} is not one of the tiers {tiers}")
        tiered.update(dict.fromkeys(_checked(name, words), by_label[label]))
    return tiered


def _checked(name: str, words: list[str]) -> set[str]:
    for word in words:
        if not is_plain(word):
            raise ValueError(f"{name}: {word!r} is not lower-case a-z")
    return set(words)

"""Grades each misspelling and finds it a correctly spelled twin.

A twin has the level, length and tier of its misspelling, and a double letter if
and only if that has one, so none of these tells a player which is which.
"""

import hashlib
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from .error_kinds import Kind
from .misspellings import Misspelling

SUBTLE_KINDS = (Kind.SUFFIX, Kind.WEAK_VOWEL, Kind.MOVED_DOUBLING)
LONG_WORD = 10
LEVEL_BY_POINTS = ("easy", "easy", "medium", "hard", "hard")


@dataclass(frozen=True)
class Pair:
    """One line for each of the two quiz files."""

    error: Misspelling
    twin: str
    level: str


class Look(NamedTuple):
    """What a player can tell about a word without knowing its spelling."""

    length: int
    tier: int
    has_double: bool


def pair_up(misspellings: list[Misspelling], tiers: dict[str, int]) -> list[Pair]:
    """Pair misspellings with words of `tiers`, omitting those that find no twin."""
    error_counts = Counter(error.right for error in misspellings)
    # Twins run short, so classics and the most misspelled words choose first.
    errors = sorted(
        misspellings,
        key=lambda error: (
            not error.is_classic,
            -error_counts[error.right],
            _scrambled(error.right),
        ),
    )
    free: defaultdict[tuple[Look, str], list[str]] = defaultdict(list)
    for word in sorted(tiers, key=lambda word: (error_counts[word], _scrambled(word))):
        for ending in _endings(word):
            free[_look(word, tiers[word]), ending].append(word)

    # Twins and corrections stay apart, so one answer never reveals another.
    twins: set[str] = set()
    taken: set[str] = set()
    pairs = []
    for error in errors:
        if error.right in twins:
            continue
        tier = tiers[error.right]
        candidates = (
            word
            for ending in _endings(error.right)
            for word in free[_look(error.wrong, tier), ending]
            if word not in taken and word != error.right
        )
        if twin := next(candidates, None):
            twins.add(twin)
            taken.update((twin, error.right))
            pairs.append(Pair(error, twin, _level(error, tier)))
    return pairs


def _level(error: Misspelling, tier: int) -> str:
    points = (
        tier > 10,
        tier > 20,
        len(error.right) >= LONG_WORD,
        error.kind in SUBTLE_KINDS,
    )
    return LEVEL_BY_POINTS[sum(points)]


def _look(spelling: str, tier: int) -> Look:
    return Look(len(spelling), tier, re.search(r"(.)\1", spelling) is not None)


def _endings(word: str) -> tuple[str, ...]:
    """Return the endings that a twin should share, best first."""
    return word[-3:], word[-2:], ""


def _scrambled(word: str) -> bytes:
    """Return a sort key that favours no part of the alphabet and never changes."""
    return hashlib.sha256(word.encode()).digest()

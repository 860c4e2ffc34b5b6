"""Picks the typos that make fair spelling questions."""

import re
from dataclasses import dataclass

from . import own_lists
from .error_kinds import Kind, classify
from .scowl import Scowl

SHORTEST_WORD = 5
RAREST_TIER = 50

# The last consonant of a stem like travel(l)ed, focus(s)ed or benefit(t)ed.
VARIABLE_DOUBLING = re.compile(
    "(?<=....)(ll?|(?<=[au])ss?|(?<=[^m][ei])tt?)(?=(e[ds]|ing|ers?|ment|s)?$)"
)


@dataclass(frozen=True)
class Misspelling:
    """A wrong spelling, the word it stands for and the kind of error."""

    wrong: str
    right: str
    kind: Kind
    is_classic: bool


def quiz_tiers(scowl: Scowl, candidates: set[str]) -> dict[str, int]:
    """Return the tier of each familiar candidate spelled alike in the US and UK."""
    shared = scowl.sizes("english-words", up_to=RAREST_TIER)
    usable = candidates - own_lists.read_words("quiz_dropped.txt")
    return {
        word: tier
        for word, tier in shared.items()
        if word in usable and len(word) >= SHORTEST_WORD
    }


def find_misspellings(
    typos: dict[str, str],
    scowl: Scowl,
    pronunciations: dict[str, list[str]],
    *,
    never_wrong: set[str],
) -> list[Misspelling]:
    """Return the typos that are a speller's errors and beyond argument."""
    classics = own_lists.read_words("quiz_classics.txt")
    excluded = scowl.every_entry() - classics
    excluded |= never_wrong | own_lists.read_words("quiz_dropped.txt")
    stems = set(scowl.core_tiers())
    found = []
    for wrong, right in sorted(typos.items()):
        if wrong in excluded or len(wrong) < SHORTEST_WORD:
            continue
        kind = classify(wrong, right, pronunciations.get(right, []), stems=stems)
        if kind and (wrong in classics or not _is_arguable(wrong, right, stems)):
            found.append(Misspelling(wrong, right, kind, wrong in classics))
    return found


def _is_arguable(wrong: str, right: str, stems: set[str]) -> bool:
    """Whether the pair follows a pattern in which English often allows both."""
    # Like adviser and advisor.
    agent = re.fullmatch("(.+)[eo](rs?)", right)
    if agent and wrong in (agent[1] + "e" + agent[2], agent[1] + "o" + agent[2]):
        return not stems.isdisjoint((agent[1], agent[1] + "e", agent[1][:-1]))
    # "Carefull" fits the next pattern, but is right nowhere.
    if right.endswith("ful"):
        return False
    return VARIABLE_DOUBLING.sub("-", wrong) == VARIABLE_DOUBLING.sub("-", right)

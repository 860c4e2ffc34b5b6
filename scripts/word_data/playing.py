"""Builds the list of playable words and their tiers.

SCOWL's size 95 is left out, since it admits misspellings. So are short words that
Wordnik lacks, and obscure stubs such as "judg", which would end a round of GHOST on the
way to "judge".

A tier is the smallest SCOWL size, up to 60, that has the word in a standard US or UK
spelling.
"""

from . import own_lists
from .scowl import TIERS, Scowl

# The next size, 95, admits misspellings.
LARGEST_PLAYABLE_SIZE = 80
COMMON_TIER = 35


def build_words(scowl: Scowl, wordnik: set[str]) -> set[str]:
    """Merge both sources, less the entries that would spoil a game."""
    core = scowl.core_tiers()
    scowl_words = set(scowl.sizes("*-words", up_to=LARGEST_PLAYABLE_SIZE))
    words = {
        word
        for word in scowl_words | wordnik
        if _looks_like_a_word(word, in_wordnik=word in wordnik, in_core=word in core)
    }
    # A stub such as "judg" would end a round of GHOST on the way to "judge".
    traps = _common_prefixes(core) - set(core) - (scowl_words & wordnik)
    words -= traps
    words -= own_lists.read_words("words_dropped.txt")
    kept = own_lists.read_words("words_kept.txt") & (scowl_words | wordnik)
    return words | kept | set(_additions())


def build_tiers(scowl: Scowl, words: set[str]) -> dict[str, int]:
    """Return the tier of each playable word that has one."""
    tiers = _additions() | scowl.core_tiers()
    return {word: tier for word, tier in tiers.items() if word in words}


def _additions() -> dict[str, int]:
    return own_lists.read_tiered_words("words_added.txt", TIERS)


def _looks_like_a_word(word: str, *, in_wordnik: bool, in_core: bool) -> bool:
    if len(word) < 2 or set(word).isdisjoint("aeiouy"):
        return False
    # SCOWL's short entries include many abbreviations.
    if len(word) <= 3:
        return in_wordnik
    return len(word) > 4 or in_wordnik or in_core


def _common_prefixes(tiers: dict[str, int]) -> set[str]:
    return {
        word[:length]
        for word, tier in tiers.items()
        if tier <= COMMON_TIER
        for length in range(4, len(word))
    }

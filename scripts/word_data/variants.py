"""Pairs US and UK spellings, which SCOWL lists apart and does not link."""

import re
from collections.abc import Iterator

from . import own_lists
from .scowl import TIERS, Scowl

# Each rule is a pattern in a US spelling and what the UK writes instead.
RULES = (
    ("o(?=r)", "ou"),
    ("(?<=[iyo])z", "s"),
    ("(?<=[bghrtv])er(?=ed|ing)", "r"),
    ("(?<=[bcghrtv])er(?!ed|ing)", "re"),
    ("(?<=[aeiou])l", "ll"),
    ("ll", "l"),
    ("(?<=en)s(?=[ei])", "c"),
    ("e(?=.)", "ae"),
    ("e(?!d?$)", "oe"),
    ("(?<=log)(?=s?$)", "ue"),
    ("(?<=log)(?=e[dr]|ing)", "u"),
    ("(?<=[^e])(?=able|ing|ment)", "e"),
    ("(?<=ship)(?=[ei])", "p"),
    ("o(?=l[dt])", "ou"),
)
# These fit a rule, but the UK writes their usual sense as the US does.
NOT_VARIANTS = {"hem", "prize", "prizes"}


def build_variants(scowl: Scowl, words: set[str]) -> set[tuple[str, str]]:
    """Return the (US, UK) spellings among the `words` that have a SCOWL tier."""
    american, british, shared = (
        words & set(scowl.sizes(f"{spelling}-words", up_to=TIERS[-1]))
        for spelling in ("american", "british", "english")
    )
    rules = [*RULES, *own_lists.read_pairs("variant_stems.txt")]
    return {
        (us, uk)
        for us in (american | shared) - NOT_VARIANTS
        # A word may differ in two places, as "maneuver" does.
        for near in _rewritten(us, rules)
        for uk in (near, *_rewritten(near, rules))
        if uk != us and (uk in british or (us in american and uk in shared))
    }


def _rewritten(word: str, rules: list[tuple[str, str]]) -> Iterator[str]:
    """Yield each spelling that one rule, applied in one place, gives."""
    for pattern, replacement in rules:
        for match in re.finditer(pattern, word):
            yield word[: match.start()] + replacement + word[match.end() :]

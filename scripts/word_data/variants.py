"""Pairs the accepted spellings of a word, which SCOWL lists apart.

Each word is respelled by rule or by stem, and the pair is kept if SCOWL has both halves
and marks one as regional. A pair that holds only in a lesser sense, such as check and
cheque, is left out, as are the variants that VarCon calls seldom used.
"""

import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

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
# VarCon also has spellings that it marks as seldom used, merely possible or improper.
ACCEPTED = r"tag: (None|Some\(Tag::(Eq|Variant)\))"
# Model-labelled. The first have become common, and a teacher would mark the second wrong.
NOW_ACCEPTED = {"donut", "donuts", "saree", "sarees", "tipi", "tipis"}
NOT_ACCEPTED = {
    "amidst",
    "amongst",
    "analytic",
    "cooky",
    "hah",
    "instal",
    "nite",
    "thru",
}
UNPLAYABLE = {
    ("cooperate", "co-operate"),
    ("cooperation", "co-operation"),
    ("coordinate", "co-ordinate"),
    ("email", "e-mail"),
    ("okay", "ok"),
}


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


def read_varcon(package: Path, words: set[str]) -> set[tuple[str, str]]:
    """Return the `words` that VarCon accepts for each other in every sense."""
    text = (package / "src/codegen.rs").read_text(encoding="utf-8")
    pairs: set[tuple[str, str]] = set()
    for entry in text.split("Entry {")[1:]:
        if "pos: None" in entry and "description: None" in entry:
            spellings = [
                word
                for variant in entry.split("Variant {")[1:]
                if (word := variant.split('"')[1]) in words
                and word.removesuffix("s") not in NOT_ACCEPTED
                and (word in NOW_ACCEPTED or re.search(ACCEPTED, variant))
            ]
            pairs.update(combinations(spellings, 2))
    return pairs | UNPLAYABLE


def _rewritten(word: str, rules: list[tuple[str, str]]) -> Iterator[str]:
    """Yield each spelling that one rule, applied in one place, gives."""
    for pattern, replacement in rules:
        for match in re.finditer(pattern, word):
            yield word[: match.start()] + replacement + word[match.end() :]

"""Builds the list of words that are masked.

It starts from the entries that cuss rates 1 or 2. The project's lists free innocent
words and neutral names for groups of people, and add what cuss lacks.
"""

from . import own_lists

VOWEL_SUFFIXES = ("ed", "ing", "ings", "er", "ers", "est")


def build_blocked(cuss: set[str], known: set[str]) -> set[str]:
    """Return the offensive stems, with their forms and compounds in `known`."""
    allowed = own_lists.read_words("blocked_allowed.txt")
    roots = own_lists.read_words("blocked_roots.txt")
    stems = (cuss | own_lists.read_words("blocked_added.txt")) - allowed
    inflected = {form for stem in stems for form in inflections(stem)} & known
    compounds = {word for root in roots for word in known if root in word}
    return (stems | inflected | compounds) - allowed


def inflections(stem: str) -> set[str]:
    """Return every regular form the stem might have; most are not words."""
    forms = {stem + "s"}
    if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(stem + "es")
    if stem.endswith("y"):
        forms.update(stem[:-1] + end for end in ("ies", "ied", "ier", "iest", "iness"))
    # An undoubled "tit" + "er" would be another word altogether.
    base = stem + stem[-1] if _must_double(stem) else stem.removesuffix("e")
    return forms | {base + suffix for suffix in VOWEL_SUFFIXES}


def _must_double(stem: str) -> bool:
    """Whether the stem's only vowel stands just before its last letter."""
    vowels = [index for index, letter in enumerate(stem) if letter in "aeiou"]
    return vowels == [len(stem) - 2] and stem[-1] not in "wxy"

"""Finds the words that each inflected form comes from."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Base(NamedTuple):
    """A word in one part of speech."""

    word: str
    part_of_speech: str


def find_bases(
    bases: Iterable[Base],
    irregular: dict[tuple[str, str], list[str]],
    words: set[str],
) -> dict[str, list[Base]]:
    """Return the `bases` that each of the `words` is a form of."""
    known = set(bases)
    found = defaultdict(list)
    for base in sorted(known):
        for form in _regular_forms(base, words):
            if (form, base.part_of_speech) not in irregular:
                found[form].append(base)
    for (form, part), listed in irregular.items():
        if form in words and form not in listed:
            for base in sorted(known & {Base(word, part) for word in listed}):
                found[form].append(base)
    # "Singed" comes from "singe" alone, because "sing" has a past of its own.
    strong = {
        Base(word, part)
        for (form, part), listed in irregular.items()
        if part == "verb" and not form.endswith(("ed", "ing", "s"))
        for word in listed
    }
    for form, candidates in found.items():
        if form.endswith("ed"):
            found[form] = [b for b in candidates if b not in strong] or candidates
    return dict(found)


def describe(form: str, base: Base) -> str:
    """Return how the form stands to its base, as in "plural of CAT"."""
    if base.part_of_speech == "noun":
        relation = "plural"
    elif base.part_of_speech == "verb":
        relation = "form"
    else:
        relation = "superlative" if form.endswith("st") else "comparative"
    return f"{relation} of {base.word.upper()}"


def _regular_forms(base: Base, words: set[str]) -> set[str]:
    word = base.word
    if base.part_of_speech == "noun":
        return (_with_s(word) | {re.sub("man$", "men", word)} - {word}) & words
    if base.part_of_speech == "verb":
        return (_with_s(word) | _with(word, "ed") | _with(word, "ing")) & words
    if base.part_of_speech == "adjective":
        # Without a superlative beside it, a word in -er is a noun such as "owner".
        superlatives = _with(word, "est") & words
        return superlatives and superlatives | _with(word, "er") & words
    return set()


def _with_s(word: str) -> set[str]:
    if re.search("(s|x|z|sh)$", word):
        return {word + "es"}
    if re.search("(ch|o)$", word):
        return {word + "es", word + "s"}
    return {re.sub("(?<=[^aeiou])y$", "ie", word) + "s"}


def _with(word: str, suffix: str) -> set[str]:
    """Return the spellings that the word may have before a suffix such as -ed."""
    if suffix != "ing":
        word = re.sub("(?<=[^aeiou])y$", "i", word)
    elif word.endswith("e"):
        return {word + suffix, word[:-1] + suffix}
    doubled = word + word[-1] + suffix
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word):
        return {doubled}
    if re.search("[^aeiou][aeiou][^aeiouwy]$", word):
        return {doubled, word + suffix}
    return {word.removesuffix("e") + suffix}

"""Reads Spanish, and adds the regular forms that its dictionaries leave out.

Derived forms that wordfreq has and the dictionaries lack are doubtful.
"""

import re
from pathlib import Path

from .. import sources
from . import hunspell
from .lexicon import Lexicon
from .usage import Usage

WITH_PRONOUNS = re.compile("(.+?)((me|te|se|nos|os)(l[aeo]s?)?|l[aeo]s?)")
UNSTRESSED = str.maketrans("áéíóú", "aeiou")
# A diminutive, a superlative or an adverb, and what its headword may end in.
DERIVED = re.compile("(.{3,}?)(?:(?:e?c)?it[ao]s?|ísim[ao]s?|a?mente)")
HEADWORD_ENDS = ("o", "a", "e", "")
RESPELLED = {"qu": "c", "gu": "g", "c": "z"}


def read(cache: Path, usage: Usage) -> Lexicon:
    """Return Spain's words, and the American and derived ones that are in use."""
    lexicon = hunspell.read(sources.SPANISH.fetch(cache))
    for package in (sources.MEXICAN, sources.ARGENTINE):
        regional = hunspell.read(package.fetch(cache))
        lexicon.names |= regional.names
        for headword, forms in regional.forms.items():
            if usage.is_native(headword) and headword not in lexicon.names:
                lexicon.add(headword, filter(usage.of, forms))
    words = lexicon.words()
    headwords = {word.translate(UNSTRESSED): word for word in sorted(lexicon.forms)}
    verbs = {
        form.translate(UNSTRESSED): headword
        for headword in sorted(lexicon.forms)
        if headword.endswith(("ar", "er", "ir", "ír"))
        for form in lexicon.forms[headword]
    }
    for word in usage.zipf.keys() - words - lexicon.names:
        if not (word.isalpha() and usage.is_native(word)):
            continue
        match = WITH_PRONOUNS.fullmatch(word)
        if match and (verb := verbs.get(match[1].translate(UNSTRESSED))):
            if match[1] == verb or match[1].endswith(("ándo", "éndo")):
                lexicon.add(verb, {word})
            # Without the written stress of an order, it is likelier a slip or a name.
            elif match[1] != match[1].translate(UNSTRESSED):
                lexicon.doubt(verb, {word})
        for base in _bases(word):
            if base in headwords:
                lexicon.doubt(headwords[base], {word})
    return lexicon


def _bases(word: str) -> list[str]:
    """Return the unstressed headwords that the word could be derived from."""
    if not (match := DERIVED.fullmatch(word)):
        is_plural = re.fullmatch(".{4,}[aeo]s", word)
        return [word[:-1].translate(UNSTRESSED)] if is_plural else []
    stem = match[1].translate(UNSTRESSED)
    stems = [stem] + [
        stem.removesuffix(end) + plain
        for end, plain in RESPELLED.items()
        if stem.endswith(end)
    ]
    return [stem + end for stem in stems for end in HEADWORD_ENDS]

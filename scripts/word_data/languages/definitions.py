"""Chooses the one or two lines that define a language's everyday words.

It is Wiktionary's first sense, cut to a clause, unless that is coarse or holds markup.
An inflection shows its headword's.
"""

import re
import textwrap
from collections import defaultdict

from ..definitions import MOST_LINES
from ..glosses import LONGEST_GLOSS
from .catalog import Language
from .lexicon import Lexicon
from .usage import Usage
from .wiktionary import COARSE

# Wiki markup, references to other senses, and the holes that templates have left.
DEBRIS = re.compile(r"[][|{}<>=*_#]|\(\s*\)|\s[,.)]|^[^\w(„«]|[:,]$|https?:")
CLAUSE_END = re.compile(r"(?<=.{20})(?: ?;| —|(?<=\w{4})\. )(?![^()]*\))")


def build_definitions(
    language: Language,
    lexicon: Lexicon,
    usage: Usage,
    *,
    spellings: dict[str, str],
    blocked: set[str],
) -> dict[str, list[str]]:
    """Define each word of `spellings` as it is spelled there."""
    alphabet = language.alphabet
    headwords = defaultdict(list)
    for headword, forms in lexicon.forms.items():
        if headword in lexicon.senses:
            for form in forms:
                word = alphabet.fold(form)
                if spellings.get(word) == alphabet.unligatured(form):
                    headwords[word].append(headword)

    def is_fit(sense: str) -> bool:
        words = map(alphabet.fold, re.findall(r"\w+", sense.lower()))
        is_flawed = DEBRIS.search(sense) or COARSE.search(sense)
        return not is_flawed and blocked.isdisjoint(words)

    definitions = {}
    for word, found in headwords.items():
        lines = []
        for headword in sorted(
            set(found),
            key=lambda it: (it != spellings[word], -usage.of(it), it.istitle(), it),
        ):
            # A later sense would often mislead, so a flawed first one leaves a gap.
            if is_fit(sense := lexicon.senses[headword][0]):
                is_own = alphabet.fold(headword.lower()) == word
                label = "" if is_own else headword.upper() + language.colon
                clause = CLAUSE_END.split(sense)[0]
                text = textwrap.shorten(clause, LONGEST_GLOSS, placeholder="…")
                lines.append(label + text.removesuffix("."))
        if lines:
            definitions[word] = lines[:MOST_LINES]
    return definitions

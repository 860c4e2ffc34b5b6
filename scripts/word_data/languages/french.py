"""Reads French in both its spellings, and the newer words that Wiktionary has."""

import re
from pathlib import Path

from .. import sources
from . import hunspell, wiktionary
from .lexicon import Lexicon
from .usage import Usage

# Wiktionary also has every old spelling and common slip.
NO_WORD = re.compile("orthographe|variante|abréviation|graphie|sigle", re.IGNORECASE)
LEAST_USE = 230


def read(cache: Path, usage: Usage) -> Lexicon:
    """Return the classical and the reformed spellings, with their senses."""
    lexicon = hunspell.read(sources.FRENCH.fetch(cache))
    folder = sources.FRENCH_REFORMED.fetch(cache) / "usr/share/hunspell"
    for headword, forms in hunspell.read(folder, "fr").forms.items():
        lexicon.add(headword, forms)
    senses = wiktionary.read_senses(sources.FRENCH_GLOSSES.fetch(cache))
    lexicon.senses = {word: senses[word] for word in senses if word.islower()}
    for headword in lexicon.forms.keys() - senses.keys():
        if "-" in headword or headword in lexicon.names:
            lexicon.doubt(headword, lexicon.forms.pop(headword))
    for word in lexicon.senses.keys() - lexicon.words() - lexicon.names:
        is_used = usage.of(word) >= LEAST_USE and usage.is_native(word)
        is_name = word.title() in senses
        if is_used and not is_name and not NO_WORD.search(senses[word][0]):
            lexicon.doubt(word, filter(usage.of, (word, f"{word}s")))
    return lexicon

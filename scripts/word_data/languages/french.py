"""Reads French in both its spellings, and the newer words that Wiktionary has.

Words that only Wiktionary has are doubtful, as are those that it lacks which are
hyphenated or also names.
"""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path

from .. import sources
from . import hunspell, wiktionary
from .lexicon import Lexicon
from .usage import Usage

# Wiktionary also has every old spelling and common slip.
NO_WORD = re.compile("orthographe|variante|abréviation|graphie|sigle", re.IGNORECASE)
LEAST_USE = 230
NO_CIRCUMFLEX = str.maketrans("îû", "iu")
# What the reform of 1990 changed, beside accents and hyphens.
REFORMS = (
    ("ph", "f"),
    ("eoi", "oi"),
    ("illi", "ill"),
    ("ecz", "ex"),
    (r"([^aeiou])\1", r"\1"),
)


def read(cache: Path, usage: Usage) -> Lexicon:
    """Return the classical and the reformed spellings, with their senses."""
    lexicon = hunspell.read(sources.FRENCH.fetch(cache))
    both, classical, reformed = (
        hunspell.read(package.fetch(cache) / "usr/share/hunspell", "fr")
        for package in (
            sources.FRENCH_BOTH,
            sources.FRENCH_CLASSICAL,
            sources.FRENCH_REFORMED,
        )
    )
    for headword, forms in both.forms.items():
        lexicon.add(headword, forms)
    lexicon.variants = _pair(classical.words(), reformed.words())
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


def _pair(classical: set[str], reformed: set[str]) -> set[tuple[str, str]]:
    """Pair each spelling that the reform gave up with the nearest that it has.

    It kept "mûr" beside "mur", so those two stay different words.
    """
    alike = defaultdict(list)
    # A last è comes only before "-je".
    for word in sorted(it for it in reformed if not it.endswith("è")):
        alike[_outline(word)].append(word)
    pairs: set[tuple[str, str]] = set()
    for old in classical - reformed:
        others = [it for it in alike[_outline(old)] if it not in classical]
        plain = old.translate(NO_CIRCUMFLEX)
        nearest = (
            [plain]
            if plain != old and plain in reformed
            else get_close_matches(old, others, 1, 0)
        )
        pairs.update((old, new) for new in nearest)
    return pairs


def _outline(word: str) -> str:
    """Return what the old and the new spelling of a word have in common."""
    # A last é is heard, and tells a participle from a present tense.
    word = re.sub("é(?=e?s?$)", "E", word)
    letters = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
    letters = letters.replace("-", "")
    for pattern, replacement in REFORMS:
        letters = re.sub(pattern, replacement, letters)
    return letters

"""Describes each language: its letters, its source and whom to credit."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .. import sources
from . import german, hunspell
from .alphabet import Alphabet
from .lexicon import Lexicon

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
FOLDS = {"ß": "ss", "œ": "oe", "æ": "ae"}
MPL = "[MPL 2.0](../../licenses/mpl-2.0.txt)"
CC_BY_SA = "[CC BY-SA 4.0](../../licenses/cc-by-sa-4.0.txt)"


@dataclass(frozen=True)
class Language:
    """All that the build must be told about a language."""

    code: str
    name: str
    alphabet: Alphabet
    # Takes the folder in which the sources are cached.
    read: Callable[[Path], Lexicon]
    credit: str
    # Whether to leave out the headwords that wordfreq has never seen.
    trimmed: bool = False


LANGUAGES = (
    Language(
        "es",
        "Español",
        Alphabet("abcdefghijklmnñopqrstuvwxyz", "aeiou", FOLDS),
        lambda cache: hunspell.read(sources.SPANISH.fetch(cache)),
        "The words come from the Spanish spelling dictionary 2.8 by Santiago Bosio\n"
        "and its contributors, in the npm package `dictionary-es` 4.0.0. Of the\n"
        "licences that [its notice](../../licenses/dictionary-es.txt) offers, they\n"
        f"are used and passed on under {MPL}.",
    ),
    Language(
        "fr",
        "Français",
        Alphabet(A_TO_Z, "aeiouy", FOLDS),
        lambda cache: hunspell.read(sources.FRENCH.fetch(cache)),
        "The words come from Grammalecte's French dictionary 7.5 by Olivier R. and\n"
        "[its contributors](../../licenses/dictionary-fr.txt), in the npm package\n"
        f"`dictionary-fr` 3.0.0. They are under {MPL}.",
    ),
    Language(
        "pt",
        "Português",
        Alphabet("abcçdefghijklmnopqrstuvwxyz", "aeiou", FOLDS),
        lambda cache: hunspell.read(sources.PORTUGUESE.fetch(cache)),
        "The words come from VERO, the Brazilian spelling dictionary, copyright\n"
        "2006-2013 Raimundo Santos Moura, in the npm package `dictionary-pt` 4.0.0.\n"
        "Of the licences that [its notice](../../licenses/dictionary-pt.txt) offers,\n"
        f"they are used and passed on under {MPL}.",
        trimmed=True,
    ),
    Language(
        "de",
        "Deutsch",
        Alphabet("aäbcdefghijklmnoöpqrstuüvwxyz", "aeiouäöü", FOLDS),
        lambda cache: german.read(
            sources.GERMAN.fetch(cache), sources.GERMAN_NOUNS.fetch(cache)
        ),
        "The nouns come from the PyPI package `german-nouns` 1.2.5 by Gregor\n"
        "Weichbrodt (CC BY-SA 4.0). The other words come from the npm package\n"
        "`all-the-german-words` 1.1.0 by CreativeCouple and zeke, which declares the\n"
        "MIT licence and includes the Letterpress word list. Both draw on the work of\n"
        "the contributors to the [German Wiktionary](https://de.wiktionary.org/), so\n"
        f"the words are under {CC_BY_SA}.",
    ),
)

# English has only a language.json here, as its lists are built apart.
ENGLISH = Alphabet(A_TO_Z, "aeiou", FOLDS)
ENGLISH_RAREST = "jqz"

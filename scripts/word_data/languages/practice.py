"""Chooses the everyday words from which a language's practice is drawn.

They are its 2,500 commonest headwords of 4 to 14 letters, less names and any word that
an accent or a capital could turn into another.
"""

from .. import own_lists
from .catalog import Language
from .lexicon import Lexicon
from .usage import Usage

WORDS = 2500
LENGTHS = range(4, 15)
# How much rarer a word must be, in hundredths of a power of ten, to be a letter harder.
RARITY_A_LETTER = 25


def build_practice(
    language: Language, lexicon: Lexicon, usage: Usage, askable: set[str]
) -> list[str]:
    """Return the commonest headwords whose folded forms are `askable`, easiest first."""
    headwords = {
        headword.lower(): headword
        for headword in sorted(lexicon.forms)
        if headword.isalpha()
        and len(headword) in LENGTHS
        and language.alphabet.fold(headword.lower()) in askable
        and (headword in lexicon.senses or not lexicon.senses)
        and headword.lower() not in lexicon.names
        and usage.is_native(headword.lower())
    }
    commonest = sorted(headwords.values(), key=lambda it: (-usage.of(it), it))[:WORDS]
    dropped = own_lists.read_any_words(f"{language.code}/practice_dropped.txt")
    # German's "Denke" and "bürgern" owe their counts to a word of the other case.
    forms: dict[bool, set[str]] = {True: set(), False: set()}
    for headword in lexicon.forms:
        forms[headword.islower()].update(lexicon.forms[headword])
    kept = [
        word
        for word in commonest
        if word.lower() not in dropped and word.lower() not in forms[not word.islower()]
    ]
    return sorted(kept, key=lambda it: len(it) * RARITY_A_LETTER - usage.of(it))

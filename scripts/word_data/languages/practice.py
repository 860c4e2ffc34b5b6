"""Chooses the everyday words from which a language's practice is drawn."""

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
    return sorted(commonest, key=lambda it: len(it) * RARITY_A_LETTER - usage.of(it))

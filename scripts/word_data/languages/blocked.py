"""Builds a language's list of words that are masked.

A word whose everyday sense is innocent is not blocked, and one that is mostly heard as
vulgar is blocked in every sense. German verbs and adjectives have only their regular
forms, so block them by pattern. Read the change to blocked.txt afterwards: folding can
catch an innocent word, as Portuguese "anal" does "anais".
"""

from collections.abc import Iterable

from .. import own_lists
from .catalog import Language
from .lexicon import Lexicon


def build_blocked(
    language: Language, lexicon: Lexicon, attested: Iterable[str]
) -> set[str]:
    """Return the listed words and their forms, and what the patterns match, folded.

    Entries keep their accents, so that "coño" or "pédé" takes no other word's forms.
    """
    alphabet = language.alphabet
    entries = own_lists.read_any_words(f"{language.code}/blocked_added.txt")
    headwords = {entry for entry in entries if "*" not in entry}
    blocked = headwords | set(filter(own_lists.matcher(entries - headwords), attested))
    for headword in headwords:
        # Hunspell's prefixes make other words, not forms of this one.
        forms = lexicon.every_form(headword) | lexicon.forms.get(
            headword.title(), set()
        )
        blocked.update(form for form in forms if form[:1] == headword[0])
    allowed = own_lists.matcher(
        own_lists.read_any_words(f"{language.code}/blocked_allowed.txt")
    )
    folded = set(map(alphabet.fold, blocked))
    return {word for word in folded if alphabet.spells(word) and not allowed(word)}

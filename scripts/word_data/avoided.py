"""Builds the generous list of English words that the bot never volunteers.

A false entry costs little, so it takes the project's stems, safetext's list, and every
word whose first sense in WordNet is unfit.
"""

from . import glosses, own_lists
from .blocked import inflections
from .wordnet import Sense


def build_avoided(
    listed: set[str],
    senses: dict[str, list[Sense]],
    *,
    words: set[str],
    blocked: set[str],
) -> set[str]:
    """Return the playable words that could offend, less the blocked ones."""
    is_added = own_lists.matcher(own_lists.read_any_words("avoided_added.txt"))
    is_allowed = own_lists.matcher(own_lists.read_any_words("avoided_allowed.txt"))
    stems = listed | own_lists.read_words("definitions_dropped.txt")
    stems.update(filter(is_added, words))
    stems.update(
        word
        for word, ranked in senses.items()
        if ranked and not glosses.is_fit(ranked[0].synset, blocked)
    )
    stems = {stem for stem in stems & words if not is_allowed(stem)}
    forms = {form for stem in stems for form in inflections(stem)} & words
    return {word for word in (stems | forms) - blocked if not is_allowed(word)}

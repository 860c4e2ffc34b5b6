"""Builds a language's generous list of words that the bot never volunteers."""

from .. import own_lists
from .catalog import Language
from .lexicon import Lexicon
from .wiktionary import COARSE

FEW_SENSES = 3


def build_avoided(
    language: Language,
    lexicon: Lexicon,
    listed: set[str],
    *,
    words: set[str],
    basic: set[str],
    blocked: set[str],
) -> set[str]:
    """Return the playable words that could offend, folded, less the blocked ones.

    Others' lists and the glosses accuse too many `basic` words, such as French
    "chat", so only the project's own list can name those.
    """
    fold = language.alphabet.fold
    added = own_lists.read_any_words(f"{language.code}/avoided_added.txt")
    allowed = own_lists.read_any_words(f"{language.code}/avoided_allowed.txt")
    is_added = own_lists.matcher(map(fold, added))
    is_allowed = own_lists.matcher(map(fold, allowed))
    suspects = set(map(fold, listed)) | blocked
    avoided = set(filter(is_added, words)) | (suspects - basic)
    for headword in lexicon.forms.keys() | lexicon.doubtful.keys():
        word, senses = fold(headword.lower()), lexicon.senses.get(headword, [])
        # A later sense counts only for a word that has few others.
        telling = senses if len(senses) <= FEW_SENSES else senses[:1]
        is_suspect = word in suspects or any(map(COARSE.search, telling))
        if (is_added(word) or is_suspect) and not is_allowed(word):
            forms = set(map(fold, lexicon.every_form(headword)))
            if is_added(word):
                avoided |= forms
            elif word not in basic or word in blocked:
                avoided |= forms - basic
    return {word for word in (avoided & words) - blocked if not is_allowed(word)}

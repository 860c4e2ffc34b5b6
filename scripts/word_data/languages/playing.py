"""Chooses a language's playable words and their tiers."""

from .. import own_lists
from .catalog import Language
from .lexicon import Lexicon

# How many words have each tier or a lower one. They exceed English's sizes, since
# inflections and compounds fill the ranks.
TIER_ENDS = {
    10: 4_000,
    20: 11_000,
    35: 50_000,
    40: 60_000,
    50: 90_000,
    55: 100_000,
    60: 115_000,
}
# Penalties, in hundredths of a power of ten, for counts that overstate a word.
# Names, abbreviations and slips of the finger inflate those of short words.
SHORT_PENALTIES = {2: 180, 3: 150, 4: 115, 5: 55}
BORROWED_PENALTY = 70
EVERYDAY_TIER = 35
# The length of the longest English word. Only a few German compounds exceed it.
LONGEST = 45


def build_spellings(
    language: Language, lexicon: Lexicon, zipf: dict[str, int]
) -> dict[str, str]:
    """Return the folded form of every playable spelling."""
    alphabet = language.alphabet
    spellings = _additions(language)
    for spelling in spellings:
        if not alphabet.spells(alphabet.fold(spelling)):
            raise ValueError(f"{spelling!r} is not in the alphabet of {language.name}")
    for headword, forms in lexicon.forms.items():
        if language.trimmed and headword not in zipf:
            forms = {form for form in forms if form in zipf}
        spellings |= forms
    dropped = own_lists.read_any_words(f"{language.code}/words_dropped.txt")
    vowels = set(alphabet.vowels)
    return {
        spelling: word
        for spelling in spellings
        if 1 < len(word := alphabet.fold(spelling)) <= LONGEST
        and alphabet.spells(word)
        and not vowels.isdisjoint(word)
        and word not in dropped
    }


def build_tiers(
    language: Language,
    spellings: dict[str, str],
    names: set[str],
    zipf: dict[str, int],
    english_zipf: dict[str, int],
) -> dict[str, int]:
    """Rank the folded words by their commonest spelling, and cut them into tiers."""
    scores: dict[str, int] = {}
    for spelling, word in spellings.items():
        if frequency := zipf.get(spelling.casefold()):
            score = frequency - SHORT_PENALTIES.get(len(word), 0)
            # Much of such a count belongs to the name or to the English word.
            if spelling in names or english_zipf.get(spelling, 0) > frequency:
                score -= BORROWED_PENALTY
            scores[word] = max(score, scores.get(word, score))
    ranked = sorted(scores, key=lambda word: (-scores[word], word))
    tiers: dict[str, int] = {}
    for tier, end in TIER_ENDS.items():
        tiers |= dict.fromkeys(ranked[len(tiers) : end], tier)
    for word in map(language.alphabet.fold, _additions(language)):
        tiers[word] = min(tiers.get(word, EVERYDAY_TIER), EVERYDAY_TIER)
    return tiers


def _additions(language: Language) -> set[str]:
    return own_lists.read_any_words(f"{language.code}/words_added.txt")

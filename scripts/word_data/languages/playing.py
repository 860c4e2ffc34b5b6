"""Chooses a language's playable words, their tiers and how each is written.

Short words, names and words that are commoner in English are marked down, because other
uses inflate their counts. The tiers are larger than English's, since inflections fill
the ranks.
"""

from .. import own_lists
from .catalog import Language
from .lexicon import Forms, Lexicon
from .usage import Usage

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
BASIC_TIER = 20
EVERYDAY_TIER = 35
# The length of the longest English word. Only a few German compounds exceed it.
LONGEST = 45
# Below this, what no dictionary confirms is nearly always a name or an abbreviation.
SHORTEST_DOUBTFUL = 5


def build_spellings(language: Language, lexicon: Lexicon) -> dict[str, str]:
    """Return the folded form of every spelling that a dictionary confirms."""
    alphabet = language.alphabet
    for spelling in _additions(language):
        if not alphabet.spells(alphabet.fold(spelling)):
            raise ValueError(f"{spelling!r} is not in the alphabet of {language.name}")
    return _playable(language, lexicon.forms | {"": _additions(language)})


def build_doubtful(
    language: Language, lexicon: Lexicon, words: set[str]
) -> dict[str, str]:
    """Return the same for the other playable spellings, given the confirmed `words`."""
    return {
        spelling: word
        for spelling, word in _playable(language, lexicon.doubtful).items()
        if word not in words and len(word) >= SHORTEST_DOUBTFUL
    }


def without_stubs(
    spellings: dict[str, str], tiers: dict[str, int], doubtful: dict[str, str]
) -> dict[str, str]:
    """Leave out each doubtful or joined word that begins an everyday one.

    French "par-ci" would end a round of GHOST on the way to "parcimonie".
    """
    beginnings = {
        word[:length]
        for word, tier in tiers.items()
        if tier <= EVERYDAY_TIER
        for length in range(1, len(word))
    }
    return {
        spelling: word
        for spelling, word in (spellings | doubtful).items()
        if word not in beginnings
        or word in tiers
        or not (spelling in doubtful or "-" in spelling)
    }


def rank_spellings(
    language: Language, spellings: dict[str, str], usage: Usage
) -> dict[str, list[str]]:
    """Return the ways to write each folded word, the commonest first."""
    added = _additions(language)
    best_last = sorted(
        spellings, key=lambda it: (it in added, usage.of(it), "-" not in it, it)
    )
    ranked: dict[str, dict[str, None]] = {}
    for spelling in reversed(best_last):
        written = language.alphabet.unligatured(spelling)
        ranked.setdefault(spellings[spelling], {})[written] = None
    return {word: list(ways) for word, ways in ranked.items()}


def build_tiers(
    language: Language, spellings: dict[str, str], names: set[str], usage: Usage
) -> dict[str, int]:
    """Rank the folded words by their commonest spelling, and cut them into tiers."""
    scores: dict[str, int] = {}
    for spelling, word in spellings.items():
        if frequency := usage.of(spelling):
            score = frequency - SHORT_PENALTIES.get(len(word), 0)
            # Much of such a count belongs to the name or to the English word.
            if spelling in names or usage.is_english(spelling):
                score -= BORROWED_PENALTY
            scores[word] = max(score, scores.get(word, score))
    ranked = sorted(scores, key=lambda word: (-scores[word], word))
    tiers: dict[str, int] = {}
    for tier, end in TIER_ENDS.items():
        tiers |= dict.fromkeys(ranked[len(tiers) : end], tier)
    for word in map(language.alphabet.fold, _additions(language)):
        tiers[word] = min(tiers.get(word, EVERYDAY_TIER), EVERYDAY_TIER)
    return tiers


def _playable(language: Language, forms: Forms) -> dict[str, str]:
    alphabet = language.alphabet
    dropped = own_lists.read_any_words(f"{language.code}/words_dropped.txt")
    vowels = {*alphabet.vowels, "y"}
    return {
        spelling: word
        for headword, spellings in forms.items()
        if alphabet.fold(headword.lower()) not in dropped
        for spelling in spellings
        if 1 < len(word := alphabet.fold(spelling)) <= LONGEST
        and alphabet.spells(word)
        and not vowels.isdisjoint(word)
        and word not in dropped
    }


def _additions(language: Language) -> set[str]:
    return own_lists.read_any_words(f"{language.code}/words_added.txt")

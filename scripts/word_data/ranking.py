"""Puts each word's senses in order, the likeliest first."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from .wordnet import Sense

# Lexicographer files, which WordNet's lexnames(5) page lists.
FOOD = 13
PLANT = 20


def rank_senses(
    senses: dict[str, list[Sense]], variants: Iterable[tuple[str, str]]
) -> dict[str, list[Sense]]:
    """Return the senses by their counts, and by rules of thumb where those tie."""
    senses = dict(senses)
    # The tagged texts are American, so they say nothing of a UK spelling.
    for us, uk in sorted(variants):
        counts = {sense.synset: sense.count for sense in senses.get(us, [])}
        senses[uk] = [
            replace(sense, count=max(sense.count, counts.get(sense.synset, 0)))
            for sense in senses.get(uk, [])
        ]
    return {word: _ranked(word, found) for word, found in senses.items()}


def _ranked(word: str, senses: list[Sense]) -> list[Sense]:
    if len(senses) < 2:
        return senses
    sizes = Counter(sense.part_of_speech for sense in senses)
    parts = ["noun", "verb", "adjective", "adverb"]
    # A word such as "aquatic" is an adjective that is sometimes used as a noun.
    if sizes["adjective"] >= max(sizes.values()):
        parts.sort(key=lambda part: part != "adjective")
    topics = {sense.synset.topic for sense in senses}

    def is_secondary(sense: Sense) -> bool:
        """Whether it is like "wood of spruce trees", or the plant behind a fruit."""
        if sense.part_of_speech != "noun":
            return False
        if {FOOD, PLANT} <= topics and sense.synset.topic in (FOOD, PLANT):
            return sense.synset.topic == PLANT
        opening = re.split('[;"]', sense.synset.gloss)[0]
        return word in re.findall("[a-z]+", opening)

    # Sense numbers run from 1 in each part of speech, so renumber after the demotions.
    places: Counter[str] = Counter()
    keys = {}
    for sense in sorted(senses, key=lambda s: (-s.count, is_secondary(s), s.number)):
        part = sense.part_of_speech
        places[part] += 1
        keys[sense] = (-sense.count, places[part], parts.index(part))
    return sorted(senses, key=keys.__getitem__)

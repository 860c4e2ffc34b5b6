"""Chooses the one or two lines that define each playable word.

A line is a label and at most 100 characters. The second is from another part of speech
if it can be, and is left out if WordNet's tagged texts use only the first. An
inflection shows its base word's first sense, and its own too if it has one.
"""

from typing import NamedTuple

from . import glosses, own_lists
from .inflections import Base, describe, find_bases
from .wordnet import Sense

OWN_LIST = "definitions_added.txt"
MOST_LINES = 2


class Meaning(NamedTuple):
    """A line of a definition, and how often WordNet's tagged texts use it."""

    label: str
    text: str
    uses: int


def build_definitions(
    senses: dict[str, list[Sense]],
    irregular: dict[tuple[str, str], list[str]],
    *,
    words: set[str],
    blocked: set[str],
) -> dict[str, list[str]]:
    """Return the finished lines of each word that can be defined."""
    # The blocked list allows a few forms of its words, such as "damning".
    blocked_bases = (
        Base(word, sense.part_of_speech)
        for word in blocked
        for sense in senses.get(word, [])
    )
    blocked = blocked | set(find_bases(blocked_bases, irregular, words))
    words = words - blocked - own_lists.read_words("definitions_dropped.txt")
    own = _read_own(words, blocked)
    meanings = {
        word: _fit_meanings(senses[word], blocked) for word in words & set(senses)
    }

    # An inflection takes its base's best meaning, and ours outrank WordNet's.
    best: dict[Base, Meaning] = {}
    for word in meanings.keys() | own.keys():
        listed = meanings.get(word, [])
        uses = max((meaning.uses for meaning in listed), default=0) + 1
        for meaning in [m._replace(uses=uses) for m in own.get(word, [])] + listed:
            best.setdefault(Base(word, meaning.label), meaning)
    bases = find_bases(best, irregular, words)

    definitions = {}
    for word in words:
        inherited = [
            best[base]._replace(label=describe(word, base))
            for base in bases.get(word, [])
        ]
        if chosen := own.get(word) or _choose(meanings.get(word, []), inherited):
            definitions[word] = [
                f"{meaning.label}: {meaning.text}" for meaning in chosen
            ]
    return definitions


def _fit_meanings(senses: list[Sense], blocked: set[str]) -> list[Meaning]:
    return [
        Meaning(sense.part_of_speech, glosses.shorten(sense.synset.gloss), sense.count)
        for sense in senses
        if glosses.is_fit(sense.synset, blocked)
    ]


def _choose(direct: list[Meaning], inherited: list[Meaning]) -> list[Meaning]:
    """Choose among a word's own meanings and those of the words it is a form of."""
    inherited = sorted(inherited, key=lambda meaning: -meaning.uses)
    if direct and inherited:
        return sorted((direct[0], inherited[0]), key=lambda meaning: -meaning.uses)
    if not (meanings := direct or inherited):
        return []
    first, *others = meanings
    # Beside a meaning in known use, one that the tagged texts never use is obscure.
    others = [meaning for meaning in others if meaning.uses or not first.uses]
    others = [meaning for meaning in others if meaning.text != first.text]
    # Another part of speech comes next, since a verb may outrank a well-known noun.
    others.sort(key=lambda meaning: meaning.label == first.label)
    return [first, *others][:MOST_LINES]


def _read_own(words: set[str], blocked: set[str]) -> dict[str, list[Meaning]]:
    own: dict[str, list[Meaning]] = {}
    for word, *fields in own_lists.read_rows(OWN_LIST):
        line = " ".join(fields)
        label, _, text = line.partition(": ")
        own.setdefault(word, []).append(Meaning(label, text, 0))
        if word not in words:
            problem = "is blocked, dropped or not playable"
        elif not 0 < len(text) <= glosses.LONGEST_GLOSS:
            problem = f"needs a label and 1 to {glosses.LONGEST_GLOSS} characters"
        elif glosses.holds_any(line, blocked):
            problem = "is defined with a blocked word"
        elif len(own[word]) > MOST_LINES:
            problem = f"has more than {MOST_LINES} lines"
        else:
            continue
        raise ValueError(f"{OWN_LIST}: {word!r} {problem}")
    return own

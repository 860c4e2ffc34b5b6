"""Reads the spelling quiz's lists, and refuses any entry that would be unfair.

Every word is asked both rightly and wrongly at one level, so which word it is tells a
player nothing about the answer.

A word must be playable, defined, and spelled alike in the US and the UK. Its
misspelling must be no word or name, and one edit from no other everyday word with the
same first letter. Length and double letters are about as common among the wrong
spellings of a level as among the right; keep that balance when adding words.
"""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from . import own_lists
from .scowl import TIERS, Scowl

LEVELS = ("easy", "medium", "hard")
# SCOWL's next size, 95, lists errors such as "wierd" as words.
LARGEST_TRUSTED_SIZE = 80
# A player could take a misspelling for a word of this tier or lower.
RAREST_RIVAL = 35


class Entry(NamedTuple):
    """A word, a way to misspell it, and how hard the two are to tell apart."""

    right: str
    wrong: str
    level: str


def build_quiz(
    scowl: Scowl,
    *,
    tiers: dict[str, int],
    askable: set[str],
    never_wrong: set[str],
) -> list[Entry]:
    """Return every entry, or raise a ValueError that names each one at fault."""
    entries = [
        Entry(right, wrong, level)
        for level in LEVELS
        for right, wrong in own_lists.read_pairs(f"quiz_{level}.txt")
    ]
    allowed = own_lists.read_words("quiz_allowed.txt")
    uses = Counter(word for entry in entries for word in (entry.right, entry.wrong))
    askable = askable & set(scowl.sizes("english-words", up_to=TIERS[-1]))
    listed = scowl.every_entry(up_to=LARGEST_TRUSTED_SIZE) - allowed
    familiar = {word for word, tier in tiers.items() if tier <= RAREST_RIVAL}

    faults = []
    for right, wrong, level in entries:
        if uses[right] > 1 or uses[wrong] > 1:
            problem = "repeats a spelling"
        elif right not in askable:
            problem = "needs a familiar, defined word with one US and UK spelling"
        elif wrong in never_wrong or wrong in listed:
            problem = "has a misspelling that is a word, a name or blocked"
        elif wrong not in allowed and (rivals := _rivals(wrong, right, familiar)):
            problem = f"could also stand for {min(rivals)!r}"
        else:
            continue
        faults.append(f"quiz_{level}.txt: {right}/{wrong} {problem}")
    if faults:
        raise ValueError("\n".join(faults))
    return entries


def _rivals(wrong: str, right: str, familiar: set[str]) -> set[str]:
    """Return the other words that a reader might think were meant."""
    return {
        word
        for word in familiar.intersection(_one_edit_away(wrong))
        # Readers trust the first letter, and can tell a word from its longer forms.
        if word[0] == wrong[0]
        and not (word.startswith(right) or right.startswith(word))
    }


def _one_edit_away(word: str) -> Iterator[str]:
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]

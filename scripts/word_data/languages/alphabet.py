"""A language's letters: how they fold and how they sort."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

# Latin-1 and Latin Extended, which hold every accented letter of the sources.
ACCENTED = range(0xC0, 0x250)


@dataclass(frozen=True)
class Alphabet:
    """The letters in sorting order, and the folds that decomposition cannot do."""

    letters: str
    vowels: str
    folds: dict[str, str] = field(default_factory=dict)
    # What people type for a letter that their keyboard lacks.
    stand_ins: dict[str, str] = field(default_factory=dict)

    def fold(self, word: str) -> str:
        """Return a lower-case word without the marks that make no letter."""
        is_plain = word.isascii() and word.isalpha()
        return word if is_plain else word.translate(self._folding)

    def unligatured(self, word: str) -> str:
        """Return a word with its accents, and a character for each letter in play."""
        for letter, plain in self.folds.items():
            word = word.replace(letter, plain)
        return word

    def spells(self, folded: str) -> bool:
        """Whether a folded word has only this alphabet's letters."""
        return not folded.strip(self.letters)

    def sort(self, words: Iterable[str]) -> list[str]:
        """Return folded words in the language's order."""
        order = {ord(letter): place for place, letter in enumerate(self.letters)}
        return sorted(words, key=lambda word: word.translate(order))

    @cached_property
    def _folding(self) -> dict[int, str]:
        bases = {
            code: unicodedata.normalize("NFD", chr(code))[0]
            for code in ACCENTED
            if chr(code) not in self.letters
        }
        folds = self.folds | {"-": "", "'": ""}
        return bases | {ord(letter): plain for letter, plain in folds.items()}

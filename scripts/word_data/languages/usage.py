"""What tells a word in use from a name or a foreign word."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Usage:
    """Zipf frequencies times 100, and names from all over the world."""

    zipf: dict[str, int]
    english_zipf: dict[str, int]
    # In lower case, without accents.
    names: set[str]

    def of(self, word: str) -> int:
        """Return how common a word is, or 0 if it was never seen."""
        return self.zipf.get(word.casefold(), 0)

    def is_english(self, word: str) -> bool:
        """Whether the word is commoner in English."""
        return self.english_zipf.get(word, 0) > self.of(word)

    def is_name(self, word: str) -> bool:
        """Whether the word, with or without its accents, is a name too."""
        return unaccented(word) in self.names

    def is_native(self, word: str) -> bool:
        """Whether nothing suggests that the word is a name or English."""
        return not (self.is_english(word) or self.is_name(word))


def unaccented(word: str) -> str:
    """Return the word in the letters a to z."""
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()

"""Reads SCOWL, whose files are named SPELLING-CATEGORY.SIZE."""

import unicodedata
from pathlib import Path

from .own_lists import is_plain

TIERS = (10, 20, 35, 40, 50, 55, 60)


class Scowl:
    """Word lists in which a larger size means rarer words."""

    def __init__(self, package: Path) -> None:
        self._directory = package / "usr/share/dict/scowl"

    def sizes(self, *lists: str, up_to: int) -> dict[str, int]:
        """Return the least size of each a-z word in the lists, which may be globs."""
        least: dict[str, int] = {}
        for name in lists:
            for path in self._directory.glob(f"{name}.*"):
                size = int(path.suffix[1:])
                if size <= up_to:
                    for word in filter(is_plain, _read_unaccented(path).split()):
                        least[word] = min(size, least.get(word, size))
        return least

    def core_tiers(self) -> dict[str, int]:
        """Return the tier of each word in a standard US or UK spelling."""
        return self.sizes(
            "english-words", "american-words", "british-words", up_to=TIERS[-1]
        )

    def names(self, *, up_to: int = 95) -> set[str]:
        """Return the names in lower case and without accents."""
        return {
            entry
            for kind in ("upper", "proper-names")
            for path in self._directory.glob(f"*-{kind}.*")
            if int(path.suffix[1:]) <= up_to
            for entry in _read_unaccented(path).lower().split()
        }

    def every_entry(self, *, up_to: int) -> set[str]:
        """Return all entries in lower case, names and abbreviations included."""
        return {
            entry
            for path in self._directory.iterdir()
            if int(path.suffix[1:]) <= up_to
            for entry in _read_unaccented(path).lower().split()
        }


def _read_unaccented(path: Path) -> str:
    text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    accents = (ord(char) for char in set(text) if unicodedata.combining(char))
    return text.translate(dict.fromkeys(accents))

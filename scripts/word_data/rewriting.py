"""Respells a word by rule."""

import re
from collections.abc import Iterable, Iterator

# A pattern in a word, and what is written in its place.
Rule = tuple[str, str]


def rewritten(word: str, rules: Iterable[Rule]) -> Iterator[str]:
    """Yield each spelling that one rule, applied in one place, gives."""
    for pattern, replacement in rules:
        for match in re.finditer(pattern, word):
            yield (
                word[: match.start()] + match.expand(replacement) + word[match.end() :]
            )

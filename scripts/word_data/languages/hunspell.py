"""Expands a Hunspell dictionary into its forms, without compounds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .lexicon import Lexicon

# The text that an affix adds, and the flags that it passes on.
Affix = tuple[str, list[str]]
# Affixes by flag, then by the text that they strip, then by their condition.
Rules = dict[str, dict[str, dict[re.Pattern[str], list[Affix]]]]

# What may follow an entry, such as its part of speech.
NOTES = re.compile(r"(\t| \w\w:).*")
ABBREVIATION = "ABR=1"


def read(folder: Path, name: str = "index") -> Lexicon:
    """Return a dictionary's words and names. An npm package calls its files `index`."""
    affixes = _Affixes((folder / f"{name}.aff").read_text(encoding="utf-8-sig"))
    lexicon = Lexicon()
    forbidden = set()
    for line in (folder / f"{name}.dic").read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, tail = NOTES.sub("", line).strip().partition("/")
        flags = affixes.split_flags(tail)
        if affixes.settings.get("FORBIDDENWORD") in flags:
            forbidden.add(stem)
        elif not stem.islower():
            lexicon.names.add(stem.lower())
        # A lower-case entry that must keep its case is a symbol, such as "ppm".
        elif affixes.settings.get("KEEPCASE") in flags or ABBREVIATION in line:
            continue
        elif all(map(str.isalpha, stem.split("-"))):
            lexicon.add(stem, affixes.expand(stem, flags))
    for forms in lexicon.forms.values():
        forms -= forms & forbidden
    return lexicon


class _Affixes:
    def __init__(self, text: str) -> None:
        rows = [line.split() for line in text.splitlines()]
        self.settings = {row[0]: row[1] for row in rows if len(row) == 2}
        self._prefixes = self._read_rules(rows, "PFX", "^{}")
        self._suffixes = self._read_rules(rows, "SFX", "{}$")

    def split_flags(self, text: str) -> list[str]:
        width = 2 if self.settings.get("FLAG") == "long" else 1
        return [text[start : start + width] for start in range(0, len(text), width)]

    def expand(self, stem: str, flags: list[str]) -> set[str]:
        forms = set(self._suffixed(stem, flags))
        for flag in flags:
            for strip, conditions in self._prefixes.get(flag, {}).items():
                for add, passed in _matching(conditions, stem):
                    forms.update(
                        add + form.removeprefix(strip)
                        for form in self._suffixed(stem, flags + passed)
                        if form.startswith(strip)
                    )
        return forms

    def _suffixed(self, word: str, flags: list[str], depth: int = 2) -> Iterator[str]:
        if self.settings.get("NEEDAFFIX") not in flags:
            yield word
        for flag in flags if depth else ():
            if rules := self._suffixes.get(flag):
                for cut in range(len(word) + 1):
                    if conditions := rules.get(word[cut:]):
                        for add, passed in _matching(conditions, word):
                            yield from self._suffixed(
                                word[:cut] + add, passed, depth - 1
                            )

    def _read_rules(self, rows: list[list[str]], kind: str, anchor: str) -> Rules:
        rules: Rules = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for row in rows:
            if len(row) < 5 or row[0] != kind:
                continue
            _, flag, strip, affix, condition = row[:5]
            add, _, passed = affix.partition("/")
            # Elisions and hyphenated pronouns make no playable word.
            if add.isalnum() and "-" not in strip:
                pattern = re.compile(anchor.format(condition))
                rules[flag][strip.strip("0")][pattern].append(
                    (add.strip("0"), self.split_flags(passed))
                )
        return rules


def _matching(conditions: dict[re.Pattern[str], list[Affix]], word: str) -> list[Affix]:
    return [
        affix
        for condition, affixes in conditions.items()
        if condition.search(word)
        for affix in affixes
    ]

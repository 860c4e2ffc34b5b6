"""Turns the sources into the text of each language's files."""

import json
from collections import Counter
from os.path import commonprefix
from pathlib import Path

from .. import sources
from . import frequency
from .alphabet import Alphabet
from .blocked import build_blocked
from .catalog import CC_BY_SA, ENGLISH, ENGLISH_RAREST, LANGUAGES, Language
from .playing import EVERYDAY_TIER, build_spellings, build_tiers

# The letters that fit on a board without a More button.
KEYS = 23
OPENING_LETTERS = 5

NOTICE = """\
# Notices for the word data: {name}

{credit}

They were inflected, filtered, folded and added to, as
[docs/words.md](../../../docs/words.md#other-languages) describes.

The tiers are derived from `wordfreq` 3.1.1, copyright 2022 Robyn Speer, and are
under {tiers_license}, as its data is.
It draws on Wikipedia, OpenSubtitles, Google Books Ngrams, the Leeds Internet
Corpus, ParaCrawl and the SUBTLEX lists of Marc Brysbaert and his co-authors,
which are freely available data. [Its notice](../../licenses/wordfreq.txt) gives
the full credits. Keep this file with any copy of `words.deflate`.

The blocked words are model-labelled. Some were picked from `cuss` 2.2.0 by Titus
Wormer ([MIT](../../licenses/cuss.txt)) and from Shutterstock's `naughty-words`
1.2.0 ([CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)). Their forms
come from the sources above, under the same terms.
"""


def build_languages(cache: Path) -> dict[str, str]:
    """Return the text of every language's files, by their paths under data/."""
    english_zipf = frequency.read(sources.WORDFREQ.fetch(cache), "en")
    english = _describe("en", "English", ENGLISH, ENGLISH_RAREST)
    files = {"languages/en/language.json": english}
    for language in LANGUAGES:
        for name, text in _build_folder(language, cache, english_zipf).items():
            files[f"languages/{language.code}/{name}"] = text
    return files


def _build_folder(
    language: Language, cache: Path, english_zipf: dict[str, int]
) -> dict[str, str]:
    alphabet = language.alphabet
    lexicon = language.read(cache)
    zipf = frequency.read(sources.WORDFREQ.fetch(cache), language.code)
    spellings = build_spellings(language, lexicon, zipf)
    tiers = build_tiers(language, spellings, lexicon.names, zipf, english_zipf)
    # wordfreq adds the slang and misspellings that players may type.
    blocked = build_blocked(language, lexicon, spellings.keys() | zipf.keys())
    rarest = _rarest(alphabet, tiers)
    return {
        "language.json": _describe(language.code, language.name, alphabet, rarest),
        "words.deflate": _front_code(alphabet.sort(set(spellings.values())), tiers),
        "blocked.txt": "".join(f"{word}\n" for word in sorted(blocked)),
        "NOTICE.md": NOTICE.format(
            name=language.name, credit=language.credit, tiers_license=CC_BY_SA
        ),
    }


def _describe(code: str, name: str, alphabet: Alphabet, rarest: str) -> str:
    description = {
        "name": name,
        "letters": alphabet.letters,
        "vowels": alphabet.vowels,
        "folds": alphabet.folds,
        "rarest": rarest,
        "wiktionary": code,
    }
    return json.dumps(description, ensure_ascii=False, indent=2) + "\n"


def _rarest(alphabet: Alphabet, tiers: dict[str, int]) -> str:
    """Return the letters least played early in everyday words, in sorting order."""
    played = Counter(
        letter
        for word, tier in tiers.items()
        if tier <= EVERYDAY_TIER
        for letter in word[:OPENING_LETTERS]
    )
    by_use = sorted(alphabet.letters, key=lambda letter: -played[letter])
    return "".join(alphabet.sort(by_use[KEYS:]))


def _front_code(words: list[str], tiers: dict[str, int]) -> str:
    lines = []
    for before, word in zip(["", *words], words, strict=False):
        shared = len(commonprefix((before, word)))
        tier = f"\t{tiers[word]}" if word in tiers else ""
        lines.append(f"{chr(ord('0') + shared)}{word[shared:]}{tier}\n")
    return "".join(lines)

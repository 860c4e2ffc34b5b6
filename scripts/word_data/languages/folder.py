"""Turns the sources into the text of each language's files."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from .. import blocks, own_lists, sources
from . import frequency
from .alphabet import Alphabet
from .avoided import build_avoided
from .blocked import build_blocked
from .catalog import CC_BY_SA, ENGLISH, ENGLISH_RAREST, LANGUAGES, Language
from .definitions import build_definitions
from .playing import (
    BASIC_TIER,
    EVERYDAY_TIER,
    build_doubtful,
    build_spellings,
    build_tiers,
    rank_spellings,
    without_stubs,
)
from .practice import build_practice
from .usage import Usage

# The letters that fit on a board without a More button.
KEYS = 23
OPENING_LETTERS = 5
# Every language borrows English's obscenities. A shorter match is likelier chance.
SHORTEST_LOAN = 5
SPELLINGS = "spellings.bin"
# Stands in place of a tier.
DOUBTFUL = "?"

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
the full credits. It also chose the spellings shown and the compounds and derived
forms accepted. Keep this file with any copy of this folder's data.

The blocked words are model-labelled. Some were picked from `cuss` 2.2.0 by Titus
Wormer ([MIT](../../licenses/cuss.txt)) and from Shutterstock's `naughty-words`
1.2.0 ([CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)). The avoided
words also draw on `safetext` 0.3.3
([MIT](../../licenses/safetext.txt)). The forms of both come from the sources above,
under the same terms.
"""


def build_languages(
    cache: Path, names: set[str], english_profane: set[str]
) -> dict[str, str]:
    """Return the text of every language's files, by their paths under data/."""
    wordfreq = sources.WORDFREQ.fetch(cache)
    english_zipf = frequency.read(wordfreq, "en")
    english = _describe("en", "English", ENGLISH, ENGLISH_RAREST, {})
    loans = {word for word in english_profane if len(word) >= SHORTEST_LOAN}
    files = {"languages/en/language.json": english}
    for language in LANGUAGES:
        usage = Usage(frequency.read(wordfreq, language.code), english_zipf, names)
        for name, text in _build_folder(language, cache, usage, loans).items():
            files[f"languages/{language.code}/{name}"] = text
    return files


def _build_folder(
    language: Language, cache: Path, usage: Usage, loans: set[str]
) -> dict[str, str]:
    alphabet = language.alphabet
    lexicon = language.read(cache, usage)
    confirmed = build_spellings(language, lexicon)
    sure = set(confirmed.values())
    tiers = build_tiers(language, confirmed, lexicon.names, usage)
    spellings = without_stubs(confirmed, tiers, build_doubtful(language, lexicon, sure))
    # Brazil's "ônibus" is no slip, though only Portugal's "ónibus" is confirmed.
    others = set().union(*lexicon.doubtful.values(), *lexicon.variants)
    accented = {it: alphabet.fold(it) for it in others if not it.isascii()}
    accented = {it: word for it, word in accented.items() if word in tiers}
    written = rank_spellings(language, spellings | accented, usage)
    # Only a word with a tier is ever proofread, so only it keeps its other spellings.
    written |= {word: written[word][:1] for word in written.keys() - tiers.keys()}
    words = set(written)
    # wordfreq adds the slang and misspellings that players may type.
    blocked = build_blocked(language, lexicon, spellings.keys() | usage.zipf.keys())
    profane = sources.read_safetext(sources.SAFETEXT.fetch(cache), language.code)
    basic = {word for word, tier in tiers.items() if tier <= BASIC_TIER}
    avoided = build_avoided(
        language, lexicon, profane | loans, words=words, basic=basic, blocked=blocked
    )
    everyday = {word for word, tier in tiers.items() if tier <= EVERYDAY_TIER}
    definitions = build_definitions(
        language,
        lexicon,
        usage,
        spellings={word: written[word][0] for word in everyday - avoided - blocked},
        blocked=blocked,
    )
    # A word that an accent could turn into another cannot be asked without a sentence.
    askable = {word for word in everyday - avoided - blocked if len(written[word]) == 1}
    practice = build_practice(language, lexicon, usage, askable)
    added = own_lists.read_rows(f"{language.code}/variants_added.txt")
    variants = {
        pair.replace("/", "\t").replace("_", " ") for row in added for pair in row
    }
    variants.update(
        "\t".join(pair)
        for pair in lexicon.variants
        if not tiers.keys().isdisjoint(map(alphabet.fold, pair))
    )
    marks = dict.fromkeys(words - sure, DOUBTFUL) | tiers
    files = {
        "language.json": _describe(
            language.code,
            language.name,
            alphabet,
            _rarest(alphabet, tiers),
            language.headings,
        ),
        "words.deflate": _front_code(alphabet.sort(words), marks),
        "blocked.txt": "".join(f"{word}\n" for word in sorted(blocked)),
        "avoided.txt": "".join(f"{word}\n" for word in sorted(avoided)),
        SPELLINGS: "".join(
            f"{word}\t{' '.join(written[word])}\n"
            for word in sorted(words)
            if written[word] != [word]
        ),
        "variants.txt": "".join(f"{pair}\n" for pair in sorted(variants)),
        "practice.txt": "".join(f"{word}\n" for word in practice),
        "definitions.bin": "".join(
            "\t".join((word, *definitions[word])) + "\n" for word in sorted(definitions)
        ),
        "NOTICE.md": NOTICE.format(
            name=language.name, credit=language.credit, tiers_license=CC_BY_SA
        ),
    }
    return {name: text for name, text in files.items() if text}


def _describe(
    code: str, name: str, alphabet: Alphabet, rarest: str, headings: dict[str, str]
) -> str:
    description = {
        "name": name,
        "letters": alphabet.letters,
        "vowels": alphabet.vowels,
        "folds": alphabet.folds,
        "stand_ins": alphabet.stand_ins,
        "rarest": rarest,
        "wiktionary": code,
        "headings": headings,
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


def _front_code(words: list[str], marks: Mapping[str, object]) -> str:
    return "".join(
        f"{line}\t{marks[word]}\n" if word in marks else f"{line}\n"
        for word, line in zip(words, blocks.front_code(words), strict=True)
    )

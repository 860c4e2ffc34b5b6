"""Turns the sources into the text of every generated file."""

from collections.abc import Iterable
from pathlib import Path

from . import sources, wordnet
from .avoided import build_avoided
from .blocked import build_blocked
from .definitions import build_definitions
from .languages.folder import build_languages
from .notices import read_licenses
from .playing import build_tiers, build_words
from .pronunciations import build_pronunciations
from .quiz import build_quiz
from .ranking import rank_senses
from .scowl import Scowl
from .variants import build_variants, read_varcon

# The SCOWL size that has the days, the months and well-known places.
COMMON_NAMES = 40


def build_files(cache: Path) -> dict[str, str]:
    """Return the text of each generated file, by its path under data/."""
    scowl = Scowl(sources.SCOWL.fetch(cache))
    wordnik = sources.read_wordnik(sources.WORDNIK.fetch(cache))

    words = build_words(scowl, wordnik)
    tiers = build_tiers(scowl, words)
    # Wider than the playing list, because operators load lists of their own.
    known = words | wordnik | set(scowl.sizes("*-words", up_to=95))
    blocked = build_blocked(sources.read_cuss(sources.CUSS.fetch(cache)), known)

    variants = build_variants(scowl, words - blocked)

    wordnet_base = sources.WORDNET.fetch(cache)
    senses = wordnet.read_senses(wordnet_base, sources.WORDNET_SENSES.fetch(cache))
    senses = rank_senses(senses, variants)
    profane = sources.read_safetext(sources.SAFETEXT.fetch(cache), "en")
    avoided = build_avoided(profane, senses, words=words, blocked=blocked)
    definitions = build_definitions(
        senses,
        wordnet.read_irregular_forms(wordnet_base),
        words=words,
        blocked=blocked,
    )
    quiz = build_quiz(
        scowl,
        tiers=tiers,
        # Only playable words that are not blocked have a definition.
        askable=set(definitions).difference(*variants),
        never_wrong=words | wordnik | blocked,
    )

    pronunciations = build_pronunciations(
        sources.CMUDICT.fetch(cache),
        senses,
        tiers=tiers,
        spoken=(tiers.keys() | scowl.names(up_to=COMMON_NAMES)) - blocked,
    )
    others = read_varcon(sources.VARCON.fetch(cache), words - blocked)
    variants |= {
        (one, other)
        for one, other in others
        if (one in tiers or other in tiers) and (other, one) not in variants
    }

    return {
        "words.txt": _sorted_lines(words),
        "tiers.txt": _sorted_lines(f"{word}\t{tier}" for word, tier in tiers.items()),
        "blocked.txt": _sorted_lines(blocked),
        "avoided.txt": _sorted_lines(avoided),
        "variants.txt": _sorted_lines("\t".join(pair) for pair in variants),
        "correct.txt": _sorted_lines(f"{entry.right}\t{entry.level}" for entry in quiz),
        "misspelled.txt": _sorted_lines(
            f"{entry.wrong}\t{entry.right}\t{entry.level}" for entry in quiz
        ),
        "definitions.bin": _sorted_lines(
            "\t".join((word, *lines)) for word, lines in definitions.items()
        ),
        "pronunciations.bin": _sorted_lines(pronunciations),
        **build_languages(cache, scowl.names(), blocked | profane),
        **read_licenses(cache),
    }


def _sorted_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))

"""Tells the errors a speller makes from slips of the finger."""

import re
from collections.abc import Iterator
from enum import Enum

VOWELS = "aeiou"
DOUBLING_CONSONANTS = "bcdfglmnprstz"
LONG_VOWELS = ("AY", "EY", "IY1", "OW1", "UW1")
WEAK_VOWELS = ("AH0", "IH0", "ER0")
# u is rarely a guess, and i and o are neighbours on the keyboard.
CONFUSED_VOWELS = ({"a", "e"}, {"a", "i"}, {"a", "o"}, {"e", "i"}, {"e", "o"})


class Kind(Enum):
    """A way to misspell a word."""

    DOUBLING = "a consonant doubled or undoubled"
    MOVED_DOUBLING = "the wrong consonant doubled"
    IE_EI = "ie and ei exchanged"
    SUFFIX = "a suffix that sounds alike"
    SAME_SOUND = "letters that sound alike"
    SILENT_E = "a silent e kept or lost before a suffix"
    WEAK_VOWEL = "the wrong vowel in an unstressed syllable"


# Each rule is a pattern in the correct word and what a speller writes instead.
REWRITES: dict[Kind, tuple[tuple[str, str], ...]] = {
    Kind.IE_EI: (("ie(?!$|s$|d$|rs?$|st$|nc|nt|t)", "ei"), ("ei(?!ng|n$)", "ie")),
    Kind.SUFFIX: (
        ("(?<=...)a(?=n(ce|ces|cy|cies|t|ts|tly)$)", "e"),
        ("(?<=...)e(?=n(ce|ces|cy|cies|t|ts|tly)$)", "a"),
        ("(?<=...)a(?=b(le|les|ly|ility|ilities)$)", "i"),
        ("(?<=...)i(?=b(le|les|ly|ility|ilities)$)", "a"),
        ("(?<=...)[ao](?=r(y|ies)$)", "e"),
        ("(?<=...)[eo](?=r(y|ies)$)", "a"),
        ("(?<=...)[ao](?=rs?$)", "e"),
        ("(?<=...)e(?=rs?$)", "o"),
        ("(?<=ic)ally$", "ly"),
        ("(?<=...)ous(?=(ly)?$)", "us"),
        ("cede", "ceed"),
        ("ceed", "cede"),
    ),
    Kind.SAME_SOUND: (
        ("c(?=[eiy])", "s"),
        ("(?<=[^s])s(?=[eiy])(?!ed$|es$|ing)", "c"),
        ("(?<=.)sc(?=[eiy])", "s"),
        ("(?<=.)sc(?=[eiy])", "c"),
        ("(?<=x)c(?=[ei])", ""),
        ("(?<=a)c(?=q)", ""),
        ("ph", "f"),
        ("(?<=[^s])t(?=i(on|al|ous))", "s"),
        ("(?<=[^s])s(?=ion)", "t"),
        ("(?<=[^s])t(?=i(al|ous|en))", "c"),
        ("c(?=i(al|ous|en))", "t"),
        ("(?<=[^aeiou])y(?=[^aeiou])", "i"),
        ("(?<=[^aeiou])i(?=(ness|ly|ful|est|er)$)", "y"),
        ("(?<=.)g(?=[eiy])(?!e[dtr]|ing)", "j"),
        ("(?<=.)d(?=ge)", ""),
        ("ea(?=[^aeiour])", "ee"),
        ("ee(?=[^aeiour])", "ea"),
    ),
    Kind.SILENT_E: (
        ("(?<=[aeiouy].)e(?=(ly|ments?|ful|fully|less|ness|ty)$)", ""),
        ("(?<=[cgst])e(?=(ly|ments?|ful|fully|less|ness)$)", ""),
        ("(?<=[cg])e(?=(able|ably|ous|ously)$)", ""),
    ),
}


def classify(
    wrong: str, right: str, phonemes: list[str], *, stems: set[str]
) -> Kind | None:
    """Return the kind of error, or None if it looks like a slip of the finger.

    `phonemes` is the correct word's pronunciation, or empty if unknown. `stems`
    holds the everyday words from which it may be derived.
    """
    if _undoubled(wrong) == _undoubled(right):
        return _doubling_kind(wrong, right, phonemes)
    for kind, rules in REWRITES.items():
        if wrong in _rewritten(right, rules):
            return kind
    if _keeps_silent_e(wrong, right, stems):
        return Kind.SILENT_E
    if _swaps_weak_vowel(wrong, right, phonemes):
        return Kind.WEAK_VOWEL
    return None


def _rewritten(word: str, rules: tuple[tuple[str, str], ...]) -> Iterator[str]:
    for pattern, replacement in rules:
        for match in re.finditer(pattern, word):
            yield word[: match.start()] + replacement + word[match.end() :]


def _undoubled(word: str) -> str:
    return re.sub(f"([{DOUBLING_CONSONANTS}])\\1", r"\1", word)


def _runs(word: str) -> list[re.Match[str]]:
    return list(re.finditer(r"(.)\1*", word))


def _doubling_kind(wrong: str, right: str, phonemes: list[str]) -> Kind | None:
    added = removed = 0
    for typed, meant in zip(_runs(wrong), _runs(right), strict=True):
        if len(typed[0]) > len(meant[0]):
            if len(typed[0]) > 2 or not _could_double(right, meant.start(), phonemes):
                return None
            added += 1
        elif len(typed[0]) < len(meant[0]):
            removed += 1
    return Kind.MOVED_DOUBLING if added and removed else Kind.DOUBLING


def _could_double(word: str, index: int, phonemes: list[str]) -> bool:
    """Whether English doubles in such a place; elsewhere it is a bouncing key."""
    before, letter, after = word[:index], word[index], word[index + 1 :]
    if not re.search("(^|[^aeiou]|qu)[aeiou]$", before):
        return False
    if not after:
        return letter == "l"
    if after in ("e", "es") or (letter == "t" and after.startswith(("io", "ia"))):
        return False
    # A double consonant follows a short vowel, but "writting" is a true error.
    sound = _vowel_sounds(word, phonemes).get((index - 1, index), "")
    if sound.startswith(LONG_VOWELS) and after != "ing":
        return False
    return after[0] in VOWELS + "y" or (after[0] in "lr" and letter in "bcfgpt")


def _keeps_silent_e(wrong: str, right: str, stems: set[str]) -> bool:
    """Whether the error is like "writeing", with a whole word before the suffix."""
    match = re.fullmatch("(.+e)(ing|ous|ity|ation|ly|ment|al|y)(s?)", wrong)
    return (
        match is not None
        and match[1] in stems
        and right == match[1][:-1] + match[2] + match[3]
    )


def _swaps_weak_vowel(wrong: str, right: str, phonemes: list[str]) -> bool:
    if len(wrong) != len(right):
        return False
    changed = [index for index, letter in enumerate(right) if letter != wrong[index]]
    if len(changed) != 1:
        return False
    (index,) = changed
    vowels = {wrong[index], right[index]}
    if index == 0 or vowels not in CONFUSED_VOWELS:
        return False
    # Nobody is unsure of the vowel in these endings.
    if re.fullmatch("ed|es|(ing|ive|ion|ic|ist|ism)(s|ly)?", right[index:]):
        return False
    # An o gained or lost in be-, com-, con- or re- reads as a stray key.
    if index == 1 and "o" in vowels:
        return False
    # Nor does anybody believe in -eble, -mint, -ince or -ir.
    if re.match("ebl[ey]|(int|ince|ir|il)(s|ed|ing|ly)?$", wrong[index:]):
        return False
    sound = _vowel_sounds(right, phonemes).get((index, index + 1))
    return sound in WEAK_VOWELS


def _vowel_sounds(word: str, phonemes: list[str]) -> dict[tuple[int, int], str]:
    """Pair each run of vowel letters with its sound; empty if they do not align."""
    sounds = [phoneme for phoneme in phonemes if phoneme[-1].isdigit()]
    spans = [match.span() for match in re.finditer("[aeiouy]+", word)]
    silent_e = re.search("(?<=[^aeiouy])e(?=(s|d|ly|ment|ments)?$)", word)
    if silent_e and len(spans) == len(sounds) + 1:
        spans.remove(silent_e.span())
    return dict(zip(spans, sounds, strict=True)) if len(spans) == len(sounds) else {}

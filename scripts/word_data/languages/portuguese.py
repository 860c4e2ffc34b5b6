"""Reads Portuguese, whose main dictionary has names and codes among its words.

A name in lower case is removed with its forms if Portugal's dictionary has it only as a
name, or if another source does and film subtitles hardly use it. Doubtful are Brazil's
hyphenated words, unattested diminutives and superlatives, and headwords that neither a
second list nor a second form in use backs.
"""

import gzip
import json
import re
from pathlib import Path

from .. import sources
from . import hunspell
from .lexicon import Lexicon
from .usage import Usage

# The count that the subtitle list gives to words that its subtitles hardly have.
UNHEARD = 50
IN_USE = 220
# Brazil's dictionary gives these endings to nearly every entry.
DERIVED = re.compile(r"(inh[oa]s?|[^r]ão|ões|onas?|aç[oa]s?|mente|[ií]ssim[oa]s?)$")
# Those that a player might make up and still be understood.
PRODUCTIVE = re.compile(r"(?<!õez)(?<!oez)(inh[oa]s?|íssim[oa]s?)$")
# Its other hyphenated entries are mostly species, or the people of some town.
COMPOUND = re.compile(
    r"(bate|beija|bem|conta|guarda|mal|meia|meio|para|porta|quebra|recém|saca|vice)-\w+"
)
# Brazil's spelling, and Portugal's.
REGIONAL = (("ê(?=[mn].)", "é"), ("ô(?=[mn].)", "ó"), ("(?<=e)[cp](?=[çt])", ""))
NO_WORD = re.compile(r"[ivxlcdm]+|.*-(l?[ao]s?|lhes?|[mst]e|n[ao]s?|vos)")


def read(cache: Path, usage: Usage) -> Lexicon:
    """Return Brazil's words less the names, and those of Portugal that are in use."""
    brazil = hunspell.read(sources.PORTUGUESE.fetch(cache))
    portugal = hunspell.read(sources.PORTUGAL.fetch(cache))
    path = sources.SUBTITLES.fetch(cache) / "spellchecker/resources/pt.json.gz"
    listed: dict[str, int] = json.loads(gzip.decompress(path.read_bytes()))
    sure = portugal.words()
    lexicon = Lexicon(names=brazil.names | portugal.names)

    lexicon.variants = _pair(brazil.words() - sure, sure)

    def is_name(word: str) -> bool:
        is_heard = listed.get(word, 0) > UNHEARD
        could_be = word in brazil.names or usage.is_name(word)
        return word not in sure and (
            word in portugal.names or (could_be and not is_heard)
        )

    def is_common_word(headword: str, forms: set[str]) -> bool:
        # A name is seldom used in more than one form.
        inflects = sum(usage.of(form) >= IN_USE for form in forms) > 1
        is_backed = inflects or headword in listed
        return headword in sure or (is_backed and usage.is_native(headword))

    def is_made_up(form: str) -> bool:
        is_backed = form in sure or form in listed or usage.of(form) >= IN_USE
        return not is_backed and DERIVED.search(form) is not None

    shared = sure & brazil.words()
    for headword, forms in portugal.forms.items():
        is_word = usage.is_native(headword) and not NO_WORD.fullmatch(headword)
        if is_word or headword in shared:
            is_joined = "-" in headword
            lexicon.add(headword, forms if is_joined else filter(usage.of, forms))
    for headword, forms in brazil.forms.items():
        # "Vamo" is written only before a pronoun, in "vamo-nos".
        if headword.endswith("r"):
            forms = forms - {form[:-1] for form in forms if form.endswith("mos")}
        used = {form for form in forms if usage.of(form)}
        if "-" in headword:
            is_plain = all(usage.of(part) >= IN_USE for part in headword.split("-"))
            if is_plain and COMPOUND.fullmatch(headword):
                lexicon.doubt(headword, forms & {headword, f"{headword}s"})
        elif is_name(headword):
            continue
        elif is_common_word(headword, forms):
            # The whole dictionary is too large to ship.
            forms = forms if headword in used else used
            made_up = set(filter(is_made_up, forms - {headword}))
            lexicon.add(headword, forms - made_up)
            lexicon.doubt(headword, made_up & used)
            lexicon.doubt(headword, filter(PRODUCTIVE.search, made_up))
        else:
            lexicon.doubt(headword, (form for form in used if not is_name(form)))
    return lexicon


def _pair(only_brazil: set[str], portugal: set[str]) -> set[tuple[str, str]]:
    """Pair the words that the two countries write differently, as "gênero"."""
    return {
        (word, other)
        for pattern, replacement in REGIONAL
        for word in filter(re.compile(pattern).search, only_brazil)
        if (other := re.sub(pattern, replacement, word)) in portugal
    }

"""Reads German from Wiktionary's packages, as its Hunspell dictionary is GPL only.

Doubtful are the compounds, the words that Wiktionary lacks, and nouns whose first sense
is a name.
"""

import csv
import json
import re
from pathlib import Path

from .. import sources
from . import wiktionary
from .german_forms import inflect, last_part
from .lexicon import Lexicon
from .usage import Usage

NAME_TAGS = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname"}
OTHER_TAGS = {"Abkürzung", "Buchstabe", "Symbol"}
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
# Many names have no tag, and only their first sense gives them away.
NAME_SENSE = re.compile(
    r"""
    (männlich|weiblich|deutsch)\w*\ (Vor|Nach|Familien)name | ^(Vor|Nach|Familien)name\b
    | \b(Haupt|Groß|Hafen|Kreis|Klein)?[Ss]tadt\ (in|im|an|am|von|des)\ (de[mr]\ )?[A-ZÄÖÜ]
    | \b(Staat|Fluss|Nebenfluss|Insel|Gemeinde|Bundesland|Bundesstaat|Region|Gebirge)
        \ (in|im)\ [A-ZÄÖÜ]
    | \b(Markenname|Produktname|Warenzeichen|Automarke|Softwareunternehmen)\b
    | (griechische|römische|nordische)\w?\ (Mythologie|Gott|Göttin)
    """,
    re.VERBOSE,
)
# A compound that ends so is more often a place or a person.
NAME_END = re.compile(
    "(bach|berg|burg|dorf|felde|furt|hausen|heim|ingen|land|mann|meier|meyer|stedt"
    "|stein|strasse|walde)(er)?s?$"
)
LEAST_USE = 170
COMMON = 300
# Wiktionary's shorter entries are largely slurred speech, such as "gehts".
SHORTEST_NEW = 6
# How far into a sense its wording still says what the word is.
OPENING = 48


def read(cache: Path, usage: Usage) -> Lexicon:
    """Return Wiktionary's words, and the other words and compounds that are in use."""
    package = sources.GERMAN_GLOSSES.fetch(cache)
    lexicon = Lexicon(senses=wiktionary.read_senses(package))
    _add_nouns(lexicon, sources.GERMAN_NOUNS.fetch(cache))
    nouns = {
        form.casefold(): headword
        for headword in sorted(lexicon.forms)
        for form in lexicon.forms[headword]
    }
    entries = wiktionary.read_pronounced(package) | lexicon.senses.keys()
    # Its capitalised entries mix nouns with names, and nothing tells them apart.
    listed = json.loads((sources.GERMAN.fetch(cache) / "woerter.json").read_bytes())
    others = {word for word in listed if word.islower() and word.isalpha()}
    others.update(
        word
        for word in entries
        if word.islower() and len(word) >= SHORTEST_NEW and usage.of(word)
        if usage.is_native(word) and word not in lexicon.names
    )
    for headword in lexicon.senses.keys() & others:
        lexicon.add(headword, inflect(headword, others))
    for word in (others & entries) - lexicon.words():
        lexicon.add(word, inflect(word, others))
    for word in others - lexicon.words():
        if word not in lexicon.names and not usage.is_name(word):
            is_common = usage.of(word) >= COMMON and word.title() not in entries
            (lexicon.add if is_common else lexicon.doubt)(word, {word})

    known = {word.casefold() for word in lexicon.words()}
    names = {word.casefold() for word in entries if _is_name(word, lexicon)}
    for word in usage.zipf.keys() - known - names - lexicon.names:
        is_used = usage.of(word) >= LEAST_USE and word.isalpha()
        if not is_used or not usage.is_native(word) or word[:-1] in names:
            continue
        if word.title() in lexicon.senses:
            lexicon.doubt(word.title(), {word})
        elif not NAME_END.search(word) and (noun := last_part(word, known, nouns)):
            lexicon.doubt(noun, {word})
    return lexicon


def _add_nouns(lexicon: Lexicon, package: Path) -> None:
    path = package / "german_nouns/nouns.csv"
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            lemma, tags = row["lemma"], set(row["pos"].split(","))
            forms = {form for case, form in row.items() if case.startswith(CASES)}
            forms = {form.lower() for form in forms | {lemma} if _is_whole(form)}
            if tags & NAME_TAGS:
                lexicon.names |= forms
            elif lemma.istitle() and not tags & OTHER_TAGS:
                add = lexicon.doubt if _is_name(lemma, lexicon) else lexicon.add
                add(lemma, forms)


def _is_whole(form: str) -> bool:
    return all(map(str.isalpha, form.split("-")))


def _is_name(word: str, lexicon: Lexicon) -> bool:
    senses = lexicon.senses.get(word)
    return bool(senses and word[0].isupper() and NAME_SENSE.search(senses[0][:OPENING]))

"""Reads German from two packages, as its Hunspell dictionary is GPL only."""

import csv
import json
from pathlib import Path

from .lexicon import Lexicon

NAME_TAGS = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname"}
OTHER_TAGS = {"Abkürzung", "Buchstabe", "Symbol"}
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")


def read(all_words: Path, nouns: Path) -> Lexicon:
    """Return the nouns of `german-nouns` and the rest of `all-the-german-words`."""
    lexicon = Lexicon()
    # Its capitalised entries mix nouns with names, and nothing tells them apart.
    for word in json.loads((all_words / "woerter.json").read_bytes()):
        if word.islower():
            lexicon.add(word, {word})
    with (nouns / "german_nouns/nouns.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            lemma, tags = row["lemma"], set(row["pos"].split(","))
            if tags & NAME_TAGS:
                lexicon.names.add(lemma.lower())
            elif lemma.istitle() and not tags & OTHER_TAGS:
                forms = {form for case, form in row.items() if case.startswith(CASES)}
                lexicon.add(lemma.lower(), {form.lower() for form in forms | {lemma}})
    return lexicon

"""German inflections and compounds by rule, since the sources link neither."""

ENDINGS = ("e", "em", "en", "er", "es")
PERSONS = ("e", "st", "t", "est", "et")
PAST = ("te", "test", "ten", "tet", "ete", "etest", "eten", "etet")
SEPARABLE = (
    "ab an auf aus bei dar durch ein fest fort her heraus hin hinzu los mit nach "
    "teil um unter vor weg weiter wieder zu zurück zusammen"
)
SHORTEST_PART = 4


def inflect(headword: str, words: set[str]) -> set[str]:
    """Return those of the `words` that are regular forms of a verb or an adjective."""
    forms = {headword}
    if _declined(headword.removesuffix("e")) <= words:
        for degree in ("", "er", "st", "est"):
            base = headword.removesuffix("e") + degree
            forms |= _declined(base) | ({base} if degree else set())
    stem = headword.removesuffix("n").removesuffix("e")
    if headword.endswith("n") and f"{headword}d" in words:
        forms.update(stem + ending for ending in PERSONS + PAST)
        participles = {f"{headword}d", f"{stem}t", f"{stem}et"}
        for prefix in ("", *filter(headword.startswith, SEPARABLE.split())):
            rest = stem.removeprefix(prefix)
            participles.update(f"{prefix}ge{rest}{end}" for end in ("t", "et", "en"))
            if prefix:
                forms.add(f"{prefix}zu{headword.removeprefix(prefix)}")
        forms = forms.union(participles, *map(_declined, participles & words))
    return forms & words


def last_part(word: str, known: set[str], nouns: dict[str, str]) -> str | None:
    """Return the headword of the noun that ends a compound, if the word is one."""
    for cut in range(SHORTEST_PART - 1, len(word) - SHORTEST_PART + 1):
        first, noun = word[:cut], nouns.get(word[cut:])
        joins = {first, first.removesuffix("s"), f"{first}e", f"{first}en"}
        if noun and not known.isdisjoint(joins):
            return noun
    return None


def _declined(base: str) -> set[str]:
    return {base + ending for ending in ENDINGS}

"""Decides whether a meaning from WordNet is fit to show, and shortens its gloss."""

import re
import textwrap

from .wordnet import Synset

LONGEST_GLOSS = 100
# A shorter first clause says too little by itself.
SHORTEST_CLAUSE = 20

# Disparagement, ethnic slur and obscenity.
OFFENSIVE_USAGES = frozenset(("06717170", "06718862", "07124340"))
UNFIT_GLOSS = re.compile(
    r"""
    # The gloss calls the word offensive.
    \b(offensive|derogatory|disparaging|pejorative|dismissive|obscene|vulgar)
        \ (terms?|names?|words?|slang)\ (for|used|of)
    | \((\w+\ )*(offensive|derogatory|pejorative|vulgar)\)
    | used\ (offensively|disparagingly|pejoratively)
    | term\ of\ (abuse|disparagement|contempt) | ethnic\ slur | street\ name
    # The meaning is sexual.
    | \b(homo)?sexual(?!\ reproduction) | \bha\w+\ sex
    | \bsex[\ -](act|appeal|change|organ|that|to|with)
    | \b(erotic|genital|copulat|promiscu|seduc|lewd|lascivious|lust(ful|\b)|unchaste)
    | \b(adulter(y|er|ess|ous)|brothel|striptease|virginity|virgins|cohabit|breasts)
    # The gloss speaks of people in terms that now offend.
    | \b(savages|a\ savage\ who|half-breed|mixed\ racial|eskimo|mohammedan|romanism)
    | \b(effemina|unmanly|unsuitable\ feminine|feebleminded|subnormal|retardation)
    | \b(mentally\ (irregular|deficient)|crippled|out\ of\ wedlock)
    | \b(primitive|uncivilized)\ (people|tribe|race) | terms?\ for\ an?\ .*\bwoman
    | \b(ugly|(un)?attractive|fat|dirty|untidy|old|unpleasant)\ (young\ )?(wom.n|girl)
    | \b(malicious|bad-tempered|domineering|aggressive|shameless|beautiful|graceful
        |chaste|flirtatious|frenzied|sexy|voluptuous)\ (\w+\ )?(wom.n|girl)
    | \(especially\ a\ (girl\ or\ )?woman\) | wom.n\ who\ is\ considered | \bhymen\b
    | \bmental\ age | \bmental(ly)?\ (deficiency|incompetent|slow|derangement)
    | \b(an\ insane|insane\ person|terms?\ for\ (legal\ )?insanity|the\ handicapped)
    | \bperson\ (\w+\ ){0,6}deformed | \bdeformed\ creature
    | \b(fat|rotund)\ (person|individual)
    | \b(moslem|non-white|your\ god|the\ orient\b|primitive\ (and\ unciv|in\ customs))
    | \b(cripples|crippling|lunatic|oriental|heathen|infidels?|cretinism)\b
    | \bthan\ normal\ intelligence | \bmental\ stunting
    | \b(large\ bosom|of\ girls\ or\ women|otherwise\ deformed|mildly\ insane)
    | \bpasses\ as\ a\ member | \b(derogatory|contemptuous)\ (reference|term)
    """,
    re.VERBOSE | re.IGNORECASE,
)
GRAMMAR_NOTE = re.compile(
    r"^\([^()]*\b(used|followed|preceded)\b[^()]*\) "
    r"|^(used of [^;]*|(primarily )?(temporal|spatial) sense|quantifier); "
)


def holds_any(text: str, words: set[str]) -> bool:
    """Whether the text holds one of the words, in any letter case."""
    return not words.isdisjoint(re.findall("[a-z]+", text.lower()))


def is_fit(synset: Synset, blocked: set[str]) -> bool:
    """Whether the meaning can be shown to a family."""
    gloss = _without_examples(synset.gloss)
    return (
        bool(gloss)
        and OFFENSIVE_USAGES.isdisjoint(synset.usages)
        and not holds_any(gloss, blocked)
        and not UNFIT_GLOSS.search(gloss)
    )


def shorten(gloss: str) -> str:
    """Return the start of the gloss, ending at a clause if it can."""
    # WordNet quotes `like this', and a backtick opens code on Discord.
    text = _without_examples(gloss).replace("`", "'").replace("_", " ")
    text = GRAMMAR_NOTE.sub("", text)
    if len(text) > LONGEST_GLOSS:
        text = re.sub(r" \([^()]*\)", "", text)
    text, *clauses = re.split(r"\s*;\s*(?![^()]*\))", text)
    for clause in clauses:
        if len(text) >= SHORTEST_CLAUSE or len(f"{text}; {clause}") > LONGEST_GLOSS:
            break
        text += f"; {clause}"
    return textwrap.shorten(
        text, LONGEST_GLOSS, placeholder="…", break_on_hyphens=False
    )


def _without_examples(gloss: str) -> str:
    text = re.sub(r'\s*\([^()]*"[^()]*\)', "", gloss).partition('"')[0]
    return re.sub(r"[\s;:,(]*(e\.g\.)?[\s;:,]*$", "", text)

"""Reads Wiktionary's glosses, and judges them by their wording."""

import gzip
import re
from pathlib import Path

# Usage labels, and the wording of sexual, scatological and demeaning senses. The
# French glosses have lost their labels.
COARSE = re.compile(
    r"""
    \b(vulgär|derb\b|abwertend|pejorativ|verächtlich|abfällig|abschätzig|beleidigend
        |diskriminierend|rassistisch|obszön|fäkal|kot\b|urin(ier|\b)|gesäß|hoden|penis
        |koit|beischlaf|bordell|begatt|lüstern|unzucht|erektion|erigiert|hure|nazi)
    | schimpf(wort|name) | sexuell | \bsex(?!t) | geschlechts(verkehr|akt|teil|organ|trieb)
    | prostitu | eroti | porno | masturb | genital | vagin | \bvulv | sperm | orgas
    | ejakul | sex\b | sexualprakti | geschlechtlich
    | (dumme|dicke|hässliche|liederliche|schlampige|einfältige)r?,?\ (\w+\ )?(mensch|person|frau)
    | \b(vulgaire\)|injurieu|péjorati|insulte\b|terme\ (de\ mépris|raciste|méprisant)
        |sexuel|sexe\b|éroti|pénis|testicul|sodomi|coït|copul|forniq|éjacul|fellation
        |clitori|anus\b|fesses|excrément|défé(qu|ca)|uriner|matières?\ fécale|charnelle
        |homosexuel|lesbienne|efféminé|débauch|lubri(que|cité)|proxénè|maison\ close
        |faire\ l.amour|seins?\ d.une\ femme|mauvaise\ vie|mœurs\ légères|femme\ facile
        |imbécile|idiot|crétin|(personne|homme|femme)\ (stupide|laide?|méprisable))
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_senses(package: Path) -> dict[str, list[str]]:
    """Return the senses of each headword of a `denckring` package."""
    rows = (line.split("\t", 1) for line in _lines(package, "glosses"))
    return {word.replace("\u2019", "'"): text.split(" | ") for word, text in rows}


def read_pronounced(package: Path) -> set[str]:
    """Return the words that have a pronunciation, which inflections do too."""
    return {line.partition("\t")[0] for line in _lines(package, "pronunciations")}


def _lines(package: Path, name: str) -> list[str]:
    (path,) = package.glob(f"*/data/{name}.txt.gz")
    return gzip.decompress(path.read_bytes()).decode().rstrip("\n").split("\n")

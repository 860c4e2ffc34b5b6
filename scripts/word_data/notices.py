"""Copies each source's licence."""

from pathlib import Path

from . import sources

LICENSES = {
    "cuss.txt": (sources.CUSS, "license"),
    "scowl.txt": (sources.SCOWL, "usr/share/doc/scowl/copyright"),
    "wordnet.txt": (sources.WORDNET, "usr/share/doc/wordnet-base/copyright"),
    "wordnik.txt": (sources.WORDNIK, "LICENSE"),
}


def read_licenses(cache: Path) -> dict[str, str]:
    """Return each licence, with LF line ends, by its path under data/."""
    return {
        f"licenses/{name}": (package.fetch(cache) / path).read_text(encoding="utf-8")
        for name, (package, path) in LICENSES.items()
    }

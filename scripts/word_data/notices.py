"""Copies each source's licence."""

from pathlib import Path

from . import sources
from .fetch import Package, with_cargo

# typos-dict is "MIT OR Apache-2.0" but packs neither text. The Apache text names
# no copyright holder, so the copy in one of its dependencies serves.
APACHE_TEXT = Package("unicase", "2.10.0", with_cargo)

LICENSES = {
    "cmu-pronouncing-dictionary.txt": (sources.CMUDICT, "license"),
    "cuss.txt": (sources.CUSS, "license"),
    "scowl.txt": (sources.SCOWL, "usr/share/doc/scowl/copyright"),
    "typos-dict.txt": (APACHE_TEXT, "LICENSE-APACHE"),
    "wordnet.txt": (sources.WORDNET, "usr/share/doc/wordnet-base/copyright"),
    "wordnik.txt": (sources.WORDNIK, "LICENSE"),
}


def read_licenses(cache: Path) -> dict[str, str]:
    """Return each licence, with LF line ends, by its path under data/."""
    return {
        f"licenses/{name}": (package.fetch(cache) / path).read_text(encoding="utf-8")
        for name, (package, path) in LICENSES.items()
    }

"""What every source of words is read into."""

from collections.abc import Iterable
from dataclasses import dataclass, field

Forms = dict[str, set[str]]


@dataclass
class Lexicon:
    """Words in lower case, with their accents. A German noun's headword keeps its case."""

    # Each headword's forms, itself among them.
    forms: Forms = field(default_factory=dict)
    # The same for forms that are in use, but that no dictionary has as common words.
    doubtful: Forms = field(default_factory=dict)
    # What the source lists as a name, whether or not it is a word too.
    names: set[str] = field(default_factory=set)
    # Each headword's senses, if the language has a source of them.
    senses: dict[str, list[str]] = field(default_factory=dict)

    # Pairs of spellings that are equally right.
    variants: set[tuple[str, str]] = field(default_factory=set)

    def add(self, headword: str, forms: Iterable[str]) -> None:
        """Add forms to those that the headword already has."""
        self.forms.setdefault(headword, set()).update(forms)

    def doubt(self, headword: str, forms: Iterable[str]) -> None:
        """Accept forms from players, though the bot will not play them."""
        self.doubtful.setdefault(headword, set()).update(forms)

    def words(self) -> set[str]:
        """Return every form that is not doubtful."""
        return set().union(*self.forms.values())

    def every_form(self, headword: str) -> set[str]:
        """Return a headword's forms, doubtful or not."""
        return self.forms.get(headword, set()) | self.doubtful.get(headword, set())

"""What every source of words is read into."""

from dataclasses import dataclass, field


@dataclass
class Lexicon:
    """Words in lower case, with their accents."""

    # Each headword's forms, itself among them.
    forms: dict[str, set[str]] = field(default_factory=dict)
    # What the source lists as a name, whether or not it is a word too.
    names: set[str] = field(default_factory=set)

    def add(self, headword: str, forms: set[str]) -> None:
        """Add forms to those that the headword already has."""
        self.forms.setdefault(headword, set()).update(forms)

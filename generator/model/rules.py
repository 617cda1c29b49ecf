"""Sections of the rules, and the catalogue of talents."""

from typing import Literal

from pydantic import Field

from generator.model.text import NO_TEXT, Line, Prose, Text, Translated
from generator.model.validation import Id, Model

RulesPlace = Literal["rules-sheet", "rulebook", "booklet"]


class Section(Model):
    """A section of the rules."""

    id: Id
    """A name to refer to it by."""
    title: Text
    """Its heading."""
    text: Prose
    """The rule, in Markdown."""
    short: Prose = NO_TEXT
    """A shorter form for the one-page rules sheet."""
    places: list[RulesPlace] = Field(default=["rules-sheet", "rulebook", "booklet"], alias="in")
    """The documents that carry it."""
    rulings: list[Line] = Field(default=[])
    """Editorial rulings, printed with †."""
    example: Prose = NO_TEXT
    """An example, for the booklet only."""
    advice: Prose = NO_TEXT
    """Advice to the game master, for the booklet only."""
    chapter: Text = NO_TEXT
    """The title of a booklet chapter that starts here."""
    wide: list[RulesPlace] = Field(default=[])
    """The documents in which it spans all columns."""

    def body(self, document: str) -> Translated:
        return self.text if document in ("rulebook", "booklet") or not self.short else self.short


class Talent(Model):
    """An entry of the catalogue that characters choose from."""

    id: Id
    """A name for character files to use."""
    name: Text
    """Its printed name."""
    effect: Text
    """What it does."""
    extra: bool = False
    """An editorial addition: marked †, and left out of the rulebook."""

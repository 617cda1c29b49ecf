"""Fields that hold a single value: a text, or the name of a picture."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.model.fields.base import Cell, CellValues, CharacterField, Vocabulary, text_in
from generator.model.text import NO_TEXT, Text, Translated
from generator.model.validation import Integer, Word

_Side = Annotated[Integer, Field(ge=1, le=10_000)]


class TextField(CharacterField):
    """Free text."""

    kind: Literal["text"]
    """The kind of field."""
    lines: Integer = Field(default=1, ge=1, le=35)
    """Writing lines on the sheet."""
    default: Text = NO_TEXT
    """Printed when a character gives no value."""

    def value_type(self) -> Any:
        return Text

    def cells(self, value: Translated | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        yield Cell(
            self.id, self.label(vocabulary.language), (self.default if value is None else value)(vocabulary.language)
        )

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> str | None:
        # An emptied default must stay empty when the sheet is filled again.
        return text_in(cells, self.id) or ("" if self.default else None)


class PortraitField(CharacterField):
    """A frame for a picture."""

    kind: Literal["portrait"]
    """The kind of field."""
    ratio: tuple[_Side, _Side] = (3, 4)
    """Width to height."""

    def value_type(self) -> Any:
        return Word

    def cells(self, value: str | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        return iter(())

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> str | None:
        return text_in(cells, self.id) or None

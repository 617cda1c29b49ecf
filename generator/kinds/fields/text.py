"""Free text, on one line or several."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from generator.layout.plans import Context
from generator.model.cells import Cell, CellValues, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example
from generator.model.text import NO_TEXT, Text, Translated
from generator.model.validation import Integer
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View


class Lines(Context):
    count: int


@field_kind
class TextField(FieldKind):
    """Free text."""

    kind: Literal["text"]
    """The kind of field."""
    lines: Integer = Field(default=1, ge=1, le=35)
    """Writing lines on the sheet."""
    default: Text = NO_TEXT
    """Printed when a character gives no value."""

    example = Example("{lines: 2}", "Tall; limps", summary="Tall; limps", offers="[Short, Stout]")
    holds_words = True
    takes_offers = True

    def value_type(self) -> Any:
        return Text

    def cells(self, value: Translated | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        yield Cell(self.id, self.label(vocabulary.language), self.summary(value, vocabulary))

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> str | None:
        # An emptied default must stay empty when the sheet is filled again.
        return text_in(cells, self.id) or ("" if self.default else None)

    def summary(self, value: Translated | None, vocabulary: Vocabulary) -> str:
        return (self.default if value is None else value)(vocabulary.language)

    def generate(self, dealer: Dealer) -> str | None:
        if self.starts_empty:
            return None
        offers = dealer.offers(self.id)
        if not offers and (names := dealer.material.names.get(self.id)):
            offers = [dealer.spoken(name(dealer.vocabulary.language)) for name in names.suiting(dealer.female)]
        return next(iter(dealer.choose(self.id, offers)), None)

    def note_taken(self, value: Translated, dealer: Dealer) -> None:
        dealer.used[self.id, value(dealer.vocabulary.language)] += 1

    def draw(self, view: View, width: float) -> Lines:
        return Lines(self.lines)

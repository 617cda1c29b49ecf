"""Free text, on one line or several."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field

from generator.layout.plans import Context
from generator.model.cells import Cell, CellValues, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example
from generator.model.rolled import FromTable
from generator.model.text import NO_TEXT, Text, Translated
from generator.model.validation import Integer
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View


class Lines(Context):
    count: int
    size: float  # of what is filled in


@field_kind
class TextField(FromTable, FieldKind):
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
        if self.table and not offers:
            return self.from_table(dealer)
        if not offers and (names := dealer.material.names.get(self.id)):
            offers = [dealer.spoken(name(dealer.vocabulary.language)) for name in names.suiting(dealer.female)]
        return next(iter(dealer.choose(self.id, offers)), None)

    def gift_parts(self) -> list[str]:
        return [""]

    def with_gifts(self, data: str | None, gifts: list[Any], part: str, vocabulary: Vocabulary) -> str:
        return ", ".join(filter(None, [data or self.default(vocabulary.language), *map(str, gifts)]))

    def note_taken(self, value: Translated, dealer: Dealer) -> None:
        dealer.used[self.id, value(dealer.vocabulary.language)] += 1

    @property
    def appetite(self) -> float:
        return self.lines if self.lines > 1 or self.grow else 0

    def enlarged(self, spare: float, line: float) -> tuple[Self, float]:
        more = int(spare / line)
        return self.model_copy(update={"lines": self.lines + more}), spare - more * line

    def draw(self, view: View, width: float) -> Lines:
        names = any(sheet.name == self.id for sheet in view.game.sheets.values())
        return Lines(self.lines, 15 if names and self.lines == 1 else 10.5)
